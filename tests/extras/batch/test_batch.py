"""What a caller of Batch and Arena can count on, whatever they pass."""

import copy

import numpy as np
import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.batch import Batch
from nookopoly.batch.arena import Arena
from nookopoly.compiled.terms import CALLER
from tests.extras.compiled.editions import changed
from tests.extras.compiled.lockstep import assert_shows, lockstep, random_actions, started

SHORT = changed(rules={"max_turns": 9})
INTERPRETED = changed(rules={"max_turns": 9, "tie_break": ["bells"]})
either_rules = pytest.mark.parametrize("edition", [SHORT, INTERPRETED], ids=["compiled", "python"])


def states_of(batch):
    return [batch.state(index) for index in range(len(batch))]


@either_rules
@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([0, 0, 3], "wrong_phase"),
        ([0, 0, 4], "wrong_phase"),
        ([0, 0, -1], "malformed"),
        ([0, 142, 0], "malformed"),
        ([0, 0, 2**32], "malformed"),
        ([0, 0, 2**70], "malformed"),
        (np.array([0, 0, 2**64 - 142], np.uint64), "malformed"),
        ([0, 0], "malformed"),
        ([[0], [0], [0]], "malformed"),
        ([0, [0], 0], "malformed"),
        ([0.0, 0.0, 0.0], "malformed"),
        ([False] * 3, "malformed"),
        (0, "malformed"),
        (None, "malformed"),
        ("000", "malformed"),
    ],
)
def test_a_bad_action_moves_no_game(edition, actions, code):
    batch = Batch(3, edition=edition, seed=0)
    before = states_of(batch)
    with pytest.raises(nk.IllegalAction) as refusal:
        batch.step(actions)
    assert refusal.value.code == code
    assert_shows(batch, before)


def test_a_refusal_names_the_game():
    with pytest.raises(nk.IllegalAction, match="Action 3 is illegal in game 1"):
        Batch(2).step([0, 3])


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i4", "u8"])
def test_any_array_of_integers_will_do(dtype):
    batch = Batch(3, seed=0)
    actions = np.zeros(6, dtype)[::-2]
    actions.flags.writeable = False
    batch.step(actions)
    assert [state.ply for state in states_of(batch)] == [1, 1, 1]


@either_rules
def test_arrays_are_the_callers_own(edition):
    batch = Batch(2, edition=edition, seed=0)
    states, kept = states_of(batch), batch.observations
    first = kept.copy()
    for name in ("masks", "to_act", "seeds", "observations"):
        getattr(batch, name)[...] = 1
        assert not (getattr(batch, name) == 1).all()
    with pytest.raises(nk.IllegalAction):
        batch.step([3, 3])
    kept = batch.observations
    lockstep(batch, 5, states)
    assert np.array_equal(kept, first)


@pytest.mark.parametrize(
    "arguments",
    [{"size": 0}, {"size": 2.0}, {"size": True}, {"players": 5}, {"threads": 0}, {"seed": "a"}],
)
def test_a_bad_argument_is_a_setup_error(arguments):
    with pytest.raises(nk.SetupError):
        Batch(**{"size": 2} | arguments)


def test_a_game_is_found_as_in_a_list():
    batch = Batch(2)
    assert batch.state(np.int8(-1)) == started(batch, 1)
    for index in (2, -3, 2**80):
        with pytest.raises(IndexError):
            batch.state(index)
    with pytest.raises(TypeError):
        batch.state(0.0)


@either_rules
@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_played_out_games_stay_over_until_a_reset(edition, policy):
    batch = Batch(3, edition=edition, seed=1)
    starts, outcome = states_of(batch), batch.play_out(policy)
    for index, state in enumerate(states_of(batch)):
        assert state.is_over
        assert tuple(outcome.scores[index]) == nk.scores(state)
        assert tuple(outcome.rewards[index]) == batch.encoding.rewards(state)
        assert (outcome.plies[index], outcome.turns[index]) == (state.ply, 9)
    assert outcome.truncated.all()
    assert batch.to_act.tolist() == [-1] * 3
    assert not batch.masks.any()
    with pytest.raises(nk.IllegalAction, match="reset") as refusal:
        batch.step([0] * 3)
    assert refusal.value.code == "game_over"
    batch.reset()
    assert states_of(batch) == [started(batch, index) for index in range(3)] != starts
    batch.reset(seed=1)
    assert states_of(batch) == starts


def test_an_unknown_policy_is_refused():
    with pytest.raises(nk.SetupError, match='"random", "greedy" or "patient"'):
        Batch(1).play_out("search")


