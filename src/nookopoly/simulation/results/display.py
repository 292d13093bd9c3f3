"""What every result can do: give its tables, print, show in a notebook, and draw its panels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar, overload

from nookopoly.arguments import shown
from nookopoly.extras import needs
from nookopoly.render import printable
from nookopoly.render.characters import tabulated
from nookopoly.simulation.results import plots
from nookopoly.simulation.results.tables import Tabular

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_Choice = TypeVar("_Choice")
Row: TypeAlias = dict[str, Any]
Grid = Sequence[Sequence[str]]
"""A row of headings, and the rows below it. The first column holds names, the rest figures."""


class Report(NamedTuple):
    title: str
    tables: Sequence[Grid]
    note: str

    def text(self, safe: Callable[[str], str] = printable) -> str:
        tables = [tabulated([[*map(safe, row)] for row in table]) for table in self.tables]
        return "\n\n".join([safe(self.title), *tables, self.note]).rstrip()

    def html(self) -> str:
        tables = "".join(map(html_table, self.tables))
        # The classes keep MathJax from typesetting a name such as $x$.
        return (
            '<div class="nookopoly tex2jax_ignore mathjax_ignore">'
            f"<p><b>{_inert(self.title)}</b></p>{tables}<p>{escape(self.note)}</p></div>"
        )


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
        return plots.single(_chosen("panel", panel, panels), ax)

    def rows(self, table: str | None = None) -> list[Row]:
        """A table, as a dict of plain values for each row. What is not known is ``None``.

        :param table: Its name. The result's main table if left out.
        :raises ValueError: For an unknown table, or one that was not kept.
        """
        columns, rows = self._table(table)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def to_pandas(self, table: str | None = None) -> "DataFrame":
        """The same table for pandas."""
        with needs("simulation"):
            import pandas
        columns, rows = self._table(table)
        return pandas.DataFrame([*rows], columns=[*columns])

    def _table(self, name: str | None) -> Tabular:
        tables = self._tables()
        return _chosen("table", next(iter(tables)) if name is None else name, tables)()

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()

    @abstractmethod
    def _tables(self) -> dict[str, Callable[[], Tabular]]:
        """The main one first."""

    @abstractmethod
    def _title(self) -> str: ...
    @abstractmethod
    def _report(self) -> Report: ...
    @abstractmethod
    def _panels(self) -> dict[str, plots.Panel]: ...
    @abstractmethod
    def _overview(self) -> Sequence[Sequence[str]]:
        """The names of the main panels, in rows."""


def _chosen(what: str, name: object, choices: Mapping[str, _Choice]) -> _Choice:
    if not isinstance(name, str) or name not in choices:
        raise ValueError(f"There is no {what} {shown(name)}; choose from {', '.join(choices)}.")
    return choices[name]


def figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def span(ends: Sequence[float | None], form: str) -> str:
    low, high = ends
    return "-" if low is None else f"{figure(low, form)} to {figure(high, form)}"


def _inert(text: str) -> str:
    # JupyterLab ignores the classes, but MathJax never looks for a pair across elements.
    return escape(printable(text)).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def html_table(table: Grid) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        cells = [
            f'<{tag} style="text-align:{"right" if column else "left"}">{_inert(cell)}</{tag}>'
            for column, cell in enumerate(row)
        ]
        return f"<tr>{''.join(cells)}</tr>"

    body = "".join([line(row, "td") for row in table[1:]])
    return (
        '<table style="margin:0 0 1em;table-layout:auto">'
        f"<thead>{line(table[0], 'th')}</thead><tbody>{body}</tbody></table>"
    )
