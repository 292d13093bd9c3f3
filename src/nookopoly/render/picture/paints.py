"""What the names of an edition's colors are painted as."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from nookopoly.render.picture.colors import ART, BLACK, WHITE, distance, mix

_CSS: Final = {name: f"#{code}" for name, code in re.findall(r"(\w+):(\w+)", ART["css_colors"])}
_BOARD: Final[dict[str, str]] = ART["board_colors"]
_LIKE: Final = {word: color for color, words in ART["color_words"].items() for word in words}
_WORDS: Final = _CSS | _BOARD
_HUES: Final = ("#8455b8", "#52c7bd", "#3572cc", "#b4b8bf", "#d957c4", "#a3b02c", *_BOARD.values())
_PALETTE: Final = (
    *_HUES,
    *(mix(hue, BLACK, 0.45) for hue in _HUES),
    *(mix(hue, WHITE, 0.5) for hue in _HUES),
)
_APART: Final = 70
"""The distance at which two islands are told apart at a glance."""


def paints(names: Iterable[str]) -> dict[str, str]:
    """A paint for each name.

    Hex codes and the names of CSS are what they say. Any other name gets the color that its words
    suggest, or else one from the palette, and keeps apart from the rest while the palette lasts.
    """
    painted: dict[str, str] = {}
    free = [*_PALETTE]
    exact = {name: _exact(name) for name in names}
    for name in sorted(exact, key=lambda name: (not exact[name], name not in _BOARD)):
        paint, meant = exact[name], [*_meant(name)]
        if not free:
            paint = paint or (meant[0] if meant else _PALETTE[len(painted) % len(_PALETTE)])
        elif not paint or paint in painted.values():
            paint = next((shade for shade in meant if _is_apart(shade, painted.values())), free[0])
        painted[name] = paint
        free = [spare for spare in free if _is_apart(spare, [paint])]
    return painted


def _is_apart(paint: str, others: Iterable[str]) -> bool:
    return all(distance(paint, other) >= _APART for other in others)


def _exact(name: str) -> str | None:
    """The color of a hex code, without its opacity, or of a name of CSS."""
    name = name.strip().lower()
    if re.fullmatch("#[0-9a-f]{3,4}", name):
        return "#" + "".join(2 * digit for digit in name[1:4])
    if re.fullmatch("#[0-9a-f]{6}([0-9a-f]{2})?", name):
        return name[:7]
    words = re.split(r"[\s_-]+", name)
    return None if "-".join(words) in _BOARD else _CSS.get("".join(words))


def _meant(name: str) -> Iterator[str]:
    """The color that a name suggests, if any, and then darker and lighter shades of it."""
    words = re.findall("[a-z]+", name.lower())
    known = (_WORDS.get(_LIKE.get(word, word)) for word in ("-".join(words), *reversed(words)))
    if color := _exact(name) or next(filter(None, known), None):
        yield color
        shades = (WHITE, BLACK) if {"light", "pale"} & {*words} else (BLACK, WHITE)
        yield from (mix(color, shade, share) for share in (0.3, 0.55) for shade in shades)
