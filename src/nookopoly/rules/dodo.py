"""Dodo Airlines: D1."""

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft
from nookopoly.model.actions import Fly
from nookopoly.rules import turn
from nookopoly.rules.checks import malformed
from nookopoly.rules.holdings import Tell


def fly(game: Draft, action: Fly, tell: Tell) -> None:
    """D1: fly to any space between this one and the next Dodo Airlines."""
    if type(action.space) is not int:
        raise malformed("space", "an index on the board", action.space)
    start = game.players[action.player].position
    destinations = game._tables.flights[start]
    if action.space not in destinations:
        raise IllegalAction(
            "bad_destination",
            "Fly to a space before the next Dodo Airlines: "
            f"from space {destinations[0]} onward to space {destinations[-1]}.",
        )
    turn.move(game, (action.space - start) % len(game.piles), "flight", tell)
