"""The phase table: what each phase lists, which rule takes each action, and how it refuses.

Listing and checking are written apart, since listing by checking is ten times slower. Tests hold
the two against each other.
"""

from collections.abc import Callable
from typing import Final, TypeAlias, get_args

from attrs import field, frozen

from nookopoly.arguments import shown
from nookopoly.core.model import actions as a, phases as p
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.rules import (
    choices,
    debts,
    dodo,
    effects,
    ending,
    go,
    jail,
    kept,
    miles,
    selling,
    shop,
    trading,
    turn,
)
from nookopoly.errors import IllegalAction

_Takes: TypeAlias = dict[type, Callable[..., None]]

_AT_ANY_TIME: Final[_Takes] = {a.CompleteCard: miles.complete, a.Offer: trading.offer}  # N4, X1
_OWN_TURN: Final[_Takes] = {a.UseCard: kept.use, **_AT_ANY_TIME}  # F6
OUT_OF_TURN: Final = (*_AT_ANY_TIME, a.Withdraw)


@frozen
class PhaseRow:
    waits_for: str
    """Gives the keys of its refusals: ``wait_for_X`` for the others, and else ``X_due``."""
    lists: Callable[[GameState, Player, Menu], tuple[a.Action, ...]]
    """The actions of the seat that play waits for, less its cards and offers."""
    takes: _Takes
    trades: bool = field(init=False)
    """Whether anyone may make offers and complete cards."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "trades", a.Offer in self.takes)


PHASES: Final[dict[type, PhaseRow]] = {
    p.RollPhase: PhaseRow(
        "roll", lambda state, me, menu: menu.roll, {a.Roll: turn.roll, **_OWN_TURN}
    ),
    p.JailPhase: PhaseRow(
        "jail", jail.ways_out, {a.Roll: jail.roll, a.PayJailFee: jail.pay_fee, **_OWN_TURN}
    ),
    p.SkillPhase: PhaseRow(
        "skill", go.skill_choices, {a.ChooseSkill: go.choose_skill, **_AT_ANY_TIME}
    ),
    p.FlightPhase: PhaseRow("flight", dodo.flights, {a.Fly: dodo.fly, **_AT_ANY_TIME}),
    p.MarketPhase: PhaseRow(
        "market",
        selling.market_actions,
        {a.Sell: selling.sell, a.Buy: shop.buy, a.EndTurn: turn.end, **_OWN_TURN},
    ),
    p.LastCallPhase: PhaseRow(
        "last_call",
        lambda state, me, menu: menu.end_turn,
        {a.EndTurn: ending.say_done, **_AT_ANY_TIME},
    ),
    p.DebtPhase: PhaseRow(
        "debt", debts.ways_to_pay, {a.Sell: debts.sell, a.PayDebt: debts.pay_debt}
    ),
    p.ChoicePhase: PhaseRow("choice", choices.answers, {a.Choose: choices.choose}),
    p.NumberRollPhase: PhaseRow(
        "number", lambda state, me, menu: menu.roll, {a.Roll: effects.roll}
    ),
    p.OfferPhase: PhaseRow(
        "answer",
        lambda state, me, menu: menu.answer,
        {a.Accept: trading.accept, a.Decline: trading.decline, a.Withdraw: trading.withdraw},
    ),
}
"""Only the end has no row. Any other phase without one is an error, so a new one fails closed."""


def out_of_place(state: GameState, action: a.Action) -> IllegalAction:
    """The error for what is no action, comes in the wrong phase, or is another seat's to make."""
    if type(action) not in get_args(a.Action):
        return refusal("not_an_action", given=shown(action))
    if state.to_act is None:
        return refusal("game_over")
    waits_for = PHASES[type(state.phase)].waits_for
    if check_seat(state, action.player) == state.to_act:
        return refusal(f"{waits_for}_due")
    return refusal(f"wait_for_{waits_for}", player=state.players[state.to_act].name)
