"""The PettingZoo environment."""

import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import nookopoly as nk
from nookopoly.adapters.pettingzoo import env
from nookopoly.render import to_text
from tests.extras.adapters.helpers import DECLINE, END_TURN, ROLL, house_rules, twins

pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    # Older releases say this of any dict observation but those of their own games.
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
    "ignore:reset.. ignores the option 'options'",  # which api_test passes
)


def started(seed=0, **arguments):
    table = env(**arguments)
    table.reset(seed=seed)
    return table


def play_out(table):
    """Each agent's last reward, termination and truncation."""
    rng, last = np.random.default_rng(0), {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        last[agent] = (reward, terminated, truncated)
        if terminated or truncated:
            table.step(None)
        else:
            assert (agent, reward) == (f"player_{table.game_state.to_act}", 0)
            table.step(rng.choice(np.flatnonzero(observation["action_mask"])))
    return last


@pytest.mark.parametrize(("players", "offers"), [(2, False), (3, False), (4, False), (3, True)])
def test_pettingzoos_own_checks(players, offers):
    table = env(players, offers=offers)
    for seat, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seat)
    api_test(table, num_cycles=100 if offers else 1000)
    seed_test(lambda: env(players, offers=offers), num_cycles=50)


def test_pettingzoos_render_check():
    render_test(env)


def test_the_winners_share_the_reward():
    table = started()
    last = play_out(table)
    best = nk.winners(table.game_state)
    assert last == {f"player_{s}": ((s in best) / len(best), True, False) for s in range(4)}
    assert not table.agents


def test_the_turn_limit_truncates():
    table = started(players=2, edition=house_rules(max_turns=0))
    assert play_out(table) == {"player_0": (0.5, False, True), "player_1": (0.5, False, True)}


def test_an_unseeded_reset_draws_from_the_seeded_generator():
    one, other = started(seed=5), started(seed=np.int64(5))
    first = one.game_state
    one.reset()
    other.reset()
    assert first != one.game_state == other.game_state


@pytest.mark.parametrize("action", [END_TURN, 142, None, 0.0])
def test_a_bad_action_raises_and_changes_nothing(action):
    table = started()
    before = table.game_state
    with pytest.raises(nk.IllegalAction):
        table.step(action)
    assert table.game_state is before
    table.step(np.array(ROLL))
    assert table.game_state.ply == 1


def test_only_the_selected_agent_has_a_choice():
    table = started(players=2)
    table.unwrapped.game_state = twins()[0]
    assert nk.legal_actions(table.game_state, 1) == (nk.Withdraw(1),)
    assert not table.observe("player_1")["action_mask"].any()


def test_an_agent_is_given_no_secret():
    given, own = [], []
    for twin in twins():
        table = started(players=2, render_mode="ansi")
        table.unwrapped.game_state = twin
        during = table.observe("player_0")
        table.step(DECLINE)
        given.append((during, table.last(), table.render()))
        own.append(table.observe("player_1"))
        assert table.render() == to_text(nk.observe(table.game_state, 0))
    assert data_equivalence(*given, exact=True)
    assert not data_equivalence(*own)


def test_a_pickled_environment_goes_on_alike():
    table = started(edition=house_rules(max_turns=8))
    copy = pickle.loads(pickle.dumps(table))
    assert play_out(copy) == play_out(table)
    assert copy.game_state == table.game_state


def test_bad_arguments():
    with pytest.raises(nk.SetupError, match="render_mode"):
        env(render_mode="video")
    with pytest.raises(nk.SetupError, match="seed"):
        started(seed=-1)
    with pytest.raises(nk.IllegalAction, match="player_0, player_1"):
        started().observe(0)


def test_the_state_is_every_seats_observation():
    table = env(players=2)
    table.reset(options={"state": twins()[0]})
    assert table.game_state == twins()[0]
    seen = [table.observe(agent)["observation"] for agent in ("player_0", "player_1")]
    assert np.array_equal(table.state(), np.concatenate(seen))
    assert table.state() in table.state_space


def test_skipping_forced_moves_plays_the_same_game_with_only_its_choices():
    def choices(**arguments):
        table, masks = started(players=2, **arguments), []
        while not table.game_state.is_over:
            masks.append(table.last()[0]["action_mask"].tolist())
            table.step(np.flatnonzero(masks[-1])[-1])
        assert table.last()[-1] == {"scores": nk.scores(table.game_state)}
        return masks, table.game_state

    (every, end), (some, same_end) = choices(), choices(skip_forced=True)
    assert some == [mask for mask in every if sum(mask) > 1] != every
    assert end == same_end


def test_a_game_with_no_choice_still_has_one_step():
    table = started(players=2, edition=house_rules(max_turns=0), skip_forced=True)
    assert not any(table.truncations.values())
    table.step(END_TURN)
    assert all(table.truncations.values())


def test_an_unknown_option_warns():
    with pytest.warns(UserWarning, match="ignores the option 'seat'"):
        env().reset(options={"seat": 1})
