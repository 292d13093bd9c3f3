"""Choosing between plans by trying them in the same samples, within a budget of work."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from nookopoly.uncertainty import lead

Results: TypeAlias = Sequence[float]
Trial: TypeAlias = Callable[[Sequence[int], int, float], tuple[Sequence[Results], float]]
"""Tries some plans in up to so many new samples, with so much work left.

It gives the results by sample and plan, and the work that they took.
"""

FIRST_SAMPLES: Final = 4
"""Those that tell what a sample costs."""
CLEAR: Final = 2.5
"""The standard errors by which a plan must trail to be given up."""
DOUBT: Final = 1.0
"""The standard errors by which a plan must beat the favorite to be preferred."""


def race(moves: Sequence[object], trial: Trial, work: float, batch: int) -> int:
    """The place of the plan that does best, given their first moves, the favorite's first.

    After each batch of samples, plans that clearly trail are given up. The race ends when the rest
    begin with one move, or the work is spent. A trial is sized by what the last one cost, so the
    work can go over by the error of that guess, or by the first trial.
    """
    results: dict[int, list[float]] = {plan: [] for plan in range(len(moves))}
    done, affordable = 0, FIRST_SAMPLES if work else 0
    while affordable and len({moves[plan] for plan in results}) > 1:
        samples, cost = trial([*results], min(affordable, batch - done % batch), work)
        for row, more in zip(results.values(), zip(*samples, strict=True), strict=False):
            row += more
        done, work = done + len(samples), work - cost
        affordable = 0 if work < 0 else int(work * len(samples) / max(cost, 1)) + 1
        if samples and done % batch == 0:
            best = results[_leader(results)]
            results = {plan: row for plan, row in results.items() if not _beats(best, row, CLEAR)}
    return _leader(results) if len({moves[plan] for plan in results}) > 1 else next(iter(results))


def _leader(results: dict[int, list[float]]) -> int:
    leader = max(results, key=lambda plan: sum(results[plan]))
    return 0 if 0 in results and not _beats(results[leader], results[0], DOUBT) else leader


def _beats(one: Results, other: Results, errors: float) -> bool:
    return len(one) > 1 and (gap := lead(one, other)).value > errors * gap.error
