"""The picture of a game or an edition, and where its spaces lie."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from nookopoly.arguments import unexpected
from nookopoly.core import Edition, GameState, View, scores
from nookopoly.core.model.view import Position
from nookopoly.editions.loading import check_edition
from nookopoly.render import facts
from nookopoly.render.picture import board, contents, hands, panels, route
from nookopoly.render.picture.canvas import FONT, Block, at, box, data, escaped, num, stroke
from nookopoly.render.picture.colors import GRASS, INK, PAPER, SAND, SEA, SURF, ink_on
from nookopoly.render.picture.hands import CARD, PAD
from nookopoly.render.picture.heat import Heat, HeatValues
from nookopoly.render.picture.look import Look, look_of
from nookopoly.render.picture.route import CELL, Point
from nookopoly.render.sentences import phrases
from nookopoly.render.sentences.adjustments import counted
from nookopoly.render.sentences.status import clock
from nookopoly.words.language import Language, Spoken

_MARGIN: Final = 8
_SHORE: Final = 14
_GAP: Final = 10


class Svg(str):
    """A notebook draws it. In every other way it is plain."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(
    game: GameState | View | Edition,
    *,
    narrow: bool = False,
    holdings: bool = True,
    heat: HeatValues | None = None,
    language: Spoken = "en",
) -> str:
    """A picture, as an SVG document that is pure ASCII and may also be put inside a page.

    A state shows every hand, a view only what it holds, and an edition its board and contents.
    A notebook draws the result.

    :param narrow: Lay it out 400 pixels wide, for a phone, in place of 976.
    :param holdings: False leaves out the players' holdings, or an edition's lists.
    :param heat: Numbers to paint on the board: a mapping or a pandas Series by the spaces' ids or
        indexes, or a sequence with one for each space. ``None`` and NaN leave a space blank.
    :param language: A tag such as ``"nb"``, or the ``Path`` of a catalogue.
    """
    return Svg("".join(draw(game, Language(language), narrow, holdings, heat).parts))


class Picture(NamedTuple):
    parts: list[str]
    """The markup in pieces. Every moment of a game has as many, and a move changes few."""
    centers: tuple[Point, ...]
    pixels: float
    look: Look


def draw(
    game: Position | Edition,
    words: Language,
    narrow: bool,
    holdings: bool = True,
    numbers: HeatValues | None = None,
) -> Picture:
    if not isinstance(game, GameState | View | Edition):
        raise unexpected("a GameState, a View or an Edition", game)
    look = look_of(check_edition(game) if isinstance(game, Edition) else game.edition, words)
    heat = None if numbers is None else Heat(numbers, look.edition)
    width = CARD if narrow else 2 * CARD + _GAP if holdings else 440
    if isinstance(game, Edition):
        about = [words.say("picture.edition", name=words.name(game.name)), contents.summary(look)]
        tops = [contents.title(look, width)]
        cards = contents.sections(look) if holdings else []
    else:
        about = _about(game, words)
        tops = [panels.status(game, words, width), panels.shop(game, look, width)]
        tops += [panels.house_rules(look, width)] if look.edition.triggers else []
        tops += [] if holdings else [panels.key(game, words, width)]
        cards = list(hands.players(game, look)) if holdings else []
    if heat:
        tops.insert(1, heat.legend(width))

    played = None if isinstance(game, Edition) else game
    plan = _plan(look.edition, tops, cards, narrow)
    parts = [_opening(about, plan, words), *_middle(plan, tops, cards, played)]
    parts += board.spaces(look, played, heat, plan.centers)
    parts += board.pawns(played, plan.centers) if played else []
    return Picture([*parts, "</svg>\n"], plan.centers, plan.width * plan.height, look)


def _about(game: Position, words: Language) -> list[str]:
    """A title and a description, for those who do not see the picture."""
    when, status = clock(game, words), panels.headline(game, words)
    lines = [words.say("status.clocked", clock=when, status=status)]
    for seat, miles in enumerate(scores(game)):
        player = facts.holdings(game, seat)
        owned = [
            phrases.bells(player.bells, words),
            words.say("picture.tokens", count=len(player.tokens)),
            words.say("picture.decorations", count=len(player.decorations)),
            phrases.miles(miles, words),
        ]
        key = "picture.player_jailed" if player.in_jail else "picture.player_on"
        space = words.name(game.edition.spaces[player.position].name)
        lines.append(words.say(key, player=player.name, space=space, holdings=words.listed(owned)))
    wares = words.listed(words.name(item.name) for item in game.shop)
    lines.append(words.say("picture.shop_has", decorations=wares))
    return lines + counted(game.counters, words)


class _Plan(NamedTuple):
    """Where everything goes."""

    width: float
    height: int
    centers: tuple[Point, ...]
    is_ring: bool
    island_top: float
    island_height: float
    columns: int
    row_heights: list[float]


