"""The board: a lane of islands and buoys through the sea."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, TypeAlias

from nookopoly.core import ChoicePhase
from nookopoly.core.model.view import Position, pile_size
from nookopoly.render import facts
from nookopoly.render.picture import icons
from nookopoly.render.picture.canvas import Pen, at, box, data, num, stroke, tip
from nookopoly.render.picture.colors import DEEP, FOAM, GOLD, LANE, SAND, SEATS, SURF, WHITE, ink_on
from nookopoly.render.picture.heat import Heat
from nookopoly.render.picture.look import Look
from nookopoly.render.picture.route import CELL, Point
from nookopoly.render.sentences import phrases

Mark: TypeAlias = tuple[int, str]
"""A seat and its letter."""

ON_THE_BOARD: Final = ("space", "island")
"""The choices whose options are shown as framed spaces."""

_CHOOSABLE: Final = at(
    -47, -47, box(94, 94, "none", 14, stroke(WHITE, 2) + ' stroke-dasharray="6 6"')
)
_SHORES: Final = (
    "M-41 0C-43-14-24-21-4-20S40-20 41-3 26 21 2 20-39 16-41 0",
    "M-41-3C-38-19-16-21 3-19S42-17 41 0 20 20-2 20-44 14-41-3",
    "M-41 2C-42-12-28-19-10-20S36-22 40-6 30 19 6 20-40 18-41 2",
)
_NAME: Final = Pen(11.5, WHITE, bold=True)
_NOTE: Final = Pen(10.5, FOAM)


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


def spaces(
    look: Look, game: Position | None, heat: Heat | None, centers: Sequence[Point]
) -> Iterator[str]:
    """Each space with what lies on it. That of the player to move has a gold frame."""
    marks = list(enumerate(facts.letters(game))) if game else []
    lit = game.players[game.to_act].position if game and game.to_act is not None else None
    choice = game.phase if game and type(game.phase) is ChoicePhase else None
    options = {*choice.options} if choice and choice.asks in ON_THE_BOARD else set()
    for index, center in enumerate(centers):
        owner = game.discoverers[index] if game else None
        marker = None if owner is None else marks[owner]
        if heat:
            markup = _heated(look, index, heat, marker)
        else:
            markup = _tile(
                look, index, pile_size(game, index) if game else None, marker, index == lit
            )
        if index in options:
            yield at(*center, markup + _CHOOSABLE, data(space=index, option=index))
        else:
            yield at(*center, markup, f' data-space="{index}"')


@lru_cache(maxsize=4096)
def _tile(look: Look, index: int, pile: int | None, owner: Mark | None, lit: bool) -> str:
    """With no pile it is an edition's, and tells the tokens' worth where a game has its pawns."""
    space = look.edition.spaces[index]
    markup = _ground(look, index, CELL, DEEP if lit else "none", stroke(GOLD, 1.5) * lit)
    if space.kind == "island":
        markup += at(
            0, -4, _island(look, index, len(space.tokens) if pile is None else pile, owner)
        )
    else:
        markup += at(0, -4, icons.sign(space.kind))
    markup += _names(look, index, _NAME, _NOTE)
    if pile is None and space.tokens:
        worth = "\N{EN DASH}".join(map(str, sorted({min(space.tokens), max(space.tokens)})))
        markup += _NOTE.write(
            look.words.say("picture.worth", values=worth), 0, -33, "middle", CELL - 8
        )
    return markup


def _heated(look: Look, index: int, heat: Heat, owner: Mark | None) -> str:
    space, number = look.edition.spaces[index], heat.numbers.get(index)
    paint = DEEP if number is None else heat.paint(number)
    ink = ink_on(paint)
    markup = _ground(look, index, CELL - 4, paint)
    icon = look.icon(space.resource, ink) if space.resource else icons.symbol(space.kind, ink)
    markup += at(0, -8 if number is None else -27, icon)
    markup += at(31, -27, icons.flag(SEATS[owner[0]], owner[1])) if owner else ""
    if number is not None:
        markup += Pen(20, ink, bold=True).write(heat.figures(number), 0, -1, "middle", CELL - 8)
    pens = (pen._replace(color=ink) for pen in (_NAME, _NOTE))
    return markup + at(0, -4, _names(look, index, *pens))


def _ground(look: Look, index: int, size: int, fill: str, edge: str = "") -> str:
    """The whole of a space, which takes clicks even where it is not painted."""
    return tip(look.entry(look.edition.spaces[index])) + (
        f'<rect x="-{size // 2}" y="-{size // 2}" width="{size}" height="{size}" rx="14" '
        f'fill="{fill}"{edge} pointer-events="all"/>\n'
    )


def _names(look: Look, index: int, name: Pen, note: Pen) -> str:
    space = look.edition.spaces[index]
    markup = ""
    if space.color is not None and space.resource is not None:
        kind = phrases.kind(space.color, space.resource, look.words)
        markup = note.write(kind, 0, 39, "middle", CELL - 8)
    return markup + name.write(look.words.name(space.name), 0, 27, "middle", CELL - 7)


def _island(look: Look, index: int, pile: int, owner: Mark | None) -> str:
    resource = look.edition.spaces[index].resource
    assert resource is not None
    color, shore = look.paint(index), _SHORES[index % len(_SHORES)]
    ink, left = ink_on(color), -21 if owner else -13
    count = f"\N{MULTIPLICATION SIGN}{pile}"
    return (
        f'<path d="{shore}" fill="none"{stroke(SURF, 6)}/>\n'
        f'<path d="{shore}" fill="{SAND}"/>\n'
        f'<path d="{shore}" fill="{color}" transform="scale(.88 .8)"/>\n'
        + at(left, 0, look.icon(resource, ink))
        + Pen(13 if pile < 100 else 8, ink, bold=True).write(count, left + 12, 0.5)
        + (at(31, 0, icons.flag(SEATS[owner[0]], owner[1])) if owner else "")
    )


def pawns(game: Position, centers: Sequence[Point]) -> Iterator[str]:
    """Each seat's pawn, above its space: in one row, or in two smaller ones for a crowd."""
    for seat, letter in enumerate(facts.letters(game)):
        space = game.players[seat].position
        crowd = facts.pawns_on(game, space)
        half = math.ceil(len(crowd) / 2)
        rows = {-32: crowd} if len(crowd) <= 4 else {-40: crowd[:half], -23: crowd[half:]}
        scale = 0.66 if len(crowd) > 4 else 0.88 if len(crowd) == 4 else 1.15
        down, row = next((down, row) for down, row in rows.items() if seat in row)
        x, y = centers[space]
        x += (row.index(seat) - (len(row) - 1) / 2) * 26 * scale
        yield at(x, y + down, icons.pawn(seat, letter, scale), data(pawn=seat, at=space))


def waves(width: float, height: float) -> str:
    """Open water, to lie under a small middle island."""
    crests = "".join(
        f"M{x + row % 2 * 60} {y}q5 5 10 0 5 5 10 0"
        for row, y in enumerate(range(CELL + 52, int(height) - CELL - 28, 64))
        for x in range(CELL + 52, int(width) - CELL - 108, 120)
    )
    return f'<path d="{crests}" fill="none"{stroke(SURF, 2)} opacity=".6"/>\n'
