"""Moving tokens and Bells, for the rules that do so."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable
from typing import TypeAlias

from nookopoly.model._draft import Draft, edit
from nookopoly.model.events import BellsPaid, Event, NothingDrawn, Reason, TokenTaken
from nookopoly.model.tokens import Token
from nookopoly.rules.checks import not_held

Tell: TypeAlias = Callable[[Event], None] | None
"""Where events go. ``apply`` passes ``None``, and so builds none."""

Hand: TypeAlias = tuple[Token, ...]


def take_token(game: Draft, seat: int, space: int, tell: Tell) -> bool:
    """Move the top token of a pile to a hand, and say whether there was one."""
    pile = game.piles[space]
    if not pile:
        if tell:
            tell(NothingDrawn(seat, "pile"))
        return False
    token = pile[0]
    piles = [*game.piles]
    piles[space] = pile[1:]
    game.piles = tuple(piles)
    player = edit(game, seat)
    hand = [*player.tokens]
    insort(hand, token)
    player.tokens = tuple(hand)
    if tell:
        tell(TokenTaken(seat, space, token))
    return True


def take_tokens(game: Draft, seat: int, space: int, count: int, tell: Tell) -> None:
    """Take that many tokens from a pile, or what is left."""
    for _ in range(count):
        if not take_token(game, seat, space, tell):
            return


def put_back(game: Draft, token: Token) -> None:
    """Put a token at the bottom of its own pile."""
    piles = [*game.piles]
    piles[game._tables.islands[token]] += (token,)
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
