"""The result of a simulation."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, SupportsIndex

from attrs import asdict, evolve, field, frozen

from nookopoly.arguments import must_be, shown, whole_number
from nookopoly.bots.names import built_in_name
from nookopoly.core import Edition, Record
from nookopoly.engine import Engine
from nookopoly.errors import NookopolyError
from nookopoly.simulation.results import plots
from nookopoly.simulation.results.display import Report, Result, figure, span
from nookopoly.simulation.results.measures import GROUPS, HEADINGS, MEASURES, Played
from nookopoly.simulation.results.tables import LOGS, TABLES, TOTALS, Tabular
from nookopoly.simulation.running.games import play_chunk
from nookopoly.simulation.running.jobs import Job

_ENTRIES: Final = {
    "islands": ("sales", "Bells from its tokens in a game"),
    "cards": ("drawn", "Times drawn in a game"),
    "decorations": ("bought", "Times bought in a game"),
}
"""What the panel of each of these tables shows."""
PANELS: Final = (*GROUPS, "landings", *_ENTRIES, *MEASURES)


@frozen
class Origin:
    """The job that a simulation came from, with its variant alone."""

    job: Job
    engine: Engine
    house: str | None
    """Its name."""

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle leaves the caller's code behind: it may be huge, or unknown to its reader."""
        is_ours = all(map(built_in_name, self.job.bots)) and self.house is None
        job = self.job if is_ours else evolve(self.job, bots=(), house=None)
        return Origin, (job, self.engine, self.house)


