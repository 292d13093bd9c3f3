"""The board, the holdings and the score sheet for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Final

from nookopoly.arguments import safe_line
from nookopoly.core import GameState, View, observe, score_sheet, scores, winners
from nookopoly.core.model.public import check_game
from nookopoly.core.model.view import Position, pile_size
from nookopoly.render import facts
from nookopoly.render.characters import clip, columns, padded, tabulated, wrap
from nookopoly.render.sentences import phrases, status
from nookopoly.render.sentences.adjustments import counted
from nookopoly.render.sentences.descriptions import entry
from nookopoly.words.language import Language, Spoken

WIDTH: Final = 80
_HALF: Final = WIDTH // 2 - 1
_TITLES: Final = ("text.skill", "text.tokens", "text.cards", "text.kept", "text.owns")
_LONGEST_TITLE: Final = 16


def to_text(game: GameState | View, *, language: Spoken = "en") -> str:
    """The board, the shop, the holdings and whose move it is, in lines of at most 80 columns.

    A state shows every hand; a view shows only what it holds.
    """
    check_game(game)
    words = Language(language)
    indent = 5 + min(max(columns(words.say(key)) for key in _TITLES), _LONGEST_TITLE)
    wares = [phrases.ware("phrase.ware", item, item.cost, words) for item in game.shop]
    lines = [*_board(game, words), ""]
    lines += _listing(words.say("text.shop"), wares or [words.say("text.empty")], indent, words)
    lines += _listing(words.say("text.counters"), counted(game.counters, words), indent, words)
    for seat in range(len(game.players)):
        lines += _summary(game, seat, words)
        for title, items in _holdings(game, seat, words):
            lines += _listing(f"    {title}", items, indent, words)
    clock, waiting = status.clock(game, words), status.waiting(game.phase, game, words)
    lines += ["", *wrap([words.say("status.clocked", clock=clock, status=waiting)], WIDTH)]
    return "\n".join(line.rstrip() for line in lines)


def public_text(game: GameState | View) -> str:
    """What ``str`` gives. A state is shown as to a spectator, so that a log holds no secret."""
    return to_text(observe(game, None) if isinstance(game, GameState) else game)


def _board(game: Position, words: Language) -> Iterator[str]:
    letters, spaces = facts.letters(game), game.edition.spaces
    indexes = range(len(spaces))
    pawns = ["".join(letters[seat] for seat in facts.pawns_on(game, index)) for index in indexes]
    crowd = max(map(len, pawns))
    digits = max(len(str(len(space.tokens))) for space in spaces)
    room = _HALF - crowd - digits - 4
    cells = []
    for index, space in enumerate(spaces):
        label = words.name(space.name)
        if space.kind == "island":
            kind = clip(phrases.kind(space.color, space.resource, words), room - 9)
            name = padded(label, room - columns(kind) - 1)
            owner = game.discoverers[index]
            marker = "-" if owner is None else letters[owner]
            label = f"{name} {kind} {pile_size(game, index):{digits}} {marker}"
        cells.append(f"{pawns[index]:>{crowd}} {padded(label, _HALF - crowd - 1)}")
    middle = (len(cells) + 1) // 2
    yield from wrap([words.say("text.legend")], WIDTH)
    for left, right in zip_longest(cells[:middle], cells[middle:], fillvalue=""):
        yield f"{left} |{right}"


def _summary(game: Position, seat: int, words: Language) -> list[str]:
    player, limit = game.players[seat], game.edition.rules.decoration_limit
    miles = phrases.miles(scores(game)[seat], words)
    if player.extra_miles:
        miles = words.say("text.extra_miles", miles=miles, extra=f"{player.extra_miles:+}")
    parts = [
        phrases.bells(player.bells, words),
        miles,
        words.say("text.decorations", owned=len(player.decorations), limit=limit),
        words.say("phrase.markers", count=game.markers_left[seat]),
        facts.standing(game, seat, words),
    ]
    mark = ">" if seat == game.to_act else " "
    heading = f"{facts.letters(game)[seat]} {clip(words.player(player.name), 30)}:"
    first, *rest = wrap([heading, *_commas([part for part in parts if part], words)], WIDTH - 4)
    return [f"{mark} {first}", *(f"    {line}" for line in rest)]


def _holdings(game: Position, seat: int, words: Language) -> Iterator[tuple[str, list[str]]]:
    """Each title, and the items to list beside it."""
    player, edition = facts.holdings(game, seat), game.edition
    if player.skill:
        yield words.say("text.skill"), [entry(player.skill, edition, words)]
    hand = [
        f"{phrases.kind(color, resource, words)} {' '.join(map(str, values)) or f'x{count}'}"
        for (resource, color), count, values in phrases.by_kind(player.tokens)
    ]
    yield words.say("text.tokens"), hand
    cards = [entry(card, edition, words) for card in player.open_cards]
    if secret := facts.secret_cards(player):
        cards.append(words.say("phrase.secret_cards", count=secret))
    kept = [entry(card, edition, words) for card in player.kept_cards]
    for key, lines in (("text.cards", cards), ("text.kept", kept)):
        for index, line in enumerate(lines):
            yield "" if index else words.say(key), [line]
    yield words.say("text.owns"), [words.name(ware.name) for ware in player.decorations]


def _listing(title: str, items: Sequence[str], indent: int, words: Language) -> Iterator[str]:
    for index, line in enumerate(wrap(_commas(items, words), WIDTH - indent)):
        yield f"{padded('' if index else title, indent - 1)} {line}"


def _commas(items: Sequence[str], words: Language) -> list[str]:
    parted = [words.say("phrase.comma", first=item, second="").rstrip() for item in items[:-1]]
    return [*parted, *items[-1:]]


def score_table(game: GameState | View, *, language: Spoken = "en") -> str:
    """The miles as they stand, best first, as a table that marks the winners at the end."""
    check_game(game)
    rows = score_rows(game, Language(language))
    lines = tabulated([[clip(name, 24), *numbers] for name, *numbers, _ in rows]).split("\n")
    return "\n".join(f"{line}  {row[-1]}".rstrip() for line, row in zip(lines, rows, strict=True))


def score_rows(game: Position, words: Language) -> list[tuple[str, ...]]:
    """The headings, and then for each player their name, their miles and whether they won."""
    sheet, won = score_sheet(game), winners(game)
    seats = sorted(range(len(sheet)), key=lambda seat: (-sheet[seat].total, seat not in won))
    lines = [sheet[seat] for seat in seats]
    numbers = {
        "text.decorations_column": [line.decoration_miles for line in lines],
        "text.cards_column": [line.card_miles for line in lines],
        "text.penalties_column": [-line.penalties for line in lines],
        "text.extra_column": [line.extra_miles for line in lines],
        "text.miles_column": [line.total for line in lines],
    }
    if not any(numbers["text.extra_column"]):
        del numbers["text.extra_column"]
    names = [words.say("text.player_column"), *(words.player(line.name) for line in lines)]
    figures = [[safe_line(words.say(key)), *map(str, column)] for key, column in numbers.items()]
    marks = ["", *(facts.standing(game, seat, words) * (seat in won) for seat in seats)]
    return [*zip(names, *figures, marks, strict=True)]
