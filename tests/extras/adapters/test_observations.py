"""Observations and rewards. The places and scales are those of version 1, and never change."""

import attrs
import numpy as np
import pytest
from hypothesis import given, settings

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.testing import position, states
from tests.depth import sized
from tests.extras.adapters.helpers import twins

SHAPES = """
    phase 9, cranny 5, reached_go 1, ending 1, truncated 1, turn 1, chance_draws 1, miles_deck 1,
    piles 16, shop 35, bought 35, completed 14, debt 1, creditors 4, proposer 4, give 16, ask 16,
    give_bells 1, ask_bells 1, hand 50, hand_worth 4, my_cards 14, offered 50, to_act 4, current 4,
    done 4, position 4 32, markers 4 16, tokens 4 16, skill 4 4, open_cards 4 14, secret_cards 4,
    bells 4, decorations 4, miles 4, penalties 4, ahead 4, behind 4, in_jail 4, jail_rolls 4,
    stopped 4, offers_made 4
"""
BUG, FISH = nk.Token("bug", "brown", 3), nk.Token("fish", "light-blue", 2)
SEATS = (
    {
        "position": 8,
        "bells": 0,
        "in_jail": True,
        "jail_rolls": 2,
        "tokens": [FISH],
        "open_cards": ["home-loan", "bug-house"],
    },
    {
        "position": 3,
        "bells": 60,
        "skill": "forager",
        "tokens": [BUG, BUG],
        "islands": ["brown-fruit"],
        "decorations": ["snow-globe"],
        "open_cards": ["aquarium", "ramp"],
    },
    {"bells": 20, "stopped": True, "decorations": ["windmill"], "completed_cards": ["bridge"]},
)


def seen(state, seat):
    """The blocks of an observation that are not all 0, each as {place: value}."""
    encoding = Encoding(len(state.players), edition=state.edition)
    blocks = encoding.blocks(encoding.observation(nk.observe(state, seat)))
    return {
        name: pytest.approx({int(place): block.flat[place] for place in np.flatnonzero(block)})
        for name, block in blocks.items()
        if block.any()
    }


def test_the_layout_of_version_1():
    encoding = Encoding()
    blocks = encoding.blocks(np.arange(665))
    assert encoding.observation_size == 665
    assert [[name, *map(str, block.shape)] for name, block in blocks.items()] == [
        entry.split() for entry in SHAPES.split(",")
    ]
    assert np.concatenate([*blocks.values()], axis=None).tolist() == [*range(665)]


def test_the_numbers_of_version_1():
    state = position(*SEATS, current=1, turn=32, cranny="wild", reached_go=True, shop=["doormat"])
    state = nk.apply(state, nk.Offer(1, 0, [BUG], [FISH.kind], give_bells=5))
    # Seat 1 looks, so the rows are seats 1, 2 and 0, who have 20, 50 and -10 miles.
    assert seen(state, 1) == {
        "phase": {4: 1, 7: 1},
        "cranny": {4: 1},
        "reached_go": {0: 1},
        "ending": {0: 1},
        "turn": {0: 32 / (32 + 3 * 32)},
        "miles_deck": {0: 9 / (9 + 14)},
        "piles": dict.fromkeys(range(16), 10 / 14) | {0: 8 / 12, 2: 9 / 13},
        "shop": {3: 1},
        "bought": {1: 1, 34: 1},
        "completed": {10: 1},
        "proposer": {0: 1},
        "give": {0: 1 / 2},
        "ask": {2: 1 / 2},
        "give_bells": {0: 5 / 25},
        "hand": {1: 2 / 3},
        "hand_worth": {0: 6 / 26},
        "my_cards": {2: 1, 9: 1},
        "offered": {1: 1 / 2},
        "to_act": {2: 1},
        "current": {0: 1},
        "position": {3: 1, 32: 1, 64 + 8: 1},
        "markers": {1: 1},
        "tokens": {0: 2 / 3, 32 + 2: 1 / 2},
        "skill": {2: 1},
        "open_cards": {9: 1, 28 + 12: 1},
        "secret_cards": {0: 1 / 2, 2: 1 / 2},
        "bells": {0: 60 / 80, 1: 20 / 40},
        "decorations": {0: 1 / 8, 1: 1 / 8},
        "miles": {0: 20 / 180, 1: 50 / 210},
        "penalties": {2: 10 / 50},
        "ahead": {1: 30 / 70},
        "behind": {2: 30 / 70},
        "in_jail": {2: 1},
        "jail_rolls": {2: 2 / 3},
        "stopped": {1: 1},
        "offers_made": {0: 1 / 2},
    }


