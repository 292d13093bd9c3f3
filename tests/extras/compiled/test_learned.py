"""The learned policy, and the script that trains it."""

import runpy
import sys
from functools import partial
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest

import nookopoly as nk
from nookopoly.compiled.expert import learned
from nookopoly.compiled.expert.survey import Survey, survey_of
from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.games import Games
from nookopoly.compiled.reach import beyond_reach
from nookopoly.compiled.runtime.structs import allocate, fields
from tests.bots.helpers import move
from tests.depth import sized
from tests.extras.compiled.editions import changed, generated, with_sequences

EXAMPLES = Path(__file__).parents[3] / "examples"
with patch.object(sys, "path", [str(EXAMPLES), *sys.path]):
    training = SimpleNamespace(**runpy.run_path(str(EXAMPLES / "train_expert.py")))
WEIGHTS = learned.shipped().view(np.float32).reshape(training.SHAPE)
STANDARD = nk.standard_edition()
CHOICES = nk.MarketPhase, nk.FlightPhase, nk.SkillPhase, nk.JailPhase


def lessons_in(games, learners, noise=0.0, room=5000):
    memory = allocate(training.Lesson, room)
    count = training.play(WEIGHTS, games, np.full(len(games.all), learners), noise, memory)
    return fields(training.Lesson, memory)[:count], memory[:count].view(np.float32)[
        :, : training.INPUTS
    ]


def lessons_of(noise):
    return lessons_in(training.dealt(STANDARD, 4, np.arange(20)), 0b0101, noise)


@pytest.mark.parametrize("number", range(sized(10, 3)))
def test_any_weights_choose_only_legal_moves(number, monkeypatch):
    """Random ones choose all sorts of options, which leads to odd hands."""
    weights = np.random.default_rng(number).standard_normal((1, WEIGHTS.size), np.float32)
    monkeypatch.setattr(learned, "shipped", lambda: weights.view(np.uint8))
    edition = training.varied_edition(number)
    state, kinds = nk.new_game(3, seed=number, edition=edition), set()
    while not state.is_over and state.turn < 150:
        view = nk.observe(state, state.to_act)
        action = learned.choose(view) if isinstance(state.phase, CHOICES) else move(state)
        assert action in view.actions
        state = nk.apply(state, action)
        kinds.add(type(action))
    assert kinds >= {nk.Sell, nk.EndTurn}


@pytest.mark.parametrize("make", [generated, with_sequences])
def test_the_inputs_are_small_numbers_in_any_edition(make):
    for number in range(sized(100, 20)):
        games = training.dealt(*make(number), np.arange(3))
        assert (abs(lessons_in(games, 255)[1]) <= 12).all()
        assert (games.fields["to_act"] == -1).all()


def test_it_plays_the_largest_shop_board_and_hands_that_are_compiled():
    kinds = [f"r{n}" for n in range(16)]
    isle = {"kind": "island", "tokens": [1] * 12 + [2] * 12}
    spaces = [{"kind": "go"}, {"kind": "dodo"}, *[{"kind": "nook_miles"}] * 46]
    spaces += [isle | {"resource": kinds[n % 16], "color": f"c{n}"} for n in range(80)]
    edition = changed(
        resources=kinds,
        spaces=[space | {"id": f"s{n}"} for n, space in enumerate(spaces)],
        dice={"cranny": ["wild"]},
        chance_cards=[],
        miles_cards=[{"id": f"m{n}", "tokens": {kinds[n % 16]: 9}, "miles": 9} for n in range(128)],
        decorations=[{"id": f"d{n}", "cost": n % 7, "miles": n} for n in range(255)],
        rules={"shop_size": 100, "decoration_limit": 60, "max_players": 8},
    )
    assert not beyond_reach(edition)
    for players in (2, 8):
        games = training.dealt(edition, players, np.arange(1))
        assert np.isfinite(lessons_in(games, 0b11)[1]).all()
        assert not games.outcome().truncated.any()


def test_the_inputs_do_not_depend_on_what_the_mover_cannot_see():
    state, compared = nk.new_game(4, seed=1), 0
    while not state.is_over:
        if isinstance(state.phase, CHOICES) and state.ply % 5 == 0:
            seen = []
            for world in (state, nk.sample(nk.observe(state, state.to_act), seed=1)):
                games = Games(flat_of(STANDARD, 4).encoding, 1)
                games.load(0, world, 0)
                seen.append(lessons_in(games, 1 << state.to_act, room=1)[1])
            assert seen[0] == pytest.approx(seen[1], abs=1e-4)
            compared += 1
        state = nk.apply(state, move(state))
    assert compared > 20


