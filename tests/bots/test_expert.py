"""The expert bot, as far as it needs no extra."""

import pickle
import sys

import pytest

import nookopoly as nk
from nookopoly.bots import ExpertBot, built_in_bots, expert_bot, search_bot
from nookopoly.testing import position
from tests.bots.helpers import move


def test_it_pickles_with_its_budget():
    assert pickle.loads(pickle.dumps(expert_bot)) == built_in_bots()["expert"] == ExpertBot()
    assert pickle.loads(pickle.dumps(ExpertBot(work=5))).work == 5


@pytest.mark.parametrize("work", [-1, 1.5, True, "much"])
def test_a_bad_budget_is_refused(work):
    with pytest.raises(nk.SetupError, match="work"):
        ExpertBot(work)


def test_without_its_extra_it_warns_and_searches_as_the_search_bot(monkeypatch):
    monkeypatch.delitem(sys.modules, "nookopoly.bots.search.expert_search", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    state = nk.apply(position({}, {}), nk.Roll(0), dice=nk.Dice(4, "bug"))
    with pytest.warns(UserWarning, match=r"search_bot.*numpy.*\[fast\]"):
        assert move(state, expert_bot) == move(state, search_bot)
