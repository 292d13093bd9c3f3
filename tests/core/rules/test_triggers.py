"""Skills and house rules that run when something happens: F7 and F13."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    AT,
    SIX_DECORATIONS,
    act,
    all_of,
    bells,
    do,
    house,
    land_on,
    play,
    roll,
)


def on(when, *effects, name=None, **keys):
    return {"id": name or when, **do("on", when=when, do=[*effects] or [do("nothing")], **keys)}


WHENS = ["rolled", "go", "discover", "visit", "visited", "market", "buy"]
ALL = house(triggers=[*map(on, WHENS)], skills=[])


def story(events):
    return [
        (event.player, event.trigger) if isinstance(event, nk.Triggered) else type(event)
        for event in events
    ]


def test_each_moment_of_a_turn_in_its_order():
    state, events = roll(position({"position": 31}, edition=ALL, shop=["doormat"]), 2)
    assert story(events) == [
        *(nk.Rolled, (0, "rolled"), nk.Moved, nk.ReachedGo, (0, "go")),
        *(nk.IslandDiscovered, nk.TokenTaken, (0, "discover"), (0, "market")),
    ]
    state, events = act(state, nk.Buy(0, "doormat"))
    assert (story(events), state.phase) == ([nk.DecorationBought, (0, "buy")], nk.MarketPhase())


@pytest.mark.parametrize(
    ("me", "other", "told"),
    [
        ({}, {"islands": ["brown-bug"]}, [nk.TokenTaken] * 2 + [(0, "visit"), (1, "visited")]),
        (
            {},
            {"islands": ["brown-bug"], "tokens": all_of("brown-bug")},
            [nk.NothingDrawn, (0, "visit"), (1, "visited")],
        ),
        ({"islands": ["brown-bug"]}, {}, [nk.TokenTaken] * 2),
    ],
)
def test_visits_come_after_the_tokens(me, other, told):
    assert story(roll(position(me, other, edition=ALL), 1)[1])[3:-1] == told


def test_without_a_marker_nothing_is_discovered():
    edition = house(triggers=[on("discover")], markers=0)
    assert story(land_on("red-bug", edition=edition)[1]) == [nk.TokenTaken]


def test_jail_brings_no_market_and_its_roll_is_not_of_both_dice():
    state, events = roll(
        position({"position": AT["go-to-jail"] - 1}, {"in_jail": True}, edition=ALL), 1
    )
    assert (0, "market") not in story(events)
    state, events = roll(state, 6)
    assert (story(events), state.last_roll) == ([nk.Rolled, nk.LeftJail], 6)


@pytest.mark.parametrize(("space", "after"), [("red-bug", 11), ("red-fruit", 10)])
def test_a_resource_narrows_an_island_trigger(space, after):
    edition = house(triggers=[on("discover", do("collect", amount=1), resource="bug")])
    assert bells(land_on(space, edition=edition)[0]) == [after, 10]


def test_triggers_run_in_order_and_then_a_skill_that_was_just_chosen():
    edition = house(triggers=[on("go", name="b"), on("go", name="a")], skills=[on("go", name="a")])
    state, _ = roll(position({"position": 31}, edition=edition), 1)
    assert act(state, nk.ChooseSkill(0, "a"))[1][1:] == [
        nk.Triggered(0, "b", False),
        nk.Triggered(0, "a", False),
        nk.Triggered(0, "a", True),
    ]


def test_go_runs_after_the_income():
    edition = house(triggers=[on("go", do("collect", amount=3))])
    _, events = roll(position({"position": 31, "skill": "saver"}, edition=edition), 1)
    assert story(events)[2:] == [nk.ReachedGo, nk.BellsPaid, (0, "go"), nk.BellsPaid]


@pytest.mark.parametrize(("option", "end"), [(0, 1), (1, 5)])
def test_one_moves_by_the_last_roll(option, end):
    lucky = on("rolled", do("choose", options=[do("nothing"), do("roll")]))
    state, _ = roll(position({"skill": "rolled"}, edition=house(skills=[lucky])), 1, "fish")
    assert state.players[0].position == 0
    state = play(state, nk.Choose(0, option))
    if option:
        state, _ = act(state, nk.Roll(0), nk.Dice(5))
    assert (state.players[0].position, state.cranny) == (end, "fish")
    assert roll(play(state, nk.EndTurn(0)), 1)[0].phase == nk.MarketPhase()  # not their skill


@pytest.mark.parametrize(("resource", "runs"), [("bug", True), ("fish", False)])
def test_a_resource_confines_both_sides_of_a_visit(resource, runs):
    edition = house(triggers=[on(when, resource=resource) for when in ("visit", "visited")])
    _, events = land_on("red-bug", {}, {"islands": ["red-bug"]}, edition=edition)
    assert story(events)[2:] == ([(0, "visit"), (1, "visited")] if runs else [])


LANDING = house(triggers=[on("land"), on("go")], skills=[])


def landings(events):
    return story(events).count((0, "land"))


def test_f13_a_landing_comes_after_go_and_before_the_action_of_the_space():
    _, events = roll(position({"position": 31}, edition=LANDING), 2)
    assert story(events)[2:] == [
        *(nk.ReachedGo, (0, "go"), (0, "land"), nk.IslandDiscovered, nk.TokenTaken)
    ]


def test_f13_a_skill_just_chosen_runs_for_that_landing():
    edition = house(skills=[on("land", do("collect", amount=4), kind="go")])
    state, _ = roll(position({"position": 31}, edition=edition), 1)
    assert bells(play(state, nk.ChooseSkill(0, "land"))) == [14, 10]


@pytest.mark.parametrize(
    ("narrowed", "runs"),
    [
        ({"kind": "island"}, True),
        ({"kind": "go"}, False),
        ({"color": "brown"}, True),
        ({"color": "red"}, False),
        ({"resource": "bug", "color": "brown"}, True),
        ({"resource": "fish", "color": "brown"}, False),
    ],
)
def test_f13_a_trigger_runs_only_where_the_space_fits(narrowed, runs):
    whens = ["land"] if "kind" in narrowed else ["land", "discover"]
    _, events = land_on("brown-bug", edition=house(triggers=[on(w, **narrowed) for w in whens]))
    assert [e.trigger for e in events if type(e) is nk.Triggered] == whens * runs


def test_f13_a_flight_a_cards_move_and_the_stop_on_go_are_landings():
    state, events = roll(position({"position": 3}, edition=LANDING), 1)
    assert (landings(events), state.phase) == (1, nk.FlightPhase())
    assert landings(act(state, nk.Fly(0, 5))[1]) == 1
    backward = house(triggers=[on("land")], chance_cards=[do("move", id="back", steps=-1)])
    assert landings(land_on("chance-1", edition=backward)[1]) == 2
    state, events = roll(position({"position": 30}, {"stopped": True}, edition=LANDING), 5)
    assert (landings(events), state.players[0].position) == (1, 0)


def test_f13_being_put_in_jail_or_on_go_is_no_landing():
    state, events = land_on("go-to-jail", edition=LANDING)
    assert (story(events)[0], landings(events), state.players[0].in_jail) == ((0, "land"), 1, True)
    me = {"position": 2, "decorations": [*SIX_DECORATIONS, "tea-set"]}
    state, events = act(position(me, edition=LANDING, cranny="bug", reached_go=True), nk.EndTurn(0))
    assert (landings(events), state.players[0].position) == (0, 0)


def test_f13_a_game_saved_in_a_landings_choice_goes_on_to_the_space_once():
    edition = house(triggers=[on("land", do("choose", options=[do("collect", amount=1)]))])
    state, _ = land_on("brown-bug", edition=edition)
    state, events = act(nk.state_from_dict(nk.to_dict(state)), nk.Choose(0, 0))
    assert story(events) == [nk.OptionChosen, nk.BellsPaid, nk.IslandDiscovered, nk.TokenTaken]
    assert state.phase == nk.MarketPhase()