def ways(*kinds, **changes):
    """On a board of GO and these spaces, with a die of 1 and 2."""
    spaces = [{"id": f"s{n}", "kind": kind} for n, kind in enumerate(["go", *kinds])]
    bare = {"chance_cards": [], "miles_cards": [], "rules": {"jail_escape_roll": 2}}
    edition = changed(spaces=spaces, dice={"number": [1, 2]}, **bare | changes)
    return fields(Survey, survey_of(flat_of(edition, 2)))[0]["ways"]


def test_the_survey_counts_the_turns_to_go():
    way = ways("nook_miles", "free_parking")
    assert way["turns"][:3] == pytest.approx([2.25, 1.5, 1])
    assert way["within"][0][:4] == pytest.approx([0, 0, 0.75, 1])
    assert way["cards"][:2] == pytest.approx([0.5, 0])
    # From 1 it takes one turn or two, and from 2 it takes one.
    assert (way["first"][1][2], way["first"][2][1]) == pytest.approx((0.5, 1))


def test_the_survey_follows_flights_cards_and_the_way_to_jail():
    assert ways("dodo", "free_parking")["within"][0][1] == pytest.approx(0.5)
    cards = [{"id": "home", "effect": "advance", "to": "s0"}, {"id": "no", "effect": "nothing"}]
    assert ways("chance", "jail", chance_cards=cards)["within"][0][1] == pytest.approx(0.25)
    # From jail, a 2 reaches GO and a 1 leads back.
    assert ways("jail", "go_to_jail")["turns"][1] == pytest.approx(2)


def log_odds(weights, inputs):
    first_bias, first, second_bias, second, last = training.layers(weights)
    return np.maximum(np.maximum(inputs @ first + first_bias, 0) @ second + second_bias, 0) @ last


def test_the_compiled_network_is_the_one_that_is_trained():
    lessons, inputs = lessons_of(0.3)
    assert lessons["chosen"] == pytest.approx(log_odds(WEIGHTS, inputs), abs=1e-3)
    assert set(lessons["seat"]) == {0, 2}


def test_noise_makes_it_try_options_that_are_nearly_the_best():
    calm, noisy = lessons_of(0.0)[0], lessons_of(0.01)[0]
    assert (calm["chosen"] == calm["best"]).all()
    assert 0 < (noisy["best"] - noisy["chosen"]).max() <= 0.1


@pytest.mark.parametrize(("players", "least"), [(2, 0.6), (3, 0.45), (4, 0.38)])
@pytest.mark.parametrize("edition", [STANDARD, nk.load_edition("balanced")], ids=lambda e: e.name)
def test_the_shipped_weights_beat_greedy_rivals(edition, players, least):
    assert training.check(WEIGHTS, edition, players, 1000) > least


def test_they_do_so_in_editions_that_they_have_not_seen():
    editions = [training.varied_edition(f"test {number}") for number in range(12)]
    assert np.mean([training.check(WEIGHTS, edition, size=250) for edition in editions]) > 0.33


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("edition", [STANDARD, nk.load_edition("balanced")], ids=lambda e: e.name)
def test_a_table_of_them_takes_little_longer_than_greedy_players(edition, players):
    turns = []
    for learners in (0, 255):
        games = training.dealt(edition, players, np.arange(300))
        training.play(WEIGHTS, games, np.full(300, learners))
        turns.append(games.outcome().turns)
    assert turns[1].max() < 600
    assert turns[1].mean() <= 1.5 * turns[0].mean()


def test_the_weights_are_small():
    assert len((files("nookopoly.compiled.expert") / "expert.npy").read_bytes()) <= 500_000


def test_the_editions_of_training_differ_and_are_compiled():
    editions = [training.varied_edition(number) for number in range(100)]
    assert not any(map(beyond_reach, editions))
    assert len({edition.decorations for edition in editions}) > 30
    assert editions[7] == training.varied_edition(7)


def test_a_target_is_the_next_best_chance_and_a_part_of_the_later_surprise():
    lessons = np.zeros(3, training.Lesson.dtype)  # Log odds of 0 are a chance of a half.
    lessons["seat"] = 0, 1, 0
    targets = training.returns(lessons, np.array([[1.0, 0.0]]))
    assert targets == pytest.approx([0.5 + training.TRACE * 0.5, 0, 1])


def test_training_learns_and_goes_on_from_its_folder(tmp_path, capsys, monkeypatch):
    lessons, inputs = lessons_of(0.0)

    def error(weights):
        chances = training.chance_of(log_odds(weights, inputs))
        return np.mean(abs(chances - training.chance_of(lessons["best"])))

    monkeypatch.setitem(training.train.__globals__, "check", partial(training.check, size=250))
    training.train(tmp_path, 7)
    training.train(tmp_path, 8)
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["3,500", "4,000"]
    assert error(np.load(tmp_path / "expert.npy")) < error(training.first_weights())
