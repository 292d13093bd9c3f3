"""The board, the holdings and the score sheet for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Final

from nookopoly.model.state import GameState
from nookopoly.model.view import View, pile_size
from nookopoly.render import facts, prompts, words
from nookopoly.render.characters import clip, columns, wrap
from nookopoly.render.facts import Game
from nookopoly.rules import score_sheet, scores, winners
from nookopoly.rules.checks import check_game

WIDTH: Final = 80
_HALF: Final = WIDTH // 2 - 1
_INDENT: Final = 11


def to_text(game: GameState | View) -> str:
    """The board, the shop, the holdings and whose move it is, in lines of at most 80 columns.

    A state shows every hand; a view shows only what it holds.
    """
    check_game(game)
    shop = [words.purchase(item, item.cost) for item in game.shop]
    lines = [*_board(game), "", *_entry("Shop", shop or ["empty"])]
    for seat in range(len(game.players)):
        lines += _holdings(game, seat)
    status = f"{prompts.clock(game)}. {prompts.waiting(game.phase, game)}"
    return "\n".join(line.rstrip() for line in [*lines, "", *wrap([status], WIDTH)])


def _board(game: Game) -> Iterator[str]:
    letters, spaces = facts.letters(game), game.edition.spaces
    indexes = range(len(spaces))
    pawns = ["".join(letters[seat] for seat in facts.pawns_on(game, index)) for index in indexes]
    crowd = max(map(len, pawns))
    digits = max(len(str(len(space.tokens))) for space in spaces)
    room = _HALF - crowd - digits - 4
    cells = []
    for index, space in enumerate(spaces):
        if space.kind == "island":
            kind = clip(f"{space.color} {space.resource}", room - 9)
            name = _left(space.name, room - columns(kind) - 1)
            owner = game.discoverers[index]
            marker = "-" if owner is None else letters[owner]
            label = f"{name} {kind} {pile_size(game, index):{digits}} {marker}"
        else:
            label = space.name
        cells.append(f"{pawns[index]:>{crowd}} {_left(label, _HALF - crowd - 1)}")
    middle = (len(cells) + 1) // 2
    yield "Pawns stand left of a space. After an island: its tokens left, and its marker."
    for left, right in zip_longest(cells[:middle], cells[middle:], fillvalue=""):
        yield f"{left} |{right}"


def _holdings(game: Game, seat: int) -> Iterator[str]:
    player, limit = facts.holdings(game, seat), game.edition.rules.decoration_limit
    summary = [
        words.bells(player.bells),
        words.miles(scores(game)[seat]),
        f"{len(player.decorations)}/{limit} decorations",
        words.count(game.markers_left[seat], "marker"),
        facts.standing(game, seat),
    ]
    mark = ">" if seat == game.to_act else " "
    heading = f"{facts.letters(game)[seat]} {clip(player.name, 30)}:"
    first, *rest = wrap([heading, *_commas([part for part in summary if part])], WIDTH - 4)
    yield from [f"{mark} {first}", *(f"    {line}" for line in rest)]
    if player.skill:
        yield from _entry("    Skill", [f"{player.skill.name}: {words.skill_does(player.skill)}"])
    hand = [
        f"{kind.color} {kind.resource} {' '.join(map(str, values)) or f'x{number}'}"
        for kind, number, values in words.by_kind(player.tokens)
    ]
    yield from _entry("    Tokens", hand)
    cards = [f"{card.name}: {words.card_does(card)}" for card in player.open_cards]
    if secret := facts.secret_cards(player):
        cards.append(words.count(secret, "secret card"))
    for index, card in enumerate(cards):
        yield from _entry("" if index else "    Cards", [card])
    yield from _entry("    Owns", [decoration.name for decoration in player.decorations])


def _entry(title: str, items: Sequence[str]) -> Iterator[str]:
    for index, line in enumerate(wrap(_commas(items), WIDTH - _INDENT)):
        yield f"{'' if index else title:{_INDENT}}{line}"


def _commas(items: Sequence[str]) -> list[str]:
    return [*(f"{item}," for item in items[:-1]), *items[-1:]]


def _left(text: str, width: int) -> str:
    text = clip(text, width)
    return text + " " * (width - columns(text))


def score_table(game: GameState | View) -> str:
    """The miles as they stand, best first, as a table that marks the winners at the end."""
    check_game(game)
    sheet, won = score_sheet(game), winners(game)
    width = max(len("Player"), *(columns(clip(line.name, 24)) for line in sheet))
    rows: list[tuple[object, ...]] = [("Player", "Decorations", "Cards", "Penalties", "Miles", "")]
    for seat, line in sorted(enumerate(sheet), key=lambda entry: -entry[1].total):
        numbers = (line.decoration_miles, line.card_miles, -line.penalties, line.total)
        rows.append((line.name, *numbers, "winner" if seat in won else ""))
    cells = [[str(cell) for cell in row] for row in rows]
    sizes = [max(len(row[column]) for row in cells) for column in range(1, 5)]
    return "\n".join(
        "  ".join([_left(name, width), *map(str.rjust, miles, sizes), note]).rstrip()
        for name, *miles, note in cells
    )
