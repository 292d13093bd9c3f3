"""Finding the moves that surely cost something.

Among hundreds of comparisons some look bad by chance, and the best of several moves looks better
than it is. So two rounds only pick suspects, each with one better plan. A third, in fresh samples,
measures that one difference, and must clear a bar that rises with the number of suspects.
"""

from collections.abc import Iterator, Sequence
from statistics import NormalDist
from typing import Final, NamedTuple

from nookopoly.analysis.budget import CONFIRM, SCREEN, SIFT, Budget, Stage
from nookopoly.analysis.decisions import Decision
from nookopoly.analysis.trials import Trials
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.core import Action, observe
from nookopoly.render.sentences.coaching import Lesson
from nookopoly.uncertainty import Mean, Z, share_lead, share_of, student

LEAST_COST: Final = 0.02
"""What a move must cost to be worth a mention."""
ALARM: Final = 0.05
"""The most that the chance may be of calling any move of a game a mistake that costs nothing."""
RIVALS: Final = 2
"""The better plans that a suspect keeps after the first round."""
FAIR_TRIALS: Final = 48
"""Suspects are dropped, the least first, until there is work for so many trials of each."""
FEWEST: Final = 3
"""The suspects that are tried even so."""


class Mistake(NamedTuple):
    """A move that lowered its player's chance to win, judged by what they could know.

    Moves made with nothing new learned are judged together. This is where a better plan parts.
    """

    move: int
    """Its index in ``record.moves``, so it was made in ``record.state_at(move)``."""
    player: int
    action: Action
    better: Action | None
    """The better move. ``None`` for a move out of turn, where it was better to wait."""
    cost: float
    """The chance to win that was lost, from 0 to 1."""
    error: float
    """The standard error of that cost."""


class _Case(NamedTuple):
    decision: Decision
    others: Sequence[Plan]
    gap: float = 0
    """What it seemed to cost in the last round."""


def mistakes_in(decisions: Sequence[Decision], budget: Budget) -> tuple[tuple[Lesson, ...], float]:
    """The mistakes, and the most that any other decision may have cost.

    That is the highest upper end of a 95% interval, in the last round that each was tried in.
    """
    cases = [_Case(each, each.others) for each in decisions if each.others]
    doubts: dict[Decision, float] = {}
    for stage, keep in (SCREEN, RIVALS), (SIFT, 1):
        cases = [
            _Case(decision, others, rivals[0][0].cost.value)
            for decision, rivals in _tried(cases, stage, budget, doubts)
            if (others := [plan for each, plan in rivals[:keep] if _is_suspect(each.cost, stage)])
        ]
    cases, lessons = _affordable(cases, budget), []
    bar = NormalDist().inv_cdf(1 - ALARM / max(len(cases), 1))
    for decision, [(lesson, _)] in _tried(cases, CONFIRM, budget, doubts):
        gap = lesson.cost
        if gap.value >= LEAST_COST and gap.value > student(gap.samples - 1, bar) * gap.error:
            lessons.append(lesson)
            del doubts[decision]
    return tuple(sorted(lessons)), min(max([LEAST_COST, *doubts.values()]), 1.0)


def _affordable(cases: Sequence[_Case], budget: Budget) -> list[_Case]:
    kept: list[_Case] = []
    work = budget.work(CONFIRM) * budget.effort
    for case in sorted(cases, key=lambda case: -case.gap):
        work -= FAIR_TRIALS * _trials(case, budget).weight
        if work < 0 and len(kept) >= FEWEST:
            break
        kept.append(case)
    return sorted(kept, key=lambda case: case.decision.index)


def _trials(case: _Case, budget: Budget) -> Trials:
    view = observe(case.decision.state, case.decision.seat)
    return Trials(view, budget.engine, [case.decision.played, *case.others])


def _tried(
    cases: Sequence[_Case], stage: Stage, budget: Budget, doubts: dict[Decision, float]
) -> Iterator[tuple[Decision, list[tuple[Lesson, Plan]]]]:
    """Each decision with what each other plan would teach, and that plan, the best first.

    :param doubts: Gets, for each decision, the most that it may have cost.
    """
    jobs = [_trials(case, budget) for case in cases]
    for outcomes, (decision, others, _) in zip(budget.spend(stage, jobs), cases, strict=True):
        played, *rows = [shares[decision.seat] for shares in outcomes]
        rivals = [
            (_lesson(decision, plan, played, row), plan)
            for plan, row in zip(others, rows, strict=True)
        ]
        doubts[decision] = max([each.cost.value + Z * each.cost.error for each, _ in rivals])
        yield decision, sorted(rivals, key=lambda rival: -rival[0].cost.value)


def _lesson(decision: Decision, plan: Plan, mine: Sequence[float], its: Sequence[float]) -> Lesson:
    """From the shares of the win after what was played, and after another plan."""
    played = tuple([step.action for step in decision.steps])
    part = next(n for n, action in enumerate(played) if plan[n : n + 1] != (action,))
    move, chances = decision.steps[part].index, (share_of(mine), share_of(its))
    return Lesson(move, decision.seat, played[part:], plan[part:], chances, share_lead(its, mine))


def _is_suspect(gap: Mean, stage: Stage) -> bool:
    if stage is SCREEN:
        return gap.value > -gap.error / 2 and gap.value + gap.error >= 1.5 * LEAST_COST
    return gap.value >= max(gap.error, 0.75 * LEAST_COST)
