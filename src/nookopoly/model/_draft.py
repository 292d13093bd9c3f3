"""The one copying trick.

A step copies the state into a draft, the rules write to the draft, and the draft then becomes the
next state by changing its class. A draft has the slots of its frozen class, so this costs one
allocation and no call of ``object.__setattr__``. No draft outlives the step that made it.
"""

from typing import TYPE_CHECKING

from nookopoly.model._tables import Tables
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill
from nookopoly.model.edition import Edition
from nookopoly.model.phases import Phase
from nookopoly.model.state import GameState, Player
from nookopoly.model.tokens import Token


class PlayerDraft(Player):
    __slots__ = ()

    name: str
    position: int
    bells: int
    decorations: tuple[Decoration, ...]
    completed_cards: tuple[MilesCard, ...]
    skill: Skill | None
    in_jail: bool
    jail_rolls: int
    stopped: bool
    tokens: tuple[Token, ...]
    open_cards: tuple[MilesCard, ...]

    if TYPE_CHECKING:

        def __init__(self) -> None: ...


class Draft(GameState):
    __slots__ = ()

    edition: Edition
    phase: Phase
    to_act: int | None
    current: int
    turn: int
    ply: int
    cranny: str | None
    reached_go: bool
    chance_draws: int
    offers_made: tuple[int, ...]
    truncated: bool
    shop: tuple[Decoration, ...]
    discoverers: tuple[int | None, ...]
    players: tuple[Player, ...]
    piles: tuple[tuple[Token, ...], ...]
    decoration_deck: tuple[Decoration, ...]
    chance_deck: tuple[ChanceCard, ...]
    miles_deck: tuple[MilesCard, ...]
    offered: tuple[Token, ...]
    _key: bytes
    _rolls: int
    _words: tuple[int, ...]
    _tables: Tables

    if TYPE_CHECKING:

        def __init__(self) -> None: ...


for _draft in (PlayerDraft, Draft):
    for _method in ("__init__", "__setattr__", "__delattr__"):
        setattr(_draft, _method, getattr(object, _method))


def thaw(state: GameState) -> Draft:
    """A copy of the state that may be written to."""
    game = Draft()
    game.edition = state.edition
    game.phase = state.phase
    game.to_act = state.to_act
    game.current = state.current
    game.turn = state.turn
    game.ply = state.ply
    game.cranny = state.cranny
    game.reached_go = state.reached_go
    game.chance_draws = state.chance_draws
    game.offers_made = state.offers_made
    game.truncated = state.truncated
    game.shop = state.shop
    game.discoverers = state.discoverers
    game.players = state.players
    game.piles = state.piles
    game.decoration_deck = state.decoration_deck
    game.chance_deck = state.chance_deck
    game.miles_deck = state.miles_deck
    game.offered = state.offered
    game._key = state._key
    game._rolls = state._rolls
    game._words = state._words
    game._tables = state._tables
    return game


def edit(game: Draft, seat: int) -> PlayerDraft:
    """The player in that seat, copied into the draft on first use so that it may be written to."""
    old = game.players[seat]
    if type(old) is PlayerDraft:
        return old
    new = PlayerDraft()
    new.name = old.name
    new.position = old.position
    new.bells = old.bells
    new.decorations = old.decorations
    new.completed_cards = old.completed_cards
    new.skill = old.skill
    new.in_jail = old.in_jail
    new.jail_rolls = old.jail_rolls
    new.stopped = old.stopped
    new.tokens = old.tokens
    new.open_cards = old.open_cards
    players = [*game.players]
    players[seat] = new
    game.players = tuple(players)
    return new


def freeze(game: Draft) -> GameState:
    """Turn the draft, and the players edited in it, into immutable values."""
    for player in game.players:
        if type(player) is PlayerDraft:
            player.__class__ = Player  # type: ignore[assignment]
    game.__class__ = GameState  # type: ignore[assignment]
    return game
