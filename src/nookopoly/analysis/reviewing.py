"""Going over a whole game.

A seat's chance changes by decisions and by chance, and by nothing else. Adding up each roll's luck
would add up the noise of hundreds of estimates, so it is the decisions that are measured: luck is
the rest. A greedy move changes nothing, since the chances already count on it.
"""

from collections.abc import Sequence
from math import hypot
from typing import SupportsIndex

from nookopoly.analysis.budget import CURVE, LUCK, Budget
from nookopoly.analysis.chances import Estimates, chances_in, chances_of
from nookopoly.analysis.decisions import Decision, decisions_of
from nookopoly.analysis.mistakes import mistakes_in
from nookopoly.analysis.results import Review
from nookopoly.analysis.trials import Trials, checked_effort, engine_to_analyze, seed_for
from nookopoly.arguments import unexpected
from nookopoly.core import Accept, GameState, OfferPhase, Record, Roll, next_draw
from nookopoly.hosting import Table
from nookopoly.hosting.controller import people_in, record_of
from nookopoly.simulation.running.progress import progress_bar
from nookopoly.uncertainty import lead


def review(
    record: Record | Table,
    *,
    seed: SupportsIndex = 0,
    effort: float = 1,
    progress: bool | None = None,
) -> Review:
    """The chances through a game, its mistakes, and each seat's luck. It need not be finished.

    ``seed`` and ``effort`` are those of :func:`win_chances`. More effort finds smaller mistakes.

    :param record: A record, or a table for its record.
    :param progress: Whether to show a progress bar. Left out, a terminal or a notebook gets one.
    :raises SetupError: For a bad seed or effort.
    """
    if not isinstance(record, Record | Table):
        raise unexpected("a Record or a Table", record)
    record, readers = record_of(record), people_in(record)
    number, scale = seed_for(seed, "review"), checked_effort(effort)
    decisions, states = decisions_of(record), [after for _, after, _ in record.replay()]
    engine = engine_to_analyze(record.start, *states)
    with progress_bar(progress, 100, unit="part") as count:
        budget = Budget(engine, number, scale, count)
        chances = _curve(record, states, decisions, budget)
        luck, errors = luck_in(decisions, chances[0], chances[-1], budget)
        lessons, unseen = mistakes_in(decisions, budget)
    checked = tuple([each.seat for each in decisions if each.others])
    return Review(record, chances, luck, errors, unseen, engine, readers, lessons, checked)


def _curve(
    record: Record, states: Sequence[GameState], decisions: Sequence[Decision], budget: Budget
) -> tuple[Estimates[float], ...]:
    """The chances at the start and after each move. The same samples for all keep it steady.

    Luck rests on the first and the last, so those have more samples, and their own.
    """
    engine = budget.engine

    def closely(state: GameState, purpose: str) -> Estimates[float]:
        return chances_in(state, engine, seed_for(budget.seed, purpose), budget.effort)

    steady = {each.index for each in decisions if not _changes_chances(each)}
    steady |= {n for n, move in enumerate(record.moves) if move.action.player is None}  # counters
    changes = [n for n, state in enumerate(states) if n not in steady and not state.is_over]
    last = changes.pop() if changes and not record.state.is_over else None
    jobs = [Trials(states[n], engine) for n in changes]
    outcomes = zip(budget.spend(CURVE, jobs, alike=True), changes, strict=True)
    found = {n: chances_of(shares, engine) for [shares], n in outcomes}
    chances = [closely(record.start, "first")]
    for n, state in enumerate(states):
        is_last = n == last or state.is_over
        chances.append(closely(state, "last") if is_last else found.get(n, chances[-1]))
    return tuple(chances)


def _changes_chances(each: Decision) -> bool:
    """The chances already count on greedy moves, and an offer changes nothing until accepted."""
    if OfferPhase in (type(each.state.phase), type(each.after.phase)):
        return type(each.action) is Accept
    is_blind = type(each.action) is Roll or next_draw(each.state, each.action) is not None
    return is_blind or not each.is_usual


def luck_in(
    decisions: Sequence[Decision], first: Estimates[float], last: Estimates[float], budget: Budget
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """By seat, the luck between the first and the last chances, and its standard error."""
    detours = [(each.state, plans) for each in decisions if (plans := each.detour())]
    jobs = [Trials(state, budget.engine, plans) for state, plans in detours]
    gains = [[*map(lead, done, usual)] for done, usual in budget.spend(LUCK, jobs)]
    seats = range(len(first))
    errors = [[gain[s].error for gain in gains] for s in seats]
    ends = [] if first is last else [first.errors, last.errors]
    return (
        tuple([last[s] - first[s] - sum([gain[s].value for gain in gains]) for s in seats]),
        tuple([hypot(*errors[s], *[end[s] for end in ends]) for s in seats]),
    )
