"""The picture of a game or an edition: the board, round or above a middle island."""

from collections.abc import Sequence
from typing import Final

from nookopoly.editions import check_edition
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.model.view import View, pile_size
from nookopoly.render import facts, prompts, words
from nookopoly.render.facts import Game
from nookopoly.render.picture import board, contents, panels
from nookopoly.render.picture.board import CELL
from nookopoly.render.picture.canvas import FONT, Block, at, box, escaped, num, stroke
from nookopoly.render.picture.colors import GRASS, INK, PAPER, SAND, SEA, SURF
from nookopoly.render.picture.panels import CARD, PAD
from nookopoly.rules import scores
from nookopoly.rules.checks import unexpected

_MARGIN: Final = 8
_SHORE: Final = 14
_GAP: Final = 10


def to_svg(game: GameState | View | Edition, *, narrow: bool = False, holdings: bool = True) -> str:
    """A picture, as an SVG document that is pure ASCII and may also be put inside a page.

    A state shows every hand, a view only what it holds, and an edition its board and contents.

    :param narrow: Lay it out 400 pixels wide, for a phone, in place of 976.
    :param holdings: False leaves out the players' holdings, or an edition's lists.
    """
    if not isinstance(game, GameState | View | Edition):
        raise unexpected("a GameState, a View or an Edition", game)
    return "".join(parts(game, narrow, holdings))


def parts(game: Game | Edition, narrow: bool, holdings: bool = True) -> list[str]:
    """The picture in pieces. Every moment of a game has as many, and a move changes few."""
    width = CARD if narrow else 2 * CARD + _GAP if holdings else 440
    if isinstance(game, Edition):
        edition = check_edition(game)
        ranks = _ranks(edition)
        tiles = [
            board.tile(index, space, ranks[space.resource], len(space.tokens))
            + board.price_tag(space)
            for index, space in enumerate(edition.spaces)
        ]
        tops = [contents.title(edition, width)]
        cards = contents.sections(edition) if holdings else []
        about = [f"The edition {edition.name}", contents.summary(edition)]
        return _compose(about, tiles, tops, cards, None, narrow)
    tops = [panels.status(game, width), panels.shop(game, width)]
    cards = list(panels.players(game)) if holdings else []
    tops += [] if holdings else [panels.key(game, width)]
    return _compose(_about(game), _tiles(game), tops, cards, game.to_act, narrow)


def _ranks(edition: Edition) -> dict[str | None, int]:
    return {None: 0} | {resource: rank for rank, resource in enumerate(edition.resources)}


def _tiles(game: Game) -> list[str]:
    marks = list(enumerate(facts.letters(game)))
    pawns: dict[int, tuple[board.Mark, ...]] = {}
    for mark, player in zip(marks, game.players, strict=True):
        pawns[player.position] = (*pawns.get(player.position, ()), mark)
    tiles, ranks = [], _ranks(game.edition)
    for index, space in enumerate(game.edition.spaces):
        owner, pile = game.discoverers[index], pile_size(game, index)
        marker = None if owner is None else marks[owner]
        tiles.append(
            board.tile(index, space, ranks[space.resource], pile, marker, pawns.get(index, ()))
        )
    if game.to_act is not None:
        here = game.players[game.to_act].position
        tiles[here] = board.SPOTLIGHT + tiles[here]
    return tiles


def _about(game: Game) -> list[str]:
    """A title and a description, for those who do not see the picture."""
    lines = [f"{prompts.clock(game)}. {prompts.waiting(game.phase, game)}"]
    for seat, miles in enumerate(scores(game)):
        player = facts.holdings(game, seat)
        owned = [
            words.bells(player.bells),
            words.count(len(player.tokens), "token"),
            words.count(len(player.decorations), "decoration"),
            words.miles(miles),
        ]
        where = "in jail" if player.in_jail else f"on {game.edition.spaces[player.position].name}"
        lines.append(f"{player.name} is {where}, with {words.listed(owned)}.")
    return [*lines, f"The shop has {words.listed(item.name for item in game.shop)}."]


def _compose(
    about: Sequence[str],
    tiles: Sequence[str],
    tops: Sequence[Block],
    cards: Sequence[Block],
    active: int | None,
    narrow: bool,
) -> list[str]:
    across, columns = (4, 1) if narrow else (10, 2)
    rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]
    heights = [max(card.height for card in row) + 2 * PAD for row in rows]
    needed = sum([top.height for top in tops] + heights)
    needed += _GAP * (len(tops) + len(rows) - 1) + 2 * _SHORE + 4

    is_ring = not narrow and len(tiles) in board.RING_SIZES
    if is_ring:
        # Cards grow to fill the ring, so that the picture keeps its size from move to move.
        room = max(needed, CELL * board.ring_sides(len(tiles), across) - 2 * _MARGIN + 24)
        heights = [height + (room - needed) / len(rows) for height in heights]
        middle = room if rows else needed
        centers = board.ring(len(tiles), across, room + 2 * _MARGIN)
        top, bottom = CELL + _MARGIN + (room - middle) / 2, room + 2 * (CELL + _MARGIN)
    else:
        centers = board.winding(len(tiles), across)
        middle, top = needed, centers[-1][1] + CELL / 2 + _MARGIN + 2
        bottom = top + middle

    island = tops[0].width + 2 * _SHORE
    left = (CELL * across - island) / 2
    water = board.waves(CELL * across, bottom) if is_ring and not rows else ""
    drawn = [water + board.lane(centers, is_ring), at(left, top, _island(island, middle))]
    drawn += [at(*center, tile) for center, tile in zip(centers, tiles, strict=True)]
    x, y = left + _SHORE, top + _SHORE + 4
    for block in tops:
        drawn.append(at(x, y, block.markup))
        y += block.height + _GAP
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        paper = box(CARD, heights[row], PAPER, 14, stroke(INK, 2.5) * (index == active))
        below = sum(heights[:row]) + _GAP * row
        drawn.append(at(x + column * (CARD + _GAP), y + below, paper + at(PAD, PAD, card.markup)))
    return [_opening(about, CELL * across, bottom), *drawn, "</svg>\n"]


def _island(width: float, height: float) -> str:
    beach = box(width, height, SAND, 28, stroke(SURF, 4))
    return beach + at(6, 6, box(width - 12, height - 12, GRASS, 22))


def _opening(about: Sequence[str], width: float, height: float) -> str:
    width, height = width + 2 * _MARGIN, round(height + 2 * _MARGIN)
    title, *lines = map(escaped, about)
    description = "\n".join(lines)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{num(width)}" '
        f'height="{height}" viewBox="-{_MARGIN} -{_MARGIN} {num(width)} {height}" '
        f'style="max-width:100%;height:auto" font-family="{FONT}" font-weight="400" '
        'direction="ltr" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{title}</title>\n<desc>\n{description}\n</desc>\n"
        + at(-_MARGIN, -_MARGIN, box(width, height, SEA, 24))
    )