def _plan(edition: Edition, tops: Sequence[Block], cards: Sequence[Block], narrow: bool) -> _Plan:
    across, columns = (route.NARROW, 1) if narrow else (route.WIDE, 2)
    rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]
    heights = [max(card.height for card in row) + 2 * PAD for row in rows]
    needed = sum([top.height for top in tops] + heights)
    needed += _GAP * (len(tops) + len(rows) - 1) + 2 * _SHORE + 4

    sides = None if narrow else route.ring_sides(edition)
    if sides:
        # Cards grow to fill the ring, so that the picture keeps its size from move to move.
        room = max(needed, CELL * sides.rows)
        heights = [height + (room - needed) / len(rows) for height in heights]
        middle = room if rows else needed
        points = route.ring(sides, CELL * (across - 1), CELL + room + 2 * _MARGIN)
        top, bottom = CELL + 2 * _MARGIN + (room - middle) / 2, room + 2 * CELL + 4 * _MARGIN
    else:
        points = route.winding(edition, narrow)
        middle, top = needed, points[-1][1] + CELL + 2 * _MARGIN + 2
        bottom = top + middle + _MARGIN
    centers = tuple([(x + _MARGIN + CELL / 2, y + _MARGIN + CELL / 2) for x, y in points])
    width = CELL * across + 2 * _MARGIN
    return _Plan(width, round(bottom), centers, bool(sides), top, middle, columns, heights)


def _middle(
    plan: _Plan, tops: Sequence[Block], cards: Sequence[Block], game: Position | None
) -> list[str]:
    """The lane, and the middle island with what lies on it."""
    width, height = tops[0].width + 2 * _SHORE, plan.island_height
    left = (plan.width - width) / 2
    water = board.waves(plan.width, plan.height) if plan.is_ring and not cards else ""
    island = box(width, height, SAND, 28, stroke(SURF, 4))
    island += at(6, 6, box(width - 12, height - 12, GRASS, 22))
    drawn = [water + board.lane(plan.centers, plan.is_ring), at(left, plan.island_top, island)]
    x, y = left + _SHORE, plan.island_top + _SHORE + 4
    for block in tops:
        drawn.append(at(x, y, block.markup))
        y += block.height + _GAP
    for index, card in enumerate(cards):
        row, column = divmod(index, plan.columns)
        edge = stroke(INK, 2.5) if game and index == game.to_act else ""
        markup = box(CARD, plan.row_heights[row], PAPER, 14, edge) + at(PAD, PAD, card.markup)
        corner = x + column * (CARD + _GAP), y + sum(plan.row_heights[:row]) + _GAP * row
        drawn.append(at(*corner, markup, data(seat=index) if game else ""))
    return drawn


def _opening(about: Sequence[str], plan: _Plan, words: Language) -> str:
    title, *lines = map(escaped, about)
    description = "\n".join(lines)
    # A browser reads block-size as height. CairoSVG would read "height:auto" as no height at all.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{num(plan.width)}" '
        f'height="{plan.height}" viewBox="0 0 {num(plan.width)} {plan.height}" '
        f'style="max-width:100%;block-size:auto" font-family="{FONT}" font-weight="400" '
        f'lang="{escaped(words.tag)}" direction="ltr" stroke-linecap="round" '
        'stroke-linejoin="round">\n'
        f"<title>{title}</title>\n<desc>\n{description}\n</desc>\n"
        + box(plan.width, plan.height, SEA, 24)
    )


class Place(NamedTuple):
    """Where a space lies, and how it is painted."""

    space: int
    """Its index on the board."""
    id: str
    column: int
    """Its column on a grid in which no two spaces share a cell, from 0 at the left."""
    row: int
    x: float
    """Its center in the picture, in pixels from the left. A space is 96 pixels square."""
    y: float
    paint: str
    """The color of an island, or of another space's sign, as ``#rrggbb``."""
    ink: str
    """A color that can be read on the paint."""


def layout(
    game: GameState | View | Edition,
    *,
    narrow: bool = False,
    holdings: bool = True,
    language: Spoken = "en",
) -> tuple[Place, ...]:
    """Each space's place and paint, as :func:`to_svg` draws it when given the same arguments.

    Only ``y`` depends on more than the edition and ``narrow``: a ring grows to hold its middle.
    """
    picture = draw(game, Language(language), narrow, holdings)
    edition, centers = picture.look.edition, picture.centers
    cells, paints = route.grid(edition, narrow), map(picture.look.paint, range(len(centers)))
    return tuple(
        Place(index, space.id, *cells[index], round(x, 2), round(y, 2), paint, ink_on(paint))
        for index, (space, (x, y), paint) in enumerate(
            zip(edition.spaces, centers, paints, strict=True)
        )
    )
