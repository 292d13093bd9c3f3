"""Listing what a seat may do."""

from typing import SupportsIndex

from nookopoly.errors import IllegalAction
from nookopoly.model.actions import Action
from nookopoly.model.dice import WILD
from nookopoly.model.phases import (
    DebtPhase,
    FlightPhase,
    JailPhase,
    MarketPhase,
    OfferPhase,
    RollPhase,
    SkillPhase,
    TradingPhase,
)
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.rules.checks import check_seat, unexpected
from nookopoly.rules.go import purchases
from nookopoly.rules.miles import completions
from nookopoly.rules.selling import sales
from nookopoly.rules.trading import simple_offers


def legal_actions(
    state: GameState | View, player: SupportsIndex | None = None, *, offers: bool = False
) -> tuple[Action, ...]:
    """What a seat may do now, in a fixed order and without repeats.

    :param state: A state, or a view, which gives its viewer's actions and none for a spectator.
    :param player: Any seat, out of turn too. If left out: ``state.to_act``, who has no action
        only when the game is over.
    :param offers: Also list every simple :class:`Offer`: a token for a token, or for 1 up to the
        edition's highest token value in Bells, either way round.
    """
    if type(state) is not GameState:
        return _of_view(state, player, offers)
    seat = state.to_act
    if player is not None and (other := check_seat(state, player)) != seat:
        return _out_of_turn(state, other, offers)
    if seat is None:
        return ()
    me = state.players[seat]
    menu = state._tables.menus[seat]
    phase = state.phase

    actions: tuple[Action, ...]
    if type(phase) is MarketPhase:
        actions = sales(me.tokens, state.cranny, menu)
        if state.reached_go:
            actions += purchases(state, me, menu)
        actions += menu.end_turn
    elif type(phase) is RollPhase:
        actions = menu.roll
    elif type(phase) is FlightPhase:
        actions = menu.fly[me.position]
    elif type(phase) is JailPhase:
        actions = menu.roll + (menu.pay_fee if me.bells >= state.edition.rules.jail_fee else ())
    elif type(phase) is SkillPhase:
        actions = tuple([menu.choose[skill.id] for skill in state.skills_left])
    elif type(phase) is OfferPhase:  # X2: nothing else happens
        return menu.answer
    elif type(phase) is DebtPhase:  # C4: nothing else happens
        return sales(me.tokens, WILD, menu) + (menu.pay_debt if me.bells >= phase.amount else ())
    else:  # the last call
        actions = menu.end_turn

    if me.open_cards:
        actions += completions(me, menu)
    if offers:
        actions += tuple(simple_offers(state, seat, me))
    return actions


def _out_of_turn(state: GameState, seat: int, offers: bool) -> tuple[Action, ...]:
    """N4 and X1: cards and offers. X2: a proposer may withdraw."""
    me, menu, phase = state.players[seat], state._tables.menus[seat], state.phase
    if isinstance(phase, TradingPhase):
        return completions(me, menu) + (tuple(simple_offers(state, seat, me)) if offers else ())
    return menu.withdraw if type(phase) is OfferPhase and seat == phase.proposer else ()


def _of_view(view: object, player: SupportsIndex | None, offers: bool) -> tuple[Action, ...]:
    if not isinstance(view, View):
        raise unexpected("a GameState or a View", view)
    if player is not None and check_seat(view, player) != view.viewer:
        raise IllegalAction("unknown_player", "A view knows only its viewer's actions.")
    if offers and view.viewer is not None and view.me is not None:
        return view.actions + tuple(simple_offers(view, view.viewer, view.me))
    return view.actions
