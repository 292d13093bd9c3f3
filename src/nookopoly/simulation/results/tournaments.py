"""The result of a tournament."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from nookopoly.simulation.results import plots
from nookopoly.simulation.results.display import Report, figure, span
from nookopoly.simulation.results.intervals import Estimate
from nookopoly.simulation.results.ratings import ranking, ratings
from nookopoly.simulation.results.simulations import Simulation, limit_note
from nookopoly.simulation.results.tables import Tabular


@frozen(kw_only=True, repr=False)
class Tournament(Simulation):
    """What :func:`tournament` found: a simulation whose main table and panel is ``ratings``."""

    @property
    def ratings(self) -> dict[str, Estimate]:
        """The rating of each bot that played, best first, on Elo's scale around 0."""
        games = self._played.outcomes
        seats = [[self.bots[place] for place in game.seating] for game in games]
        names = sorted({name for bots in seats for name in bots}, key=self.bots.index)
        if not names:
            return {}
        pairs = zip(seats, games, strict=True)
        found = ratings([ranking([*map(names.index, b)], g) for b, g in pairs], len(names))
        return dict(sorted(zip(names, found, strict=True), key=lambda row: row[1], reverse=True))

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data: that of a simulation, and the ratings."""
        return {**super().to_dict(), "ratings": self.rows()}

    def _tables(self) -> dict[str, Callable[[], Tabular]]:
        def table() -> Tabular:
            rows = [(bot, *rating) for bot, rating in self.ratings.items()]
            return ("bot", "rating", "low", "high"), rows

        return {"ratings": table, **super()._tables()}

    def _report(self) -> Report:
        if not self.games:
            return Report(self._title(), [], "")
        rates = {row["bot"]: row for row in self.rows("bots")}
        table = [("Bot", "Rating", "95% interval", "Seats", "Win rate")]
        for bot, (rating, *ends) in self.ratings.items():
            seats, rate = f"{rates[bot]['seats']:,}", figure(rates[bot]["win_rate"], ".1%")
            table.append((bot, figure(rating, "+z.0f"), span(ends, "+z.0f"), seats, rate))
        note = (
            "0 is the mean, in which no bot counts as more than 400 from the median.\n"
            "A lead of 400 finishes ahead ten times as often as behind."
        )
        return Report(self._title(), [table], limit_note(self) + note)

    def _panels(self) -> dict[str, plots.Panel]:
        def panel(ax: "plots.Axes") -> None:
            plots.dots(ax, "Rating", [*self.ratings.items()], even=0)

        return {"ratings": panel, **super()._panels()}

    def _overview(self) -> Sequence[Sequence[str]]:
        return [["ratings", "bots"]]
