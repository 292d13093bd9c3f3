"""The result of a sweep."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, Final

from attrs import frozen

from nookopoly.engine import Engine
from nookopoly.simulation.results import plots
from nookopoly.simulation.results.display import Report, Result, figure, span
from nookopoly.simulation.results.intervals import Estimate
from nookopoly.simulation.results.measures import GROUPS, HEADINGS, MEASURES
from nookopoly.simulation.results.simulations import Simulation, limit_note
from nookopoly.simulation.results.tables import Tabular

_PRINTED: Final = ("turns", "unspent_bells", "truncated")
_NOTE: Final = "Means, with 95% intervals. The rows hold more."
_COLUMNS: Final = ("table", "key", "value", "low", "high", "change", "change_low", "change_high")


@frozen(repr=False)
class Sweep(Result):
    """What :func:`sweep` found. Print it, or show it in a notebook.

    Its one table has each win rate and mean in each setting, and its paired change from the first.
    Its panels show a figure against the first path's values: each measure of the summary, such as
    ``turns``, and the win rates of ``bots``, ``turn_order`` and ``skills``.
    """

    settings: tuple[dict[str, Any], ...]
    """Each combination of values, by path."""
    simulations: tuple[Simulation, ...]
    """The games of each setting."""

    @property
    def engine(self) -> Engine:
        """Which rules played all its games, and why."""
        return self.simulations[0].engine

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C cut it short. Only games that were finished in every setting count."""
        return self.simulations[0].interrupted

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data: the settings, their simulations, and the rows."""
        simulations = [simulation.to_dict() for simulation in self.simulations]
        settings = deepcopy([*self.settings])
        return {"settings": settings, "simulations": simulations, "rows": self.rows()}

    def _tables(self) -> dict[str, Callable[[], Tabular]]:
        return {"changes": self._changes}

    def _changes(self) -> Tabular:
        first = {table: self.simulations[0]._played.statistics(table) for table in HEADINGS}
        rows = []
        for place, simulation in enumerate(self.simulations):
            values = deepcopy([*self.settings[place].values()])
            for table in HEADINGS:
                for key, row in simulation._played.statistics(table).items():
                    change = row.change_from(first[table].get(key)) if place else Estimate(None)
                    rows.append((*values, table, key, *row.estimate, *change))
        return (*self.settings[0], *_COLUMNS), rows

    def _title(self) -> str:
        first, count = self.simulations[0], len(self.settings)
        return first._title(f"{first.edition.name!r} in {count} setting{'s' * (count != 1)}")

    def _report(self) -> Report:
        if not self.simulations[0].games:
            return Report(self._title(), [], "")
        table = [(*self.settings[0], *[MEASURES[name][0] for name in _PRINTED])]
        for setting, simulation in zip(self.settings, self.simulations, strict=True):
            cells = [*map(str, setting.values())]
            for row in map(simulation._played.measure, _PRINTED):
                value, *ends = row.estimate
                cells.append(f"{figure(value, row.form)} ({span(ends, row.form)})")
            table.append(tuple(cells))
        cut = limit_note(*self.simulations, lead="Over all settings, ")
        return Report(self._title(), [table], cut + _NOTE)

    def _panels(self) -> dict[str, plots.Panel]:
        return {name: partial(self._draw, name) for name in [*MEASURES, *GROUPS]}

    def _draw(self, name: str, ax: "plots.Axes") -> None:
        (path, *others), is_group = self.settings[0], name in GROUPS
        series: dict[str, list[tuple[Any, Estimate]]] = {}
        for setting, simulation in zip(self.settings, self.simulations, strict=True):
            games, rest = simulation._played, [f"{other} = {setting[other]}" for other in others]
            for row in games.statistics(name).values() if is_group else [games.measure(name)]:
                label = ", ".join([row.label] * is_group + rest)
                series.setdefault(label, []).append((setting[path], row.estimate))
        label = f"Win rate by {HEADINGS[name].lower()}" if is_group else MEASURES[name][0]
        plots.curves(ax, path, label, series, percent=is_group or name == "truncated")

    def _overview(self) -> Sequence[Sequence[str]]:
        return [["turns", "score", "unspent_bells"], [*GROUPS]]