def test_a_price_asked_is_observed():
    assert seen(twins()[0], 0)["ask_bells"] == {0: 3 / 23}


def test_a_debt_is_observed():
    debtor = {"position": 5, "bells": 0, "tokens": [BUG]}
    state = position({}, debtor, {}, current=1, chance_deck=["picnic"])
    blocks = seen(nk.apply(state, nk.Roll(1), dice=nk.Dice(1, "fish")), 2)
    assert blocks["phase"] == {6: 1}
    assert blocks["cranny"] == {1: 1}
    assert blocks["chance_draws"] == {0: 1 / 2}
    assert blocks["debt"] == {0: 2 / 22}
    assert blocks["creditors"] == {0: 1, 1: 1}


def test_the_last_call_is_observed():
    blocks = seen(nk.apply(position({}, {}, {}, turn=2000), nk.EndTurn(0)), 1)
    assert (blocks["phase"], blocks["truncated"], blocks["done"]) == ({5: 1}, {0: 1}, {2: 1})


@pytest.mark.parametrize(
    ("place", "phase"),
    [
        (0, nk.RollPhase()),
        (1, nk.JailPhase()),
        (2, nk.SkillPhase()),
        (3, nk.FlightPhase()),
        (8, nk.GameOver()),
    ],
)
def test_the_other_phases_are_observed(place, phase):
    assert seen(attrs.evolve(position(), phase=phase), None)["phase"] == {place: 1}


def test_a_position_looks_the_same_from_any_seat():
    here = position(*SEATS, current=1, shop=[])
    there = position(*SEATS[1:], SEATS[0], current=0, shop=[])
    encoding = Encoding(3)
    for seat in range(3):
        views = nk.observe(here, seat), nk.observe(there, (seat - 1) % 3)
        assert np.array_equal(*map(encoding.observation, views))


@settings(max_examples=sized(100))
@given(states())
def test_any_observation_is_in_bounds_and_blind_to_secrets(state):
    encoding = Encoding(len(state.players), edition=state.edition)
    for seat in [None, *range(len(state.players))]:
        view = nk.observe(state, seat)
        numbers = encoding.observation(view)
        assert (numbers.dtype, numbers.shape) == (np.float32, (encoding.observation_size,))
        assert ((numbers >= 0) & (numbers <= 1)).all()
        twin = nk.sample(view, seed=0)
        assert np.array_equal(encoding.observation(nk.observe(twin, seat)), numbers)


def test_a_fortune_stays_in_bounds():
    state = position()
    rich = attrs.evolve(state.players[0], bells=2**53)
    assert seen(attrs.evolve(state, players=(rich, state.players[1])), 0)["bells"] == {
        0: 1,
        1: 10 / 30,
    }


def test_blocks_need_an_observation():
    with pytest.raises(nk.SetupError, match=r"shape \(665,\)"):
        Encoding().blocks(np.zeros(3))


def test_the_reward_is_a_share_of_the_win_at_the_end():
    state = position({"decorations": ["doormat"]}, {}, {"decorations": ["log-stool"]}, turn=2000)
    for seat in range(3):
        assert Encoding(3).rewards(state) == (0, 0, 0)
        state = nk.apply(state, nk.EndTurn(seat))
    assert Encoding(3).rewards(state) == (0.5, 0, 0.5)
