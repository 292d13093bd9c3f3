"""The random stream: SHAKE-256 of a secret key, a purpose and a counter.

Seeded games are pinned to this for good. The manual's rules page describes it.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import shake_256
from itertools import chain, count
from operator import itemgetter
from struct import unpack
from typing import Final, TypeVar

from nookopoly.arguments import whole_number

T = TypeVar("T")

KEY_SIZE: Final = 32
SEED_BITS: Final = 48
"""Of a seed that the library draws and reports: JavaScript and spreadsheets keep 15 digits."""
BLOCK: Final = 32
"""Rolls that one digest serves."""


def key_from(seed: object, purpose: bytes) -> bytes:
    """The key that a seed stands for. Keys of different purposes are unrelated."""
    number = whole_number("The seed", seed, what="an integer")
    return shake_256(b"nookopoly %b %x" % (purpose, number)).digest(KEY_SIZE)


def words(key: bytes, purpose: bytes, block: int, size: int = BLOCK) -> tuple[int, ...]:
    """Random 64-bit numbers, all from one digest."""
    return unpack(f"<{size}Q", shake_256(b"%b%b %d" % (key, purpose, block)).digest(8 * size))


def stream(key: bytes, purpose: bytes, size: int = BLOCK) -> Iterator[int]:
    """Random 64-bit numbers without end, ``size`` from each digest."""
    return chain.from_iterable(map(partial(words, key, purpose, size=size), count()))


def shuffled(items: Iterable[T], luck: Iterator[int]) -> tuple[T, ...]:
    """The items, each given one random number and sorted by it."""
    return tuple(map(itemgetter(0), sorted(zip(items, luck), key=itemgetter(1))))  # noqa: B905
