"""Everything goes through JSON and comes back equal."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings, strategies as st

import nookopoly as nk
from nookopoly import testing
from tests.depth import sized
from tests.storage.helpers import (
    PINK_BUG,
    RED_FRUIT,
    moments,
    one_of_each,
    table,
    through_json,
    tiny_edition,
    tiny_games,
    wander,
)


def check_state_and_views(state):
    assert nk.state_from_dict(through_json(state)) == state
    for seat in (None, *range(len(state.players))):
        view = nk.observe(state, seat)
        assert nk.view_from_dict(through_json(view), state.edition) == view


def test_the_samples_cover_every_phase_action_and_event():
    assert {type(state.phase) for state in moments().values()} == {*get_args(nk.Phase)}
    assert one_of_each().keys() == {*get_args(nk.Phase | nk.Action | nk.Adjust | nk.Event)}


@pytest.mark.parametrize("moment", moments())
def test_a_state_and_its_views_round_trip_in_every_phase(moment):
    check_state_and_views(moments()[moment])


@pytest.mark.parametrize("moment", moments())
def test_a_loaded_game_goes_on_exactly_as_the_original(moment):
    state = moments()[moment]
    loaded = nk.state_from_dict(through_json(state))
    assert [*wander(loaded, moves=80).replay()] == [*wander(state, moves=80).replay()]


def test_a_game_saved_between_any_two_rolls_rolls_the_same_dice():
    record = wander(nk.new_game(2, seed=3), moves=160)  # past the 32 rolls of one digest
    before = record.start
    for move, after, events in record.replay():
        if type(move.action) is nk.Roll:
            loaded = nk.state_from_dict(through_json(before))
            assert nk.step(loaded, move.action, dice=move.dice) == (after, events)
        before = after


@settings(max_examples=sized(120))
@given(testing.states(), st.data())
def test_no_state_that_play_or_sampling_reaches_is_refused(state, data):
    check_state_and_views(state)
    dealt = nk.sample(nk.observe(state, state.to_act), seed=1)
    assert nk.state_from_dict(through_json(dealt)) == dealt
    if not state.is_over:
        action = data.draw(testing.actions(state))
        assert nk.action_from_dict(through_json(action)) == action


@settings(max_examples=sized(30))
@given(testing.editions())
def test_any_edition_and_a_record_of_it_round_trip(edition):
    assert nk.edition_from_dict(through_json(edition)) == edition
    record = wander(nk.new_game(edition.rules.max_players, seed=1, edition=edition), moves=100)
    assert nk.record_from_dict(through_json(record)) == record


def test_every_action_and_event_round_trips_redacted_or_not():
    for record in tiny_games():
        for move, _, events in record.replay():
            assert nk.action_from_dict(through_json(move.action)) == move.action
            for event in {nk.redact(event, seat) for event in events for seat in (None, 0, 1, 2)}:
                assert nk.event_from_dict(through_json(event)) == event


@pytest.mark.parametrize(
    "state",
    [
        lambda: table(turn=2000),
        lambda: table(
            {"decorations": [card.id for card in nk.standard_edition().decorations[4:11]]}
        ),
        lambda: table(bo={"stopped": True}, shop=[]),
        lambda: testing.position(*[{"stopped": True}] * 2, current=1, turn=2000),
    ],
)
def test_a_built_position_loads_though_no_game_led_to_it(state):
    check_state_and_views(state())


def test_the_forms_are_as_documented():
    fruit, bug = {"resource": "fruit", "color": "red"}, {"resource": "bug", "color": "pink"}
    assert nk.to_dict(nk.Offer(1, 0, [RED_FRUIT], [PINK_BUG.kind], ask_bells=3)) == {
        "type": "Offer",
        "player": 1,
        "partner": 0,
        "give": [{**fruit, "value": 6}],
        "ask": [bug],
        "give_bells": 0,
        "ask_bells": 3,
    }
    hidden = nk.to_dict(nk.redact(nk.TokenTaken(0, 19, RED_FRUIT), 1))
    assert hidden == {"type": "TokenTaken", "player": 0, "space": 19, "token": fruit}
    state = nk.to_dict(table())
    assert (state["type"], state["version"], state["phase"]) == (
        "GameState",
        1,
        {"type": "RollPhase"},
    )
    assert state["players"][2]["open_cards"] == ["ramp", "bake-sale"]
    assert state["edition"] == nk.to_dict(nk.standard_edition())
    view = nk.to_dict(nk.observe(table(), 0))
    assert view["edition"] == nk.standard_edition().fingerprint
    assert not view.keys() & {"key", "rolls", "piles", "miles_deck"}


def test_a_key_with_a_default_may_be_left_out_and_a_bundle_is_sorted():
    give = [RED_FRUIT._asdict(), PINK_BUG._asdict()]
    offer = nk.action_from_dict({"type": "Offer", "player": 0, "partner": 1, "give": give})
    assert offer == nk.Offer(0, 1, give=(PINK_BUG, RED_FRUIT))


def test_a_loaded_state_holds_its_editions_own_cards():
    state = nk.state_from_dict(through_json(tiny_games()[0].state))
    edition = state.edition
    own = edition.decorations + edition.chance_cards + edition.miles_cards + edition.skills
    held = [*state.shop, *state.decoration_deck, *state.chance_deck, *state.miles_deck]
    for player in state.players:
        held += [*player.decorations, *player.open_cards, *player.completed_cards]
    held += [player.skill for player in state.players if player.skill] + [*state.skills_left]
    assert sorted(map(id, held)) == sorted(map(id, own))


def test_games_of_the_standard_edition_share_it():
    assert nk.state_from_dict(through_json(table())).edition is nk.standard_edition()


def test_the_data_is_fresh_and_reading_leaves_it_alone():
    spoilt, data = nk.to_dict(table()), through_json(table())
    spoilt["edition"]["spaces"].clear()
    spoilt["players"][0]["tokens"][0].clear()
    nk.state_from_dict(data)
    assert data == nk.to_dict(table())


def test_a_view_takes_an_equal_edition_however_it_was_made():
    view = nk.observe(tiny_games()[0].state, 0)
    made = attrs.evolve(tiny_edition(), resources=[*tiny_edition().resources])
    assert nk.view_from_dict(through_json(view), made) == view


def test_threads_read_games_of_different_editions_at_once():
    states = [table(), tiny_games()[0].state] * 20
    random.Random(0).shuffle(states)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert [*pool.map(nk.state_from_dict, map(through_json, states))] == states
    finally:
        sys.setswitchinterval(interval)


def test_cattrs_is_imported_on_first_use():
    code = """
import sys, nookopoly as nk
nk.Record(nk.new_game(seed=0, first_player=0), [nk.Roll(0)])
print("cattrs" in sys.modules)
nk.to_dict(nk.Roll(0))
print("cattrs" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"True"]
