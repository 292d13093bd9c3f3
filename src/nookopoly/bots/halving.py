"""Choosing between plans by successive halving, within a budget of work."""

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Results: TypeAlias = NDArray[np.float64]
Trial: TypeAlias = Callable[[Sequence[int], int], tuple[Results, int]]
"""Tries some plans in so many new samples. It gives results by plan and sample, and its work."""

FIRST_BATCH: Final = 4
LARGEST_BATCH: Final = 128
FEW: Final = 60
"""So few samples say too little of their own error for a plan to be given up early."""
CLEAR: Final = 2.5
"""The standard errors by which a plan must trail to be given up before its round ends."""
DOUBT: Final = 1.0
"""The standard errors by which a plan must beat the favorite to be preferred."""


def best_plan(moves: Sequence[object], trial: Trial, work: int) -> int:
    """The place of the plan that does best, given their first moves, the favorite's first.

    Each round has an equal share of the work left, and drops the worse half. It ends early when
    all the plans that remain begin with one move. A batch is sized by what those before it cost,
    so the work can go over by the error of that guess, or by the first batch.
    """
    alive: list[int] = [*range(len(moves))]
    results, price = np.zeros((len(moves), 0)), 0.0
    until = work - work // max(ceil(log2(len(alive))), 1)
    while work > 0 and len({moves[plan] for plan in alive}) > 1:
        done = results.shape[1]
        size = ceil((work - until) / (price * len(alive))) if done else FIRST_BATCH
        size = max(min(size, LARGEST_BATCH, 16 * done or size), 1)
        more, cost = trial(alive, size)
        results, work, price = np.hstack([results, more]), work - cost, cost / more.size
        if work <= until:
            kept = np.sort(_ranked(results)[: ceil(len(alive) / 2)])
            until = work - work // max(ceil(log2(len(kept))), 1)
        else:
            gaps, errors = _gaps(results, int(results.sum(1).argmax()))
            kept = np.flatnonzero((gaps >= -CLEAR * errors) | (done + size < FEW))
        alive, results = [alive[place] for place in kept], results[kept]
    return alive[int(_ranked(results)[0]) if results.size else 0]


def _ranked(results: Results) -> NDArray[np.intp]:
    gaps, errors = _gaps(results, 0)
    return np.argsort(DOUBT * errors - gaps, kind="stable")


def _gaps(results: Results, other: int) -> tuple[Results, Results]:
    """Each plan's mean lead over one of them in the same samples, and its standard error."""
    gaps = results - results[other]
    return gaps.mean(1), gaps.std(1) / sqrt(max(gaps.shape[1] - 1, 1))
