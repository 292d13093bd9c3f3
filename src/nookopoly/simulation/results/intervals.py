"""95% confidence intervals.

Games are independent; the seats of one game are not. So every figure is a ratio of two sums over
games, such as a bot's wins to its seats, and a game counts as one observation.
"""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from typing import NamedTuple

from nookopoly.uncertainty import Z, student


class Estimate(NamedTuple):
    """A value and its 95% interval, as far as there are games enough for them."""

    value: float | None
    low: float | None = None
    high: float | None = None


def within(estimate: Estimate, least: float, most: float = inf) -> Estimate:
    """Without the part of the interval where the value cannot lie."""
    value, low, high = estimate
    if low is None or high is None:
        return estimate
    return Estimate(value, max(low, float(least)), min(high, most))


class Ratio(NamedTuple):
    """For each game, an amount and the number of seats (or 1 game) that it is spread over."""

    amounts: Sequence[float]
    counts: Sequence[int]

    @property
    def ratio(self) -> float | None:
        return fsum(self.amounts) / sum(self.counts) if any(self.counts) else None

    @property
    def games(self) -> int:
        """The games that have a part in it."""
        return len(self.counts) - self.counts.count(0)

    def pulls(self) -> list[float]:
        """How far each game pulls the ratio (the delta method)."""
        ratio, total = self.ratio or 0.0, sum(self.counts)
        return [(x - ratio * n) / total for x, n in zip(self.amounts, self.counts, strict=True)]


def rate(tally: Ratio) -> Estimate:
    """A rate whose amount in any one game is from 0 to 1, such as a share of the win.

    The interval is that of the share of games, spread over the seats. Shared wins only make it
    cautious.
    """
    games = tally.games
    if not games:
        return Estimate(None)
    wins, seats = min(fsum(tally.amounts), games), sum(tally.counts) / games
    low, high = _least(wins, games), 1 - _least(games - wins, games)
    return Estimate(tally.ratio, low / seats, high / seats)


def _least(wins: float, games: int) -> float:
    """Wilson's lower end. It is too high for a win or two, and for all wins of a few games."""
    if wins < 3:  # Poisson's bound, as Brown, Cai and DasGupta advise
        return (0.0, 0.0513, 0.3554)[int(wins)] / games
    wilson = (wins + Z * Z / 2 - Z * sqrt(wins * (1 - wins / games) + Z * Z / 4)) / (games + Z * Z)
    return min(wilson, float(0.025 ** (1 / games)))


def mean(tally: Ratio) -> Estimate:
    """A mean of whole numbers, with Student's interval.

    The spread includes a game with one more and a game with one less, so that games that were all
    alike do not prove that all will be.
    """
    if tally.ratio is None:
        return Estimate(None)
    return _around(tally.ratio, tally.pulls() + [1 / sum(tally.counts)] * 2, tally.games)


def mean_of_sums(total: int, squares: int, games: int) -> Estimate:
    """The same for one amount a game, from their sum and the sum of their squares."""
    if not games:
        return Estimate(None)
    spread = (squares * games - total * total) / games + 2
    return _around(total / games, [sqrt(spread) / games], games)


def difference(before: Ratio, after: Ratio, *, is_rate: bool = False) -> Estimate:
    """The change in a ratio between paired games, with two more in the spread, as for a mean.

    :param is_rate: As in Bonett and Price's interval, the two games went one each way, and move the
        interval's middle too. It ends at -1 and 1.
    """
    if before.ratio is None or after.ratio is None:
        return Estimate(None)
    value, games = after.ratio - before.ratio, min(before.games, after.games)
    pulls = [b - a for a, b in zip(before.pulls(), after.pulls(), strict=True)]
    up, down = 1 / sum(after.counts), -1 / sum(before.counts)
    if not is_rate:
        return _around(value, [*pulls, up, down], games)
    pulls += [up - value / games, down - value / games]
    shrunk = [figure * games / (games + 2) for figure in (value, *pulls)]
    return within(_around(shrunk[0], shrunk[1:], games)._replace(value=value), -1.0, 1.0)


def _around(value: float, pulls: list[float], games: int) -> Estimate:
    if games < 2:
        return Estimate(value)
    reach = student(games - 1) * sqrt(fsum([pull * pull for pull in pulls]) * games / (games - 1))
    return Estimate(value, value - reach, value + reach)
