"""Small drawings, each centered on the origin."""

from typing import Final

from nookopoly.core.model.effects import SpaceKind
from nookopoly.render.picture import colors
from nookopoly.render.picture.canvas import Pen, num, stroke

# Each is what to fill and what to draw as lines, about 20 across.
_STAR: Final = "M0-10 3-3.6 10-2.8 4.8 2 6.2 9 0 5.5-6.2 9-4.8 2-10-2.8-3-3.6z"
_RESOURCES: Final = {
    "bug": (
        "M-.7-3.5C-8-4-7.5 9-.7 9.5zM.7-3.5C8-4 7.5 9 .7 9.5zM-3.3-4.7a3.3 3.3 0 0 1 6.6 0z",
        "M-1.5-7-4-10M1.5-7 4-10M-5-1-9-3.5M5-1 9-3.5M-6 3h-3.5M6 3h3.5M-4.5 6-8 9M4.5 6 8 9",
    ),
    "fish": (
        "M-11 0C-7-8 2-7.5 6-1.5L11-6 9.5 0 11 6 6 1.5C2 7.5-7 8-11 0z"
        "M-6.5-1a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0",
        "",
    ),
    "fossil": (
        "",
        "M1 1a1.5 1.5 0 0 1-3 0 3.3 3.3 0 0 1 6.6 0 5.2 5.2 0 0 1-10.4 0"
        " 7.3 7.3 0 0 1 14.6 0Q8.8 7 3 9.5",
    ),
    "fruit": (
        "M0-3.5C-10-8-11 5-4 9.5Q-2 10.5 0 9.5 2 10.5 4 9.5C11 5 10-8 0-3.5z"
        "M1-6Q1.5-11 7-10.5 6.5-5.5 1-6",
        "M0-3Q0-7-2-9",
    ),
}
_OTHERS: Final = (  # a leaf, a gem, a drop, a flower, a moon, a heart, a shell and a sun
    ("M-7 7C-11-4-2-9 9-9 9 2 4 11-7 7", "M-9 9-5 5"),
    ("M-5-7H5L9.5-2H-9.5zM-9.5-.5H9.5L0 9.5z", ""),
    ("M0-10C3-5 7-1 7 3A7 7 0 0 1-7 3C-7-1-3-5 0-10", ""),
    ("M-4-4a4.3 4.3 0 1 1 8 0 4.3 4.3 0 1 1 0 8 4.3 4.3 0 1 1-8 0 4.3 4.3 0 1 1 0-8", ""),
    ("M2-9A9 9 0 1 0 8 5 8 8 0 0 1 2-9", ""),
    ("M0 9C-15-1-7-12 0-4 7-12 15-1 0 9", ""),
    ("M-4 9H4L3 6 10-1C7-11-7-11-10-1L-3 6z", ""),
    ("M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0", "M0-10v3M0 7v3M-10 0h3M7 0h3"),
)
_SIGNS: Final[dict[SpaceKind, tuple[str, str, str]]] = {
    "go": (colors.GOLD, "M0-10 11 0H8V9H2.5V2h-5V9H-8V0h-3z", ""),
    "nook_miles": ("#8fe3c4", _STAR, ""),
    "chance": (
        "#ffc38a",
        "M-1.8 8a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0",
        "M-5-4.5C-5-11 5.5-11 5-4.5 4.7-1 0-1 0 3",
    ),
    "dodo": (colors.WHITE, "M9-8-12 0-6 3 5-5-4 4V9L-1 5.5 4 8z", ""),
    "jail": ("#d5d8de", "", "M-8-8H8V8H-8zM-2.7-8V8M2.7-8V8"),
    "go_to_jail": (
        "#ffaaa0",
        "M-7.5-1H7.5V9H-7.5zM-1.2 2V6H1.2V2z",
        "M-4.5-1V-5a4.5 4.5 0 0 1 9 0V-1",
    ),
    "event": ("#e3c4ff", "M0-11 2.8-2.8 11 0 2.8 2.8 0 11-2.8 2.8-11 0-2.8-2.8z", ""),
    "free_parking": ("#b9d4ff", "M-10 0A10 9.5 0 0 1 10 0z", "M0 0V9M-6 9H6"),
}
_PAWNS: Final = (
    "M-10 0a10 10 0 1 0 20 0 10 10 0 1 0-20 0",
    "M-9-9H9V9H-9z",
    "M0-12 11.5 0 0 12-11.5 0z",
    "M-5.5-10H5.5L11 0 5.5 10H-5.5L-11 0z",
    "M-9.5-10H9.5V3L0 12-9.5 3z",
    "M0-12 9.5-3V10H-9.5V-3z",
    "M-9.5 10V-1a9.5 9.5 0 0 1 19 0V10z",
    "M-6-10H6L11 9.5H-11z",
)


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
MILES: Final = _glyph(_STAR, "", "#1d8a72", 0.7)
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
