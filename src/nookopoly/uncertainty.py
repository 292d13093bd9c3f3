"""How sure a mean of samples is. Bots, simulations and analysis all judge by this."""

from collections.abc import Sequence
from math import fsum, hypot, inf, sqrt
from typing import Final, NamedTuple

Z: Final = 1.959963984540054
"""The standard errors from the middle of a 95% interval to either end."""


class Mean(NamedTuple):
    value: float
    error: float
    """The standard error."""
    samples: int


def mean_of(values: Sequence[float]) -> Mean:
    count = len(values)
    mean = fsum(values) / count
    spread = fsum([(value - mean) ** 2 for value in values])
    return Mean(mean, sqrt(spread / (count - 1) / count) if count > 1 else inf, count)


def lead(one: Sequence[float], other: Sequence[float]) -> Mean:
    """By how much one thing beat another in the same samples."""
    return mean_of([a - b for a, b in zip(one, other, strict=True)])


def share_of(shares: Sequence[float]) -> Mean:
    """The mean of shares from 0 to 1. Trials that were all alike still leave some doubt.

    Agresti and Coull add two wins and two losses. The error is theirs, and the way to their mean.
    """
    mean, theirs = fsum(shares) / len(shares), mean_of([*shares, 0, 0, 1, 1])
    return Mean(mean, hypot(theirs.error, theirs.value - mean), len(shares))


def share_lead(one: Sequence[float], other: Sequence[float]) -> Mean:
    """The :func:`lead` in shares. After Bonett and Price, its error has one more trial each way."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    return Mean(fsum(gaps) / len(gaps), mean_of([*gaps, -1, 1]).error, len(gaps))


def student(freedom: int, z: float = Z) -> float:
    """The point of Student's t that is as rare as a normal ``z``: Abramowitz and Stegun 26.7.5."""
    if freedom <= 5 and z == Z:
        # The series is too short for so few.
        return (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)[freedom - 1]
    first = (z**3 + z) / 4
    second = (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    fourth = (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160
    return z + first / freedom + second / freedom**2 + third / freedom**3 + fourth / freedom**4
