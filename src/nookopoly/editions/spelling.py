"""Which differences in spelling do not count."""

import math
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from numbers import Real
from typing import Any, Final

from nookopoly.arguments import plain
from nookopoly.core.model.limits import MAX_NOTE, MAX_TEXT

SEPARATORS: Final = re.compile(r"[\s_\-\u2010-\u2015]+")
"""What may stand between the words of an id."""


def tidy(text: str) -> str:
    """Plain text without stray or no-break spaces, and with its accents composed."""
    text = str.strip(plain(text)).replace("\xa0", " ")
    # Composing takes quadratic time at worst, and could not bring longer text within the limit.
    return unicodedata.normalize("NFC", text) if len(text) <= 2 * MAX_NOTE else text


def fold(name: str) -> str:
    """An edition's own name without its case, and with spaces, hyphens and underscores alike."""
    return SEPARATORS.sub("_", unicodedata.normalize("NFD", name).casefold())


def hyphenated(name: str) -> str:
    """A name as the built-in editions would spell its id: ``Light Blue`` as ``light-blue``."""
    return SEPARATORS.sub("-", name.strip().lower())


def by_name(entries: Iterable[tuple[str | None, object]]) -> dict[str, list[str]]:
    """Of pairs of an id and a name: the ids that go with each folded name."""
    ids: dict[str, list[str]] = {}
    for id, name in entries:
        if id and isinstance(name, str) and len(name) <= 4 * MAX_TEXT:
            ids.setdefault(fold(tidy(name)), []).append(id)
    return ids


def word_of(value: object) -> str:
    """A word of the file form without any separators, so that ``startingBells`` matches too.

    It is empty for what cannot be such a word.
    """
    if not isinstance(value, str):
        return ""
    text = str.strip(value if type(value) is str else plain(value))
    return _squash(text) if len(text) <= MAX_TEXT else ""


@lru_cache(maxsize=256)
def _squash(text: str) -> str:
    return fold(text).replace("_", "")


def whole(value: object) -> Any:
    """A whole ``10.0``, as a table gives it, as ``10``. All else is as under ``plain``."""
    if type(value) is int or isinstance(value, bool) or not isinstance(value, Real):
        return plain(value)
    with suppress(OverflowError, ValueError, TypeError):
        if value == (number := math.trunc(float(value))):
            return number
    return plain(value)


def is_empty(value: object) -> bool:
    """Whether it is an empty cell, as a table gives one: nothing, blank text, NaN or pandas' NA."""
    if isinstance(value, str):
        return not value.strip()
    if type(value) in (int, list):
        return False
    is_nan = isinstance(value, Real) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"


class Items(dict[Any, Any]):
    """A table that keeps its repeated keys, so that the reader can report them in their place."""

    def __init__(self, pairs: Iterable[tuple[Any, Any]]) -> None:
        self.pairs = list(pairs)
        super().__init__(self.pairs)

    def items(self) -> Any:
        return self.pairs