@frozen(kw_only=True, repr=False)
class Simulation(Result):
    """What :func:`simulate` found. Print it, or show it in a notebook.

    Its main table is ``games``. Its panels are ``bots``, ``turn_order``, ``skills``, ``landings``,
    ``islands``, ``cards``, ``decorations``, and a histogram for each measure of the summary, such
    as ``turns``.
    """

    seed: int
    requested: int
    """The games that were asked for."""
    _played: Played
    _origin: Origin = field(eq=False)

    @property
    def edition(self) -> Edition:
        """The edition that was played."""
        return self._played.edition

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, in the order given."""
        return self._played.bots

    @property
    def engine(self) -> Engine:
        """Which rules played, and why."""
        return self._origin.engine

    @property
    def games(self) -> int:
        """The games that were finished."""
        return len(self._played.outcomes)

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C cut the simulation short."""
        return self.games < self.requested

    @property
    def truncated(self) -> int:
        """The games that the edition's turn limit cut short."""
        return sum(self._played.values("truncated"))

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data: the setup, and the tables that do not grow with the games."""
        return {
            "edition": self.edition.name,
            "fingerprint": self.edition.fingerprint,
            "players": list(self.bots),
            "seed": self.seed,
            **({} if self._origin.house is None else {"house": self._origin.house}),
            "engine": asdict(self.engine),
            "games": self.games,
            "requested": self.requested,
            "interrupted": self.interrupted,
            "truncated": self.truncated,
            **{table: self.rows(table) for table in TOTALS},
        }

    def record(self, game: SupportsIndex) -> Record:
        """The game with this number. Without ``keep``, the bots play it again.

        :raises IndexError: If no such game was finished.
        :raises NookopolyError: If the bots play it differently, or a pickle left them behind.
        """
        number = whole_number("A game's number", game, error=must_be(TypeError))
        job = self._origin.job
        outcome = next((one for one in self._played.outcomes if one.number == number), None)
        if outcome is None:
            raise IndexError(f"Game {shown(number)} is none of the {self.games:,} finished games.")
        if outcome.moves is None and job.bots:
            chunk = play_chunk(evolve(job, keeps_moves=True), number, number + 1)
            if chunk.interrupted:
                raise KeyboardInterrupt
            again = chunk.outcomes[0][0]
            outcome = again if again._replace(moves=None) == outcome else outcome
        if outcome.moves is None:
            lost = "them" if self._origin.house is None else "their house"
            why = "they played it differently" if job.bots else f"a pickle does not hold {lost}"
            raise NookopolyError(
                f'The bots cannot repeat game {number}: {why}. Simulate with keep="events".'
            )
        return Record(job.opening(job.variants[0], outcome.seed), outcome.whole_moves())

    def _tables(self) -> dict[str, Callable[[], Tabular]]:
        tables = {name: partial(build, self._played) for name, build in TABLES.items()}
        return {
            "games": tables["games"],
            **tables,
            **{name: partial(self._log, name) for name in LOGS},
        }

    def _log(self, name: str) -> Tabular:
        job, played = self._origin.job, self._played
        if not job.keeps_moves:
            raise ValueError(f"The table {name!r} was not kept. Simulate with keep={name!r}.")
        opening = partial(job.opening, job.variants[0])
        return LOGS[name](
            (game.number, played.keys("bots", game), opening(game.seed), game.whole_moves())
            for game in played.outcomes
        )

    def _title(self, subject: str = "") -> str:
        games = f"{self.games:,} game{'s' * (self.games != 1)}"
        if self.interrupted:
            games = f"Interrupted after {self.games:,} of {self.requested:,} games"
        job = self._origin.job
        subject = subject or repr(self.edition.name)
        if job.start is not None:
            subject += f" from turn {job.start.turn}"
        terms = ", skills by lot" * job.skills_by_lot
        if self._origin.house is not None:
            terms += f", house {self._origin.house!r}"
        return f"{games} of {subject}, {job.players} players{terms}, seed {self.seed}"

    def _report(self) -> Report:
        if not self.games:
            return Report(self._title(), [], "")
        tables = []
        for table in GROUPS:
            tables.append([(HEADINGS[table], "Seats", "Win rate", "95% interval", "Mean score")])
            for rate, score in self._played.group(table).values():
                seats, (value, *ends) = f"{sum(rate.tally.counts):,}", rate.estimate
                cells = figure(value, ".1%"), span(ends, ".1%"), figure(score.tally.ratio, ".1f")
                tables[-1].append((rate.label, seats, *cells))
        summary = [(HEADINGS["summary"], "Mean", "95% interval", "Range")]
        for name in MEASURES:
            row, values = self._played.measure(name), self._played.values(name)
            value, *ends = row.estimate
            extent = f"{sum(values):,} in all" if row.is_rate else f"{min(values)} to {max(values)}"
            summary.append((row.label, figure(value, row.form), span(ends, row.form), extent))
        note = (
            f"Win rates are for one seat, so {1 / self._played.players:.1%} is even.\n"
            "Scores and Bells are one player's. An idle visit to the shop buys nothing."
        )
        return Report(self._title(), [*tables, summary], limit_note(self) + skill_note(self) + note)

    def _panels(self) -> dict[str, plots.Panel]:
        def rates(table: str, ax: "plots.Axes") -> None:
            rows = [(s.label, s.estimate) for s in self._played.statistics(table).values()]
            name = f"Win rate by {HEADINGS[table].lower()}"
            plots.dots(ax, name, rows, even=1 / self._played.players, percent=True)

        def entries(table: str, ax: "plots.Axes") -> None:
            count, name = _ENTRIES[table]
            ends = [count, f"{count}_low", f"{count}_high"]
            plots.dots(ax, name, [(r["name"], [r[end] for end in ends]) for r in self.rows(table)])

        def spread(measure: str, ax: "plots.Axes") -> None:
            plots.histogram(ax, MEASURES[measure][0], {"": self._played.values(measure)})

        def landings(ax: "plots.Axes") -> None:
            rows = [
                (r["name"], (r["per_game"], r["low"], r["high"])) for r in self.rows("landings")
            ]
            plots.bars(ax, "Landings in a game", rows)

        return {
            **{table: partial(rates, table) for table in GROUPS},
            "landings": landings,
            **{table: partial(entries, table) for table in _ENTRIES},
            **{measure: partial(spread, measure) for measure in MEASURES},
        }

    def _overview(self) -> Sequence[Sequence[str]]:
        return [[*GROUPS], ["turns", "score"], ["landings"]]


def limit_note(*results: Simulation, lead: str = "") -> str:
    """A line that says how many of their games hit the turn limit, if any did."""
    cut, games = sum(one.truncated for one in results), sum(one.games for one in results)
    return f"{lead}{cut:,} of {games:,} game{'s' * (games != 1)} hit the turn limit.\n" * (cut > 0)


def skill_note(*results: Simulation) -> str:
    """The lines that go with a table of skills, if the players chose them."""
    return (
        "Players chose their skills, so a skill's win rate also shows who picks it.\n"
        "skills_by_lot=True (--skills-by-lot) measures the skill itself.\n"
    ) * any(one.edition.skills and not one._origin.job.skills_by_lot for one in results)
