"""The board: a lane of islands and buoys through the sea."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, TypeAlias

from nookopoly.model.cards import Space
from nookopoly.render import words
from nookopoly.render.picture import icons
from nookopoly.render.picture.canvas import Pen, at, box, num, stroke, tip
from nookopoly.render.picture.colors import (
    DEEP,
    FOAM,
    GOLD,
    LANE,
    SAND,
    SEATS,
    SURF,
    WHITE,
    ink_on,
    paint,
)

Point: TypeAlias = tuple[float, float]
Mark: TypeAlias = tuple[int, str]
"""A seat and its letter."""

CELL: Final = 96
"""The width and the height of a space, which is drawn around its center."""
RING_SIZES: Final = range(8, 45)
"""Boards that go round the middle. Others would leave it bare, and wind above it."""

_ROW: Final = CELL + 8
_SHORES: Final = (
    "M-41 0C-43-14-24-21-4-20S40-20 41-3 26 21 2 20-39 16-41 0",
    "M-41-3C-38-19-16-21 3-19S42-17 41 0 20 20-2 20-44 14-41-3",
    "M-41 2C-42-12-28-19-10-20S36-22 40-6 30 19 6 20-40 18-41 2",
)
_NAME: Final = Pen(11.5, WHITE, bold=True)
_NOTE: Final = Pen(10.5, FOAM)


def ring_sides(spaces: int, across: int) -> int:
    """How many spaces lie on each side of a ring, between its top and bottom rows."""
    return math.ceil(spaces / 2) - min(across, math.ceil(spaces * 0.3))


@lru_cache(maxsize=64)
def ring(spaces: int, across: int, inner_height: float) -> tuple[Point, ...]:
    """Centers of the spaces, clockwise from the top left round a middle of this height."""
    side = ring_sides(spaces, across)
    top = math.ceil(spaces / 2) - side
    bottom = spaces - top - 2 * side
    near, right, low = CELL / 2, CELL * (across - 0.5), inner_height + CELL * 1.5
    downs = _spread(near, low, side + 2)[1:-1]
    return (
        *((x, near) for x in _spread(near, right, top)),
        *((right, y) for y in downs),
        *((x, low) for x in _spread(right, near, bottom)),
        *((near, y) for y in reversed(downs)),
    )


def _spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * step / (count - 1) for step in range(count)]


@lru_cache(maxsize=64)
def winding(spaces: int, across: int) -> tuple[Point, ...]:
    """Centers of the spaces, in rows that run right and left by turns."""
    indent = max(across - spaces, 0) / 2 + 0.5
    return tuple(
        (CELL * (indent + (across - 1 - step if row % 2 else step)), CELL / 2 + _ROW * row)
        for row, step in (divmod(index, across) for index in range(spaces))
    )


@lru_cache(maxsize=64)
def lane(centers: tuple[Point, ...], closed: bool) -> str:
    """The channel under the spaces, with arrows for the way that pawns go."""
    route = centers + centers[:1] * closed
    arrows = []
    for (x1, y1), (x2, y2) in pairwise(route):
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        if y1 == y2:
            way = math.copysign(3, x2 - x1)
            arrows.append(f"M{num(x - way / 2)} {num(y - 8)}l{way:g} 4 {-way:g} 4")
        else:
            way = math.copysign(3, y2 - y1)
            arrows.append(f"M{num(x - 4)} {num(y + 3 - way / 2)}l4 {way:g} 4 {-way:g}")
    line = " ".join(f"{num(x)} {num(y - 4)}" for x, y in route)
    return (
        f'<path d="M{line}" fill="none"{stroke(LANE, 28)}/>\n'
        f'<path d="{"".join(arrows)}" fill="none"{stroke(FOAM, 1.6)} opacity=".7"/>\n'
    )


@lru_cache(maxsize=4096)
def tile(
    index: int,
    space: Space,
    rank: int,
    pile: int,
    owner: Mark | None = None,
    pawns: tuple[Mark, ...] = (),
) -> str:
    """A space with all that is on it. ``rank`` is that of an island's resource in the edition."""
    markup = tip(f"Space {index}, {space.name}: {words.space_does(space)}")
    if space.kind == "island":
        markup += at(0, -4, _island(index, space, rank, pile, owner))
        markup += _NOTE.write(f"{space.color} {space.resource}", 0, 39, "middle", CELL - 8)
    else:
        markup += at(0, -4, icons.sign(space.kind))
    return markup + _NAME.write(space.name, 0, 27, "middle", CELL - 6) + _pawns(pawns)


def _island(index: int, space: Space, rank: int, pile: int, owner: Mark | None) -> str:
    assert space.color is not None
    assert space.resource is not None
    color, shore = paint(space.color), _SHORES[index % len(_SHORES)]
    ink, left = ink_on(color), -21 if owner else -13
    count = f"\N{MULTIPLICATION SIGN}{pile}"
    return (
        f'<path d="{shore}" fill="{SAND}"{stroke(SURF, 6)} paint-order="stroke"/>\n'
        f'<path d="{shore}" fill="{color}" transform="scale(.88 .8)"/>\n'
        + at(left, 0, icons.resource(space.resource, rank, ink))
        + Pen(13 if pile < 100 else 8, ink, bold=True).write(count, left + 12, 0.5)
        + (at(31, 0, icons.flag(SEATS[owner[0]], owner[1])) if owner else "")
    )


def _pawns(pawns: Sequence[Mark]) -> str:
    """One row, or two smaller ones for a crowd."""
    half = math.ceil(len(pawns) / 2)
    rows = {-32: pawns} if len(pawns) <= 4 else {-40: pawns[:half], -23: pawns[half:]}
    scale = 0.66 if len(pawns) > 4 else 0.88 if len(pawns) == 4 else 1.15
    return "".join(
        at((place - (len(row) - 1) / 2) * 26 * scale, y, icons.pawn(*mark, scale))
        for y, row in rows.items()
        for place, mark in enumerate(row)
    )


SPOTLIGHT: Final = at(-CELL / 2, -CELL / 2, box(CELL, CELL, DEEP, 14, stroke(GOLD, 1.5)))
"""What lies under the space of the player to move."""


def waves(width: float, height: float) -> str:
    """Open water, to lie under a small middle island."""
    crests = "".join(
        f"M{x + row % 2 * 60} {y}q5 5 10 0 5 5 10 0"
        for row, y in enumerate(range(CELL + 44, int(height) - CELL - 20, 64))
        for x in range(CELL + 44, int(width) - CELL - 100, 120)
    )
    return f'<path d="{crests}" fill="none"{stroke(SURF, 2)} opacity=".6"/>\n'


def price_tag(space: Space) -> str:
    """What an island's tokens are worth, where a game has its pawns."""
    if not space.tokens:
        return ""
    worth = words.value_range(space).replace("-", "\N{EN DASH}")
    return _NOTE.write(f"worth {worth}", 0, -33, "middle", CELL - 8)
