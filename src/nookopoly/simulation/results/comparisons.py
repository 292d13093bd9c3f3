"""Two editions or two bots, played on the same seeds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Final, NamedTuple

from attrs import frozen

from nookopoly.engine import Engine
from nookopoly.simulation.results import plots
from nookopoly.simulation.results.display import Report, Result, figure, span
from nookopoly.simulation.results.intervals import Estimate
from nookopoly.simulation.results.measures import GROUPS, HEADINGS, MEASURES, Played, Statistic
from nookopoly.simulation.results.simulations import Simulation, limit_note, skill_note
from nookopoly.simulation.results.tables import Tabular

_CHANCE: Final = "* The interval excludes 0, as one in twenty does by chance."


class _Change(NamedTuple):
    key: object
    statistic: Statistic
    before: float | None
    after: float | None
    change: Estimate


@frozen(repr=False)
class Comparison(Result):
    """What :func:`compare` or :func:`compare_bots` found. Print it, or show it in a notebook.

    Its one table has each win rate and mean on both sides, and the change with its paired interval.
    Its panels are the changes in ``bots``, ``turn_order`` and ``skills`` (between two bots, in
    ``win_rate``), and both histograms of each measure of the summary, such as ``turns``.
    """

    before: Simulation
    after: Simulation

    _HEADINGS: ClassVar[dict[str, str]] = HEADINGS
    _SIDES: ClassVar[tuple[str, str]] = ("Before", "After")

    @property
    def engine(self) -> Engine:
        """Which rules played all its games, and why."""
        return self.before.engine

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C cut it short. Only games that were finished on both sides count."""
        return self.before.interrupted

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data: both simulations, and the changes."""
        sides = {"before": self.before.to_dict(), "after": self.after.to_dict()}
        return {**sides, "changes": self.rows()}

    def _statistics(self, games: Played, table: str) -> dict[object, Statistic]:
        return games.statistics(table)

    def _changes(self, table: str) -> Iterator[_Change]:
        old, new = (self._statistics(side._played, table) for side in (self.before, self.after))
        for key in old | new:
            a, b = old.get(key), new.get(key)
            change = b.change_from(a) if b else Estimate(None)
            values = [side.tally.ratio if side else None for side in (a, b)]
            yield _Change(key, a or new[key], values[0], values[1], change)

    def _tables(self) -> dict[str, Callable[[], Tabular]]:
        return {"changes": self._all_changes}

    def _all_changes(self) -> Tabular:
        return ("table", "key", "before", "after", "change", "low", "high"), [
            (table, row.key, row.before, row.after, *row.change)
            for table in self._HEADINGS
            for row in self._changes(table)
        ]

    def _title(self) -> str:
        names = f"{self.before.edition.name!r} before and {self.after.edition.name!r} after"
        return self.before._title(names)

    def _note(self) -> str:
        skills = skill_note(self.before, self.after)
        return f"{skills}Bots, turn order and skills show the win rate of one seat.\n{_CHANCE}"

    def _report(self) -> Report:
        if not self.before.games:
            return Report(self._title(), [], "")
        tables: list[list[tuple[str, ...]]] = []
        for table, heading in self._HEADINGS.items():
            tables.append([(heading, *self._SIDES, "Change", "95% interval", "")])
            for _, row, before, after, (change, low, high) in self._changes(table):
                values = figure(before, row.form), figure(after, row.form)
                changes = figure(change, f"+z{row.form}"), span([low, high], f"+z{row.form}")
                is_clear = (low or 0) > 0 or (high or 0) < 0
                tables[-1].append((row.label, *values, *changes, "*" * is_clear))
        sides = zip(self._SIDES, (self.before, self.after), strict=True)
        limits = "".join([limit_note(side, lead=f"{name}: ") for name, side in sides])
        return Report(self._title(), tables, limits + self._note())

    def _panels(self) -> dict[str, plots.Panel]:
        def spread(measure: str, ax: "plots.Axes") -> None:
            values = [side._played.values(measure) for side in (self.before, self.after)]
            plots.histogram(ax, MEASURES[measure][0], dict(zip(self._SIDES, values, strict=True)))

        return {**self._rate_panels(), **{name: partial(spread, name) for name in MEASURES}}

    def _rate_panels(self) -> dict[str, plots.Panel]:
        def rates(table: str, ax: "plots.Axes") -> None:
            rows = [(row.statistic.label, row.change) for row in self._changes(table)]
            name = f"Change in win rate by {HEADINGS[table].lower()}"
            plots.dots(ax, name, rows, even=0, percent=True)

        return {table: partial(rates, table) for table in GROUPS}

    def _overview(self) -> Sequence[Sequence[str]]:
        return [[*self._rate_panels()], ["turns", "score"]]


@frozen(repr=False)
class BotComparison(Comparison):
    """A comparison of the first bot of each line-up, even where its rivals are the same bot."""

    _HEADINGS: ClassVar[dict[str, str]] = {"bot": "The bot", "summary": HEADINGS["summary"]}
    _SIDES: ClassVar[tuple[str, str]] = ("Old", "New")

    def _statistics(self, games: Played, table: str) -> dict[object, Statistic]:
        if table == "summary" or not games.outcomes:
            return games.statistics(table) if table == "summary" else {}
        wins, scores = games.grouped(lambda game: game.seating)[0]
        return {
            "win_rate": Statistic("Win rate", wins, "rate"),
            "own_score": Statistic("Score", scores, "score"),
        }

    def _title(self) -> str:
        return self.before._title()

    def _note(self) -> str:
        (old, *rivals), new = self.before.bots, self.after.bots[0]
        _, low, high = next(self._changes("bot")).change
        verdict = "These games do not show which wins more often."
        if (low or 0) > 0 or (high or 0) < 0:
            verdict = f"The new bot wins {'more' if (low or 0) > 0 else 'less'} often."
        return f"Old: {old}. New: {new}. Against: {', '.join(rivals)}.\n{_CHANCE}\n{verdict}"

    def _rate_panels(self) -> dict[str, plots.Panel]:
        def win_rate(ax: "plots.Axes") -> None:
            rows = [("New less old", row.change) for row in self._changes("bot")][:1]
            plots.dots(ax, "Change in win rate", rows, even=0, percent=True)

        return {"win_rate": win_rate}

    def _overview(self) -> Sequence[Sequence[str]]:
        return [["win_rate", "turns"]]
