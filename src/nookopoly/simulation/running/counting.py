"""Counting what happens on each space and to each card, in memory that does not grow."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

from nookopoly.core import Action, Edition, EndTurn, GameState, MarketPhase, step
from nookopoly.core.model import events
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.lookups import lookups_of

COUNTS: Final = {
    "landings": "spaces",
    "discovered": "spaces",
    "tokens": "spaces",
    "sales": "spaces",
    "chance": "chance_cards",
    "drawn": "miles_cards",
    "completed": "miles_cards",
    "bought": "decorations",
    "passed": "decorations",
}
"""Each count, and the edition's list for whose entries it is kept."""

Totals: TypeAlias = Sequence[int]
"""All counts in a row, summed over games; and then their squares, summed likewise."""


@per_edition
def places(edition: Edition) -> dict[tuple[str, object], int]:
    """Where in the row an entry's count is. A space goes by its index, and a card by its id."""
    keys = [
        (count, index if entries == "spaces" else entry.id)
        for count, entries in COUNTS.items()
        for index, entry in enumerate(getattr(edition, entries))
    ]
    return {key: place for place, key in enumerate(keys)}


def nothing(edition: Edition) -> Totals:
    return [0] * 2 * len(places(edition))


def added(totals: Iterable[Totals]) -> Totals:
    return [sum(column) for column in zip(*totals, strict=True)]


class GameCounter:
    """The counts of one game."""

    def __init__(self, edition: Edition) -> None:
        self._places, self._islands = places(edition), lookups_of(edition).islands
        self._row = [0] * len(self._places)
        self._has_bought = False
        self.trades = self.visits = self.idle_visits = 0

    @property
    def totals(self) -> Totals:
        return self._row + [count * count for count in self._row]

    def apply(self, before: GameState, action: Action) -> GameState:
        """Make a move, and count it."""
        after, happened = step(before, action)
        row, at = self._row, self._places
        if type(action) is EndTurn and type(before.phase) is MarketPhase and before.may_shop:
            self.visits += 1
            self.idle_visits += not self._has_bought
            self._has_bought = False
            for decoration in before.shop:
                row[at["passed", decoration.id]] += 1
        for event in happened:
            if type(event) is events.Moved:
                row[at["landings", event.end]] += event.steps != 0  # not put in jail or on GO
            elif type(event) is events.TokenTaken:
                row[at["tokens", event.space]] += 1
            elif type(event) is events.TokenSold:
                row[at["sales", self._islands[event.token]]] += event.bells
            elif type(event) is events.IslandDiscovered:
                row[at["discovered", event.space]] += 1
            elif type(event) is events.ChanceDrawn:
                row[at["chance", event.card]] += 1
            elif type(event) is events.MilesCardDrawn:
                row[at["drawn", event.card]] += 1
            elif type(event) is events.CardCompleted:
                row[at["completed", event.card]] += 1
            elif type(event) is events.DecorationBought:
                row[at["bought", event.decoration]] += 1
                self._has_bought = True
            elif type(event) is events.Traded:
                self.trades += 1
        return after
