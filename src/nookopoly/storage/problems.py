"""Saying where stored data is wrong, and why. Each demand raises a ``Misfit`` unless it is met."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager
from itertools import chain, compress
from math import inf
from typing import Any, TypeAlias

from nookopoly.core import Edition, Token, TokenKind
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.limits import MAX_TEXT
from nookopoly.core.model.lookups import lookups_of
from nookopoly.editions import problems
from nookopoly.editions.problems import Misfit
from nookopoly.errors import FormatError
from nookopoly.storage.conventions import CARDS

Stacks: TypeAlias = Iterable[tuple[str, Sequence[Hashable]]]
"""Lists of tokens or cards, each with its place."""


@contextmanager
def reported_as(root: str, kind: type[Exception] = FormatError) -> Iterator[None]:
    """Turn a misfit into the error that users see."""
    try:
        yield
    except Misfit as misfit:
        raise kind(f"{root}{misfit.place}: {misfit.problem}") from None


def show(value: object) -> str:
    if isinstance(value, Token | TokenKind):
        return f"a {type(value).__name__}"
    return "an object" if isinstance(value, Mapping) else problems.show(value)


def expected(what: str, value: object, place: str = "") -> Misfit:
    return Misfit(place, f"expected {what}, not {show(value)}")


def missing(key: str) -> Misfit:
    return Misfit("", f"{show(key)} is missing")


def advice(word: object, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word."""
    text = word[:MAX_TEXT].lower() if isinstance(word, str) else ""
    return problems.Problems("").hint(text, {name.lower(): name for name in known})


def need(holds: bool, place: str, problem: str) -> None:
    if not holds:
        raise Misfit(place, problem)


def between(low: int, number: int, high: int | None, place: str) -> None:
    if not low <= number <= (inf if high is None else high):
        bound = f"at least {low:,}" if high is None or number < low else f"at most {high:,}"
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


@per_edition
def _box_of(edition: Edition) -> dict[Hashable, int]:
    cards = [card for key, _ in CARDS.values() for card in getattr(edition, key)]
    return dict(Counter[Hashable](chain(*lookups_of(edition).piles, cards)))


def unused(edition: Edition, lists: Stacks) -> list[Hashable]:
    """What is left in the edition's box, once these lists have been taken out of it."""
    box = _box_of(edition).copy()
    for place, items in lists:
        take_out(box, items, place)
    return [*compress(box, box.values())]


def take_out(box: dict[Any, int], items: Iterable[Hashable], place: str) -> None:
    for item in items:
        if not (left := box.get(item)):
            problem = "is not" if left is None else "occurs more often than"
            raise Misfit(place, f"{named(item)} {problem} in the edition")
        box[item] = left - 1


def named(item: Any) -> str:
    if isinstance(item, Token | TokenKind):
        value = f" worth {item.value:,}" if isinstance(item, Token) else ""
        return f"a {show(item.color)} {show(item.resource)} token{value}"
    return f"the {CARDS[type(item)][1]} {show(item.id)}"
