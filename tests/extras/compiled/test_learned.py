"""The learned policy, and the script that trains it."""

import runpy
from functools import partial
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import nookopoly as nk
from nookopoly.compiled.expert.kernels import RELENTS, Lesson
from nookopoly.compiled.expert.learned import Learned, fits, shipped
from nookopoly.compiled.expert.table_features import LONG
from nookopoly.compiled.futures import Futures
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.compiled.terms import NO_MOVE
from nookopoly.testing import position
from tests.bots.helpers import TENS
from tests.extras.compiled.editions import changed

SCRIPT = Path(__file__).parents[3] / "examples" / "train_expert.py"
training = SimpleNamespace(**runpy.run_path(str(SCRIPT)))


def positions(players, seed):
    """Those of a game of the policy's worst options now and then, which leads to odd hands."""
    state = nk.new_game(players, seed=seed)
    while not state.is_over and state.turn < 30 * players:
        games = next(Futures(state).samples(1, 0))
        plans = [
            [games.encoding.decode(index, state.to_act) for index in plan if index != NO_MOVE]
            for plan in shipped().options(games)[0]
        ]
        if plans:
            yield state, plans
        for action in plans[-(state.turn % 5 == 0)] if plans else nk.legal_actions(state)[:1]:
            state = nk.apply(state, action)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_option_is_legal_by_the_python_rules(players):
    tried = set()
    for state, plans in positions(players, players):
        assert len({*map(tuple, plans)}) == len(plans)
        for plan in plans:
            after = state
            for action in plan:
                after = nk.apply(after, action)
                tried.add(type(action))
    assert tried >= {nk.Sell, nk.Buy, nk.Fly, nk.ChooseSkill, nk.EndTurn}


def test_the_odds_do_not_depend_on_what_the_mover_cannot_see():
    for state, _ in positions(4, 1):
        futures = Futures(nk.observe(state, state.to_act))
        one, other = (shipped().options(next(futures.samples(1, seed)))[1] for seed in (1, 2))
        assert one == pytest.approx(other, abs=1e-4)


def lessons_of(noise):
    memory = allocate(Lesson, 5000)
    games, patient = training.dealt(4, np.arange(20)), np.arange(20) % 2 == 0
    count = shipped().play(games, np.full(20, 0b0101), patient, noise, memory)
    return fields(Lesson, memory)[:count], memory[:count].view(np.float32)[:, : training.INPUTS]


def test_the_compiled_network_is_the_one_that_is_trained():
    lessons, inputs = lessons_of(0.3)
    first_bias, first, second_bias, second, last = training.layers(shipped().weights)
    hidden = np.maximum(np.maximum(inputs @ first + first_bias, 0) @ second + second_bias, 0)
    assert lessons["chosen"] == pytest.approx(hidden @ last, abs=1e-3)
    assert set(lessons["seat"]) == {0, 2}


def test_noise_makes_it_try_options_that_are_nearly_the_best():
    calm, noisy = lessons_of(0.0)[0], lessons_of(0.01)[0]
    assert (calm["chosen"] == calm["best"]).all()
    assert 0 < (noisy["best"] - noisy["chosen"]).max() <= 0.1


@pytest.mark.parametrize(("players", "least"), [(2, 0.6), (3, 0.45), (4, 0.38)])
def test_the_shipped_weights_beat_greedy_rivals_without_search(players, least):
    assert training.check(shipped(), players, 1000) > least


def test_the_shipped_weights_beat_patient_rivals_too():
    assert training.check(shipped(), 4, 1000, patient=True) > 0.32


@pytest.mark.parametrize(
    ("turn", "gives_in"), [(LONG * 4 - 10, True), (RELENTS * 90, False), (RELENTS * 90 - 1, True)]
)
def test_in_a_long_game_rivals_are_taken_to_clear_the_shop_only_now_and_then(turn, gives_in):
    rival = {"bells": 100, "position": 31}  # Any roll takes them to the shop.
    state = position({}, *[rival] * 3, shop=TENS, turn=turn, cranny="bug")
    games = next(Futures(state).samples(20, 0))
    shipped().try_plan(games, np.array([games.encoding.encode(nk.EndTurn(0))]), 0, turn + 1)
    assert games.fields["bought_count"].any() == gives_in


def test_the_weights_are_small():
    assert len((files("nookopoly.compiled.expert") / "expert.npy").read_bytes()) <= 500_000


def test_weights_of_another_shape_are_refused():
    with pytest.raises(nk.SetupError, match="shape"):
        Learned(shipped().weights[1:])


def test_the_weights_fit_only_what_plays_as_the_standard_edition():
    assert all(fits(nk.standard_edition(), players) for players in (2, 3, 4))
    assert fits(changed(name="Quiet", rules={"offers_per_turn": 0}), 4)
    assert fits(changed(rules={"max_turns": 400}), 4)
    assert not fits(changed(rules={"max_turns": 100}), 4)
    assert not fits(changed(rules={"shop_size": 4}), 4)
    assert not fits(changed(rules={"max_players": 5}), 5)
    assert not fits(nk.load_edition("balanced"), 4)


def test_a_target_is_the_next_best_chance_and_a_part_of_the_later_surprise():
    lessons = np.zeros(3, Lesson.dtype)  # Log odds of 0 are a chance of a half.
    lessons["seat"] = 0, 1, 0
    targets = training.returns(lessons, np.array([[1.0, 0.0]]))
    assert targets == pytest.approx([0.5 + training.TRACE * 0.5, 0, 1])


def test_training_learns_and_goes_on_from_its_folder(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(training.train.__globals__, "check", partial(training.check, size=500))
    before = training.check(Learned(training.start(tmp_path)[0]), size=1000)
    training.train(tmp_path, 5)
    training.train(tmp_path, 6)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["2,500", "3,000"]
    assert training.check(Learned(np.load(tmp_path / "expert.npy")), size=1000) > before
