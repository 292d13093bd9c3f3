"""Finding the moves that surely cost something.

Among hundreds of comparisons some look bad by chance, and the best of several moves looks better
than it is. So two rounds only pick suspects, each with one better move. A third, in fresh samples,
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
from nookopoly.uncertainty import Mean, Z, share_lead, student

LEAST_COST: Final = 0.02
"""What a move must cost to be worth a mention."""
ALARM: Final = 0.05
"""The most that the chance may be of calling any move of a game a mistake that costs nothing."""
RIVALS: Final = 2
"""The better moves that a suspect keeps after the first round."""
FAIR_TRIALS: Final = 48
"""Suspects are dropped, the least first, until there is work for so many trials of each."""
FEWEST: Final = 3
"""The suspects that are tried even so."""


class Mistake(NamedTuple):
    """A move that lowered its player's chance to win, judged by what they could know."""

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
    played: Sequence[Plan]
    """Ways to go on after the move. It is as good as the best of them."""
    gap: float = 0
    """What it seemed to cost in the last round."""


def mistakes_in(decisions: Sequence[Decision], budget: Budget) -> tuple[tuple[Mistake, ...], float]:
    """The mistakes, and the most that any other move may have cost.

    That is the highest upper end of a 95% interval, in the last round that each move was tried in.
    """
    cases = [_Case(each, others, each.played()) for each in decisions if (others := each.others())]
    doubts: dict[int, float] = {}
    for stage, keep in (SCREEN, RIVALS), (SIFT, 1):
        cases = [
            case._replace(others=others, gap=gaps[0][0].value)
            for case, gaps in _tried(cases, stage, budget, doubts)
            if (others := [plan for gap, plan in gaps[:keep] if _is_suspect(gap, stage)])
        ]
    cases = [case._replace(played=[*case.played, *_mended(case, cases)]) for case in cases]
    cases = _affordable(cases, budget)
    bar = NormalDist().inv_cdf(1 - ALARM / max(len(cases), 1))
    mistakes = tuple(
        Mistake(each.index, each.seat, each.action, plan[0] if plan else None, gap.value, gap.error)
        for (each, *_), [(gap, plan)] in _tried(cases, CONFIRM, budget, doubts)
        if gap.value >= LEAST_COST and gap.value > student(gap.samples - 1, bar) * gap.error
    )
    unseen = [doubts[move] for move in doubts.keys() - {mistake.move for mistake in mistakes}]
    return mistakes, min(max([LEAST_COST, *unseen]), 1.0)


def _mended(case: _Case, cases: Sequence[_Case]) -> Iterator[Plan]:
    """The move with each suspect of its sequel put right, so that no loss counts twice."""
    first = case.decision
    for later, [better], *_ in cases:
        if 0 < (gap := later.index - first.index) <= len(first.sequel) and later.seat == first.seat:
            yield first.action, *first.sequel[: gap - 1], *better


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
    return Trials(view, budget.engine, [*case.others, *case.played])


def _tried(
    cases: Sequence[_Case], stage: Stage, budget: Budget, doubts: dict[int, float]
) -> Iterator[tuple[_Case, list[tuple[Mean, Plan]]]]:
    """Each case with the lead of its other moves, greatest first.

    :param doubts: Gets, for each move's index, the most that it may have cost.
    """
    jobs = [_trials(case, budget) for case in cases]
    for outcomes, case in zip(budget.spend(stage, jobs), cases, strict=True):
        mine = [shares[case.decision.seat] for shares in outcomes]
        played = max(mine[len(case.others) :], key=sum)
        gaps = [(share_lead(row, played), plan) for row, plan in zip(mine, case.others)]  # noqa: B905
        doubts[case.decision.index] = max([gap.value + Z * gap.error for gap, _ in gaps])
        yield case, sorted(gaps, key=lambda pair: -pair[0].value)


def _is_suspect(gap: Mean, stage: Stage) -> bool:
    if stage is SCREEN:
        return gap.value > -gap.error / 2 and gap.value + gap.error >= 1.5 * LEAST_COST
    return gap.value >= max(gap.error, 0.75 * LEAST_COST)
