"""The vocabulary of ``invariants``: each demand raises a ``Misfit`` unless it is met."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Sized
from itertools import chain, compress
from typing import Any, NamedTuple, TypeAlias

from nookopoly.model.edition import Edition, per_edition
from nookopoly.model.tables import tables_of
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.storage.conventions import CARDS
from nookopoly.storage.problems import Misfit, show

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
    if len(entries) != len(things):
        counts = f"{len(things):,}, not {len(entries):,}"
        raise Misfit(place, f"needs one entry for each {noun}: {counts}")


def in_order(tokens: Sequence[Any], place: str) -> None:
    need([*tokens] == sorted(tokens), place, "must be sorted by resource, color and value")


def held(tokens: Sequence[Any], hand: Iterable[Any], seat: int, place: str) -> None:
    in_order(tokens, place)
    for token in Counter(tokens) - Counter(hand):
        raise Misfit(place, f"seat {seat} lacks {named(token)}")


class _Box(NamedTuple):
    """An edition's distinct tokens and cards, numbered."""

    numbers: dict[Hashable, int]
    counts: list[int]
    identities: list[int]
    """Of the edition's own objects, as many of each as it has, sorted."""


@per_edition
def _box_of(edition: Edition) -> _Box:
    cards = [card for key, _ in CARDS.values() for card in getattr(edition, key)]
    everything = [*chain(*tables_of(edition).piles, cards)]
    counts = Counter[Hashable](everything)
    numbers = {item: number for number, item in enumerate(counts)}
    return _Box(numbers, [*counts.values()], sorted(map(id, everything)))


def unused(edition: Edition, lists: Placed) -> list[Hashable]:
    """What is left in the edition's box, once these lists have been taken out of it."""
    numbers, counts, identities = _box_of(edition)
    lists = [*lists]
    if sorted(map(id, chain(*[items for _, items in lists]))) == identities:
        return []  # as in every sound state that was read, and quicker than hashing
    left = counts.copy()
    for place, items in lists:
        for item in items:
            number = numbers.get(item)
            if number is None or not left[number]:
                raise _too_many(item, number is not None, place)
            left[number] -= 1
    return [*compress(numbers, left)]


def take_out(box: Counter[Any], items: Iterable[Hashable], place: str) -> None:
    for item in items:
        if not box[item]:
            raise _too_many(item, item in box, place)
        box[item] -= 1


def _too_many(item: Hashable, exists: bool, place: str) -> Misfit:
    problem = "occurs more often than" if exists else "is not"
    return Misfit(place, f"{named(item)} {problem} in the edition")


def named(item: Any) -> str:
    if isinstance(item, Token | TokenKind):
        value = f" worth {item.value:,}" if isinstance(item, Token) else ""
        return f"a {show(item.color)} {show(item.resource)} token{value}"
    return f"the {CARDS[type(item)][1]} {show(item.id)}"
