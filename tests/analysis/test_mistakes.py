"""The statistics of mistakes, on made-up trials whose true costs are known."""

from random import Random
from statistics import fmean

import pytest

import nookopoly as nk
from nookopoly.analysis.decisions import decisions_of
from nookopoly.analysis.mistakes import mistakes_in
from nookopoly.analysis.trials import Budget, Trials
from nookopoly.bots.search.rollout import Future
from nookopoly.testing import position


def found_in_noise(monkeypatch, cost, seed):
    """The mistakes among 20 flights, where every other flight is better by ``cost``."""
    spaces = nk.standard_edition().spaces
    airport = next(n for n, space in enumerate(spaces) if space.kind == "dodo")
    state = nk.apply(position({"position": airport - 1}), nk.Roll(0), dice=nk.Dice(1, "bug"))
    flight = nk.Fly(0, airport + 1)

    def spend(trials, work, seed, least):
        rng = Random(seed)
        means = [0.3 + cost * (plan != (flight,)) for plan in trials.plans]
        return [[[rng.gauss(mean, 0.2) for _ in range(50)]] for mean in means]

    monkeypatch.setattr(Trials, "spend", spend)
    monkeypatch.setattr(Future, "after", lambda *_: state)  # so that a trial seems to cost little
    return mistakes_in(decisions_of(nk.Record(state, [flight])) * 20, Budget(seed, 1, int))


def test_many_comparisons_of_equals_seldom_raise_an_alarm(monkeypatch):
    """One game in 20 may. A plain test of each of the 120 comparisons would in nearly all."""
    assert sum(bool(found_in_noise(monkeypatch, 0, seed)) for seed in range(40)) <= 5


def test_the_best_of_several_moves_is_not_overrated(monkeypatch):
    """The best of six equals looks better than it is by 0.035."""
    costs = [m.cost for seed in range(5) for m in found_in_noise(monkeypatch, 0.25, seed)]
    assert len(costs) >= 95
    assert fmean(costs) == pytest.approx(0.25, abs=0.012)
