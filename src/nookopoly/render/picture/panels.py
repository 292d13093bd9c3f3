"""What lies on the middle island in a game: whose move it is, the shop, and each one's holdings."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from nookopoly.model.cards import Decoration, MilesCard
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState, Player
from nookopoly.model.tokens import TokenKind
from nookopoly.model.view import PlayerView, View
from nookopoly.render import facts, prompts, words
from nookopoly.render.facts import Game
from nookopoly.render.picture import icons
from nookopoly.render.picture.board import Mark
from nookopoly.render.picture.canvas import (
    Block,
    Pen,
    at,
    beside,
    box,
    flow,
    gap_for,
    stack,
    stroke,
    tip,
)
from nookopoly.render.picture.colors import (
    ALERT,
    FAINT,
    INK,
    LEAF,
    LINEN,
    MOSS,
    PAPER,
    RULE,
    WHITE,
    ink_on,
    paint,
)
from nookopoly.rules import scores

CARD: Final = 356
"""The width of a card, such as a player's."""
PAD: Final = 12
INNER: Final = CARD - 2 * PAD
BODY: Final = Pen(12)
SMALL: Final = Pen(11, LEAF)
HEADING: Final = Pen(16, bold=True)

_DOT: Final = " \N{MIDDLE DOT} "
_STRONG: Final = Pen(12, bold=True)
_FINE_EDGE: Final = stroke(INK, 1) + ' stroke-opacity=".2"'
_NO_TOKENS: Final = Block(Pen(12, FAINT).write("No tokens", 0, 10), INNER, 20)


def status(game: Game, width: float) -> Block:
    """The turn, whose picture this is, and what play waits for."""
    notes = [prompts.clock(game)]
    if isinstance(game, View):
        viewer = "a spectator" if game.viewer is None else facts.name_of(game, game.viewer)
        notes.append(f"as {viewer} sees it")
    mover = None if game.to_act is None else (game.to_act, facts.letters(game)[game.to_act])
    return _status(_DOT.join(notes), prompts.waiting(game.phase, game), mover, width)


def _status(note: str, waiting: str, mover: Mark | None, width: float) -> Block:
    room = width - 44
    line = Block(Pen(12, LEAF).write(note, 0, 7, room=room), room, 15)
    icon = icons.pawn(*mover, 1.2) if mover else icons.TROPHY
    return beside(icon, stack([line, HEADING.paragraph([waiting], room)], 0), 44, 18)


def shop(game: Game, width: float) -> Block:
    if isinstance(game, GameState):
        left = len(game.decoration_deck), len(game.miles_deck)
    else:
        left = game.decoration_deck_size, game.miles_deck_size
    return _shop(game.shop, game.edition.rules.shop_size, *left, width)


@lru_cache(maxsize=64)
def _shop(
    items: tuple[Decoration, ...], size: int, decorations: int, cards: int, width: float
) -> Block:
    decks = f"{words.count(decorations, 'decoration')}, {words.count(cards, 'Nook Miles card')}"
    title = Pen(12, LEAF, bold=True).write("Shop", 2, 7)
    title += SMALL.write(f"In the decks: {decks}", width - 2, 7, "end", width - 64)
    across = 3 if size % 3 == 0 or size == 5 else 4 if width > 2 * CARD else 2
    each = (width + 6) / across - 6
    height = 40 if each > 200 else 58
    wares = [_ware(item, each, height) for item in items]
    wares += [gap_for(each, height, MOSS)] * (min(size, 6) - len(items))
    return stack([Block(title, width, 14), flow(wares, width, 6)], 4)


def _ware(item: Decoration, width: float, height: float) -> Block:
    """Name and numbers side by side, or one above the other where there is little room."""
    markup = tip(item.name)
    numbers = ((icons.COIN, words.bells(item.cost)), (icons.MILES, words.miles(item.miles)))
    if width > 200:
        room, left, top = width - 128, width - 86, 12
        markup += box(width, height, PAPER, 9) + at(18, 20, icons.DECORATION)
        markup += Pen(13, bold=True).write(item.name, 32, 20, room=room)
    else:
        left, top = 15, 30
        markup += box(width, height, PAPER, 9) + _STRONG.write(item.name, 8, 13, room=width - 14)
    for row, (icon, text) in enumerate(numbers):
        y = top + 16 * row
        markup += at(left, y, icon) + BODY.write(text, left + 11, y, room=width - left - 16)
    return Block(markup, width, height)


def key(game: Game, width: float) -> Block:
    """Whose pawn is whose."""
    entries = []
    for seat, letter in enumerate(facts.letters(game)):
        standing = facts.standing(game, seat)
        text = _STRONG.fit(game.players[seat].name, 130) + f" ({standing})" * bool(standing)
        size = _STRONG.width(text) + 44
        markup = box(size, 32, PAPER, 16) + at(18, 16, icons.pawn(seat, letter, 0.85))
        entries.append(Block(markup + _STRONG.write(text, 34, 16), size, 32))
    return flow(entries, width, 6)


def players(game: Game) -> Iterator[Block]:
    """What is written on each player's card."""
    edition, markers = game.edition, game.markers_left
    for seat, (letter, miles) in enumerate(zip(facts.letters(game), scores(game), strict=True)):
        player, standing = facts.holdings(game, seat), facts.standing(game, seat)
        yield _player(player, (seat, letter), miles, markers[seat], standing, edition)


