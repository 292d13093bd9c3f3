"""The win rates and means of a set of games, which every kind of result is made of."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Final, Literal, NamedTuple

from attrs import frozen

from nookopoly.core import Edition
from nookopoly.simulation.results import intervals
from nookopoly.simulation.results.intervals import Estimate, Ratio
from nookopoly.simulation.running.counting import Totals, places
from nookopoly.simulation.running.jobs import GameRow

GROUPS: Final = {"bots": "bot", "turn_order": "order", "skills": "skill"}
"""The tables of win rates, each with its first column."""
HEADINGS: Final = {
    "bots": "Bot",
    "turn_order": "Turn order",
    "skills": "Skill",
    "summary": "Per game",
}
MEASURES: Final[dict[str, tuple[str, Callable[[GameRow], Sequence[int]]]]] = {
    "turns": ("Turns", lambda game: (game.turns,)),
    "plies": ("Plies", lambda game: (game.plies,)),
    "score": ("Score", lambda game: game.scores),
    "winning_score": ("Winning score", lambda game: (max(game.scores),)),
    "truncated": ("Truncated", lambda game: (int(game.truncated),)),
    "unspent_bells": ("Unspent Bells", lambda game: game.bells),
    "shop_visits": ("Shop visits", lambda game: (game.visits,)),
    "idle_visits": ("Idle visits", lambda game: (game.idle_visits,)),
    "trades": ("Trades", lambda game: (game.trades,)),
}
"""Each with its label, and its values in a game: one, or one for each seat."""


class Statistic(NamedTuple):
    """A figure, with each game's part in it."""

    label: str
    tally: Ratio
    kind: Literal["rate", "certain", "count", "score"]
    """A win rate is certain if its group took every seat. Only a score can be negative."""

    @property
    def is_rate(self) -> bool:
        return self.kind in ("rate", "certain")

    @property
    def form(self) -> str:
        return ".1%" if self.is_rate else ".1f"

    @property
    def estimate(self) -> Estimate:
        if self.kind == "certain":
            return Estimate(*[1 / self.tally.counts[0]] * 3)
        if self.kind == "rate":
            return intervals.rate(self.tally)
        mean = intervals.mean(self.tally)
        return intervals.within(mean, 0) if self.kind == "count" else mean

    def change_from(self, before: "Statistic | None") -> Estimate:
        """The change between paired games."""
        if before is None:
            return Estimate(None)
        if self.kind == before.kind == "certain":
            return Estimate(0.0, 0.0, 0.0)
        return intervals.difference(before.tally, self.tally, is_rate=self.is_rate)


@frozen
class Played:
    """The finished games of one variant."""

    edition: Edition
    bots: tuple[str, ...]
    """The names in the line-up."""
    players: int
    outcomes: tuple[GameRow, ...]
    totals: Totals

    def keys(self, table: str, game: GameRow) -> Sequence[object]:
        """The row of a table of win rates that each seat of a game counts for."""
        if table == "bots":
            return [self.bots[place] for place in game.seating]
        if table == "skills":
            return [None if place < 0 else self.edition.skills[place].id for place in game.skills]
        return range(1, self.players + 1)

    def values(self, measure: str) -> list[int]:
        return [value for game in self.outcomes for value in MEASURES[measure][1](game)]

    def count(self, name: str, entry: object) -> Estimate:
        """How often something happens to a space or a card in a game."""
        place = places(self.edition)[name, entry]
        total, squares = self.totals[place], self.totals[len(self.totals) // 2 + place]
        mean = intervals.mean_of_sums(total, squares, len(self.outcomes))
        return intervals.within(mean, 0, 1.0 if name in ("discovered", "bought") else inf)

    def grouped(self, keys: Callable[[GameRow], Sequence[object]]) -> dict[object, list[Ratio]]:
        """The wins and the scores of the seats with each key."""
        size = len(self.outcomes)
        groups: dict[object, tuple[list[float], list[float], list[int]]] = {}
        for index, game in enumerate(self.outcomes):
            for key, win, score in zip(keys(game), game.wins, game.scores, strict=True):
                if key not in groups:
                    groups[key] = [0.0] * size, [0.0] * size, [0] * size
                wins, scores, seats = groups[key]
                wins[index] += win
                scores[index] += score
                seats[index] += 1
        return {key: [Ratio(w, n), Ratio(s, n)] for key, (w, s, n) in groups.items()}

    def group(self, table: str) -> dict[object, tuple[Statistic, Statistic]]:
        """The win rate and the mean score of each bot, each place in turn order, or each skill."""
        found, rows = self.grouped(lambda game: self.keys(table, game)), {}
        for key, label in self._labels(table).items():
            if key in found:
                wins, scores = found[key]
                is_certain = sum(wins.counts) == len(self.outcomes) * self.players
                rate = Statistic(label, wins, "certain" if is_certain else "rate")
                rows[key] = rate, Statistic(label, scores, "score")
        return rows

    def measure(self, name: str) -> Statistic:
        label, values = MEASURES[name]
        games = [*map(values, self.outcomes)]
        tally = Ratio([*map(sum, games)], [*map(len, games)])
        if name == "truncated":
            return Statistic(label, tally, "rate")
        return Statistic(label, tally, "score" if name.endswith("score") else "count")

    def statistics(self, table: str) -> dict[object, Statistic]:
        """The rows of the summary, or the win rates of a group."""
        if table == "summary":
            return {name: self.measure(name) for name in MEASURES}
        return {key: rate for key, (rate, _) in self.group(table).items()}

    def _labels(self, table: str) -> dict[object, str]:
        if table == "bots":
            return {name: name for name in self.bots}
        if table == "skills":
            return {**{skill.id: skill.name for skill in self.edition.skills}, None: "(none)"}
        endings = {1: "st", 2: "nd", 3: "rd"}
        return {n: f"{n}{endings.get(n, 'th')}" for n in range(1, self.players + 1)}
