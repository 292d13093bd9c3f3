"""Users' text: making it safe to show, and fitting it into a width."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

Measure: TypeAlias = Callable[[str], float]
"""The width of some text. It must be the sum of the widths of its characters."""

_UNSAFE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # controls of the writing direction
    r"\ud800-\udfff\ufffe\uffff]"  # what UTF-8 or XML cannot hold
)


def printable(text: str) -> str:
    r"""Users' text as one line that is safe for a terminal.

    Control characters (and so escape sequences), line breaks, controls of the writing direction and
    lone surrogates become visible escapes such as ``\x1b``. All else stays, so a second call
    changes nothing.
    """
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def columns(text: str) -> int:
    """How many columns of a terminal printable text takes."""
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(character: str) -> int:
    joins_a_syllable = "\u1160" <= character <= "\u11ff"  # Hangul, decomposed
    if joins_a_syllable or unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def clip(text: str, width: float, measure: Measure = columns, dots: str = "...") -> str:
    """Printable text that fits the width, cut short with dots if need be."""
    text = printable(text)
    if measure(text) <= width:
        return text
    return _head(text, width - measure(dots), measure).rstrip() + dots


def _head(text: str, width: float, measure: Measure) -> str:
    """The longest start of the text that fits."""
    for index, character in enumerate(text):
        width -= measure(character)
        if width < 0:
            return text[:index]
    return text


def wrap(pieces: Iterable[str], width: float, measure: Measure = columns) -> list[str]:
    """Printable lines of the pieces, joined by spaces. A piece is split only if it must be."""
    lines: list[str] = []
    for piece in map(printable, pieces):
        if lines and measure(f"{lines[-1]} {piece}") <= width:
            lines[-1] += f" {piece}"
        elif measure(piece) > width and " " in piece:
            lines[-1:] = wrap([*lines[-1:], *piece.split()], width, measure)
        else:
            while piece:
                lines.append(_head(piece, width, measure) or piece[0])
                piece = piece[len(lines[-1]) :]
    return lines
