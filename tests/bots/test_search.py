"""The search bot."""

import pickle
from collections import Counter
from unittest import mock

import pytest

import nookopoly as nk
from nookopoly.bots import SearchBot, greedy_bot, play_game, search_bot
from nookopoly.bots.search import rollout
from nookopoly.testing import position
from tests.bots.helpers import FORTIES, TENS, THIRTIES, TWENTIES, finish_turn, move
from tests.render.helpers import CLASSIC

FLYING = nk.apply(position({}, {}, {}, {}), nk.Roll(0), dice=nk.Dice(4, "bug"))


@pytest.mark.parametrize("steps", [1, 150, 1000])
def test_the_budget_is_counted_in_steps_and_kept(monkeypatch, steps):
    applied = []

    def counting(state, action, **dice):
        applied.append(action)
        return nk.apply(state, action, **dice)

    monkeypatch.setattr(rollout, "apply", counting)
    assert move(FLYING, SearchBot(steps)) in nk.legal_actions(FLYING)
    assert steps - 10 < len(applied) <= steps


@pytest.mark.parametrize("edition", [None, CLASSIC])
def test_a_play_out_makes_the_very_moves_of_the_greedy_bot(monkeypatch, edition):
    same = []

    def comparing(state, action, **dice):
        same.append(action == move(state))
        return nk.apply(state, action, **dice)

    monkeypatch.setattr(rollout, "apply", comparing)
    assert rollout.Future(nk.new_game(4, seed=0, edition=edition), 0).after(()).is_over
    assert same == [True] * len(same)


def test_a_play_out_rolls_fair_dice():
    start = nk.new_game(2, seed=0, first_player=0)
    thrown = Counter()
    with mock.patch.object(rollout, "apply", wraps=nk.apply) as applied:
        for seed in range(12):
            rollout.Future(start, seed).after(())
    thrown.update(call.kwargs["dice"] for call in applied.call_args_list if call.kwargs)
    odds = dict(nk.dice_outcomes(start))
    expected = {dice: float(share) * thrown.total() for dice, share in odds.items()}
    assert sum((thrown[dice] - n) ** 2 / n for dice, n in expected.items()) < 2 * len(odds)


def test_with_no_budget_it_is_the_greedy_bot():
    assert play_game([SearchBot(0)] * 2, seed=1) == play_game([greedy_bot] * 2, seed=1)


def test_it_pickles_with_its_budget():
    assert pickle.loads(pickle.dumps(search_bot)) == search_bot == SearchBot()
    assert pickle.loads(pickle.dumps(SearchBot(steps=5))).steps == 5


@pytest.mark.parametrize("steps", [-1, 1.5, True, "many"])
def test_a_bad_budget_is_refused(steps):
    with pytest.raises(nk.SetupError, match="steps"):
        SearchBot(steps)


def test_it_sees_a_win_that_the_rule_of_thumb_misses():
    # A doormat makes it 190 against 180. Greedy fears the rival's last visit to the shop; but
    # that comes with their next roll, and they have nothing to pay with.
    me = {"bells": 100, "decorations": [*THIRTIES], "skill": "haggler"}
    rival = {"bells": 0, "decorations": [*FORTIES[:3], *TWENTIES[:3]], "skill": "forager"}
    rival["position"] = "dark-blue-fossil"
    state = position(me, rival, shop=TENS, turn=30, cranny="bug", reached_go=True)
    assert not finish_turn(state).is_ending
    assert finish_turn(state, SearchBot(2000)).is_ending
