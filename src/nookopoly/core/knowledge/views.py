"""A seat's view, built from the facts that it may know."""

from typing import Final, SupportsIndex

from nookopoly.core.model.lookups import Lookups
from nookopoly.core.model.phases import OfferPhase
from nookopoly.core.model.public import PublicGame, PublicPlayer, check_seat
from nookopoly.core.model.state import GameState, Player, check_state
from nookopoly.core.model.value import copier
from nookopoly.core.model.view import PlayerView, View
from nookopoly.core.rules.legal import legal_actions

_view: Final = copier(View, PublicGame)
_player_view: Final = copier(PlayerView, PublicPlayer)


def observe(state: GameState, player: SupportsIndex | None) -> View:
    """What a seat may know now, with its legal actions. ``None`` is a spectator.

    Hidden are others' token values and secret cards, the order of piles and decks, the values in
    another's offer, and the random key.
    """
    check_state(state)
    viewer = None if player is None else check_seat(state, player)
    sides = [_public_side(each, state._lookups) for each in state.players]
    return _seen(state, viewer, sides, tuple(map(len, state.piles)))


class Observer:
    """:func:`observe` for one game's states in turn. It keeps what a move has left as it was."""

    def __init__(self, start: GameState) -> None:
        self._last, self._sizes = start, tuple(map(len, start.piles))
        self._sides = [_public_side(each, start._lookups) for each in start.players]

    def view(self, state: GameState, seat: int) -> View:
        last, self._last = self._last, state
        if state.piles is not last.piles:
            self._sizes = tuple(map(len, state.piles))
        if state.players is not last.players:
            for place, player in enumerate(state.players):
                if player is not last.players[place]:
                    self._sides[place] = _public_side(player, state._lookups)
        return _seen(state, seat, self._sides, self._sizes)


def _seen(
    state: GameState, viewer: int | None, sides: list[PlayerView], pile_sizes: tuple[int, ...]
) -> View:
    phase, waited_for = state.phase, viewer == state.to_act
    return _view(
        state,
        viewer=viewer,
        me=None if viewer is None else state.players[viewer],
        actions=() if viewer is None else legal_actions(state, None if waited_for else viewer),
        offered=state.offered if type(phase) is OfferPhase and phase.proposer == viewer else (),
        players=tuple(sides),
        pile_sizes=pile_sizes,
        decoration_deck_size=len(state.decoration_deck),
        chance_deck_size=len(state.chance_deck),
        miles_deck_size=len(state.miles_deck),
    )


def _public_side(player: Player, lookups: Lookups) -> PlayerView:
    cards = player.open_cards
    face_up = cards and tuple([card for card in cards if not card.is_secret])  # N2, N3
    return _player_view(
        player,
        tokens=tuple(map(lookups.kinds.__getitem__, player.tokens)),  # I5
        open_cards=face_up,
        secret_cards=len(cards) - len(face_up),
    )
