"""Choosing between plans by trying them in the same samples, for as long as work is left."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from nookopoly.uncertainty import lead

Results: TypeAlias = Sequence[float]
Trial: TypeAlias = Callable[[Sequence[int]], Results | None]
"""Tries some plans in a new sample, unless the work is spent."""

BATCH: Final = 8
"""Samples between looks at which plans can be given up."""
CLEAR: Final = 2.5
"""The standard errors by which a plan must trail to be given up."""
DOUBT: Final = 1.0
"""The standard errors by which a plan must beat the favorite to be preferred."""


def race(moves: Sequence[object], trial: Trial) -> int:
    """The place of the plan that does best, given their first moves, the favorite's first.

    After each batch of samples, plans that clearly trail are given up. The race ends when the rest
    begin with one move, or the work is spent.
    """
    results: dict[int, list[float]] = {plan: [] for plan in range(len(moves))}
    while len({moves[plan] for plan in results}) > 1:
        if (sample := trial([*results])) is None:
            return _leader(results)
        for row, result in zip(results.values(), sample, strict=True):
            row.append(result)
        if len(best := results[_leader(results)]) % BATCH == 0:
            results = {plan: row for plan, row in results.items() if not _beats(best, row, CLEAR)}
    return next(iter(results))


def _leader(results: dict[int, list[float]]) -> int:
    leader = max(results, key=lambda plan: sum(results[plan]))
    return 0 if 0 in results and not _beats(results[leader], results[0], DOUBT) else leader


def _beats(one: Results, other: Results, errors: float) -> bool:
    return len(one) > 1 and (gap := lead(one, other)).value > errors * gap.error
