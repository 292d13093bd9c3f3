"""What every result can do: print, show in a notebook, and draw its panels."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from nookopoly.arguments import shown
from nookopoly.extras import needs
from nookopoly.simulation import plots
from nookopoly.simulation.report import Report
from nookopoly.simulation.tables import Tabular

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

Row: TypeAlias = dict[str, Any]


class Result(ABC):
    __slots__ = ()

    @overload
    def plot(self) -> "Figure": ...
    @overload
    def plot(self, panel: str, *, ax: "Axes | None" = None) -> "Axes": ...
    def plot(self, panel: str | None = None, *, ax: "Axes | None" = None) -> "Figure | Axes":
        """A pyplot figure of the main panels; or one panel, with no title, and then its axes.

        :param ax: Where to draw the panel, in place of a new figure.
        :raises ValueError: For an unknown panel. The message lists those that there are.
        """
        panels = self._panels()
        if panel is None and ax is None:
            rows = [[panels[name] for name in row] for row in self._overview()]
            return plots.overview(self._title(), rows)
        return plots.single(chosen("panel", panel, panels), ax)

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()

    @abstractmethod
    def _title(self) -> str: ...
    @abstractmethod
    def _report(self) -> Report: ...
    @abstractmethod
    def _panels(self) -> dict[str, plots.Panel]: ...
    @abstractmethod
    def _overview(self) -> Sequence[Sequence[str]]:
        """The names of the main panels, in rows."""


def chosen(what: str, name: object, choices: Mapping[str, Any]) -> Any:
    if not isinstance(name, str) or name not in choices:
        raise ValueError(f"There is no {what} {shown(name)}; choose from {', '.join(choices)}.")
    return choices[name]


def as_rows(table: Tabular) -> list[Row]:
    columns, rows = table
    return [dict(zip(columns, row, strict=True)) for row in rows]


def as_frame(table: Tabular) -> "DataFrame":
    with needs("simulation"):
        import pandas
    columns, rows = table
    return pandas.DataFrame([*rows], columns=[*columns])
