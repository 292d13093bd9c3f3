"""What a player has: moving tokens and Bells, and a skill's bonus."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from nookopoly.core.model.cards import SkillEffect
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import BellsPaid, Event, Reason
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.tokens import Token, TokenKind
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


def has(hand: Sequence[Token | TokenKind], kind: TokenKind) -> bool:
    place = bisect_left(hand, kind)
    return place < len(hand) and hand[place][:2] == kind


def give_up(game: Draft, seat: int, kind: TokenKind) -> Token:
    """F3: out of a hand goes its lowest-valued token of a kind, of which it must hold one."""
    player = edit(game, seat)
    token = player.tokens[bisect_left(player.tokens, kind)]
    player.tokens = without(player.tokens, [token])
    return token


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
