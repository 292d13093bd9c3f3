"""Confidence intervals, against textbook values and by how often they cover the truth."""

import random
from math import comb, log

import pytest

from nookopoly.simulation.results.intervals import Ratio, difference, mean, mean_of_sums, rate
from nookopoly.uncertainty import student


def each(values):
    return Ratio(values, [1] * len(values))


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 1 - 0.025 ** (1 / 20)),
        (1, 29, -log(0.95) / 29, 0.1718),
        (29, 29, 0.025 ** (1 / 29), 1),
    ],
)
def test_a_rate_has_wilson_s_interval_and_exact_ends_at_the_extremes(wins, games, low, high):
    found = rate(each([1] * wins + [0] * (games - wins)))
    assert found == pytest.approx((wins / games, low, high), abs=1e-4)


def test_three_seats_of_a_game_are_not_three_trials():
    # Against one rival, three seats win exactly the games that the rival loses.
    rival = [1] * 30 + [0] * 70
    one, three = rate(each(rival)), rate(Ratio([1 - win for win in rival], [3] * 100))
    assert three == pytest.approx([(1 - end) / 3 for end in (one.value, one.high, one.low)])


@pytest.mark.parametrize(
    ("freedom", "point"), [(1, 12.706), (5, 2.571), (6, 2.447), (10, 2.228), (120, 1.980)]
)
def test_student_s_points(freedom, point):
    assert student(freedom) == pytest.approx(point, abs=1e-3)


def test_a_mean_counts_each_game_once():
    # Mean 4, squares 8 and 2 more, and so 4 +- 4.3027 * sqrt(10 / 2 / 3).
    expected = pytest.approx((4, -1.555, 9.555), abs=1e-3)
    assert mean(each([2, 4, 6])) == mean(Ratio([2, 4, 0, 6], [1, 1, 0, 1])) == expected
    assert mean_of_sums(12, 56, 3) == expected
    assert mean(Ratio([2, 4, 6], [2, 2, 2])) == pytest.approx((2, -0.777, 4.777), abs=1e-3)


def test_a_paired_difference_ignores_what_the_pairs_share():
    found = difference(each([100, 500, 900]), each([102, 504, 906]))
    assert found == pytest.approx((4, -1.555, 9.555), abs=1e-3)


@pytest.mark.parametrize("is_rate", [False, True])
def test_no_change_in_a_few_games_is_no_proof_of_none(is_rate):
    _, low, high = difference(each([0] * 20), each([0] * 20), is_rate=is_rate)
    assert low < -0.1 < 0.1 < high


def test_too_few_games_give_no_interval():
    assert rate(each([])) == mean(each([])) == difference(each([]), each([])) == (None,) * 3
    assert mean(each([7])) == (7, None, None)


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    rng, hits = random.Random(0), [0, 0]
    for _ in range(1000):
        luck = [rng.random() for _ in range(80)]
        before = Ratio([x < 0.4 for x in luck], [2] * 80)
        after = Ratio([(x if rng.random() < 0.5 else rng.random()) < 0.6 for x in luck], [2] * 80)
        one, change = rate(before), difference(before, after, is_rate=True)
        hits[0] += one.low <= 0.2 <= one.high
        hits[1] += change.low <= 0.1 <= change.high
    assert all(930 <= count <= 975 for count in hits)


@pytest.mark.parametrize("games", [2, 4, 10, 30, 100])
@pytest.mark.parametrize("interval", [rate, mean])
def test_what_is_rare_or_nearly_certain_is_covered(interval, games):
    found = [interval(each([1] * n + [0] * (games - n))) for n in range(games + 1)]
    for chance in [step / 500 for step in range(501)]:
        covered = [n for n, (_, low, high) in enumerate(found) if low <= chance <= high]
        assert sum(comb(games, n) * chance**n * (1 - chance) ** (games - n) for n in covered) > 0.91


@pytest.mark.parametrize("games", [4, 10, 30])
@pytest.mark.parametrize(("gain", "loss"), [(0, 0), (0.05, 0), (0.83, 0.17), (0.92, 0.08), (1, 0)])
def test_a_lopsided_change_in_a_rate_is_covered(gain, loss, games):
    rng, hits = random.Random(0), 0
    for _ in range(400):
        pairs = rng.choices([(0, 1), (1, 0), (0, 0)], [gain, loss, 1 - gain - loss], k=games)
        value, low, high = difference(*map(each, zip(*pairs, strict=True)), is_rate=True)
        assert -1 <= low <= value <= high <= 1
        hits += low <= gain - loss <= high
    assert hits >= 372