@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_threads_change_nothing(policy):
    one, three = Batch(300, seed=2), Batch(300, seed=2, threads=3)
    for batch in (one, three):
        for _ in range(20):
            batch.step(batch.masks.argmax(1))
    assert np.array_equal(one.observations, three.observations)
    two = copy.deepcopy(one)
    outcomes = one.play_out(policy), two.play_out(policy, threads=2), three.play_out(policy)
    assert len({(outcome.scores.tobytes(), outcome.plies.tobytes()) for outcome in outcomes}) == 1


def test_from_states_refuses_what_it_cannot_play():
    state = nk.new_game(2, seed=0)
    offer = state
    while not (offers := [a for a in nk.legal_actions(offer, offers=True) if type(a) is nk.Offer]):
        offer = nk.apply(offer, nk.legal_actions(offer)[0])
    for states, words in [
        ([], "at least one"),
        ([state, nk.new_game(3)], "State 1 has another"),
        ([state, nk.new_game(2, edition=SHORT)], "State 1 has another"),
        ([state, nk.apply(offer, offers[0])], "State 1 has an offer open"),
    ]:
        with pytest.raises(nk.SetupError, match=words):
            Batch.from_states(states)
    for states in (state, [nk.observe(state, 0)], [state, None]):
        with pytest.raises(TypeError):
            Batch.from_states(states)


def broken_states():
    state = nk.new_game(2, seed=0, first_player=0)
    me, other = state.players
    token = state.piles[1][0]
    for changes in ({"position": 32}, {"position": -1}, {"tokens": (token,)}, {"bells": -1}):
        yield evolve(state, players=(evolve(me, **changes), other))
    yield evolve(state, current=2, to_act=2)
    yield evolve(state, to_act=None)
    yield evolve(state, shop=state.shop * 100)
    yield evolve(state, chance_deck=())
    yield evolve(state, piles=state.piles[::-1])
    yield evolve(state, discoverers=(7,) * 32)
    yield evolve(state, phase=nk.MarketPhase())
    yield evolve(state, phase=nk.FlightPhase(), cranny="bug")
    yield evolve(state, phase=nk.DebtPhase(0, 11, ()), cranny="bug")
    yield evolve(state, phase=nk.DebtPhase(5, 1, (0,)), cranny="bug", to_act=5)


@pytest.mark.parametrize("state", [*broken_states()])
def test_a_state_put_together_wrongly_never_reaches_compiled_code(state):
    with pytest.raises(nk.SetupError, match="No game can be like this"):
        Batch.from_states([state])


def test_huge_numbers_go_to_the_python_rules():
    state = nk.new_game(2, seed=0)
    state = evolve(state, players=(evolve(state.players[0], bells=10**30), state.players[1]))
    batch = Batch.from_states([state])
    assert not batch.compiled
    assert batch.seeds.tolist() == [-1]
    lockstep(batch, 10, [state])


@either_rules
@pytest.mark.parametrize("skip_forced", [False, True])
def test_an_arena_waits_only_for_the_caller(edition, skip_forced):
    arena, rng, ended = Arena(4, edition=edition), np.random.default_rng(0), 0
    arena.seat(
        ["random", "greedy"], np.where(np.eye(4), CALLER, [0, 1, 0, 1]), skip_forced=skip_forced
    )
    arena.reset(seed=0)
    forced = set()
    for _ in range(25):
        assert arena.to_act.tolist() == [0, 1, 2, 3]
        assert_shows(arena, states := states_of(arena))
        forced |= {type(state.phase) for state in states if len(nk.legal_actions(state)) == 1}
        rewards, done = arena.step(random_actions(arena.masks, rng))
        assert rewards.sum(1) == pytest.approx(1.0 * done)
        ended += done.sum()
    assert ended
    # A game with no decision at all still asks once, in its last call.
    assert forced <= {nk.LastCallPhase} if skip_forced else nk.RollPhase in forced


@either_rules
def test_an_arena_moves_restarts_and_loads_single_games(edition):
    arena = Arena(3, edition=edition, seed=0)
    states = states_of(arena)
    with pytest.raises(nk.IllegalAction, match="game 2"):
        arena.step_some([2], [3])
    arena.step_some([2], [0])
    arena.restart([0], [77])
    arena.load([False, True, False], [states[0]])
    rolled = nk.apply(states[2], nk.Roll(states[2].to_act))
    assert_shows(arena, [nk.new_game(4, seed=77, edition=edition), states[0], rolled])
    observations, _ = arena.observe([2], 3)
    assert np.array_equal(observations[0], arena.encoding.observation(nk.observe(rolled, 3)))
    for call in (
        lambda: arena.restart([3]),
        lambda: arena.restart([1, 1]),
        lambda: arena.observe([0], 4),
        lambda: arena.seat(["random"], [CALLER, 1, 0, 0]),
        lambda: arena.seat(["random"], 0),
    ):
        with pytest.raises((IndexError, nk.NookopolyError)):
            call()
