"""The OpenSpiel game."""

import copy
import json
import pickle
import random
from functools import partial

import numpy as np
import pyspiel
import pytest
from hypothesis import given, settings
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

import nookopoly as nk
import nookopoly.adapters.openspiel
from nookopoly.testing import editions, position
from tests.depth import sized
from tests.extras.adapters.helpers import DECLINE, END_TURN, ROLL, house_rules, twins


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    def load(edition=None, **params):
        if edition:
            path = tmp_path_factory.mktemp("edition") / "house rules.json"
            path.write_text(json.dumps(nk.to_dict(edition)))
            params["edition"] = str(path)
        return pyspiel.load_game("nookopoly", params)

    return load


def placed(game, game_state):
    state = game.new_initial_state()
    state.game_state = game_state
    return state


def advance(state, steps, seed=0):
    rng = random.Random(seed)
    while steps and not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        steps -= 1
    return state


def given_to(state, player):
    """The strings and tensors, and then the legal actions."""
    actions = [] if state.is_chance_node() else state.legal_actions(player)
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.information_state_tensor(player),
        state.observation_tensor(player),
        [(index, state.action_to_string(player, index)) for index in actions],
    )


def test_openspiels_own_checks_on_the_standard_game(load):
    game = load(sized(None, house_rules(max_turns=20)))
    assert game.get_type().chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC
    assert game.num_players() == 4
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(("players", "offers"), [(2, False), (3, True)])
def test_openspiels_own_checks_on_another_edition(load, players, offers):
    game = load(house_rules(max_turns=6), players=players, offers=offers)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("edition", "simulations"),
    [
        (sized(None, house_rules(decoration_limit=2)), 2),
        (house_rules(decoration_limit=1), sized(8, 3)),
    ],
)
def test_ismcts_plays_a_whole_game(load, monkeypatch, edition, simulations):
    seeds = iter(range(10**6))
    sampler = pyspiel.UniformProbabilitySampler
    monkeypatch.setattr(pyspiel, "UniformProbabilitySampler", lambda *a: sampler(next(seeds), *a))
    game, rng = load(edition, players=2), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.0, simulations, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(outcomes, p=odds))
        else:
            state.apply_action(bot.step(state))
    best = nk.winners(state.game_state)
    assert not state.game_state.truncated
    assert state.returns() == [(seat in best) / len(best) for seat in range(2)]


def test_sixteen_chance_nodes_give_the_seed(load):
    state = load().new_initial_state()
    for byte in range(16):
        assert state.chance_outcomes() == [(outcome, 1 / 256) for outcome in range(256)]
        state.apply_action(byte)
    assert state.game_state == nk.new_game(seed=0x000102030405060708090A0B0C0D0E0F)
    assert state.current_player() == state.game_state.to_act


@pytest.mark.parametrize(
    ("seat", "faces"),
    [
        ({}, {"bug": 1 / 6, "fish": 1 / 6, "fossil": 1 / 6, "fruit": 1 / 6, "wild": 2 / 6}),
        ({"position": "jail", "in_jail": True}, {None: 1}),
    ],
)
def test_a_roll_is_a_chance_node_with_exact_odds(load, seat, faces):
    start = position(seat)
    state = placed(load(players=2), start).child(ROLL)
    rolls = {nk.Dice(n, face): odds / 6 for n in range(1, 7) for face, odds in faces.items()}
    assert state.is_chance_node()
    for (outcome, odds), dice in zip(state.chance_outcomes(), rolls, strict=True):
        assert odds == pytest.approx(rolls[dice], rel=1e-15)
        assert state.action_to_string(outcome) == repr(dice)
        assert state.child(outcome).game_state == nk.apply(start, nk.Roll(0), dice=dice)


def test_a_player_is_given_no_secret(load):
    one, other = (placed(load(players=2, offers=True), twin) for twin in twins())
    assert given_to(one, 0) == given_to(other, 0)
    mine = zip(given_to(one, 1)[:4], given_to(other, 1)[:4], strict=True)
    assert all(here != there for here, there in mine)


def test_the_seed_is_kept_from_the_players_while_it_is_dealt(load):
    one, other = (load().new_initial_state().child(byte) for byte in (1, 2))
    assert given_to(one, 0) == given_to(other, 0)


def test_the_information_string_is_the_view(load):
    state = advance(load().new_initial_state(), 100)
    view = nk.view_from_dict(json.loads(state.information_state_string(1)))
    assert view == nk.observe(state.game_state, 1)


def test_a_public_observation_is_a_spectators_view(load):
    game, kind = load(players=2), partial(pyspiel.IIGObservationType, perfect_recall=False)
    observer = make_observation(game, kind(private_info=pyspiel.PrivateInfoType.NONE))
    state = placed(game, twins()[0])
    observer.set_from(state, 1)
    assert observer.dict["tokens"].any()
    assert not observer.dict["hand"].any()
    assert json.loads(observer.string_from(state, 1))["me"] is None
    with pytest.raises(nk.SetupError, match="one seat's secrets"):
        make_observation(game, kind(private_info=pyspiel.PrivateInfoType.ALL_PLAYERS))


def test_a_private_observation_holds_only_the_seats_own(load):
    game = load(players=2)
    kind = pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    one, other = (make_observation(game, kind).string_from(placed(game, t), 0) for t in twins())
    assert one == other
    assert json.loads(one).keys() == {"viewer", "me", "offered"}
    assert json.loads(one)["me"]["open_cards"] == ["first-dig"]


def test_openspiel_writes_a_playthrough(load):
    game = load(house_rules(max_turns=2), players=2)
    assert "IsTerminal() = True" in generate_playthrough.playthrough(str(game), None, seed=0)


