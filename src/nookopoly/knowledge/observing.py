"""A seat's view, built from the facts that it may know."""

from typing import SupportsIndex

from nookopoly.model._tables import Tables
from nookopoly.model.phases import OfferPhase
from nookopoly.model.state import GameState, Player
from nookopoly.model.view import PlayerView, View
from nookopoly.rules import legal_actions
from nookopoly.rules.checks import check_seat, check_state


def observe(state: GameState, player: SupportsIndex | None) -> View:
    """What a seat may know now, with its legal actions. ``None`` is a spectator.

    Hidden are others' token values and secret cards, the order of piles and decks, the values in
    another's offer, and the random key.
    """
    check_state(state)
    viewer = None if player is None else check_seat(state, player)
    phase = state.phase
    return View(
        viewer=viewer,
        me=None if viewer is None else state.players[viewer],
        actions=() if viewer is None else legal_actions(state, viewer),
        offered=state.offered if type(phase) is OfferPhase and phase.proposer == viewer else (),
        players=tuple([_public_side(player, state._tables) for player in state.players]),
        pile_sizes=tuple(map(len, state.piles)),
        decoration_deck_size=len(state.decoration_deck),
        chance_deck_size=len(state.chance_deck),
        miles_deck_size=len(state.miles_deck),
        edition=state.edition,
        phase=phase,
        to_act=state.to_act,
        current=state.current,
        turn=state.turn,
        ply=state.ply,
        cranny=state.cranny,
        reached_go=state.reached_go,
        chance_draws=state.chance_draws,
        offers_made=state.offers_made,
        truncated=state.truncated,
        shop=state.shop,
        discoverers=state.discoverers,
    )


def _public_side(player: Player, tables: Tables) -> PlayerView:
    face_up = tuple([card for card in player.open_cards if not card.tokens])  # N2, N3
    return PlayerView(
        tokens=tuple(map(tables.kinds.__getitem__, player.tokens)),  # I5
        open_cards=face_up,
        secret_cards=len(player.open_cards) - len(face_up),
        name=player.name,
        position=player.position,
        bells=player.bells,
        decorations=player.decorations,
        completed_cards=player.completed_cards,
        skill=player.skill,
        in_jail=player.in_jail,
        jail_rolls=player.jail_rolls,
        stopped=player.stopped,
    )
