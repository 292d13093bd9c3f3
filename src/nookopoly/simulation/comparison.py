"""Two editions, played on the same seeds."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import frozen

from nookopoly.simulation import plots
from nookopoly.simulation.intervals import Tally, difference
from nookopoly.simulation.report import Report, figure, span
from nookopoly.simulation.results import GROUPS, MEASURES, Row, Simulation, data_frame, spoken

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


class _Change(NamedTuple):
    table: Any
    key: Any
    before: float | None
    after: float | None
    change: float | None
    low: float | None
    high: float | None


@frozen(repr=False)
class Comparison:
    """What :func:`compare` found. Print it, or show it in a notebook."""

    before: Simulation
    after: Simulation

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C cut it short. Only games that were finished in both editions count."""
        return self.before.interrupted

    def rows(self) -> list[Row]:
        """Each win rate and mean in both editions, and the change with its paired interval."""
        return [change._asdict() for change in self._changes()]

    def to_pandas(self) -> "DataFrame":
        """The same rows for pandas."""
        return data_frame(_Change._fields, self._changes())

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data: both simulations, and the changes."""
        sides = {"before": self.before.to_dict(), "after": self.after.to_dict()}
        return {**sides, "changes": self.rows()}

    def plot(self) -> "Figure":
        """A pyplot figure of the changes in win rates, and of game length and scores in both."""
        changes = [*self._changes()]
        sides = {"Before": self.before._outcomes, "After": self.after._outcomes}
        return plots.changes(
            self._title(),
            rates={
                f"Change in win rate by {Simulation._heading(table).lower()}": [
                    (self._label(row), row.change, row.low, row.high)
                    for row in changes
                    if row.table == table
                ]
                for table in GROUPS
            },
            turns={side: [game.turns for game in games] for side, games in sides.items()},
            scores={side: [n for g in games for n in g.scores] for side, games in sides.items()},
        )

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()

    def _changes(self) -> Iterator[_Change]:
        before, after = self.before, self.after
        absent = Tally([], [])
        for table in GROUPS:
            old, new = before._groups(table), after._groups(table)
            for key in old | new:
                a, b = (side[key][0] if key in side else absent for side in (old, new))
                if before._is_certain(a) and after._is_certain(b):
                    yield _Change(table, key, a.ratio, b.ratio, 0.0, 0.0, 0.0)
                else:
                    yield _Change(table, key, a.ratio, b.ratio, *difference(a, b, padded=True))
        for name in MEASURES:
            a, b = before._measure(name), after._measure(name)
            change = difference(a, b, padded=name == "truncated")
            yield _Change("summary", name, a.ratio, b.ratio, *change)

    def _title(self) -> str:
        names = f"{self.before.edition.name!r} before and {self.after.edition.name!r} after"
        return self.before._title(names)

    def _label(self, row: _Change) -> str:
        if row.table == "summary":
            return spoken(row.key)
        return (self.after if row.before is None else self.before)._label(row.table, row.key)

    def _report(self) -> Report:
        if not self.before.games:
            return Report(self._title(), [], "")
        tables: dict[str, list[tuple[str, ...]]] = {}
        for row in self._changes():
            if row.table not in tables:
                heading = "Per game" if row.table == "summary" else Simulation._heading(row.table)
                tables[row.table] = [(heading, "Before", "After", "Change", "95% interval", "")]
            form = ".1f" if row.table == "summary" and row.key != "truncated" else ".1%"
            is_clear = (row.low or 0) > 0 or (row.high or 0) < 0
            tables[row.table].append(
                (
                    self._label(row),
                    figure(row.before, form),
                    figure(row.after, form),
                    figure(row.change, "+z" + form),
                    span(row.low, row.high, "+z" + form),
                    "*" * is_clear,
                )
            )
        note = (
            "Bots, turn order and skills show the win rate of one seat.\n"
            "* The interval excludes 0, as one in twenty does by chance."
        )
        return Report(self._title(), [*tables.values()], note)
