"""Ratings from the order in which players finish, by the Plackett-Luce model.

Each bot has a strength. Of those who are left, each takes the next place with a chance in
proportion to its strength. For two players this is the model behind Elo's ratings, whose scale is
used: 400 points are ten times the strength.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import exp, log, sqrt
from typing import Final, TypeAlias

from nookopoly.simulation.intervals import Estimate, Z
from nookopoly.simulation.jobs import Outcome

ELO: Final = 400 / log(10)
SPREAD: Final = 1000 / ELO
"""The standard deviation of a weak prior, which keeps a bot that never loses from infinity."""

Ranking: TypeAlias = tuple[tuple[int, ...], ...]
"""The bots of a game, best first, in groups of the tied."""


def ranking(bots: Sequence[int], game: Outcome) -> Ranking:
    """By score, but the winner of a tie-break comes first."""
    results = zip(game.scores, game.wins, strict=True)
    seats = sorted(zip(results, bots, strict=True), reverse=True)
    return tuple([tuple([bot for _, bot in tied]) for _, tied in groupby(seats, lambda s: s[0])])


def ratings(games: Iterable[Ranking], size: int) -> list[Estimate]:
    """Each bot's rating against the mean, by Newton's method, with Wald's interval."""
    rankings, strengths = Counter(games), [0.0] * size
    for _ in range(100):
        slopes, information = _derivatives(rankings, strengths)
        covariance = _inverse(information)
        steps = [sum([a * b for a, b in zip(row, slopes, strict=True)]) for row in covariance]
        longest = max(map(abs, steps))
        if longest < 1e-9:
            break
        strengths = [s + step / max(longest, 1) for s, step in zip(strengths, steps, strict=True)]
    # The games say nothing of the mean, so its share of each variance is the prior's alone.
    reaches = [Z * sqrt(max(covariance[i][i] - SPREAD**2 / size, 0)) for i in range(size)]
    pairs = zip(strengths, reaches, strict=True)
    return [Estimate(ELO * s, ELO * (s - reach), ELO * (s + reach)) for s, reach in pairs]


def _derivatives(
    rankings: Counter[Ranking], strengths: list[float]
) -> tuple[list[float], list[list[float]]]:
    """The gradient of the log-likelihood, and its negated Hessian. Ties go by Efron's rule."""
    bots = range(len(strengths))
    slopes = [-strength / SPREAD**2 for strength in strengths]
    information = [[(i == j) / SPREAD**2 for j in bots] for i in bots]
    for groups, games in rankings.items():
        for place, tied in enumerate(groups):
            behind = [(bot, exp(strengths[bot])) for group in groups[place + 1 :] for bot in group]
            for gone, winner in enumerate(tied):
                left = behind + [(b, exp(strengths[b]) * (1 - gone / len(tied))) for b in tied]
                total = sum([weight for _, weight in left])
                slopes[winner] += games
                for bot, weight in left:
                    share = games * weight / total
                    slopes[bot] -= share
                    information[bot][bot] += share
                    for other, its in left:
                        information[bot][other] -= share * its / total
    return slopes, information


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """By Gauss and Jordan. The matrix is positive definite, so no rows need swapping."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [cell / rows[i][i] for cell in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
