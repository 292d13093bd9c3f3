"""Each player's card: their Bells, miles, tokens, decorations and cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from nookopoly.core import Decoration, MilesCard, Player, PlayerView, TokenKind, scores
from nookopoly.core.model.view import Position
from nookopoly.render import facts
from nookopoly.render.picture import canvas, icons
from nookopoly.render.picture.board import Mark
from nookopoly.render.picture.colors import ALERT, FAINT, INK, LINEN, RULE, WHITE, ink_on
from nookopoly.render.picture.look import Look
from nookopoly.render.sentences import phrases
from nookopoly.words.language import Language

CARD: Final = 356
"""The width of a card, such as a player's."""
PAD: Final = 12
INNER: Final = CARD - 2 * PAD
BODY: Final = canvas.Pen(12)
STRONG: Final = canvas.Pen(12, bold=True)
HEADING: Final = canvas.Pen(16, bold=True)
DOT: Final = " \N{MIDDLE DOT} "

_SMALL: Final = canvas.Pen(11)
_FAINT: Final = canvas.Pen(11, FAINT)
_FINE_EDGE: Final = canvas.stroke(INK, 1) + ' stroke-opacity=".2"'


def players(game: Position, look: Look) -> Iterator[canvas.Block]:
    """What is written on each player's card."""
    markers = game.markers_left
    for seat, (letter, miles) in enumerate(zip(facts.letters(game), scores(game), strict=True)):
        player, standing = facts.holdings(game, seat), facts.standing(game, seat, look.words)
        heading = _heading(player, (seat, letter), miles, markers[seat], standing, look.words)
        yield _player(player, heading, look)


@lru_cache(maxsize=64)
def _player(player: Player | PlayerView, heading: canvas.Block, look: Look) -> canvas.Block:
    chips: list[canvas.Block] = []
    for kind, number, values in phrases.by_kind(player.tokens):
        chips += _chips(kind, number, values, look)
    none = canvas.Block(
        canvas.Pen(12, FAINT).write(look.words.say("picture.no_tokens"), 0, 10), INNER, 20
    )
    rows = [
        heading,
        canvas.flow(chips, INNER, 4) if chips else none,
        _decorations(player.decorations, look),
        canvas.stack(_notes(player, look), 1),
    ]
    return canvas.stack(rows, 7)


@lru_cache(maxsize=64)
def _heading(
    player: Player | PlayerView,
    mark: Mark,
    miles: int,
    markers: int,
    standing: str,
    words: Language,
) -> canvas.Block:
    name = words.player(player.name)
    markup, right = canvas.tip(name) + canvas.at(13, 15, icons.pawn(*mark, 1.1)), float(INNER)
    for icon, number, unit in (
        (icons.MILES, miles, words.say("picture.miles_unit", count=miles)),
        (icons.COIN, player.bells, words.say("picture.bells_unit", count=player.bells)),
    ):
        text = HEADING.fit(str(number), 84)
        size = max(HEADING.width(text) + 17, min(_FAINT.width(unit), 60), 40)
        markup += HEADING.write(text, right, 8, "end")
        markup += canvas.at(right - HEADING.width(text) - 10, 8, icon)
        markup += _FAINT.write(unit, right, 24, "end", size)
        right -= size + 12
    note = words.say("picture.markers_left", count=markers)
    pen = (
        canvas.Pen(11, ALERT if player.in_jail or player.misses_turn else INK, bold=True)
        if standing
        else _FAINT
    )
    markup += HEADING.write(name, 33, 8, room=right - 33)
    markup += pen.write(standing + DOT + note if standing else note, 33, 24, room=right - 33)
    return canvas.Block(markup + f'<path d="M0 36H{INNER}"{canvas.stroke(RULE, 1)}/>\n', INNER, 36)


