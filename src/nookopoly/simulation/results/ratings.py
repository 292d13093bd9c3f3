"""Ratings from the order in which players finish, by the Plackett-Luce model.

Each bot has a strength. Of those who are left, each takes the next place with a chance in
proportion to its strength. For two players this is the model behind Elo's ratings, whose scale is
used: 400 points are ten times the strength.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import exp, log, sqrt
from operator import mul
from statistics import fmean, median
from typing import Final, TypeAlias

from nookopoly.simulation.results.intervals import Estimate
from nookopoly.simulation.running.jobs import GameRow
from nookopoly.uncertainty import student

ELO: Final = 400 / log(10)
FAR: Final = 400 / ELO
"""How far from the median a bot counts in the mean. Games cannot tell how weak a winless bot is,
so in a plain mean it would put every rating in doubt."""

Ranking: TypeAlias = tuple[tuple[int, ...], ...]
"""The bots of a game, best first, in groups of the tied."""


def ranking(bots: Sequence[int], game: GameRow) -> Ranking:
    """By score, but the winner of a tie-break comes first."""
    results = zip(game.scores, game.wins, strict=True)
    seats = sorted(zip(results, bots, strict=True), reverse=True)
    return tuple([tuple([bot for _, bot in tied]) for _, tied in groupby(seats, lambda s: s[0])])


def ratings(games: Sequence[Ranking], size: int) -> list[Estimate]:
    """Each bot's rating by Newton's method, with its range where the likelihood is near the top."""
    fit, best = _Likelihood(games, size), [0.0] * size
    for _ in range(100):
        slopes, information = fit.derivatives(best)
        covariance = _inverse(information)
        steps = [sum(map(mul, row, slopes)) for row in covariance]
        longest = max(map(abs, steps))
        if longest < 1e-9:
            break
        best = [s + step / max(longest, 1) for s, step in zip(best, steps, strict=True)]
    gaps = [abs(strength - median(best)) for strength in best]
    near = [bot for bot in range(size) if gaps[bot] < min(gaps) + FAR]
    points, top, reach = [best], fit.log(best), student(len(games) + size - 1)
    for bot in range(size):
        # The way to change its lead over the field that costs the least likelihood.
        way = [row[bot] - fmean([row[other] for other in near]) for row in covariance]
        if (variance := way[bot] - fmean([way[other] for other in near])) > 0:
            for z in (-reach, reach):
                step = [z * x / sqrt(variance) for x in way]
                points.append(fit.edge(best, step, top, reach**2 / 2))
    return [Estimate(r[0], min(r), max(r)) for r in zip(*map(_on_scale, points), strict=True)]


def _on_scale(strengths: list[float]) -> list[float]:
    middle = median(strengths)
    zero = fmean([min(max(strength, middle - FAR), middle + FAR) for strength in strengths])
    return [ELO * (strength - zero) for strength in strengths]


class _Likelihood:
    """Ties go by Efron's rule. Half a game, drawn against a strength of 1, keeps a bot finite."""

    def __init__(self, games: Sequence[Ranking], size: int) -> None:
        self.places = [0.25] * size
        self.contests: Counter[tuple[tuple[int, float], ...]] = Counter()
        """How often these bots, each with its weight, were left to take a place."""
        for groups, count in Counter(games).items():
            for place, tied in enumerate(groups):
                behind = [(bot, 1.0) for group in groups[place + 1 :] for bot in group]
                for gone, bot in enumerate(tied):
                    left = behind + [(other, 1 - gone / len(tied)) for other in tied]
                    self.places[bot] += count
                    self.contests[tuple(sorted(left))] += count

    def log(self, strengths: list[float]) -> float:
        powers = [*map(exp, strengths)]
        total = sum(map(mul, self.places, strengths)) - sum([log(1 + p) for p in powers]) / 2
        for left, count in self.contests.items():
            total -= count * log(sum([weight * powers[bot] for bot, weight in left]))
        return total

    def derivatives(self, strengths: list[float]) -> tuple[list[float], list[list[float]]]:
        """The gradient of the log, and its negated Hessian."""
        bots, powers = range(len(strengths)), [*map(exp, strengths)]
        slopes = [won - p / (2 + 2 * p) for won, p in zip(self.places, powers, strict=True)]
        curves = [[(i == j) * p / (1 + p) ** 2 / 2 for j in bots] for i, p in enumerate(powers)]
        for left, count in self.contests.items():
            total = sum([weight * powers[bot] for bot, weight in left])
            for bot, weight in left:
                share = count * weight * powers[bot] / total
                slopes[bot] -= share
                curves[bot][bot] += share
                for other, its in left:
                    curves[bot][other] -= share * its * powers[other] / total
        return slopes, curves

    def edge(self, best: list[float], step: list[float], top: float, fall: float) -> list[float]:
        """Where the log has fallen so far from its top. If Wald's step is short, it ends there."""
        scale, is_short = 1.0, max(map(abs, step)) < 0.2
        for _ in range(50):
            point = [s + scale * x for s, x in zip(best, step, strict=True)]
            ratio = 1 if is_short else fall / (top - self.log(point))
            if abs(ratio - 1) < 0.01:
                break
            scale *= ratio**0.4
        return point


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """By Gauss and Jordan. The matrix is positive definite, so no rows need swapping."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [cell / rows[i][i] for cell in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
