"""The palette. A color's name in an edition only ever picks one of these."""

import re
import zlib
from functools import lru_cache
from typing import Final

INK: Final = "#2b2a33"
FAINT: Final = "#66625c"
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

_NAMED: Final = {
    name: color
    for color, names in {
        "#94623f": "brown bronze chocolate rust",
        "#9fd8f5": "lightblue sky skyblue ice",
        "#f6a3c8": "pink rose",
        "#f9a03f": "orange amber copper coral peach",
        "#cf3b3b": "red crimson ruby scarlet",
        "#f9dc4c": "yellow gold lemon",
        "#6cc070": "green emerald jade lime mint olive",
        "#33479f": "darkblue navy indigo",
        "#3572cc": "blue azure sapphire",
        "#8455b8": "purple violet lilac plum magenta",
        "#52c7bd": "teal cyan turquoise aqua",
        "#b4b8bf": "gray grey silver slate",
        "#33323b": "black",
        "#fafafa": "white ivory cream pearl",
    }.items()
    for name in names.split()
}
_ANY: Final = tuple(dict.fromkeys(_NAMED.values()))[:-2]


@lru_cache(maxsize=1024)
def paint(name: str) -> str:
    """The color that a name means, or else one that the name always gets."""
    words = re.findall("[a-z]+", name.lower())
    for word in ("".join(words), *reversed(words)):
        if word in _NAMED:
            return _NAMED[word]
    return _ANY[zlib.crc32(name.encode(errors="replace")) % len(_ANY)]


def ink_on(color: str) -> str:
    """Dark ink for a light color, and white for a dark one."""
    red, green, blue = bytes.fromhex(color[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE
