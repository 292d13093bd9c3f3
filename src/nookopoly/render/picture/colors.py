"""The picture's own colors, and the arithmetic of colors. Each is written ``#rrggbb``."""

import math
import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import Final

ART: Final = tomllib.loads((files(__package__) / "art.toml").read_text("utf-8"))

INK: Final = "#2b2a33"
FAINT: Final = "#66625c"
BLACK: Final = "#000000"
WHITE: Final = "#ffffff"
PAPER: Final = "#fffcf2"
LINEN: Final = "#f3ecd8"
RULE: Final = "#d9d1b8"
DEEP: Final = "#0e4b5b"
SEA: Final = "#14647a"
LANE: Final = "#1b7389"
SURF: Final = "#3d9aa6"
FOAM: Final = "#d3f0ee"
SAND: Final = "#f6e5b4"
GRASS: Final = "#c4e3a4"
MOSS: Final = "#7fa868"
LEAF: Final = "#2d5a34"
GOLD: Final = "#ffc93c"
ALERT: Final = "#b3362b"

SEATS: Final = (
    "#d23c2a",
    "#1f63c9",
    "#ffd23f",
    "#8a3fb5",
    "#1b7f4d",
    "#ff9ec4",
    "#33323b",
    "#ff9a3d",
)


def mix(one: str, other: str, share: float) -> str:
    """The color that lies this share of the way from one to the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def distance(one: str, other: str) -> float:
    """How unlike two colors look, from 0 to 765."""
    pairs = zip((3, 4, 2), bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return math.sqrt(sum(weight * (start - end) ** 2 for weight, start, end in pairs))


@lru_cache(maxsize=1024)
def ink_on(color: str) -> str:
    """An ink with the contrast of 4.5 that WCAG 2 asks for. Black has it where white has not."""
    return next((ink for ink in (WHITE, INK) if _contrast(ink, color) >= 4.5), BLACK)


def _contrast(*colors: str) -> float:
    dark, light = sorted(map(_luminance, colors))
    return (light + 0.05) / (dark + 0.05)


def _luminance(color: str) -> float:
    shares = [part / 255 for part in bytes.fromhex(color[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
