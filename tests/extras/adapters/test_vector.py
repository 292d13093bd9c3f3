"""The vector environment on the compiled rules."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, RecordEpisodeStatistics

import nookopoly as nk
from nookopoly.adapters import gymnasium as single
from nookopoly.adapters.vector import env
from nookopoly.bots import greedy_bot
from nookopoly.render import to_text
from tests.extras.adapters.helpers import END_TURN, ROLL, WITHDRAW, house_rules

ID = "nookopoly.adapters.gymnasium:NookopolyVector-v1"
CHOICE = {"id": "card", "effect": "choose", "options": [{"effect": "roll"}, {"effect": "nothing"}]}

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:The Python rules play")


def last_legal(observations, masks):
    return masks.shape[-1] - 1 - masks[..., ::-1].argmax(-1)


def first_legal(observations, masks):
    return masks.argmax(-1)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("skip_forced", [False, True])
@pytest.mark.parametrize(
    "changes",
    [
        {"rules": {"decoration_limit": 1}},
        {"rules": {"max_turns": 15}, "chance_cards": [CHOICE]},  # on the Python rules
    ],
)
def test_each_game_is_that_of_the_single_environment(changes, skip_forced, mode):
    edition, policies = (
        nk.edition_from_dict({"extends": "standard", **changes}),
        [last_legal, first_legal],
    )
    common = {"players": 3, "edition": edition, "skip_forced": skip_forced}
    games = env(4, opponents=policies, autoreset_mode=mode, **common)
    observations, info = games.reset(seed=0)
    bots, singles = [*map(games.encoding.bot, policies)], {}
    for index, seat in enumerate(info["seat"]):
        singles[index] = single.env(opponents=bots, seat=seat, **common)
        first, _ = singles[index].reset(options={"state": games.game_state(index)})
        assert np.array_equal(first, observations[index])
    while singles:
        actions = last_legal(observations, info["action_mask"])
        observations, *outcome, info = games.step(actions)
        assert observations in games.observation_space
        for index, game in [*singles.items()]:
            observation, *expected, own = game.step(actions[index])
            assert [part[index] for part in outcome] == expected
            seen, facts, over = observations, info, game.game_state.is_over
            if over and mode == "SameStep":
                seen, facts = info["final_obs"], info["final_info"]
            else:
                assert np.array_equal(info["action_mask"][index], own["action_mask"])
            assert np.array_equal(seen[index], observation)
            if over:
                assert facts["_scores"][index]
                assert np.array_equal(facts["scores"][index], own["scores"])
                assert facts["seat"][index] == own["seat"]
                assert facts["illegal_action"][index] == own["illegal_action"]
                del singles[index]


def test_the_id_gives_it_and_the_old_id_does_not():
    games = gymnasium.make_vec(ID, 3, opponents="greedy")
    again = gymnasium.make_vec(EnvSpec.from_json(games.spec.to_json()))
    assert type(games) is type(env())
    assert data_equivalence(games.reset(seed=1), again.reset(seed=1), exact=True)
    assert not data_equivalence(games.reset(), again.reset(seed=1), exact=True)
    assert type(gymnasium.make_vec("Nookopoly-v1", 2)) is gymnasium.vector.SyncVectorEnv
    assert gymnasium.make(ID).reset()[0].shape == (665,)


def test_the_step_after_an_end_only_resets_and_gymnasiums_wrappers_follow():
    games = env(2, edition=house_rules(max_turns=0))
    games = RecordEpisodeStatistics(NormalizeObservation(games))
    games.reset(seed=0)
    for _ in range(2):
        _, rewards, _, truncated, infos = games.step([END_TURN] * 2)
        assert (rewards.tolist(), truncated.tolist()) == ([0.25] * 2, [True] * 2)
        assert (infos["episode"]["r"][1], infos["episode"]["l"][1]) == (0.25, 1)
        _, rewards, _, truncated, infos = games.step([END_TURN] * 2)
        assert not any([*rewards, *truncated, *infos["illegal_action"]])


def test_gymnasium_turns_its_infos_into_a_list():
    games = DictInfoToList(env(2, edition=house_rules(max_turns=0)))
    games.reset(seed=0)
    *_, infos = games.step([END_TURN] * 2)
    assert [info["scores"].tolist() for info in infos] == [[0] * 4] * 2
    *_, infos = games.step([END_TURN] * 2)
    assert [(info["illegal_action"], "scores" in info) for info in infos] == [(False, False)] * 2


@pytest.mark.parametrize("opponents", ["random", first_legal, [first_legal, "greedy", "random"]])
def test_a_game_with_no_choice_still_has_a_step(opponents):
    edition = house_rules(max_turns=0)
    games = env(
        8, edition=edition, opponents=opponents, skip_forced=True, autoreset_mode="SameStep"
    )
    games.reset(seed=0)
    for _ in range(3):
        assert games.step([END_TURN] * 8)[1].tolist() == [0.25] * 8


def test_compiled_opponents_sit_from_the_learners_left_on():
    games = env(200, 3, opponents=[greedy_bot, "random"], autoreset_mode="SameStep")
    observations, info = games.reset(seed=0)
    seats, leads = info["seat"], []
    assert set(seats) == {0, 1, 2}
    while len(leads) < 200:
        observations, *_, info = games.step(last_legal(observations, info["action_mask"]))
        for index in np.flatnonzero(info.get("_final_info", [])):
            _, left, right = np.roll(info["final_info"]["scores"][index], -seats[index])
            leads.append(left > right)
    assert np.mean(leads) > 0.7


def test_masked_out_actions_change_nothing_until_they_truncate():
    games, state = env(2, max_illegal=2, autoreset_mode="SameStep"), nk.new_game(seed=0)
    before, _ = games.reset(options={"state": state})
    *_, truncated, info = games.step([WITHDRAW, ROLL])
    assert (info["illegal_action"].tolist(), truncated.any()) == ([True, False], False)
    assert [games.game_state(index) for index in range(2)] == [
        state,
        nk.apply(state, nk.Roll(state.to_act)),
    ]
    _, rewards, terminated, truncated, info = games.step([WITHDRAW, WITHDRAW])
    assert (rewards.any(), terminated.any(), truncated.tolist()) == (False, False, [True, False])
    assert np.array_equal(info["final_obs"][0], before[0])
    assert games.game_state(0) != state
    assert games.step([WITHDRAW, WITHDRAW])[3].tolist() == [False, True]


@pytest.mark.parametrize("actions", [[0], [0, 142], [0, -1], [0.0, 0.0], [0, [0]], None])
def test_an_action_outside_the_space_moves_no_game(actions):
    games = env(2)
    games.reset(seed=0)
    state = games.game_state(0)
    with pytest.raises(nk.IllegalAction, match="0 to 141 for each of 2 games"):
        games.step(actions)
    assert games.game_state(0) == state


def test_a_failing_policy_is_named_and_needs_a_reset():
    games = env(2, seat=0, opponents=lambda observations, masks: [WITHDRAW] * len(masks))
    with pytest.raises(nk.IllegalAction, match="opponents' policy"):
        games.reset(options={"state": nk.new_game(seed=0, first_player=1)})
    with pytest.raises(gymnasium.error.ResetNeeded):
        games.step([ROLL, ROLL])


def test_each_game_may_start_from_its_own_state_and_is_drawn_for_its_learner():
    states = [nk.new_game(seed=seat, first_player=seat) for seat in (1, 3)]
    games = env(2, render_mode="ansi")
    assert games.reset(options={"state": states})[1]["seat"].tolist() == [1, 3]
    assert games.render() == tuple(to_text(nk.observe(state, state.to_act)) for state in states)
    with pytest.raises(nk.SetupError, match="a list of 2"):
        games.reset(options={"state": states[:1]})


@pytest.mark.parametrize("opponents", ["random", first_legal])
def test_a_state_that_leaves_the_learner_no_move_is_refused(opponents):
    edition = house_rules(max_turns=0)
    last = nk.apply(nk.new_game(2, seed=0, edition=edition), nk.EndTurn(0))
    with pytest.raises(nk.SetupError, match="ends before"):
        env(2, 2, edition=edition, seat=0, opponents=opponents).reset(options={"state": last})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"num_envs": 0}, "num_envs"),
        ({"opponents": "search"}, '"random", "greedy" or a policy'),
        ({"opponents": ["greedy"]}, "a list of 3"),
        ({"seat": 4}, "0 to 3"),
        ({"autoreset_mode": "Disabled"}, "NextStep"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(nk.SetupError, match=cause):
        env(**arguments)


def test_a_policy_is_asked_only_where_it_has_a_choice():
    counts = []

    def policy(observations, masks):
        counts.extend(masks.sum(1))
        return first_legal(observations, masks)

    games = env(8, opponents=policy)
    _, info = games.reset(seed=0)
    for _ in range(30):
        *_, info = games.step(first_legal(None, info["action_mask"]))
    assert min(counts) == 2


@pytest.mark.parametrize("make", [env, lambda **arguments: gymnasium.make_vec(ID, **arguments)])
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"num_envs": np.int64(2), "players": 3, "opponents": (greedy_bot, "random")},
        {"edition": house_rules(starting_bells=3), "autoreset_mode": AutoresetMode.SAME_STEP},
    ],
)
def test_a_spec_goes_to_json_and_back(make, arguments):
    games = make(**arguments)
    again = gymnasium.make_vec(EnvSpec.from_json(games.spec.to_json()))
    assert data_equivalence(again.reset(seed=1), games.reset(seed=1), exact=True)
    assert (again.game_state(-1), again.metadata) == (games.game_state(-1), games.metadata)


def test_a_pickled_environment_goes_on_alike():
    games = env(2, edition=house_rules(max_turns=4))
    games.reset(seed=[1, 2])
    copy = pickle.loads(pickle.dumps(games))
    for _ in range(20):
        actions = games.action_masks().argmax(1)
        assert data_equivalence(copy.step(actions), games.step(actions), exact=True)
