"""A policy as a bot."""

import pickle
from random import Random

import numpy as np
import pytest

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.bots import BotError, play_game
from tests.extras.adapters.helpers import WITHDRAW


def last_legal(observation, mask):
    assert observation.shape == (Encoding(2).observation_size,)
    assert mask.sum() > 1
    return np.flatnonzero(mask)[-1]


def test_the_bot_plays_the_policys_index_and_can_be_pickled():
    encoding = Encoding(2)
    bot = pickle.loads(pickle.dumps(encoding.bot(last_legal)))

    def by_hand(view, rng):
        return max(view.actions, key=encoding.encode)

    assert play_game([bot, bot], seed=0) == play_game([by_hand, by_hand], seed=0)


@pytest.mark.parametrize(("index", "cause"), [(WITHDRAW, "moved illegally"), (0.5, "an integer")])
def test_a_failing_policy_is_named(index, cause):
    def careless(observation, mask):
        return index

    with pytest.raises(BotError, match=f"careless in seat .*{cause}"):
        play_game([Encoding(2).bot(careless)] * 2, seed=0)


def test_bad_arguments():
    with pytest.raises(TypeError, match="a callable"):
        Encoding().bot("model.zip")
    with pytest.raises(nk.IllegalAction, match="has a move"):
        Encoding().bot(last_legal)(nk.observe(nk.new_game(seed=0), None), Random(0))
