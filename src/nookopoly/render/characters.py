"""Fitting text into a width."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeAlias

from nookopoly.arguments import safe_line

Width: TypeAlias = Callable[[str], float]
"""The width of some text. It must be the sum of the widths of its characters."""

_STOPS: Final = ("、", "。", "\N{FULLWIDTH COLON}")
"""Japanese marks that bring their own space."""
_ENDS: Final = f"ぁ-ん{''.join(_STOPS)}」\N{FULLWIDTH RIGHT PARENTHESIS}"
_JAPANESE_BREAK: Final = re.compile(
    f"(?<=[{_ENDS}])(?![{_ENDS}ー])|(?=[「\N{FULLWIDTH LEFT PARENTHESIS}])"
)
"""Japanese has no spaces. A phrase ends with its hiragana or its punctuation."""


def columns(text: str) -> int:
    """How many columns of a terminal printable text takes."""
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(character: str) -> int:
    joins_a_syllable = "\u1160" <= character <= "\u11ff"  # Hangul, decomposed
    if joins_a_syllable or unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def clip(text: str, width: float, measure: Width = columns, dots: str = "...") -> str:
    """Printable text that fits the width, cut short with dots if need be."""
    text = safe_line(text)
    if measure(text) <= width:
        return text
    return _head(text, width - measure(dots), measure).rstrip() + dots


def _head(text: str, width: float, measure: Width) -> str:
    """The longest start of the text that fits."""
    for index, character in enumerate(text):
        width -= measure(character)
        if width < 0:
            return text[:index]
    return text


def wrap(pieces: Iterable[str], width: float, measure: Width = columns) -> list[str]:
    """Printable lines of the pieces, joined by spaces. A piece is split only if it must be."""
    lines: list[str] = []
    for piece in map(safe_line, pieces):
        for spaced, text in [(True, piece)] if measure(piece) <= width else _words(piece):
            gap = " " if spaced and lines and not lines[-1].endswith(_STOPS) else ""
            if lines and measure(lines[-1] + gap + text) <= width:
                lines[-1] += gap + text
                continue
            while text:
                lines.append(_head(text, width, measure) or text[0])
                text = text[len(lines[-1]) :]
    return lines


def _words(piece: str) -> list[tuple[bool, str]]:
    """What should stay on one line, and whether a space comes before it."""
    return [
        (index == 0, part)
        for word in piece.split()
        for index, part in enumerate(filter(None, _JAPANESE_BREAK.split(word)))
    ]


def padded(text: str, width: int) -> str:
    """Printable text that takes just so many columns."""
    text = clip(text, width)
    return text + " " * (width - columns(text))


def tabulated(rows: Sequence[Sequence[str]]) -> str:
    """Printable cells in columns: the first to the left, and the rest to the right."""
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *figures]).rstrip())
    return "\n".join(lines)
