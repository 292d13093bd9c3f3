"""The public numbers about a player: F8."""

from bisect import bisect_left
from typing import Final, assert_never

from nookopoly.core.model.effects import Count, Effect
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.view import Position

_ANY: Final = Effect("nothing")


def count(game: Position, seat: int, what: Count, effect: Effect = _ANY) -> int:
    """F13: the effect's resource and color narrow islands and tokens."""
    player = game.players[seat]
    match what:
        case "bells":
            return player.bells
        case "decorations":
            return len(player.decorations)
        case "completed_cards":
            return len(player.completed_cards)
        case "islands" if effect.resource or effect.color:
            return [game.discoverers[island] for island in islands_of(game, effect)].count(seat)
        case "islands":
            return game.discoverers.count(seat)
        case "tokens" if effect.color:
            kinds = lookups_of(game.edition).island_kinds
            return sum([_held(game, seat, *kinds[island]) for island in islands_of(game, effect)])
        case "tokens":
            return _held(game, seat, effect.resource) if effect.resource else len(player.tokens)
        case "roll":
            return game.last_roll
        case unknown:
            assert_never(unknown)


def _held(game: Position, seat: int, *kind: str) -> int:
    """A player's tokens of a resource, or of that and a color. A hand is sorted by those."""
    hand, past = game.players[seat].tokens, (*kind[:-1], f"{kind[-1]}\0")
    return bisect_left(hand, past) - bisect_left(hand, kind)


def islands_of(game: Position, effect: Effect) -> list[int]:
    """The islands that have the resource and the color that the effect gives."""
    return lookups_of(game.edition).fitting.get(("island", effect.resource, effect.color), [])


def amount_of(game: Position, seat: int, effect: Effect) -> int:
    """An effect's amount, times its count if it is ``per`` something."""
    return effect.amount * count(game, seat, effect.per, effect) if effect.per else effect.amount
