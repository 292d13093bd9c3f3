"""What a player has: moving tokens and Bells, a skill's bonus, and the public counts (F8)."""

from bisect import bisect, bisect_left
from collections.abc import Callable, Iterable
from typing import TypeAlias, assert_never

from nookopoly.core.model.cards import SkillEffect
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.effects import Count, Effect
from nookopoly.core.model.events import BellsPaid, Event, Reason
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.state import GameState
from nookopoly.core.model.tokens import Token
from nookopoly.core.model.view import View
from nookopoly.core.rules.checks import not_held

Tell: TypeAlias = Callable[[Event], None] | None
"""Where events go. ``apply`` passes ``None``, and so builds none."""

Hand: TypeAlias = tuple[Token, ...]


def put_back(game: Draft, tokens: Iterable[Token]) -> None:
    """Put each token at the bottom of its own pile."""
    piles = [*game.piles]
    for token in tokens:
        piles[game._lookups.islands[token]] += (token,)
    game.piles = tuple(piles)


def without(hand: Hand, tokens: Iterable[Token]) -> Hand:
    """The hand less these tokens, which it must hold."""
    rest = [*hand]
    for token in tokens:
        place = bisect_left(rest, token)
        if place == len(rest) or rest.pop(place) != token:
            raise not_held(token)
    return tuple(rest)


def pay(
    game: Draft, payer: int | None, payee: int | None, amount: int, reason: Reason, tell: Tell
) -> None:
    """Move Bells. ``None`` is the bank, which never runs out (S4)."""
    if payer is not None:
        edit(game, payer).bells -= amount
    if payee is not None:
        edit(game, payee).bells += amount
    if tell:
        tell(BellsPaid(payer, payee, amount, reason))


def bonus(player: PublicPlayer, effect: SkillEffect, resource: str | None = None) -> int:
    """The amount of the player's skill, if it has this effect and covers this resource; else 0."""
    skill = player.skill
    if skill is not None and skill.effect == effect and skill.resource in (None, resource):
        return skill.amount
    return 0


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
