"""The race between plans, which both searching bots run."""

from random import Random

import pytest

from nookopoly.bots.search.race import FIRST_SAMPLES, race

PRICE, BATCH = 10, 64


class Plans:
    """Results with these means, much luck that all plans share, and some that they do not."""

    def __init__(self, means, seed=0):
        self.means, self.gauss, self.tries = means, Random(seed).gauss, []

    def __call__(self, alive, count, work):
        self.tries += [*alive] * count
        shared = [self.gauss(0, 30) for _ in range(count)]
        samples = [[self.means[n] + luck + self.gauss(0, 1) for n in alive] for luck in shared]
        return samples, PRICE * count * len(alive)


def best_plan(moves, plans, work):
    return race(moves, plans, work, BATCH)


@pytest.mark.parametrize("best", range(5))
def test_it_finds_the_best_under_shared_luck(best):
    plans = Plans([0.5 * (plan == best) for plan in range(5)], best)
    assert best_plan("abcde", plans, 30_000) == best


@pytest.mark.parametrize("work", [1, 500, 5000, 50_000])
def test_it_keeps_to_its_budget(work):
    plans = Plans([0] * 5)
    best_plan("abcde", plans, work)
    assert 0 < len(plans.tries) * PRICE < max(work, 5 * FIRST_SAMPLES * PRICE) + 5 * PRICE + 1


def test_poor_plans_get_less_of_the_work():
    plans = Plans([0, -3, 0, -3])
    best_plan("abcd", plans, 20_000)
    assert plans.tries.count(1) < plans.tries.count(0) / 2


@pytest.mark.parametrize(("moves", "work"), [("a", 1000), ("aaa", 1000), ("abc", 0)])
def test_with_nothing_to_decide_or_to_spend_it_takes_the_favorite(moves, work):
    plans = Plans([0, 9, 9])
    assert (best_plan(moves, plans, work), plans.tries) == (0, [])


def test_among_equals_it_mostly_stays_with_the_favorite():
    picks = [best_plan("ab", Plans([0, 0], seed), 2000) for seed in range(200)]
    assert picks.count(0) > 130
