"""The result of a simulation: its tables, and how it prints."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Final, Literal, TypeAlias, get_args

from attrs import frozen

from nookopoly.model.edition import Edition
from nookopoly.simulation import intervals, plots
from nookopoly.simulation.extras import require
from nookopoly.simulation.games import Outcome
from nookopoly.simulation.intervals import Estimate, Tally
from nookopoly.simulation.report import Report, Table, figure, span

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

TableName: TypeAlias = Literal[
    "bots", "turn_order", "skills", "summary", "landings", "games", "seats"
]
Row: TypeAlias = dict[str, Any]

GROUPS: Final[dict[TableName, str]] = {"bots": "bot", "turn_order": "order", "skills": "skill"}
"""The tables of win rates, each with its first column."""
MEASURES: Final[dict[str, Callable[[Outcome], float]]] = {
    "turns": lambda game: game.turns,
    "plies": lambda game: game.plies,
    "score": lambda game: sum(game.scores) / len(game.scores),
    "winning_score": lambda game: max(game.scores),
    "truncated": lambda game: int(game.truncated),
}
_RATES: Final = ("seats", "wins", "win_rate", "low", "high", "score", "score_low", "score_high")
_GAME: Final = ("game", "seed", "turns", "plies", "truncated")
_SEAT: Final = ("bot", "skill", "score", "win")


@frozen(kw_only=True, repr=False)
class Simulation:
    """What :func:`simulate` found. Print it, or show it in a notebook."""

    edition: Edition
    bots: tuple[str, ...]
    """The bots' names, in the order given."""
    seed: int
    requested: int
    """The games that were asked for."""
    _outcomes: tuple[Outcome, ...]
    _landings: tuple[int, ...]

    @property
    def games(self) -> int:
        """The games that were finished."""
        return len(self._outcomes)

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C cut the simulation short."""
        return self.games < self.requested

    @property
    def truncated(self) -> int:
        """The games that the edition's turn limit cut short."""
        return sum([game.truncated for game in self._outcomes])

    def rows(self, table: TableName = "games") -> list[Row]:
        """A table, as a dict of plain values for each row. What is not known is ``None``."""
        columns, rows = self._table(table)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def to_pandas(self, table: TableName = "games") -> "DataFrame":
        """The same table for pandas."""
        columns, rows = self._table(table)
        return data_frame(columns, rows)

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data: the setup, and every table but ``games`` and ``seats``."""
        tables: list[TableName] = [*GROUPS, "summary", "landings"]
        return {
            "edition": self.edition.name,
            "fingerprint": self.edition.fingerprint,
            "players": list(self.bots),
            "seed": self.seed,
            "games": self.games,
            "requested": self.requested,
            "interrupted": self.interrupted,
            "truncated": self.truncated,
            **{table: self.rows(table) for table in tables},
        }

    def plot(self) -> "Figure":
        """A pyplot figure of win rates, game length, scores and landings."""
        return plots.overview(
            self._title(repr(self.edition.name)),
            rates={
                f"Win rate by {self._heading(table).lower()}": [
                    (self._label(table, row[key]), row["win_rate"], row["low"], row["high"])
                    for row in self.rows(table)
                ]
                for table, key in GROUPS.items()
            },
            even=1 / len(self.bots),
            turns=[game.turns for game in self._outcomes],
            scores=[score for game in self._outcomes for score in game.scores],
            landings=[(row["name"], row["per_game"] or 0) for row in self.rows("landings")],
        )

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()

    def _table(self, table: TableName) -> tuple[Sequence[str], Iterable[Sequence[object]]]:
        if table in GROUPS:
            return (GROUPS[table], *_RATES), self._win_rates(table)
        if table == "summary":
            return ("measure", "mean", "low", "high", "min", "max"), self._summary()
        if table == "landings":
            return ("space", "id", "name", "landings", "per_game", "share"), self._spaces()
        if table == "games":
            seats = [f"{column}_{seat}" for seat in range(len(self.bots)) for column in _SEAT]
            games = (sum(self._seats(game), game[:5]) for game in self._outcomes)
            return (*_GAME, *seats), games
        if table == "seats":
            return ("game", "order", *_SEAT), (
                (game.number, order, *seat)
                for game in self._outcomes
                for order, seat in enumerate(self._seats(game), 1)
            )
        raise ValueError(f"There is no table {table!r}; choose from {get_args(TableName)}.")

    def _seats(self, game: Outcome) -> Iterator[tuple[object, ...]]:
        bots, skills = self._keys("bots", game), self._keys("skills", game)
        return zip(bots, skills, game.scores, game.wins, strict=True)

    def _keys(self, table: TableName, game: Outcome) -> Sequence[object]:
        """The row of a table of win rates that each seat of a game counts for."""
        if table == "bots":
            return [self.bots[place] for place in game.bots]
        if table == "skills":
            skills = self.edition.skills
            return [None if place is None else skills[place].id for place in game.skills]
        return range(1, len(self.bots) + 1)

    def _groups(self, table: TableName) -> dict[object, tuple[Tally, Tally]]:
        """The wins and the scores of each bot, each place in turn order, or each skill."""
        skills = [*(skill.id for skill in self.edition.skills), None]
        order = {"bots": self.bots, "skills": skills}.get(table, range(1, len(self.bots) + 1))
        keys = [self._keys(table, game) for game in self._outcomes]
        wins, scores = [g.wins for g in self._outcomes], [g.scores for g in self._outcomes]
        seen = {key for seats in keys for key in seats}
        return {
            key: (_tally(key, keys, wins), _tally(key, keys, scores))
            for key in dict.fromkeys(order)
            if key in seen
        }

    def _is_certain(self, wins: Tally) -> bool:
        """Whether a group took every seat, which makes its win rate the even one."""
        return sum(wins.counts) == self.games * len(self.bots)

    def _win_rates(self, table: TableName) -> Iterator[Sequence[object]]:
        even = 1 / len(self.bots)
        for key, (wins, scores) in self._groups(table).items():
            rate = Estimate(even, even, even) if self._is_certain(wins) else intervals.rate(wins)
            yield key, sum(wins.counts), round(sum(wins.amounts), 6), *rate, *intervals.mean(scores)

    def _measure(self, name: str) -> Tally:
        return Tally([*map(MEASURES[name], self._outcomes)], [1] * self.games)

    def _summary(self) -> Iterator[Sequence[object]]:
        for name in MEASURES:
            tally = self._measure(name)
            estimate = intervals.rate(tally) if name == "truncated" else intervals.mean(tally)
            values = tally.amounts
            if name == "score":
                values = [score for game in self._outcomes for score in game.scores]
            yield name, *estimate, min(values, default=None), max(values, default=None)

    def _spaces(self) -> Iterator[Sequence[object]]:
        total = sum(self._landings)
        for index, space in enumerate(self.edition.spaces):
            count = self._landings[index]
            shares = (count / self.games, count / total) if total else (None, None)
            yield index, space.id, space.name, count, *shares

    def _title(self, editions: str) -> str:
        games = f"{self.games:,} game{'s' * (self.games != 1)}"
        if self.interrupted:
            games = f"Interrupted after {self.games:,} of {self.requested:,} games"
        return f"{games} of {editions}, {len(self.bots)} players, seed {self.seed}"

    @staticmethod
    def _heading(table: TableName) -> str:
        return {"bots": "Bot", "turn_order": "Turn order", "skills": "Skill"}[table]

    def _label(self, table: TableName, key: Any) -> str:
        if table == "turn_order":
            return f"{key}{({1: 'st', 2: 'nd', 3: 'rd'}).get(key, 'th')}"
        if table == "skills":
            return next((skill.name for skill in self.edition.skills if skill.id == key), "(none)")
        return str(key)

    def _report(self) -> Report:
        title = self._title(repr(self.edition.name))
        if not self.games:
            return Report(title, [], "")
        tables: list[Table] = [
            [
                (self._heading(table), "Seats", "Win rate", "95% interval", "Mean score"),
                *(
                    (
                        self._label(table, row[key]),
                        f"{row['seats']:,}",
                        figure(row["win_rate"], ".1%"),
                        span(row["low"], row["high"], ".1%"),
                        figure(row["score"], ".1f"),
                    )
                    for row in self.rows(table)
                ),
            ]
            for table, key in GROUPS.items()
        ]
        summary = [("Per game", "Mean", "95% interval", "Range")]
        for row in self.rows("summary"):
            is_rate = row["measure"] == "truncated"
            form = ".1%" if is_rate else ".1f"
            extent = f"{self.truncated:,} in all" if is_rate else span(row["min"], row["max"], "d")
            interval = span(row["low"], row["high"], form)
            summary.append((spoken(row["measure"]), figure(row["mean"], form), interval, extent))
        note = f"Win rates are for one seat, so {1 / len(self.bots):.1%} is even."
        return Report(title, [*tables, summary], note)


def spoken(measure: str) -> str:
    return measure.replace("_", " ").capitalize()


def data_frame(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> "DataFrame":
    frame: DataFrame = require("pandas", "to_pandas").DataFrame([*rows], columns=[*columns])
    return frame


def _tally(key: object, keys: list[Sequence[object]], values: Sequence[Sequence[float]]) -> Tally:
    amounts = [
        sum([value for other, value in zip(seats, game, strict=True) if other == key])
        for seats, game in zip(keys, values, strict=True)
    ]
    return Tally(amounts, [seats.count(key) for seats in keys])
