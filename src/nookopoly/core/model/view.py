"""What one seat, or a spectator, may know."""

from typing import TypeAlias

from attrs import frozen

from nookopoly.core.model.actions import Action
from nookopoly.core.model.cards import MilesCard
from nookopoly.core.model.public import PublicGame, PublicPlayer
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import Token, TokenKind


@frozen(kw_only=True, weakref_slot=False)
class PlayerView(PublicPlayer):
    """What everyone knows about one seat."""

    tokens: tuple[TokenKind, ...]
    """The hand without its values, sorted."""
    open_cards: tuple[MilesCard, ...]
    """The face-up Nook Miles cards not yet completed."""
    secret_cards: int
    """How many secret Nook Miles cards they hold."""


@frozen(kw_only=True, repr=False)
class View(PublicGame):
    """The present moment of a game as one seat, or a spectator, may know it."""

    viewer: int | None
    """Whose view this is, or ``None`` for a spectator's."""
    me: Player | None
    """The viewer, with their token values and secret cards. ``None`` for a spectator."""
    actions: tuple[Action, ...]
    """The viewer's legal actions, without offers."""
    players: tuple[PlayerView, ...]
    """The public side of every player, by seat."""
    pile_sizes: tuple[int, ...]
    """For each space, how many tokens lie on it."""
    decoration_deck_size: int
    chance_deck_size: int
    miles_deck_size: int
    offered: tuple[Token, ...]
    """The tokens that the open offer gives, if the viewer made it."""

    def __repr__(self) -> str:
        viewer = "a spectator" if self.viewer is None else f"seat {self.viewer}"
        return f"<View of {viewer}: {self._summary()}>"


Position: TypeAlias = GameState | View
"""What the public facts of a game may be read from."""


def pile_size(game: Position, space: int) -> int:
    return game.pile_sizes[space] if isinstance(game, View) else len(game.piles[space])


def decorations_left(game: Position) -> int:
    return game.decoration_deck_size if isinstance(game, View) else len(game.decoration_deck)


def miles_cards_left(game: Position) -> int:
    return game.miles_deck_size if isinstance(game, View) else len(game.miles_deck)
