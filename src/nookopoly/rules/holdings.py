"""Moving tokens and Bells, for the rules that do so."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import TypeAlias

from nookopoly.model.draft import Draft, edit
from nookopoly.model.events import BellsPaid, Event, Reason
from nookopoly.model.tokens import Token
from nookopoly.rules.refusals import not_held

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
