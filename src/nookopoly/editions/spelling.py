"""Which differences in spelling do not count."""

import re
import unicodedata

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")


def fold(name: str) -> str:
    """An edition's own name without its case, and with spaces, hyphens and underscores alike."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFC", name.strip().casefold()))


def squash(word: str) -> str:
    """A word of the file form without any separators, so that ``startingBells`` matches too."""
    return fold(word).replace("_", "")
