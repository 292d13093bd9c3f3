"""Small drawings, each centered on the origin."""

from typing import Final

from nookopoly.core.model.effects import SpaceKind
from nookopoly.render.picture import colors
from nookopoly.render.picture.canvas import Pen, num, stroke

_RESOURCES: Final[dict[str, tuple[str, str]]] = colors.ART["resources"]
_OTHERS: Final[list[tuple[str, str]]] = [*colors.ART["spare_resources"].values()]
_SIGNS: Final[dict[SpaceKind, tuple[str, str, str]]] = colors.ART["signs"]
_PAWNS: Final = colors.ART["pawns"]


def _glyph(fill: str, lines: str, color: str, scale: float, weight: float = 1.7) -> str:
    filled = f'<path d="{fill}" fill="{color}" fill-rule="evenodd"/>' if fill else ""
    drawn = f'<path d="{lines}" fill="none"{stroke(color, weight)}/>' if lines else ""
    return f'<g transform="scale({num(scale)})">{filled}{drawn}</g>\n'


def has_icon(name: str) -> bool:
    return name in _RESOURCES


def resource(name: str, rank: int, color: str, scale: float = 1) -> str:
    """A resource with no drawing of its own gets one by its rank in the edition."""
    return _glyph(*_RESOURCES.get(name, _OTHERS[rank % len(_OTHERS)]), color, scale)


def buoy_paint(kind: SpaceKind) -> str:
    return _SIGNS[kind][0]


def sign(kind: SpaceKind) -> str:
    """The buoy of a space that is no island."""
    ground, color = (
        (buoy_paint(kind), colors.DEEP) if kind == "go" else (colors.DEEP, buoy_paint(kind))
    )
    return f'<circle r="20" fill="{ground}"{stroke(colors.SURF, 2)}/>\n' + symbol(kind, color)


def symbol(kind: SpaceKind, color: str) -> str:
    return _glyph(*_SIGNS[kind][1:], color, 1.1, 2.4)


def pawn(seat: int, letter: str, scale: float = 1) -> str:
    """Each seat has its own shape, letter and color."""
    color = colors.SEATS[seat]
    shape = f'<path d="{_PAWNS[seat]}" fill="{color}"{stroke(colors.WHITE, 2)}/>'
    edge = f'<path d="{_PAWNS[seat]}"{stroke(colors.INK, 3.6)}/>'
    mark = Pen(12, colors.ink_on(color), bold=True).write(letter, 0, 0, "middle")
    return f'<g transform="scale({num(scale)})">{edge}{shape}{mark}</g>\n'


def flag(color: str, letter: str) -> str:
    """A marker."""
    cloth = f'<path d="M-7-13H11L8-6 11 1H-7z" fill="{color}"{stroke(colors.WHITE, 1.4)}/>'
    pole = f'<path d="M-7.5-14V10"{stroke(colors.INK, 1.8)}/>'
    return cloth + pole + Pen(10, colors.ink_on(color), bold=True).write(letter, 0.5, -6, "middle")


COIN: Final = (
    f'<circle r="6" fill="{colors.GOLD}"{stroke("#b9821a", 1.2)}/>'
    f'<path d="M0-2.5v5"{stroke("#b9821a", 1.6)}/>\n'
)
MILES: Final = _glyph(_SIGNS["nook_miles"][1], "", "#1d8a72", 0.7)
SKILL: Final = _glyph("M3-10-7 2H-1L-3 10 7-2H1z", "", "#c77414", 0.7)
DECORATION: Final = _glyph("M-4.5-9H4.5L9 2H-9z", "M0 2V9M-4.5 9H4.5", "#8455b8", 0.7, 2.4)
CARD: Final = _glyph("", "M-7-7H7V7H-7z", colors.FAINT, 0.7, 2.2)
KEPT: Final = _glyph("M-7-9H7V10L0 4-7 10z", "", "#1f63c9", 0.7)
PENALTY: Final = _glyph("M0-9 10 8H-10zM-1.2-3V2H1.2V-3zM-1.2 4V6.2H1.2V4z", "", colors.ALERT, 0.7)
DONE: Final = _glyph("", "M-7 1-2 6 8-6", "#1d8a72", 0.7, 3)
TROPHY: Final = _glyph(
    "M-6-9H6V-3A6 6 0 0 1-6-3z",
    "M0 3V8M-4 8.5H4M-6-7H-9.5Q-10-1-5-.5M6-7H9.5Q10-1 5-.5",
    colors.LEAF,
    1.4,
    2,
)
BULLET: Final = f'<circle r="1.8" fill="{colors.LEAF}"/>\n'
