"""A step: find the action's rule, run it on a draft, and work off the agenda."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Final

from nookopoly.core.model.actions import Action
from nookopoly.core.model.draft import Draft, thaw
from nookopoly.core.model.events import Event
from nookopoly.core.model.luck import NO_DRAWS, Dice, Draw, Draws, Forced
from nookopoly.core.model.phases import BUSY, JAIL, MARKET, ROLL, Task, TaskKind
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.state import GameState, Player, check_state
from nookopoly.core.rules import choices, debts, effects, go, triggers, turn
from nookopoly.core.rules.checks import bad_draw
from nookopoly.core.rules.draws import check_forced, name_of
from nookopoly.core.rules.holdings import Tell
from nookopoly.core.rules.phases import OUT_OF_TURN, PHASES, out_of_place

JOBS: Final[dict[TaskKind, Callable[[Draft, Task, Tell], None]]] = {
    "land": turn.land,
    "space": turn.take_action,
    "go": go.reward,
    "charge": debts.charge_in_turn,
    "effect": effects.resume,
    "repeat": choices.ask_again,
    "trigger": triggers.run,
    "move": turn.move_by_roll,
    "market": triggers.before_market,
    "end_turn": turn.end,
}


def apply(
    state: GameState, action: Action, *, dice: Dice | None = None, draws: Draws = NO_DRAWS
) -> GameState:
    """The state after an action. The old state stays as it was.

    :param dice: Replaces the outcome of a :class:`Roll`. The generator moves on as if it had
        rolled.
    :param draws: What the step's draws turn up, in their order: a :class:`Token`, or a card or
        its id. Each is lifted from where it lies. Later draws come from the top.
    :raises IllegalAction: If the rules refuse the action, or a draw is not there or left over.
    """
    if dice is None and draws is NO_DRAWS:
        return _step(state, action, None, None)
    return _step(state, action, Forced.of(dice, draws), None)


def step(
    state: GameState, action: Action, *, dice: Dice | None = None, draws: Draws = NO_DRAWS
) -> tuple[GameState, tuple[Event, ...]]:
    """As :func:`apply`, also telling all that happened. :func:`redact` events for each seat."""
    events: list[Event] = []
    forced = None if dice is None and draws is NO_DRAWS else Forced.of(dice, draws)
    return _step(state, action, forced, events.append), tuple(events)


def next_draw(
    state: GameState, action: Action, *, dice: Dice | None = None, draws: Draws = NO_DRAWS
) -> Draw | None:
    """The step's first draw that ``draws`` does not name, or ``None``.

    It forgets what was seen to go under a pile or deck, and is as secret as the state.

    :raises IllegalAction: As :func:`apply`.
    """
    from fractions import Fraction

    forced = Forced.of(dice, draws)
    _step(state, action, forced, None)
    if forced.unnamed is None:
        return None
    source, seat, lying = forced.unnamed
    counts = sorted(Counter(map(name_of, lying)).items())
    return Draw(source, seat, tuple([(item, Fraction(n, len(lying))) for item, n in counts]))


def _step(state: GameState, action: Action, forced: Forced | None, tell: Tell) -> GameState:
    if type(state) is not GameState:
        check_state(state)
    try:
        rule = PHASES[type(state.phase)].takes[type(action)]
    except KeyError:
        raise out_of_place(state, action) from None
    if action.player is not state.to_act:  # the same object is surely the right seat
        seat = check_seat(state, action.player)
        if seat != state.to_act and type(action) not in OUT_OF_TURN:
            raise out_of_place(state, action)

    game = thaw(state)
    game.ply += 1
    if forced:
        game._forced = forced
        if forced.dice is not None:
            forced.dice = check_forced(state, action, forced.dice)
    rule(game, action, tell)
    while game.phase is BUSY:
        if agenda := game.agenda:
            task, game.agenda = agenda[0], agenda[1:]
            JOBS[task.job](game, task, tell)
        elif game.cranny is not None:  # T2: the market opens when nothing is left to do
            game.phase = MARKET
        else:  # the dice are yet to be rolled
            game.phase = JAIL if game.players[game.current].in_jail else ROLL
    if forced:
        game._forced = None
        if forced.named:
            raise bad_draw("draw_left_over", forced.named[-1])
    # As freeze does, without the call.
    for player in game._edited:
        player.__class__ = Player
    game._edited = ()
    game.__class__ = GameState  # type: ignore[assignment]
    return game
