"""Which differences in spelling do not count."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from nookopoly.model._plain import plain
from nookopoly.model.limits import MAX_TEXT

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")


def tidy(text: str) -> str:
    """Plain text without stray or no-break spaces, and with its accents composed."""
    text = str.strip(plain(text)).replace("\xa0", " ")
    # Composing takes quadratic time at worst, and could not bring longer text within the limit.
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * MAX_TEXT else text


def fold(name: str) -> str:
    """An edition's own name without its case, and with spaces, hyphens and underscores alike."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFD", name).casefold())


def word_of(value: object) -> str:
    """A word of the file form without any separators, so that ``startingBells`` matches too.

    It is empty for what cannot be such a word.
    """
    text = plain(value).strip() if isinstance(value, str) else ""
    return _squash(text) if len(text) <= MAX_TEXT else ""


@lru_cache(maxsize=256)
def _squash(text: str) -> str:
    return fold(text).replace("_", "")


class Items(dict[Any, Any]):
    """A table that keeps its repeated keys, so that the reader can report them in their place."""

    def __init__(self, pairs: Iterable[tuple[Any, Any]]) -> None:
        self.pairs = list(pairs)
        super().__init__(self.pairs)

    def items(self) -> Any:
        return self.pairs
