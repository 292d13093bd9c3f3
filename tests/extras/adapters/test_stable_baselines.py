"""Stable-Baselines3 and sb3-contrib, on the environments."""

import numpy as np
import pytest

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.adapters.gymnasium import env
from nookopoly.bots import play_game
from nookopoly.render import to_text
from tests.extras.adapters.helpers import END_TURN, ROLL, house_rules

ID = "nookopoly.adapters.gymnasium:Nookopoly-v1"

pytestmark = [pytest.mark.heavy, pytest.mark.filterwarnings("error::UserWarning")]


@pytest.fixture
def vec_env():
    from nookopoly.adapters.stable_baselines import vec_env

    return vec_env


def test_its_own_checks():
    from stable_baselines3.common.env_checker import check_env

    check_env(env())


def test_environments_are_made_from_the_id_and_draw():
    from stable_baselines3.common.env_util import make_vec_env

    games = make_vec_env(ID, 2, seed=0, env_kwargs={"opponents": "greedy"})
    assert games.reset().shape == (2, 665)
    assert games.render().shape == (2 * 896, 976, 3)


def test_a_model_is_trained_from_the_id_and_plays_as_a_bot_that_repeats():
    from sb3_contrib import MaskablePPO

    model = MaskablePPO("MlpPolicy", ID, n_steps=32, batch_size=32, n_epochs=1, seed=0).learn(32)
    encoding = Encoding(edition=house_rules(max_turns=12))
    bot = encoding.bot(
        lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0]
    )
    first, second = (play_game([bot] * 4, seed=0, edition=encoding.edition) for _ in range(2))
    assert first.state.turn == 12
    assert first == second


def test_maskable_ppo_trains_and_is_tested_on_the_vector_environment(vec_env):
    from sb3_contrib import MaskablePPO
    from sb3_contrib.common.maskable.evaluation import evaluate_policy

    games = vec_env(8, edition=house_rules(max_turns=12), opponents="greedy", max_illegal=1)
    model = MaskablePPO("MlpPolicy", games, n_steps=32, n_epochs=1, seed=0).learn(256)
    # Three turns and the last call take more than one step, unless a masked-out action truncates.
    assert min(episode["l"] for episode in model.ep_info_buffer) >= 4
    shares, _ = evaluate_policy(model, games, 16, return_episode_rewards=True)
    assert len(shares) == 16


def test_ppo_without_masks_trains_on_it_too(vec_env):
    from stable_baselines3 import PPO

    model = PPO("MlpPolicy", vec_env(4, max_illegal=5), n_steps=16, n_epochs=1, seed=0).learn(64)
    assert min(episode["l"] for episode in model.ep_info_buffer) >= 5


def test_an_end_is_reported_in_its_own_way(vec_env):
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


def test_it_takes_a_seed_and_options(vec_env):
    games, state, firsts = vec_env(2), nk.new_game(seed=0), []
    for _ in range(2):
        games.seed(3)
        firsts.append(games.reset())
    assert np.array_equal(*firsts)
    games.set_options({"state": state})
    assert np.array_equal(games.reset()[1], Encoding().observation(nk.observe(state, state.to_act)))


def seen_by(state, seat):
    return Encoding(edition=state.edition).observation(nk.observe(state, seat))


@pytest.mark.parametrize("index", [0, 1])
def test_options_are_for_their_own_game_and_one_reset(vec_env, index):
    games, state = vec_env(2), nk.new_game(seed=0, first_player=2)
    games.set_options([{"state": state} if at == index else {} for at in range(2)])
    assert np.array_equal(games.reset()[index], seen_by(state, 2))
    assert [own == state for own in games.get_attr("game_state")] == [index == 0, index == 1]
    games.reset()
    assert state not in games.get_attr("game_state")


def test_no_option_is_dropped_in_silence(vec_env):
    games = vec_env(2)
    games.set_options([{}, {"reset_mask": np.array([True, False])}])
    with pytest.warns(UserWarning, match="ignores the option 'reset_mask'"):
        games.reset()
    for options, cause in [([{}] * 3, "a list of 2"), ([{}, {"state": 1}], "a GameState")]:
        games.set_options(options)
        with pytest.raises(nk.SetupError, match=cause):
            games.reset()


def test_each_game_follows_from_its_own_seed(vec_env):
    def last_game(count, seed):
        games, seen = vec_env(count, edition=house_rules(max_turns=4)), []
        assert games.seed(seed) == [*range(seed, seed + count)]
        for _ in range(2):
            seen.append(games.reset()[-1])
            for _ in range(25):
                seen.append(games.step(np.argmax(games.env_method("action_masks"), 1))[0][-1])
        assert games.get_attr("np_random_seed") == [*range(seed, seed + count)]
        assert games.episode_count >= 2 * count
        return seen

    assert np.array_equal(last_game(3, 5), last_game(1, 7))
    assert not np.array_equal(last_game(1, 5), last_game(1, 7))


def test_reset_infos_follow_each_reset_and_each_new_episode(vec_env):
    edition = house_rules(max_turns=0)
    games = vec_env(2, edition=edition)
    games.set_options({"state": nk.new_game(seed=0, edition=edition)})
    games.reset()
    before = [*games.reset_infos]
    assert games.step(np.array([ROLL, END_TURN]))[2].tolist() == [False, True]
    assert [now is old for now, old in zip(games.reset_infos, before, strict=True)] == [True, False]
    for index, info in enumerate(games.reset_infos):
        assert (info["seat"], info["illegal_action"]) == (games.get_attr("seat", index)[0], False)
        assert np.array_equal(info["action_mask"], games.env_method("action_masks")[index])


def test_attributes_go_by_game(vec_env):
    games, single = vec_env(3), env()
    assert [*map(games.has_attr, ["action_masks", "game_state", "seat"])] == [True, False, False]
    states = [nk.new_game(seed=seat, first_player=seat) for seat in range(3)]
    games.set_options([{"state": state} for state in states])
    games.reset()
    assert games.get_attr("seat") == [0, 1, 2]
    assert games.get_attr("game_state", [2, 0]) == [states[2], states[0]]
    assert games.get_attr("action_space", 1) == [single.action_space]
    assert games.get_attr("observation_space", -1) == [single.observation_space]
    games.set_attr("level", 1, 1)
    assert (games.get_attr("level", 1), games.has_attr("level")) == ([1], False)
    with pytest.raises(IndexError):
        games.get_attr("seat", 3)
    with pytest.raises(nk.SetupError, match="set_options"):
        games.set_attr("game_state", states[0], 1)


def test_methods_go_by_game(vec_env, capsys):
    games, state = vec_env(3, render_mode="ansi"), nk.new_game(seed=0, first_player=2)
    games.reset()
    first, _, last = games.get_attr("game_state")
    [(seen, info)] = games.env_method("reset", options={"state": state}, indices=1)
    assert games.get_attr("game_state") == [first, state, last]
    assert (seen.tolist(), info["seat"]) == (seen_by(state, 2).tolist(), 2)
    assert np.flatnonzero(games.env_method("action_masks", indices=[1])).tolist() == [ROLL]
    text = to_text(nk.observe(state, 2))
    assert games.env_method("render", indices=1) == [text]
    games.set_attr("render_mode", "human", 1)
    games.render()
    assert capsys.readouterr().out == text + "\n"
    assert games.env_method("close") == [None] * 3
    with pytest.raises(nk.SetupError, match="move together"):
        games.env_method("step", ROLL, indices=0)
