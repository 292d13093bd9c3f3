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
    phase = state.phase
    return _view(
        state,
        viewer=viewer,
        me=None if viewer is None else state.players[viewer],
        actions=() if viewer is None else legal_actions(state, viewer),
        offered=state.offered if type(phase) is OfferPhase and phase.proposer == viewer else (),
        players=tuple([_public_side(each, state._lookups) for each in state.players]),
        pile_sizes=tuple(map(len, state.piles)),
        decoration_deck_size=len(state.decoration_deck),
        chance_deck_size=len(state.chance_deck),
        miles_deck_size=len(state.miles_deck),
    )


def _public_side(player: Player, lookups: Lookups) -> PlayerView:
    face_up = tuple([card for card in player.open_cards if not card.is_secret])  # N2, N3
    return _player_view(
        player,
        tokens=tuple(map(lookups.kinds.__getitem__, player.tokens)),  # I5
        open_cards=face_up,
        secret_cards=len(player.open_cards) - len(face_up),
    )
