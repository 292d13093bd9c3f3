"""What lies on the middle island in a game, above the players' cards."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from nookopoly.arguments import printable
from nookopoly.core import ChoicePhase, Choose, DecisionDue, Decoration, View
from nookopoly.core.model.view import Position, decorations_left, miles_cards_left
from nookopoly.render import facts
from nookopoly.render.animation import Frame
from nookopoly.render.picture import canvas, icons
from nookopoly.render.picture.board import ON_THE_BOARD
from nookopoly.render.picture.colors import INK, LEAF, MOSS, PAPER
from nookopoly.render.picture.hands import BODY, CARD, DOT, HEADING, STRONG
from nookopoly.render.picture.look import Look
from nookopoly.render.sentences import phrases
from nookopoly.render.sentences.descriptions import describe
from nookopoly.render.sentences.status import clock
from nookopoly.words.language import Language

_NOTE: Final = canvas.Pen(12, LEAF)
_MOST_OPTIONS: Final = 16
_MOST_RULES: Final = 4
_COUNTER_NAME: Final = 170
"""The most pixels for it, which leaves room for any number."""


def status(game: Position, words: Language, width: float) -> canvas.Block:
    """The turn, whose picture this is, what play waits for, a choice's options, and counters."""
    notes = [clock(game, words)]
    notes += [words.say("picture.extra_turn")] if game.extra_turn else []
    if isinstance(game, View) and game.viewer is not None:
        notes.append(words.say("picture.seen_by", player=game.players[game.viewer].name))
    elif isinstance(game, View):
        notes.append(words.say("picture.seen_by_spectator"))
    seat, room = game.to_act, width - 44
    icon = icons.TROPHY if seat is None else icons.pawn(seat, facts.letters(game)[seat], 1.2)
    note = canvas.Block(_NOTE.write(DOT.join(notes), 0, 7, room=room), room, 15)
    top = canvas.beside(
        icon, canvas.stack([note, HEADING.paragraph(headline(game, words), room, 6)], 0), 44, 18
    )
    chips = [*_options(game, words, width), *_counters(game)]
    return canvas.stack([top, canvas.flow(chips, width, 5)], 7)


def headline(game: Position, words: Language) -> str:
    """What play waits for, or in a frame what has just happened."""
    if isinstance(game, Frame) and not isinstance(game.event, DecisionDue):
        return describe(game.event, game, language=words)
    return describe(game.phase, game, language=words)


def _options(game: Position, words: Language, width: float) -> Iterator[canvas.Block]:
    choice = game.phase
    if type(choice) is not ChoicePhase or choice.asks in ON_THE_BOARD:
        return
    for option in choice.options[:_MOST_OPTIONS]:
        label = describe(Choose(choice.player, option), game, language=words)
        text = BODY.paragraph(label, width - 20, 3)
        size = min(BODY.width(label) + 20, width), text.height + 10
        markup = canvas.box(*size, PAPER, 13, canvas.stroke(INK, 1)) + canvas.at(10, 5, text.markup)
        yield canvas.Block(canvas.marked(markup, option=option), *size)
    yield from _more(len(choice.options) - _MOST_OPTIONS, words, width)


def _counters(game: Position) -> Iterator[canvas.Block]:
    for name, number in game.counters.items():
        label, digits = BODY.fit(printable(name), _COUNTER_NAME), str(number)
        size = BODY.width(label) + STRONG.width(digits) + 26, 24
        markup = canvas.tip(name) + canvas.box(*size, PAPER, 6) + BODY.write(label, 10, 12)
        yield canvas.Block(markup + STRONG.write(digits, size[0] - 10, 12, "end"), *size)


@lru_cache(maxsize=16)
def house_rules(look: Look, width: float) -> canvas.Block:
    """The triggers that every player has."""
    rules = look.edition.triggers
    lines = [_NOTE.paragraph(look.entry(rule), width - 21, 2) for rule in rules[:_MOST_RULES]]
    more = _more(len(rules) - _MOST_RULES, look.words, width)
    return canvas.stack([*(canvas.beside(icons.SKILL, line, 21) for line in lines), *more], 1)


def _more(count: int, words: Language, width: float) -> list[canvas.Block]:
    return [_NOTE.paragraph(words.say("picture.more", count=count), width)] if count > 0 else []


def shop(game: Position, look: Look, width: float) -> canvas.Block:
    return _shop(game.shop, decorations_left(game), miles_cards_left(game), look, width)


@lru_cache(maxsize=64)
def _shop(
    items: tuple[Decoration, ...], decorations: int, cards: int, look: Look, width: float
) -> canvas.Block:
    size, words = look.edition.rules.shop_size, look.words
    decks = [words.say("picture.decorations", count=decorations)]
    decks += [words.say("picture.miles_cards", count=cards)] if look.edition.miles_cards else []
    left = words.say("picture.in_decks", cards=words.listed(decks, "comma"))
    title = canvas.Pen(12, LEAF, bold=True).write(words.say("picture.shop"), 2, 7, room=56)
    title += canvas.Pen(11, LEAF).write(left, width - 2, 7, "end", width - 64)
    across = 3 if size % 3 == 0 or size == 5 else 4 if width > 2 * CARD else 2
    each = (width + 6) / across - 6
    height = 40 if each > 200 else 58
    wares = [_ware(item, words, each, height) for item in items]
    wares += [canvas.gap_for(each, height, MOSS)] * (min(size, 6) - len(items))
    return canvas.stack([canvas.Block(title, width, 14), canvas.flow(wares, width, 6)], 4)


def _ware(item: Decoration, words: Language, width: float, height: float) -> canvas.Block:
    """Name and numbers side by side, or one above the other where there is little room."""
    name = words.name(item.name)
    cost, miles = phrases.bells(item.cost, words), phrases.miles(item.miles, words)
    markup, numbers = canvas.tip(name), ((icons.COIN, cost), (icons.MILES, miles))
    if width > 200:
        room, left, top = width - 128, width - 86, 12
        markup += canvas.box(width, height, PAPER, 9) + canvas.at(18, 20, icons.DECORATION)
        markup += canvas.Pen(13, bold=True).write(name, 32, 20, room=room)
    else:
        left, top = 15, 30
        markup += canvas.box(width, height, PAPER, 9) + STRONG.write(name, 8, 13, room=width - 14)
    for row, (icon, text) in enumerate(numbers):
        y = top + 16 * row
        markup += canvas.at(left, y, icon) + BODY.write(text, left + 11, y, room=width - left - 16)
    return canvas.Block(canvas.marked(markup, decoration=item.id), width, height)


def key(game: Position, words: Language, width: float) -> canvas.Block:
    """Whose pawn is whose."""
    entries = []
    for seat, letter in enumerate(facts.letters(game)):
        text = STRONG.fit(facts.name_of(game, seat, words), 130)
        if standing := facts.standing(game, seat, words):
            text = STRONG.fit(words.say("picture.aside", name=text, note=standing), width - 44)
        size = STRONG.width(text) + 44
        markup = canvas.box(size, 32, PAPER, 16) + canvas.at(18, 16, icons.pawn(seat, letter, 0.85))
        entries.append(canvas.Block(markup + STRONG.write(text, 34, 16), size, 32))
    return canvas.flow(entries, width, 6)
