"""Going over a whole game.

A seat's chance changes by decisions and by chance, and by nothing else. Adding up each roll's luck
would add up the noise of hundreds of estimates, so it is the decisions that are measured: luck is
the rest. A greedy move changes nothing, since the chances already count on it.
"""

from collections.abc import Sequence
from math import hypot
from typing import SupportsIndex

from nookopoly.analysis.chances import means, win_chances
from nookopoly.analysis.decisions import Decision, decisions_of
from nookopoly.analysis.mistakes import mistakes_in
from nookopoly.analysis.results import Review
from nookopoly.analysis.trials import CURVE, LUCK, TOTAL, Budget, Trials, checked_effort, seed_for
from nookopoly.arguments import unexpected
from nookopoly.core import Accept, OfferPhase, Record
from nookopoly.core.rules.scoring import win_shares
from nookopoly.hosting import Table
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
    :param progress: Whether to show a progress bar. Left out, a terminal or a notebook gets one if
        tqdm is installed.
    :raises SetupError: For a bad seed or effort.
    """
    if isinstance(record, Table):
        record = record.record
    if not isinstance(record, Record):
        raise unexpected("a Record or a Table", record)
    number, scale = seed_for(seed, "review"), checked_effort(effort)
    decisions = decisions_of(record)
    with progress_bar(progress, TOTAL, unit="part") as count:
        budget = Budget(number, scale, count)
        chances = _curve(record, decisions, budget)
        luck, errors = luck_in(decisions, chances[0], chances[-1], budget)
        mistakes = mistakes_in(decisions, budget)
    return Review(record, chances, mistakes, luck, errors)


def _curve(
    record: Record, decisions: Sequence[Decision], budget: Budget
) -> tuple[tuple[float, ...], ...]:
    """The chances at the start and after each move. The same samples for all keep it steady."""
    changes = [each for each in decisions if _changes_chances(each) and not each.after.is_over]
    outcomes = budget.spend(CURVE, [Trials(each.after) for each in changes], alike=True)
    found = {each.index: means(shares) for [shares], each in zip(outcomes, changes, strict=True)}
    chances = [win_chances(record.start, seed=budget.seed, effort=budget.effort)]
    for each in decisions:
        chances.append(
            win_shares(each.after) if each.after.is_over else found.get(each.index, chances[-1])
        )
    return tuple(chances)


def _changes_chances(each: Decision) -> bool:
    """The chances already count on greedy moves, and an offer changes nothing until accepted."""
    if OfferPhase in (type(each.state.phase), type(each.after.phase)):
        return type(each.action) is Accept
    return each.is_blind or not each.is_usual


def luck_in(
    decisions: Sequence[Decision], first: Sequence[float], last: Sequence[float], budget: Budget
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """By seat, the luck between the first and the last chances, and its standard error."""
    jobs = [Trials(each.state, plans) for each in decisions if (plans := each.detour())]
    gains = [[*map(lead, done, usual)] for done, usual in budget.spend(LUCK, jobs)]
    seats = range(len(first))
    return (
        tuple([last[s] - first[s] - sum([gain[s].value for gain in gains]) for s in seats]),
        tuple([hypot(*[gain[s].error for gain in gains]) for s in seats]),
    )