def _chips(
    kind: TokenKind, number: int, values: Sequence[int], look: Look
) -> Iterator[canvas.Block]:
    """The tokens of one kind: each value that is known, or else their number."""
    color, name = look.paints[kind.color], phrases.kind(kind.color, kind.resource, look.words)
    pen = canvas.Pen(11, ink_on(color), bold=True)
    label = pen.fit(look.words.color(kind.color) if icons.has_icon(kind.resource) else name, 170)
    if not values:
        label += f" \N{MULTIPLICATION SIGN}{number}"
    head = canvas.at(13, 10, look.icon(kind.resource, pen.color, 0.68)) + pen.write(label, 24, 10)
    discs, start = "", 28 + pen.width(label)

    def chip(end: float) -> canvas.Block:
        markup = canvas.tip(name) + canvas.box(end, 20, color, 10, _FINE_EDGE) + head + discs
        return canvas.Block(canvas.marked(markup, token=look.islands[kind]), end, 20)

    x = start
    for value in values:
        size = max(16, STRONG.width(str(value)) + 4)
        if x + size + 2 > INNER:
            yield chip(x)
            discs, x = "", start
        disc = canvas.box(size, 16, WHITE, 8) + canvas.Pen(11, bold=True).write(
            str(value), size / 2, 8, "middle"
        )
        discs += canvas.at(x, 2, disc, canvas.data(value=value))
        x += size + 2
    yield chip(x if values else x + 4)


@lru_cache(maxsize=16)
def _slots_across(look: Look) -> int:
    """Four decorations share a row, unless that would cut a name short."""
    names = [look.words.name(item.name) for item in look.edition.decorations]
    return 4 if max(map(_SMALL.width, names), default=0) * canvas.SHRINK <= INNER / 4 - 8 else 3


def _decorations(owned: Sequence[Decoration], look: Look) -> canvas.Block:
    """What they own, in rows that are filled up with the slots still free."""
    limit, words, across = look.edition.rules.decoration_limit, look.words, _slots_across(look)
    width, height = (INNER + 4) / across - 4, 31

    def slot(under: str, first: str, second: str, pen: canvas.Pen) -> canvas.Block:
        markup = under + pen.write(first, width / 2, 10, "middle", width - 5)
        markup += canvas.Pen(10.5, FAINT).write(second, width / 2, 22, "middle", width - 5)
        return canvas.Block(markup, width, height)

    tally = words.say("picture.owned", owned=len(owned), limit=limit)
    slots = [slot("", words.say("picture.decorations_heading"), tally, _FAINT)]
    for item in owned:
        name = words.name(item.name)
        under = canvas.tip(name) + canvas.box(width, height, LINEN, 7)
        slots.append(slot(under, name, phrases.miles(item.miles, words), _SMALL))
    slots += [canvas.gap_for(width, height, RULE)] * min(limit - len(owned), -len(slots) % across)
    return canvas.flow(slots, INNER, 4)


def _notes(player: Player | PlayerView, look: Look) -> Iterator[canvas.Block]:
    words = look.words
    if skill := player.skill:
        yield _note(icons.SKILL, look.entry(skill))
    for kept in player.kept_cards:
        note = _note(icons.KEPT, look.entry(kept))
        yield note._replace(markup=canvas.marked(note.markup, kept=kept.id))
    for card in player.open_cards:
        note = _note(icons.PENALTY if card.penalty else icons.CARD, card_line(card, look))
        yield note._replace(markup=canvas.marked(note.markup, card=card.id))
    if secret := facts.secret_cards(player):
        yield _note(icons.CARD, words.say("picture.secret_cards", count=secret))
    if done := player.completed_cards:
        earned = sum(card.miles for card in done)
        key = "picture.completed_for" if earned else "picture.completed"
        yield _note(icons.DONE, words.say(key, count=len(done), miles=phrases.miles(earned, words)))
    if extra := player.extra_miles:
        key = "picture.miles_gained" if extra > 0 else "picture.miles_lost"
        yield _note(icons.MILES if extra > 0 else icons.PENALTY, words.say(key, count=abs(extra)))


def card_line(card: MilesCard, look: Look) -> str:
    """A Nook Miles card in few words."""
    words = look.words
    asked = [
        words.say("picture.asked", number=number, goods=words.resource(resource))
        for resource, number in card.tokens
        if number
    ]
    asked += [words.say("picture.asked_any", count=card.any_tokens)] if card.any_tokens else []
    cost = words.listed(asked or [phrases.bells(card.bells, words)], "comma")
    if card.penalty:
        key = "picture.card_earns_and_spares" if card.miles else "picture.card_spares"
    else:
        key = "picture.card_earns"
    miles, penalty = phrases.miles(card.miles, words), phrases.miles(card.penalty, words)
    does = words.say(key, cost=cost, miles=miles, penalty=penalty)
    return phrases.explained(card.name, does, words)


def _note(icon: str, text: str) -> canvas.Block:
    return canvas.beside(icon, BODY.paragraph(text, INNER - 19, 4), 19)
