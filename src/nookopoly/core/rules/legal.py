"""Listing what a seat may do."""

from typing import SupportsIndex

from nookopoly.arguments import unexpected
from nookopoly.core.model.actions import Action
from nookopoly.core.model.phases import OfferPhase, TradingPhase
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState
from nookopoly.core.model.view import View
from nookopoly.core.rules import kept
from nookopoly.core.rules.miles import completions
from nookopoly.core.rules.phases import PHASES
from nookopoly.core.rules.trading import simple_offers


def legal_actions(
    state: GameState | View, player: SupportsIndex | None = None, *, offers: bool = False
) -> tuple[Action, ...]:
    """What a seat may do now, in a fixed order and without repeats.

    :param state: A state, or a view, which gives its viewer's actions and none for a spectator.
    :param player: Any seat, out of turn too. If left out: ``state.to_act``, who has no action
        only when the game is over.
    :param offers: Also list every simple :class:`Offer`: a token for a token, or for 1 up to the
        edition's highest token value in Bells, either way round.
    :raises SetupError: If that would be more than a million offers.
    """
    if type(state) is not GameState:
        return _of_view(state, player, offers)
    seat = state.to_act
    if player is not None and (other := check_seat(state, player)) != seat:
        return _out_of_turn(state, other, offers)
    if seat is None:
        return ()
    me, menu = state.players[seat], state._lookups.menus[seat]
    row = PHASES[type(state.phase)]
    lists = row.lists  # called as a method, it would be looked up more slowly
    actions = lists(state, me, menu)
    if me.kept_cards:
        actions += kept.uses(state, seat)
    if me.open_cards and row.trades:
        actions += completions(me, menu)
    if offers:
        actions += tuple(simple_offers(state, seat, me))
    return actions


def _out_of_turn(state: GameState, seat: int, offers: bool) -> tuple[Action, ...]:
    """N4 and X1: cards and offers. X2: a proposer may withdraw."""
    me, menu, phase = state.players[seat], state._lookups.menus[seat], state.phase
    if isinstance(phase, TradingPhase):
        return completions(me, menu) + (tuple(simple_offers(state, seat, me)) if offers else ())
    return menu.withdraw if type(phase) is OfferPhase and seat == phase.proposer else ()


def _of_view(view: object, player: SupportsIndex | None, offers: bool) -> tuple[Action, ...]:
    if not isinstance(view, View):
        raise unexpected("a GameState or a View", view)
    if player is not None and check_seat(view, player) != view.viewer:
        raise refusal("not_the_viewer")
    if offers and view.viewer is not None and view.me is not None:
        return view.actions + tuple(simple_offers(view, view.viewer, view.me))
    return view.actions
