"""The Gymnasium environment."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given, settings

import nookopoly as nk
from nookopoly.adapters.gymnasium import env
from nookopoly.bots import BotError, greedy_bot, random_bot
from nookopoly.render import to_text
from nookopoly.testing import editions, position
from tests.depth import sized
from tests.extras.adapters.helpers import (
    ACCEPT,
    DECLINE,
    END_TURN,
    ROLL,
    WITHDRAW,
    house_rules,
    twins,
)

ID = "nookopoly.adapters.gymnasium:Nookopoly-v1"

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:.*ERROR. ")  # a worker's


def started(seed=0, **arguments):
    game = env(**arguments)
    game.reset(seed=seed)
    return game


def play_out(game):
    """The last reward, termination and truncation of random play."""
    rng = np.random.default_rng(0)
    while True:
        assert game.game_state.to_act == game.seat
        action = rng.choice(np.flatnonzero(game.action_masks()))
        observation, reward, terminated, truncated, info = game.step(action)
        assert observation in game.observation_space
        assert np.array_equal(info["action_mask"], game.action_masks())
        assert not info["illegal_action"]
        if terminated or truncated:
            return reward, terminated, truncated
        assert reward == 0


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"players": 2, "offers": True, "seat": 1, "render_mode": "ansi"},
        {"players": 3, "opponents": [greedy_bot, random_bot], "edition": house_rules(markers=2)},
    ],
)
def test_gymnasiums_own_checks(arguments):
    game = env(**arguments)
    game.action_space.seed(0)
    check_env(game)


def test_the_reward_is_the_share_of_the_win():
    game = started()
    outcome = play_out(game)
    best = nk.winners(game.game_state)
    assert outcome == ((game.seat in best) / len(best), True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(ROLL)


@settings(max_examples=sized(20))
@given(editions())
def test_any_edition_is_played_to_the_end(edition):
    game = started(players=edition.rules.max_players, edition=edition, offers=True)
    _, terminated, truncated = play_out(game)
    assert game.game_state.is_over
    assert (terminated, truncated) == (not game.game_state.truncated, game.game_state.truncated)


@pytest.mark.parametrize("seat", range(4))
def test_a_game_that_ends_before_the_learners_turn_still_asks_it_in_the_last_call(seat):
    game = started(seat=seat, edition=house_rules(max_turns=0))
    assert game.step(END_TURN)[1:4] == (0.25, False, True)


def test_a_masked_out_action_changes_nothing_and_is_flagged():
    game = env()
    before, info = game.reset(seed=0)
    state = game.game_state
    assert not info["illegal_action"]
    after, *outcome, info = game.step(WITHDRAW)
    assert (outcome, info["illegal_action"]) == ([0, False, False], True)
    assert np.array_equal(before, after)
    assert game.game_state is state
    assert play_out(game) == play_out(twin := started())
    assert game.game_state == twin.game_state


def test_a_hundred_masked_out_actions_in_a_row_truncate():
    game = started()
    assert not any(game.step(WITHDRAW)[3] for _ in range(99))
    assert not game.step(ROLL)[4]["illegal_action"]
    assert not any(game.step(WITHDRAW)[3] for _ in range(99))
    assert game.step(WITHDRAW)[1:4] == (0, False, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(WITHDRAW)
    game.reset()
    assert not game.step(WITHDRAW)[3]
    assert started(max_illegal=1).step(WITHDRAW)[3]


def test_an_action_outside_the_space_raises():
    with pytest.raises(nk.IllegalAction, match="0 to 141"):
        started().step(142)


def test_an_unseeded_reset_draws_from_the_environments_generator():
    games = [env(), env()]
    for game in games:
        game.np_random = np.random.default_rng(3)
        game.reset()
    first = games[0].game_state
    assert games[1].game_state == first
    games[0].reset()
    assert games[0].game_state != first


def test_the_seat_and_the_first_player_vary():
    game, starts = started(players=2), set()
    for _ in range(40):
        game.reset()
        starts.add((game.seat, game.game_state.ply == 0))
    assert starts == {(0, False), (0, True), (1, False), (1, True)}


def test_the_opponents_sit_from_the_learners_left_on():
    seats = {}

    def bot(name):
        def move(view, rng):
            seats.setdefault(name, set()).add(view.viewer)
            return random_bot(view, rng)

        return move

    play_out(started(seat=2, opponents=map(bot, "abc"), edition=house_rules(max_turns=8)))
    assert seats == {"a": {3}, "b": {0}, "c": {1}}


def test_the_learner_answers_a_bots_offer_without_offers_of_its_own():
    def haggler(view, rng):
        offers = [a for a in nk.legal_actions(view, offers=True) if isinstance(a, nk.Offer)]
        return rng.choice(offers or view.actions)

    game = started(players=2, opponents=haggler)
    while not isinstance(game.game_state.phase, nk.OfferPhase):
        game.step(game.action_masks().argmax())
    assert np.flatnonzero(game.action_masks()).tolist() == [ACCEPT, DECLINE]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, rng: 1 / 0, "ZeroDivisionError"),
        (lambda view, rng: None, "moved illegally, with None: Expected an action"),
        (lambda view, rng: nk.Offer(0, 1, ask=view.players[1].tokens[:1]), "its own seat"),
    ],
)
def test_a_failing_bot_is_named_and_ends_the_episode(bot, cause):
    failing = []
    game = started(
        players=2, seat=0, opponents=lambda *given: (bot if failing else random_bot)(*given)
    )
    game.game_state = nk.apply(twins()[0], nk.Decline(0))
    failing.append(True)
    with pytest.raises(BotError, match=f"in seat 1 .*{cause}"):
        play_out(game)
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(ROLL)


def test_the_learner_is_given_no_secret():
    given = []
    for twin in twins():
        game = started(players=2, seat=0, render_mode="ansi")
        game.game_state = twin
        given.append((game.step(ROLL), game.step(DECLINE), game.action_masks(), game.render()))
        assert game.render() == to_text(nk.observe(game.game_state, 0))
    assert data_equivalence(*given, exact=True)


def test_the_human_mode_prints_each_position(capsys):
    game = started(render_mode="human")
    assert capsys.readouterr().out == to_text(nk.observe(game.game_state, game.seat)) + "\n"


def test_a_pickled_environment_goes_on_alike():
    game = started(edition=house_rules(max_turns=20), opponents=greedy_bot)
    copy = pickle.loads(pickle.dumps(game))
    assert play_out(copy) == play_out(game)
    assert copy.game_state == game.game_state


def test_vector_environments_agree_across_processes():
    def run(mode, **options):
        short = house_rules(max_turns=4)
        games = gymnasium.make_vec(ID, 2, mode, vector_kwargs=options, edition=short)
        steps = [games.reset(seed=0)]
        for _ in range(20):
            steps.append(games.step(steps[-1][-1]["action_mask"].argmax(axis=1)))
        games.close()
        return steps

    steps = run("sync")
    assert np.sum([truncated for _, _, _, truncated, _ in steps[1:]], axis=0).min() >= 2
    assert data_equivalence(run("async", context="spawn"), steps, exact=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": [random_bot]}, "a list of 3"),
        ({"opponents": "gredy"}, "No bot is named 'gredy'. The names are random, greedy"),
        ({"opponents": {"greedy"}}, "a list"),
        ({"skip_forced": "no"}, "True or False"),
        ({"opponents": [1, 2, 3]}, "callable"),
        ({"seat": 4}, "0 to 3"),
        ({"seat": 1.0}, "0 to 3"),
        ({"max_illegal": 0}, "1 or more"),
        ({"render_mode": "video"}, "render_mode"),
        ({"seed": "7"}, "seed"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(nk.SetupError, match=cause):
        started(**arguments)


def test_nothing_works_before_a_reset():
    game = env(render_mode="ansi")
    for call in (lambda: game.step(ROLL), game.action_masks, game.render):
        with pytest.raises(gymnasium.error.ResetNeeded):
            call()


def test_bots_are_taken_by_name():
    named = started(players=3, opponents=["greedy", random_bot])
    given = started(players=3, opponents=[greedy_bot, random_bot])
    assert (play_out(named), named.game_state) == (play_out(given), given.game_state)


@pytest.mark.parametrize("make", [env, lambda **arguments: gymnasium.make(ID, **arguments)])
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"players": np.int64(3), "opponents": (greedy_bot, "random"), "offers": np.True_},
        {"edition": house_rules(starting_bells=3), "opponents": greedy_bot, "skip_forced": True},
    ],
)
def test_a_spec_goes_to_json_and_back(make, arguments):
    game = make(**arguments)
    again = gymnasium.make(EnvSpec.from_json(game.spec.to_json()))
    assert data_equivalence(again.reset(seed=1), game.reset(seed=1), exact=True)
    assert again.unwrapped.game_state == game.unwrapped.game_state


def test_gymnasium_collects_frames_of_one_size():
    game = gymnasium.make(ID, render_mode="rgb_array_list", seat=0)
    game.reset(options={"state": position({}, {}, {}, {"tokens": [("fish", "orange", 5)]})})
    game.step(ROLL)
    before, after = game.render()
    assert (before.shape, before.dtype) == (after.shape, np.uint8) == ((896, 976, 3), np.uint8)
    assert (before != after).any()


@pytest.mark.parametrize(
    ("error", "cause", "opponents", "action"),
    [
        (nk.IllegalAction, "0 to 141", "random", 999),
        (BotError, "seat 1", lambda *_: 1 / 0, END_TURN),
    ],
)
def test_an_error_in_a_worker_arrives_as_itself(error, cause, opponents, action):
    games = gymnasium.make_vec(ID, 1, "async", players=2, seat=0, opponents=opponents)
    games.reset(options={"state": nk.apply(position({}, {}), nk.Roll(0), dice=nk.Dice(1, "bug"))})
    with pytest.raises(error, match=cause):
        games.step([action])
    games.close(terminate=True)


def test_skipping_forced_moves_plays_the_same_game_with_only_its_choices():
    def choices(**arguments):
        game, masks, over = started(**arguments), [], False
        while not over:
            masks.append(game.action_masks())
            _, reward, over, _, info = game.step(np.flatnonzero(masks[-1])[-1])
        assert tuple(info["scores"]) == nk.scores(game.game_state)
        return [mask.tolist() for mask in masks], reward, info["seat"], game.game_state

    (every, *end), (some, *same_end) = choices(), choices(skip_forced=True)
    assert some == [mask for mask in every if sum(mask) > 1] != every
    assert end == same_end


def test_a_game_with_no_choice_still_has_one_step():
    game = started(edition=house_rules(max_turns=0), skip_forced=True)
    assert game.step(END_TURN)[1:4] == (0.25, False, True)


def test_a_reset_may_start_from_a_state():
    state, game = nk.new_game(seed=1, first_player=2), env()
    game.reset(options={"state": state})
    assert (game.game_state, game.seat) == (state, 2)
    fixed = env(seat=3)
    fixed.reset(options={"state": state})
    assert (fixed.game_state.to_act, fixed.game_state.shop) == (3, state.shop)


def test_a_state_that_cannot_start_an_episode_is_refused():
    edition = house_rules(max_turns=0)
    last = nk.apply(nk.new_game(2, seed=0, edition=edition), nk.EndTurn(0))
    for state, cause in [
        (last, "ends before seat 0 has a move"),
        (nk.apply(last, nk.EndTurn(1)), "is over"),
        (nk.new_game(2, seed=0), "another edition"),
        (nk.new_game(3, seed=0, edition=edition), "for 2 players"),
        (nk.observe(last, 0), "must be a GameState"),
    ]:
        with pytest.raises(nk.SetupError, match=cause):
            env(2, edition=edition, seat=0).reset(options={"state": state})


def test_an_unknown_option_warns():
    with pytest.warns(UserWarning, match="ignores the option 'seat'"):
        env().reset(options={"seat": 1})
