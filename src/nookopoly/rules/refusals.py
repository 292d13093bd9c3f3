"""Why an action does not fit the moment, and what would."""

from typing import Final, get_args

from nookopoly.errors import ErrorCode, IllegalAction
from nookopoly.model.actions import Action
from nookopoly.model.phases import (
    DebtPhase,
    FlightPhase,
    JailPhase,
    LastCallPhase,
    MarketPhase,
    OfferPhase,
    RollPhase,
    SkillPhase,
)
from nookopoly.model.state import GameState
from nookopoly.rules.checks import check_seat, shown

_WAITS_FOR: Final[dict[type, str]] = {
    RollPhase: "roll the dice",
    JailPhase: "roll to leave jail, or pay the fee",
    SkillPhase: "choose a skill",
    FlightPhase: "choose where to fly",
    MarketPhase: "sell, shop or end the turn",
    LastCallPhase: "answer the last call by ending the turn",
    DebtPhase: "sell tokens and pay the debt",
    OfferPhase: "accept or decline the offer",
}
_BLOCKING: Final[dict[type, ErrorCode]] = {DebtPhase: "debt_open", OfferPhase: "offer_open"}


def refusal(state: GameState, action: Action) -> IllegalAction:
    """The error for what is no action, comes in the wrong phase, or is another seat's to make."""
    if type(action) not in get_args(Action):
        return IllegalAction(
            "not_an_action", f"Expected an action, such as Roll(0), not {shown(action)}."
        )
    if state.to_act is None:
        return IllegalAction("game_over", "The game is over.")
    phase = type(state.phase)
    if check_seat(state, action.player) == state.to_act:
        return IllegalAction(
            _BLOCKING.get(phase, "wrong_phase"), f"You cannot do that now: {_WAITS_FOR[phase]}."
        )
    name = state.players[state.to_act].name
    return IllegalAction(
        _BLOCKING.get(phase, "not_your_turn"), f"Wait for {name} to {_WAITS_FOR[phase]}."
    )