@lru_cache(maxsize=64)
def _player(
    player: Player | PlayerView,
    mark: Mark,
    miles: int,
    markers: int,
    standing: str,
    edition: Edition,
) -> Block:
    chips: list[Block] = []
    for kind, number, values in words.by_kind(player.tokens):
        chips += _chips(kind, edition.resources.index(kind.resource), number, values)
    rows = [
        _heading(player, mark, miles, markers, standing),
        flow(chips, INNER, 4) if chips else _NO_TOKENS,
        _decorations(player.decorations, edition.rules.decoration_limit),
        stack(_notes(player), 1),
    ]
    return stack(rows, 7)


def _heading(
    player: Player | PlayerView, mark: Mark, miles: int, markers: int, standing: str
) -> Block:
    markup, right = tip(player.name) + at(13, 15, icons.pawn(*mark, 1.1)), float(INNER)
    for icon, number, unit in ((icons.MILES, miles, "mile"), (icons.COIN, player.bells, "Bell")):
        text = HEADING.fit(str(number), 84)
        size = max(HEADING.width(text) + 17, 40)
        markup += HEADING.write(text, right, 8, "end")
        markup += at(right - HEADING.width(text) - 10, 8, icon)
        markup += Pen(11, FAINT).write(words.count(number, unit).split()[1], right, 24, "end")
        right -= size + 12
    note = words.count(markers, "marker") + " left"
    pen = Pen(11, ALERT if player.in_jail else INK, bold=True) if standing else Pen(11, FAINT)
    markup += HEADING.write(player.name, 33, 8, room=right - 33)
    markup += pen.write(standing + _DOT + note if standing else note, 33, 24, room=right - 33)
    return Block(markup + f'<path d="M0 36H{INNER}"{stroke(RULE, 1)}/>\n', INNER, 36)


def _chips(kind: TokenKind, rank: int, number: int, values: Sequence[int]) -> Iterator[Block]:
    """The tokens of one kind: each value that is known, or else their number."""
    color, name = paint(kind.color), f"{kind.color} {kind.resource}"
    pen = Pen(11, ink_on(color), bold=True)
    label = pen.fit(kind.color if icons.has_icon(kind.resource) else name, 170)
    if not values:
        label += f" \N{MULTIPLICATION SIGN}{number}"
    head = tip(name)
    head += at(13, 10, icons.resource(kind.resource, rank, pen.color, 0.68)) + pen.write(
        label, 24, 10
    )
    discs, start = "", 28 + pen.width(label)

    def chip(end: float) -> Block:
        return Block(box(end, 20, color, 10, _FINE_EDGE) + head + discs, end, 20)

    x = start
    for value in values:
        size = max(16, _STRONG.width(str(value)) + 4)
        if x + size + 2 > INNER:
            yield chip(x)
            discs, x = "", start
        disc = box(size, 16, WHITE, 8) + Pen(11, bold=True).write(str(value), size / 2, 8, "middle")
        discs += at(x, 2, disc)
        x += size + 2
    yield chip(x if values else x + 4)


def _decorations(owned: Sequence[Decoration], limit: int) -> Block:
    """What they own, in rows of four that are filled up with the slots still free."""
    width, height = (INNER - 3 * 4) / 4, 31

    def slot(under: str, first: str, second: str, pen: Pen) -> Block:
        markup = under + pen.write(first, width / 2, 10, "middle", width - 5)
        markup += Pen(10.5, FAINT).write(second, width / 2, 22, "middle", width - 5)
        return Block(markup, width, height)

    slots = [slot("", "Decorations", f"{len(owned)} of {limit}", Pen(11, FAINT))]
    for item in owned:
        under = tip(item.name) + box(width, height, LINEN, 7)
        slots.append(slot(under, item.name, words.miles(item.miles), Pen(11)))
    slots += [gap_for(width, height, RULE)] * min(limit - len(owned), -len(slots) % 4)
    return flow(slots, INNER, 4)


def _notes(player: Player | PlayerView) -> Iterator[Block]:
    if player.skill:
        yield _note(icons.SKILL, f"{player.skill.name}: {words.skill_does(player.skill)}")
    for card in player.open_cards:
        yield _note(icons.PENALTY if card.penalty else icons.CARD, *card_line(card))
    if secret := facts.secret_cards(player):
        yield _note(icons.CARD, words.count(secret, "secret card"))
    if done := player.completed_cards:
        earned = sum(card.miles for card in done)
        reward = f", for {words.miles(earned)}" if earned else ""
        yield _note(icons.DONE, f"{words.count(len(done), 'card')} completed{reward}")


def card_line(card: MilesCard) -> list[str]:
    """A Nook Miles card in few words, in pieces that a line break should not part."""
    asked = ", ".join(f"{number} {resource}" for resource, number in card.tokens if number)
    gains = [f"for {words.miles(card.miles)}"] * bool(card.miles)
    gains += [f"or lose {words.miles(card.penalty)}"] * bool(card.penalty)
    return [f"{card.name}:", asked or words.bells(card.bells), *gains]


def _note(icon: str, *pieces: str) -> Block:
    return beside(icon, BODY.paragraph(pieces, INNER - 19), 19)
