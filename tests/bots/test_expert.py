"""The expert bot, as far as it needs no extra."""

import pickle

import pytest

import nookopoly as nk
from nookopoly.bots import ExpertBot, expert_bot


def test_it_pickles_with_its_budget():
    assert pickle.loads(pickle.dumps(expert_bot)) == ExpertBot()
    assert pickle.loads(pickle.dumps(ExpertBot(work=5))).work == 5


@pytest.mark.parametrize("work", [-1, 1.5, True, "much"])
def test_a_bad_budget_is_refused(work):
    with pytest.raises(nk.SetupError, match="work"):
        ExpertBot(work)
