"""The state while a step is under way.

A step copies the state into a draft, the rules write to the draft, and the draft then becomes the
next state by changing its class. A draft has the slots of its frozen class, so this costs one
allocation and no call of ``object.__setattr__``. No draft outlives the step that made it.

A field is listed here only to tell type checkers that the rules may write to it.
"""

from collections.abc import Callable, Mapping
from typing import Final

import attrs

from nookopoly.core.model.cards import ChanceCard, Decoration, MilesCard, Skill
from nookopoly.core.model.luck import Forced
from nookopoly.core.model.phases import Agenda, Phase
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import Token
from nookopoly.core.model.value import copier, generate, writable


@writable
class PlayerDraft(Player):
    __slots__ = ()

    position: int
    bells: int
    decorations: tuple[Decoration, ...]
    completed_cards: tuple[MilesCard, ...]
    skill: Skill | None
    in_jail: bool
    jail_rolls: int
    stopped: bool
    kept_cards: tuple[ChanceCard, ...]
    extra_miles: int
    misses_turn: bool
    tokens: tuple[Token, ...]
    open_cards: tuple[MilesCard, ...]


@writable
class Draft(GameState):
    __slots__ = ()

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
    agenda: Agenda
    last_roll: int
    shop_opened: bool
    extra_turn: bool
    counters: Mapping[str, int]
    players: tuple[Player, ...]
    piles: tuple[tuple[Token, ...], ...]
    decoration_deck: tuple[Decoration, ...]
    chance_deck: tuple[ChanceCard, ...]
    miles_deck: tuple[MilesCard, ...]
    offered: tuple[Token, ...]
    _key: bytes
    _rolls: int
    _words: tuple[int, ...]
    _forced: Forced | None
    _edited: tuple[Player, ...]


thaw: Final[Callable[[GameState], Draft]] = copier(Draft, GameState)
"""A copy of the state that may be written to."""
edit: Final[Callable[[Draft, int], PlayerDraft]] = generate(
    "edit(game, seat)",
    "old = game.players[seat]",
    "if type(old) is PlayerDraft: return old",
    "players = [*game.players]",
    "players[seat] = new = PlayerDraft()",
    *[f"new.{name} = old.{name}" for name in attrs.fields_dict(Player)],
    "game.players = tuple(players)",
    "game._edited += (new,)",
    "return new",
    PlayerDraft=PlayerDraft,
)
"""The player in a seat, copied into the draft on first use so that it may be written to."""


def freeze(game: Draft) -> GameState:
    """Turn the draft, and the players edited in it, into immutable values."""
    for player in game._edited:
        player.__class__ = Player
    game._edited = ()
    game.__class__ = GameState  # type: ignore[assignment]
    return game
