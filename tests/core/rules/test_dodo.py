"""Dodo Airlines: D1."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import act, board, land_on, refused, roll


def destinations(state):
    return [action.space for action in nk.legal_actions(state)]


def test_d1_fly_to_any_space_before_the_next_airport_and_take_its_action():
    state, events = land_on("dodo-1", {}, {}, current=1, miles_deck=["ramp"])
    assert (events, state.phase) == ([], nk.FlightPhase())
    assert destinations(state) == [5, 6, 7, 8, 9, 10, 11]
    state, events = act(state, nk.Fly(1, 10))
    assert events == [nk.Moved(1, 4, 10, 6, "flight"), nk.MilesCardDrawn(1, "ramp", secret=False)]
    assert (state.phase, state.players[1].position) == (nk.MarketPhase(), 10)


@pytest.mark.parametrize(
    ("space", "steps", "reached"), [(31, 3, False), (0, 4, True), (3, 7, True)]
)
def test_d1_reaching_go_on_the_way_counts(space, steps, reached):
    state, _ = land_on("dodo-4")
    assert destinations(state) == [29, 30, 31, 0, 1, 2, 3]
    state, events = act(state, nk.Fly(0, space))
    assert events[0] == nk.Moved(0, 28, space, steps, "flight")
    assert (nk.ReachedGo(0) in events) is state.reached_go is reached


def test_d1_the_flight_is_not_optional_and_neither_airport_is_a_destination():
    state, _ = land_on("dodo-1")
    assert refused(state, nk.EndTurn(0)) == "wrong_phase"
    for space in (4, 12, 3, 13, 5 + 32, 5 - 32):
        assert refused(state, nk.Fly(0, space)) == "bad_destination"


def test_d1_under_e2_spaces_beyond_go_may_be_chosen_and_the_flight_ends_on_go():
    state, _ = land_on("dodo-4", {"skill": "forager"}, {"stopped": True})
    assert destinations(state) == [29, 30, 31, 0, 1, 2, 3]
    assert act(state, nk.Fly(0, 3))[1] == [nk.Moved(0, 28, 0, 4, "flight"), nk.ReachedGo(0)]


def test_d1_a_lone_airport_flies_to_any_other_space():
    state, _ = roll(position(edition=board("jail", "dodo", "free_parking")), 2)
    assert destinations(state) == [3, 0, 1]
    assert act(state, nk.Fly(0, 1))[1] == [nk.Moved(0, 2, 1, 3, "flight"), nk.ReachedGo(0)]
