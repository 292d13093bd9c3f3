"""Putting tasks on the agenda. The engine works them off until a decision is due.

Adding a task, or making a decision, sets the phase to ``BUSY``; a task that needs a decision sets
the phase that waits for it. So no rule needs to know what follows it.
"""

from collections.abc import Iterable
from typing import Final

from nookopoly.core.model.draft import Draft
from nookopoly.core.model.events import DecisionDue
from nookopoly.core.model.limits import MAX_PLAYERS
from nookopoly.core.model.phases import (
    BUSY,
    Agenda,
    ChoicePhase,
    DebtPhase,
    NumberRollPhase,
    OfferPhase,
    SkillPhase,
    Task,
    TaskKind,
)
from nookopoly.core.model.public import PublicGame
from nookopoly.core.rules.holdings import Tell


def _for_each_seat(*jobs: TaskKind) -> tuple[Agenda, ...]:
    return tuple(tuple(Task(seat, job) for job in jobs) for seat in range(MAX_PLAYERS))


LAND: Final = _for_each_seat("land")
GO_AND_LAND: Final = _for_each_seat("go", "land")
END_TURN: Final = _for_each_seat("end_turn")


def do_next(game: Draft, tasks: Iterable[Task]) -> None:
    """These come before all else that is left (F1)."""
    game.agenda, game.phase = tuple(tasks) + game.agenda, BUSY


def wait(game: Draft, phase: ChoicePhase | NumberRollPhase | DebtPhase, tell: Tell) -> None:
    """A decision is due, maybe from a player whose turn it is not."""
    game.phase, game.to_act = phase, phase.debtor if isinstance(phase, DebtPhase) else phase.player
    if tell and game._lookups.has_effects:  # elsewhere the card that was drawn tells it all
        tell(DecisionDue(phase))


def carry_on(game: Draft) -> None:
    """That decision is made."""
    game.phase, game.to_act = BUSY, game.current


def seats_between(game: PublicGame, after: int, before: int) -> tuple[int, ...]:
    """The seats round the table from one to another, without either. Given one twice: the rest."""
    count = len(game.players)
    stop = after + ((before - after) % count or count)
    return tuple([seat % count for seat in range(after + 1, stop)])


def implied_agenda(game: PublicGame) -> Agenda:
    """What is left to do as far as the other fields tell, which is all of it in format 1."""
    phase = game.phase.resume if type(game.phase) is OfferPhase else game.phase
    if type(phase) is SkillPhase:
        return (Task(game.current, "go"), Task(game.current, "land"))
    if type(phase) is DebtPhase and phase.creditors == (game.current,) and game.players:
        later = seats_between(game, phase.debtor, game.current)
        return tuple([Task(seat, "charge", game.current, phase.amount) for seat in later])
    return ()
