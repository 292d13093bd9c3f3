"""Counts, the public numbers about a player: F8."""

from bisect import bisect
from typing import assert_never

from nookopoly.model.effects import Count, Effect
from nookopoly.model.state import GameState
from nookopoly.model.view import View


def count(game: GameState | View, seat: int, what: Count, resource: str | None = None) -> int:
    player = game.players[seat]
    match what:
        case "bells":
            return player.bells
        case "decorations":
            return len(player.decorations)
        case "completed_cards":
            return len(player.completed_cards)
        case "islands" if resource is None:
            return game.discoverers.count(seat)
        case "islands":
            spaces = zip(game.edition.spaces, game.discoverers, strict=True)
            return sum([owner == seat and space.resource == resource for space, owner in spaces])
        case "tokens" if resource is None:
            return len(player.tokens)
        case "tokens":  # a hand is sorted, so each resource is one run
            return bisect(player.tokens, (f"{resource}\0",)) - bisect(player.tokens, (resource,))
        case "roll":
            return game.last_roll
        case unknown:
            assert_never(unknown)


def amount_of(game: GameState | View, seat: int, effect: Effect) -> int:
    """An effect's amount, times its count if it is ``per`` something."""
    if effect.per is None:
        return effect.amount
    return effect.amount * count(game, seat, effect.per, effect.resource)
