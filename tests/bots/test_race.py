"""The race between the search bot's plans."""

from random import Random

import pytest

from nookopoly.bots.search.race import race


class Plans:
    """Results with these means, much luck that all plans share, and some that they do not."""

    def __init__(self, means, budget, seed=0):
        self.means, self.budget, self.gauss, self.tries = means, budget, Random(seed).gauss, []

    def __call__(self, alive):
        if len(self.tries) + len(alive) > self.budget:
            return None
        self.tries += alive
        luck = self.gauss(0, 30)
        return [self.means[n] + luck + self.gauss(0, 1) for n in alive]


@pytest.mark.parametrize("best", range(5))
def test_it_finds_the_best_under_shared_luck(best):
    plans = Plans([0.5 * (plan == best) for plan in range(5)], 3000, best)
    assert race("abcde", plans) == best


def test_poor_plans_get_less_of_the_work():
    plans = Plans([0, -3, 0, -3], 2000)
    race("abcd", plans)
    assert plans.tries.count(1) < plans.tries.count(0) / 2


@pytest.mark.parametrize(("moves", "budget"), [("a", 100), ("aaa", 100), ("abc", 0)])
def test_with_nothing_to_decide_or_to_spend_it_takes_the_favorite(moves, budget):
    plans = Plans([0, 9, 9], budget)
    assert (race(moves, plans), plans.tries) == (0, [])


def test_among_equals_it_mostly_stays_with_the_favorite():
    picks = [race("ab", Plans([0, 0], 200, seed)) for seed in range(200)]
    assert picks.count(0) > 130
