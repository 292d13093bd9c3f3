"""The vocabulary of ``possible``: each demand raises a ``Misfit`` unless it is met."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Sized
from typing import Any, TypeAlias

from nookopoly.model._tables import tables_of
from nookopoly.model.edition import Edition
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.storage.form import CARDS
from nookopoly.storage.misfit import Misfit, show

Placed: TypeAlias = Iterable[tuple[str, Sequence[Hashable]]]
"""Lists of tokens or cards, each with its place."""


def need(holds: bool, place: str, problem: str) -> None:
    if not holds:
        raise Misfit(place, problem)


def between(low: int, number: int, high: int | None, place: str) -> None:
    if number < low or (high is not None and number > high):
        bound = f"at least {low:,}" if number < low else f"at most {high:,}"
        raise Misfit(place, f"must be {bound}, not {number:,}")


def one_for_each(entries: Sized, things: Sized, noun: str, place: str) -> None:
    counts = f"{len(things):,}, not {len(entries):,}"
    need(len(entries) == len(things), place, f"needs one entry for each {noun}: {counts}")


def in_order(tokens: Sequence[Any], place: str) -> None:
    need([*tokens] == sorted(tokens), place, "must be sorted by resource, color and value")


def held(tokens: Sequence[Any], hand: Iterable[Any], seat: int, place: str) -> None:
    in_order(tokens, place)
    for token in Counter(tokens) - Counter(hand):
        raise Misfit(place, f"seat {seat} lacks {named(token)}")


def unused(edition: Edition, lists: Placed) -> Counter[Hashable]:
    """What is left in the edition's box, once these lists have been taken out of it."""
    box = Counter[Hashable](token for pile in tables_of(edition).piles for token in pile)
    for key, _ in CARDS.values():
        box.update(getattr(edition, key))
    for place, items in lists:
        take_out(box, items, place)
    return +box


def take_out(box: Counter[Any], items: Iterable[Hashable], place: str) -> None:
    for item in items:
        if not box[item]:
            problem = "occurs more often than" if item in box else "is not"
            raise Misfit(place, f"{named(item)} {problem} in the edition")
        box[item] -= 1


def named(item: Any) -> str:
    if isinstance(item, Token | TokenKind):
        value = f" worth {item.value:,}" if isinstance(item, Token) else ""
        return f"a {show(item.color)} {show(item.resource)} token{value}"
    return f"the {CARDS[type(item)][1]} {show(item.id)}"
