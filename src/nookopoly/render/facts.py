"""Reading a state and a view alike. What a view does not hold cannot come out of it."""

from string import ascii_uppercase
from typing import TypeAlias, TypeVar
from unicodedata import normalize

from nookopoly.model.state import GameState, Player
from nookopoly.model.view import PlayerView, View
from nookopoly.render.characters import columns
from nookopoly.rules import winners

Game: TypeAlias = GameState | View
_Item = TypeVar("_Item")


def at(items: tuple[_Item, ...], index: int, what: str) -> _Item:
    if type(index) is not int or not 0 <= index < len(items):
        raise ValueError(f"This game has no {what} {index!r}.")
    return items[index]


def holdings(game: Game, seat: int) -> Player | PlayerView:
    """All that is known of a seat."""
    if isinstance(game, GameState):
        return at(game.players, seat, "seat")
    return game.me if game.me and game.viewer == seat else at(game.players, seat, "seat")


def name_of(game: Game, seat: int) -> str:
    return holdings(game, seat).name


def secret_cards(player: Player | PlayerView) -> int:
    """How many of their cards cannot be shown."""
    return player.secret_cards if isinstance(player, PlayerView) else 0


def pawns_on(game: Game, space: int) -> list[int]:
    return [seat for seat, player in enumerate(game.players) if player.position == space]


def letters(game: Game) -> str:
    """A letter for each seat: the initials if they tell the players apart, or else A, B, C."""
    initials = [normalize("NFC", player.name).strip().upper()[0] for player in game.players]
    usable = {initial for initial in initials if initial.isalpha() and columns(initial) == 1}
    return "".join(initials) if len(usable) == len(initials) else ascii_uppercase[: len(initials)]


def standing(game: Game, seat: int) -> str:
    """What sets a player apart just now, if anything does."""
    player = game.players[seat]
    if game.is_over:
        return "winner" if seat in winners(game) else ""
    return "in jail" if player.in_jail else "stopped" if player.stopped else ""
