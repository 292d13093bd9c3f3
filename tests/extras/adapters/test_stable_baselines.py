"""Stable-Baselines3 and sb3-contrib, on the environments."""

import numpy as np
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.adapters.gymnasium import env
from nookopoly.adapters.stable_baselines import vec_env
from nookopoly.bots import play_game
from tests.extras.adapters.helpers import END_TURN, house_rules

ID = "nookopoly.adapters.gymnasium:Nookopoly-v1"

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def test_its_own_checks():
    check_env(env())


def test_environments_are_made_from_the_id_and_draw():
    games = make_vec_env(ID, 2, seed=0, env_kwargs={"opponents": "greedy"})
    assert games.reset().shape == (2, 665)
    assert games.render().shape == (2 * 896, 976, 3)


def test_a_model_is_trained_from_the_id_and_plays_as_a_bot():
    model = MaskablePPO("MlpPolicy", ID, n_steps=32, batch_size=32, n_epochs=1, seed=0).learn(32)
    encoding = Encoding(edition=house_rules(max_turns=12))
    bot = encoding.bot(lambda observation, mask: model.predict(observation, action_masks=mask)[0])
    assert play_game([bot] * 4, seed=0, edition=encoding.edition).state.turn == 12


def test_maskable_ppo_trains_and_is_tested_on_the_vector_environment():
    games = vec_env(8, edition=house_rules(max_turns=12), opponents="greedy", max_illegal=1)
    model = MaskablePPO("MlpPolicy", games, n_steps=32, n_epochs=1, seed=0).learn(256)
    # Three turns and the last call take more than one step, unless a masked-out action truncates.
    assert min(episode["l"] for episode in model.ep_info_buffer) >= 4
    shares, _ = evaluate_policy(model, games, 16, return_episode_rewards=True)
    assert len(shares) == 16


def test_ppo_without_masks_trains_on_it_too():
    model = PPO("MlpPolicy", vec_env(4, max_illegal=5), n_steps=16, n_epochs=1, seed=0).learn(64)
    assert min(episode["l"] for episode in model.ep_info_buffer) >= 5


def test_an_end_is_reported_in_its_own_way():
    games = vec_env(2, edition=house_rules(max_turns=0), seat=1)
    games.reset()
    observations, rewards, done, (_, info) = games.step(np.array([END_TURN] * 2))
    assert (rewards.tolist(), done.tolist()) == ([0.25] * 2, [True] * 2)
    assert (info["TimeLimit.truncated"], info["scores"].tolist(), info["seat"]) == (
        True,
        [0] * 4,
        1,
    )
    assert games.encoding.blocks(info["terminal_observation"])["phase"][-1] == 1  # over
    assert games.encoding.blocks(observations[1])["phase"][-1] == 0


def test_it_takes_a_seed_and_options():
    games, state, firsts = vec_env(2), nk.new_game(seed=0), []
    for _ in range(2):
        games.seed(3)
        firsts.append(games.reset())
    assert np.array_equal(*firsts)
    games.set_options({"state": state})
    assert np.array_equal(games.reset()[1], Encoding().observation(nk.observe(state, state.to_act)))