@pytest.mark.parametrize("steps", [5, 17, 200])  # the deal, the first roll, and mid-game
def test_a_resampled_state_keeps_the_view_and_nothing_else(load, steps):
    state = advance(load().new_initial_state(), steps)
    one, other = (state.resample_from_infostate(1, random.Random(n).random) for n in (1, 2))
    assert given_to(one, 1) == given_to(state, 1)
    assert (one.current_player(), one.history()) == (state.current_player(), [])
    assert len({advance(each, 20).game_state.piles for each in (state, one, other)}) == 3


@pytest.mark.parametrize("steps", [5, 17, 200])
@pytest.mark.parametrize(
    "duplicate",
    [
        pyspiel.State.clone,
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: state.get_game().deserialize_state(state.serialize()),
    ],
)
def test_a_copy_goes_on_alike_and_apart(load, steps, duplicate):
    state = advance(load().new_initial_state(), steps)
    twin = advance(duplicate(state), 30)
    assert len(state.history()) == steps
    advance(state, 30)
    assert (twin.game_state, twin.history()) == (state.game_state, state.history())


def test_a_clone_copies_no_game(load):
    state = advance(load().new_initial_state(), 50)
    assert state.clone().game_state is copy.deepcopy(state).game_state is state.game_state


def test_a_pickled_game_keeps_its_parameters(load):
    game = pickle.loads(pickle.dumps(load(house_rules(starting_bells=3), players=2)))
    players = advance(game.new_initial_state(), 16).game_state.players
    assert [player.bells for player in players] == [3, 3]


@settings(max_examples=sized(25))
@given(edition=editions())
def test_no_game_outlasts_the_stated_maximum(load, edition):
    game = load(edition, players=edition.rules.max_players, offers=True)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])  # an offer, whenever there is one
    chances = sum(move.player < 0 for move in state.full_history())
    assert chances <= game.max_chance_nodes_in_history()
    assert state.move_number() - chances <= game.max_game_length()
    assert len(state.observation_tensor(0)) == game.observation_tensor_size()


@pytest.mark.parametrize(
    ("steps", "index"), [(0, 256), (16, END_TURN), (16, 142), (17, 0), (17, 256), (17, 999)]
)
def test_a_bad_action_raises_and_changes_nothing(load, steps, index):
    state = advance(load().new_initial_state(), steps)
    before = state.serialize()
    with pytest.raises(nk.IllegalAction):
        state.apply_action(index)
    assert state.serialize() == before


def test_no_action_follows_the_end(load):
    state = advance(load(house_rules(max_turns=0), players=2).new_initial_state(), 18)
    assert (state.returns(), state.game_state.truncated) == ([0.5, 0.5], True)
    with pytest.raises(nk.IllegalAction, match="over"):
        state.apply_action(END_TURN)


def test_bad_parameters(load, tmp_path):
    with pytest.raises(nk.SetupError, match="2 to 4"):
        load(players=5)
    with pytest.raises(nk.EditionError, match="missing"):
        pyspiel.load_game("nookopoly", {"edition": str(tmp_path / "missing.toml")})
    with pytest.raises(nk.SetupError, match="cannot serialize"):
        pyspiel.load_game("nookopoly", {"edition": "a,b.toml"})
    with pytest.raises(nk.SetupError, match="max_turns"):
        load(house_rules(max_turns=10**6, offers_per_turn=10**6), offers=True)


def test_openspiels_own_checks_with_perfect_recall(load):
    game = load(house_rules(max_turns=6), players=2, offers=True, perfect_recall=True)
    assert not game.get_type().provides_information_state_tensor
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_perfect_recall_tells_apart_two_ways_to_one_view(load):
    def after_a_refusal(price, **params):
        game = load(players=2, offers=True, **params)
        state = advance(game.new_initial_state(), 16)
        state.game_state = position({"tokens": [("fish", "orange", 5)]}, {})
        offer = nk.Offer(0, 1, state.game_state.players[0].tokens, ask_bells=price)
        state = state.child(game.encoding.encode(offer)).child(DECLINE)
        return [state.information_state_string(seat) for seat in range(2)]

    assert after_a_refusal(1) == after_a_refusal(2)
    one, other = (after_a_refusal(price, perfect_recall=True) for price in (1, 2))
    assert one[0] != other[0]
    assert one[1] != other[1]


def test_perfect_recall_holds_no_secret_of_another(load):
    def after_a_refusal(value):
        game = load(players=2, offers=True, perfect_recall=True)
        state = advance(game.new_initial_state(), 16)
        state.game_state = position({"tokens": [("fish", "orange", value)]}, {})
        offer = nk.Offer(0, 1, state.game_state.players[0].tokens, ask_bells=1)
        return state.child(game.encoding.encode(offer)).child(DECLINE)

    one, other = after_a_refusal(5), after_a_refusal(6)
    assert one.information_state_string(1) == other.information_state_string(1)
    assert one.information_state_string(0) != other.information_state_string(0)
    guess, same = (s.resample_from_infostate(1, random.Random(0).random) for s in (one, other))
    assert guess.information_state_string(0) == same.information_state_string(0)
    assert guess.information_state_string(1) == one.information_state_string(1)


def test_what_is_recalled_only_grows_and_an_observation_stays_the_view(load):
    early = advance(load(perfect_recall=True).new_initial_state(), 60)
    late = advance(pickle.loads(pickle.dumps(early)), 40)
    before, after = (json.loads(state.information_state_string(1)) for state in (early, late))
    assert (len(before["steps"]), len(after["steps"])) == (60 - 16, 100 - 16)
    assert (after["start"], after["steps"][:44]) == (before["start"], before["steps"])
    assert after["view"] == json.loads(late.observation_string(1))
    own = [move.action for move in late.full_history() if move.player == 1]
    assert [step["action"] for step in after["steps"] if step["action"] is not None] == own
