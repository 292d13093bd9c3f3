"""Where the spaces lie: in a ring round the middle, or in rows above it."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple, TypeAlias

from nookopoly.core import Edition
from nookopoly.core.model.edition import per_edition

Point: TypeAlias = tuple[float, float]

CELL: Final = 96
"""The width and the height of a space, which is drawn around its center."""
WIDE: Final = 10
NARROW: Final = 4
"""How many spaces fit across."""

_RING_SIZES: Final = range(8, 45)
"""Boards that go round the middle. Others would leave it bare, and wind above it."""
_CORNERS: Final = ("jail", "free_parking", "go_to_jail")
_ROW: Final = CELL + 8


class Sides(NamedTuple):
    """The steps from each corner of a ring to the next."""

    top: int
    right: int
    bottom: int
    left: int

    @property
    def rows(self) -> int:
        """How many spaces must fit between the top row and the bottom one."""
        return max(self.right, self.left) - 1


@per_edition
def ring_sides(edition: Edition) -> Sides | None:
    """The classic corners are the ring's, if they come about where corners could be."""
    count = len(edition.spaces)
    if count not in _RING_SIZES:
        return None
    corners = [index for index, space in enumerate(edition.spaces) if space.kind in _CORNERS]
    steps = [end - start for start, end in pairwise([0, *corners, count])]
    if len(steps) == 4 and max(steps) - min(steps) <= 3 and max(steps[::2]) < WIDE:
        return Sides(*steps)
    top = min(math.ceil(count / 4), WIDE - 1)
    side = math.ceil(count / 2) - top
    return Sides(top, side, count - top - 2 * side, side)


@lru_cache(maxsize=64)
def ring(sides: Sides, width: float, height: float) -> tuple[Point, ...]:
    """Points that go clockwise round a rectangle, from the origin at its top left."""
    corners = (0, 0), (width, 0), (width, height), (0, height), (0, 0)
    return tuple(
        (x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps)
        for ((x1, y1), (x2, y2)), steps in zip(pairwise(corners), sides, strict=True)
        for step in range(steps)
    )


def grid(edition: Edition, narrow: bool) -> list[tuple[int, int]]:
    """Each space's column and row. Rows that wind run right and left by turns."""
    if not narrow and (sides := ring_sides(edition)):
        points = ring(sides, max(sides.top, sides.bottom), sides.rows + 1)
        return [(int(x + 0.5), int(y + 0.5)) for x, y in points]
    across = NARROW if narrow else WIDE
    steps = (divmod(index, across) for index in range(len(edition.spaces)))
    return [(across - 1 - step if row % 2 else step, row) for row, step in steps]


def winding(edition: Edition, narrow: bool) -> tuple[Point, ...]:
    """The centers of a board that is no ring, from that of a full row's first space."""
    indent = max((NARROW if narrow else WIDE) - len(edition.spaces), 0) / 2
    return tuple((CELL * (indent + column), _ROW * row) for column, row in grid(edition, narrow))
