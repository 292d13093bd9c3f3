"""Ratings, against Elo's formula and by how often their intervals cover known strengths."""

import random
from math import log, log10, sqrt

import pytest

from nookopoly.simulation.results.ratings import ratings


def duel(wins, losses):
    return ratings([((0,), (1,))] * wins + [((1,), (0,))] * losses, 2)


def played(rng, truth, players, games):
    """The first of exponential clocks to ring follows the model."""
    lineup = [*range(len(truth))] * -(-players // len(truth))
    tables = [rng.sample(lineup, players) for _ in range(games)]
    clocks = [[(rng.expovariate(10 ** (truth[bot] / 400)), bot) for bot in t] for t in tables]
    return [tuple((bot,) for _, bot in sorted(table)) for table in clocks]


def test_two_players_get_elo_s_ratings():
    # 3 to 1 is a lead of 400 log10(3), whose error in log odds is 1 / sqrt(n p q).
    first, second = duel(3000, 1000)
    lead, reach = 400 * log10(3), 1.96 * 400 / log(10) / sqrt(4000 * 3 / 16)
    assert first == pytest.approx([lead / 2, (lead - reach) / 2, (lead + reach) / 2], abs=0.05)
    assert second.value == pytest.approx(-first.value)
    assert ratings([((0, 1),)] * 50, 2)[0].value == pytest.approx(0)


def test_every_further_win_proves_more():
    found = [duel(wins, 30 - wins)[0] for wins in range(31)]
    for ends in zip(*found, strict=True):
        assert list(ends) == sorted(ends)


@pytest.mark.parametrize("games", [10, 30, 1000, 100_000])
def test_a_clean_sweep_proves_about_what_the_exact_binomial_bound_does(games):
    winner, loser = duel(games, 0)
    chance = 0.025 ** (1 / games)
    assert winner.low - loser.high == pytest.approx(400 * log10(chance / (1 - chance)), abs=60)
    assert winner.high - winner.value > winner.value - winner.low


@pytest.mark.parametrize("games", [1, 2, 3, 4])
def test_a_few_wins_prove_nothing(games):
    assert duel(games, 0)[0].low < 0


def test_the_mean_of_a_close_field_is_0():
    found = ratings(played(random.Random(0), [200, 150, -50, -100, -200], 3, 300), 5)
    assert sum(rating.value for rating in found) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("is_winless", [False, True])
def test_a_winless_or_unbeaten_bot_leaves_the_others_intervals_narrow(is_winless, players):
    games = played(random.Random(0), [50, 0, -50], players, 400)
    more = [(*game[1:], (3,)) if is_winless else ((3,), *game[1:]) for game in games[:200]]
    for before, after in zip(ratings(games, 3), ratings(games + more, 4)[:3], strict=True):
        assert after.high - after.low < 1.25 * (before.high - before.low)


# In each field the mean is 0 if no bot counts as more than 400 from the median.
FIELDS = {
    "even": [0, 0],
    "lopsided": [300, -300],
    "sweep": [600, -600],
    "close": [170, 40, 0, -40, -170],
    "one weak": [150, 100, 50, -300],
    "one winless": [160, 120, 40, -1200],
    "one unbeaten": [1200, -100, -200],
    "two classes": [350, 300, -300, -350],
    "ladder": [500, 0, -1000],
}


@pytest.mark.parametrize(("players", "games"), [(2, 30), (3, 12), (4, 40)])
@pytest.mark.parametrize("field", FIELDS)
def test_the_intervals_cover_the_truth(field, players, games):
    rng, truth, hits = random.Random(0), FIELDS[field], []
    for _ in range(60):
        found = ratings(played(rng, truth, players, games), len(truth))
        hits += [
            r.low - 1e-6 <= true <= r.high + 1e-6 for r, true in zip(found, truth, strict=True)
        ]
    assert sum(hits) / len(hits) >= 0.88


def test_the_intervals_are_no_wider_than_they_need_be():
    rng, truth, hits = random.Random(0), FIELDS["close"], 0
    for _ in range(100):
        found = zip(ratings(played(rng, truth, 3, 150), 5), truth, strict=True)
        hits += sum(rating.low <= true <= rating.high for rating, true in found)
    assert 460 <= hits <= 490
