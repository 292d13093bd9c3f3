"""The statistics of mistakes, on made-up trials whose true costs are known."""

from random import Random
from statistics import fmean

import pytest

import nookopoly as nk
from nookopoly.analysis.budget import Budget
from nookopoly.analysis.decisions import Decision
from nookopoly.analysis.mistakes import mistakes_in
from nookopoly.analysis.trials import Trials
from nookopoly.engine import engine_for
from nookopoly.testing import position


def found_in_noise(monkeypatch, cost, seed):
    """What is found and unseen in 20 flights, where every other flight is better by ``cost``."""
    spaces = nk.standard_edition().spaces
    airport = next(n for n, space in enumerate(spaces) if space.kind == "dodo")
    state = nk.apply(position({"position": airport - 1}), nk.Roll(0), dice=nk.Dice(1, "bug"))
    flight = nk.Fly(0, airport + 1)

    def spend(trials, work, seed, least, effort):
        rng = Random(seed)
        means = [0.3 + cost * (plan != (flight,)) for plan in trials.plans]
        return [[[rng.gauss(mean, 0.2) for _ in range(50)]] for mean in means]

    monkeypatch.setattr(Trials, "spend", spend)
    monkeypatch.setattr(Trials, "weight", 1)
    decisions = [Decision(index, state, flight, nk.apply(state, flight)) for index in range(20)]
    return mistakes_in(decisions, Budget(engine_for(), seed, 1, int))


def test_many_comparisons_of_equals_seldom_raise_an_alarm(monkeypatch):
    """One game in 20 may. A plain test of each of the 120 comparisons would in nearly all."""
    assert sum(bool(found_in_noise(monkeypatch, 0, seed)[0]) for seed in range(40)) <= 5


def test_the_best_of_several_moves_is_not_overrated(monkeypatch):
    """The best of six equals looks better than it is by 0.035."""
    costs = [m.cost.value for seed in range(5) for m in found_in_noise(monkeypatch, 0.25, seed)[0]]
    assert len(costs) >= 95
    assert fmean(costs) == pytest.approx(0.25, abs=0.012)


@pytest.mark.parametrize("cost", [0.04, 0.08, 0.12])
def test_what_may_have_gone_unseen_covers_what_did(monkeypatch, cost):
    """The difference of two plans has an error of 0.04, so many such mistakes are missed."""
    for seed in range(5):
        mistakes, unseen = found_in_noise(monkeypatch, cost, seed)
        assert len(mistakes) < 20
        assert cost <= unseen < cost + 0.25
