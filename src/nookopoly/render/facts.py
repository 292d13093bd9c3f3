"""Reading a state and a view alike. What a view does not hold cannot come out of it."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import TypeVar
from unicodedata import normalize

from nookopoly.core import Edition, GameState, Player, PlayerView, Token, TokenKind, scores, winners
from nookopoly.core.model import cards
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.view import Position
from nookopoly.render.characters import columns
from nookopoly.words.language import Language

_Item = TypeVar("_Item")
Tokens = Iterable[Token | TokenKind]


def at(items: tuple[_Item, ...], index: int, what: str) -> _Item:
    if type(index) is not int or not 0 <= index < len(items):
        raise ValueError(f"This game has no {what} {index!r}.")
    return items[index]


def find(entries: Iterable[cards.Card], wanted: str | None) -> cards.Card:
    """The entry of an edition's list with this id."""
    entry = cards.find(entries, wanted)
    if entry is None:
        raise ValueError(f"This game's edition has no such entry as {wanted!r}.")
    return entry


def space_name(edition: Edition, index: int, words: Language) -> str:
    return words.name(at(edition.spaces, index, "space").name)


def kind_at(edition: Edition, island: int) -> TokenKind:
    """F3: a kind of token goes by its island's index."""
    if (kind := lookups_of(edition).island_kinds.get(island)) is None:
        raise ValueError(f"This game has no island {island!r}.")
    return kind


def holdings(game: Position, seat: int) -> Player | PlayerView:
    """All that is known of a seat."""
    if isinstance(game, GameState):
        return at(game.players, seat, "seat")
    return game.me if game.me and game.viewer == seat else at(game.players, seat, "seat")


def name_of(game: Position, seat: int, words: Language) -> str:
    return words.player(holdings(game, seat).name)


def secret_cards(player: Player | PlayerView) -> int:
    """How many of their cards cannot be shown."""
    return player.secret_cards if isinstance(player, PlayerView) else 0


def pawns_on(game: Position, space: int) -> list[int]:
    return [seat for seat, player in enumerate(game.players) if player.position == space]


def letters(game: Position) -> str:
    """A letter for each seat: the initials if they tell the players apart, or else A, B, C."""
    initials = [normalize("NFC", player.name).strip().upper()[0] for player in game.players]
    usable = {initial for initial in initials if initial.isalpha() and columns(initial) == 1}
    return "".join(initials) if len(usable) == len(initials) else ascii_uppercase[: len(initials)]


def standing(game: Position, seat: int, words: Language) -> str:
    """What sets a player apart just now, if anything does."""
    if game.is_over:
        won, miles = winners(game), scores(game)
        tied = miles.count(max(miles)) > len(won)
        key = "status.winner_by_tie_break" if tied else "status.winner"
        return words.say(key) if seat in won else ""
    player = game.players[seat]
    keys = ["status.in_jail"] * player.in_jail or ["status.stopped"] * player.stopped
    keys += ["status.misses_turn"] * player.misses_turn
    return words.listed(map(words.say, keys), "comma") if keys else ""
