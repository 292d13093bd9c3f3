"""What rolls and draws brought over their expectation.

A seat's chance changes by decisions and by chance, and by nothing else. Adding up each roll's luck
would add up the noise of hundreds of estimates, so it is the decisions that are measured: luck is
the rest. A greedy move changes nothing, since the chances already count on it.
"""

from collections.abc import Sequence
from math import hypot

from nookopoly.analysis.budget import LUCK, Budget
from nookopoly.analysis.decisions import Decision
from nookopoly.analysis.trials import Trials
from nookopoly.uncertainty import lead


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
