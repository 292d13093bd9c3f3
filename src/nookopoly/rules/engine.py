"""Applying an action: which rule takes it in which phase, and who may make it."""

from collections.abc import Callable
from typing import Final, TypeAlias

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import freeze, thaw
from nookopoly.model.actions import (
    Accept,
    Action,
    Buy,
    ChooseSkill,
    CompleteCard,
    Decline,
    EndTurn,
    Fly,
    Offer,
    PayDebt,
    PayJailFee,
    Roll,
    Sell,
    Withdraw,
)
from nookopoly.model.dice import Dice
from nookopoly.model.events import Event
from nookopoly.model.phases import (
    DebtPhase,
    FlightPhase,
    GameOver,
    JailPhase,
    LastCallPhase,
    MarketPhase,
    OfferPhase,
    RollPhase,
    SkillPhase,
)
from nookopoly.model.state import GameState
from nookopoly.rules import debts, dodo, ending, go, jail, miles, selling, trading, turn
from nookopoly.rules.checks import check_seat, check_state
from nookopoly.rules.dice import check_forced
from nookopoly.rules.holdings import Tell
from nookopoly.rules.refusals import refusal

_Rules: TypeAlias = dict[type, Callable[..., None]]

_AT_ANY_TIME: Final[_Rules] = {CompleteCard: miles.complete, Offer: trading.offer}  # N4, X1
_RULES: Final[dict[type, _Rules]] = {
    RollPhase: {Roll: turn.roll, **_AT_ANY_TIME},
    JailPhase: {Roll: jail.roll, PayJailFee: jail.pay_fee, **_AT_ANY_TIME},
    SkillPhase: {ChooseSkill: go.choose_skill, **_AT_ANY_TIME},
    FlightPhase: {Fly: dodo.fly, **_AT_ANY_TIME},
    MarketPhase: {Sell: selling.sell, Buy: go.buy, EndTurn: turn.leave_market, **_AT_ANY_TIME},
    LastCallPhase: {EndTurn: ending.say_done, **_AT_ANY_TIME},
    DebtPhase: {Sell: debts.sell, PayDebt: debts.pay_debt},
    OfferPhase: {Accept: trading.accept, Decline: trading.decline, Withdraw: trading.withdraw},
    GameOver: {},
}
_OUT_OF_TURN: Final = (*_AT_ANY_TIME, Withdraw)


def apply(state: GameState, action: Action, *, dice: Dice | None = None) -> GameState:
    """The state after an action. The old state stays as it was.

    :param dice: Replaces the outcome of a :class:`Roll`. The generator moves on as if it had
        rolled.
    :raises IllegalAction: If the rules refuse the action.
    """
    return _play(state, action, dice, None)


def step(
    state: GameState, action: Action, *, dice: Dice | None = None
) -> tuple[GameState, tuple[Event, ...]]:
    """As :func:`apply`, also telling all that happened. :func:`redact` events for each seat."""
    events: list[Event] = []
    return _play(state, action, dice, events.append), tuple(events)


def why_illegal(
    state: GameState, action: Action, *, dice: Dice | None = None
) -> IllegalAction | None:
    """The error that :func:`apply` would raise, or ``None``."""
    try:
        apply(state, action, dice=dice)
    except IllegalAction as error:
        error.__context__ = None  # its frames, like the traceback's, hold the state's secrets
        return error.with_traceback(None)
    return None


def _play(state: GameState, action: Action, dice: Dice | None, tell: Tell) -> GameState:
    if type(state) is not GameState:
        check_state(state)
    try:
        rule = _RULES[type(state.phase)][type(action)]
    except KeyError:
        raise refusal(state, action) from None
    seat = action.player
    if type(seat) is not int or seat != state.to_act:
        check_seat(state, seat)
        if type(action) not in _OUT_OF_TURN:
            raise refusal(state, action)

    game = thaw(state)
    game.ply += 1
    if dice is None:
        rule(game, action, tell)
    else:
        rule(game, action, tell, check_forced(state, action, dice))
    return freeze(game)
