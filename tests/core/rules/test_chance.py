"""Chance cards and their effects: C1, C5 and C6."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    AT,
    all_of,
    bells,
    board,
    draw,
    house,
    ids,
    land_on,
    play,
    roll,
    token,
    tokens,
)


def test_c1_draw_the_top_card_show_it_obey_it_and_put_it_at_the_bottom():
    state, events = land_on("chance-1", {}, {}, current=1, chance_deck=["island-tune"])
    assert events == [nk.ChanceDrawn(1, "island-tune"), nk.BellsPaid(None, 1, 2, "chance")]
    assert nk.redact(events[0], None) == events[0]
    top, *rest = position(chance_deck=["island-tune"]).chance_deck
    assert state.chance_deck == (*rest, top)
    assert (bells(state), state.phase, state.chance_draws) == ([10, 12], nk.MarketPhase(), 1)


def test_c1_the_card_goes_back_before_anything_that_it_leads_to():
    cards = [
        {"id": "on", "effect": "advance_to_next", "kind": "chance"},
        {"id": "gift", "effect": "collect", "amount": 1},
    ]
    state, _ = land_on("chance-1", edition=house(chance_cards=cards), chance_deck=["on", "gift"])
    assert (ids(state.chance_deck), state.players[0].position) == (["on", "gift"], AT["chance-2"])


def test_c1_pay_goes_to_the_bank():
    state, events = draw("broken-shovel")
    assert (events, bells(state)) == ([nk.BellsPaid(0, None, 3, "chance")], [7, 10])


def test_c1_pay_each_goes_to_each_other_player():
    state, events = draw({"effect": "pay_each", "amount": 2}, {}, {}, {}, {}, current=2)
    assert events == [nk.BellsPaid(2, other, 2, "chance") for other in (3, 0, 1)]
    assert bells(state) == [12, 12, 4, 12]


def test_c1_collect_from_each_goes_in_seat_order_after_the_drawer():
    state, events = draw("birthday", {}, {}, {}, {}, current=2)
    assert events == [nk.BellsPaid(other, 2, 2, "chance") for other in (3, 0, 1)]
    assert bells(state) == [8, 8, 16, 8]


@pytest.mark.parametrize("card", ["picnic", "birthday"])
def test_c1_with_no_other_player_nobody_pays(card):
    state, events = draw(card, edition=house(min_players=1))
    assert (events, bells(state), state.phase) == ([], [10], nk.MarketPhase())


def test_c1_gather_takes_tokens_without_moving_or_discovering():
    card = {"effect": "gather", "island": "red-bug", "amount": 2}
    state, events = draw(card, piles={"red-bug": [7, 5]})
    assert events == [nk.TokenTaken(0, AT["red-bug"], token(f"red bug {n}")) for n in (7, 5)]
    assert state.players[0].tokens == tokens("red bug 5 7")
    assert (state.players[0].position, state.markers_left) == (AT["chance-1"], (10, 10))


def test_c1_gather_takes_what_is_left_and_gives_the_discoverer_nothing():
    card = {"effect": "gather", "island": "red-bug", "amount": 3}
    _, events = draw(card, {}, {"tokens": all_of("red-bug", but=1), "islands": ["red-bug"]})
    last = nk.TokenTaken(0, AT["red-bug"], token("red bug 5"))
    assert events == [last, nk.NothingDrawn(0, "pile")]


def test_c1_draw_miles_card_is_as_n1():
    state, events = draw({"effect": "draw_miles_card"}, miles_deck=["aquarium"])
    assert events == [nk.MilesCardDrawn(0, "aquarium", secret=True)]
    assert ids(state.players[0].open_cards) == ["aquarium"]


def test_c5_a_card_that_moves_a_player_leads_to_the_new_spaces_action():
    state, events = draw("orchard-trip", piles={"red-fruit": [6]})
    assert events == [
        nk.Moved(0, 6, 19, 13, "card"),
        nk.IslandDiscovered(0, 19),
        nk.TokenTaken(0, 19, token("red fruit 6")),
    ]
    assert (state.phase, state.cranny, state.reached_go) == (nk.MarketPhase(), "bug", False)


@pytest.mark.parametrize(
    ("card", "end", "steps"),
    [
        ("shop-opens", 0, 2),
        ("orchard-trip", 19, 21),
        ("ticket", 4, 6),
        ({"effect": "move", "steps": 10}, 8, 10),
    ],
)
def test_c5_moving_forward_reaches_go_as_a_roll_would(card, end, steps):
    state, events = draw(card, space="chance-4")
    assert events == [nk.Moved(0, 30, end, steps, "card"), nk.ReachedGo(0)]
    assert (state.phase, state.reached_go) == (nk.SkillPhase(), True)


def test_c5_advance_to_next_goes_to_the_nearest_space_ahead():
    state, events = draw("ticket", {}, {}, current=1, space="chance-2")
    assert (events, state.phase) == ([nk.Moved(1, 14, 20, 6, "card")], nk.FlightPhase())


@pytest.mark.parametrize(
    "card", [{"effect": "advance", "to": "s1"}, {"effect": "advance_to_next", "kind": "chance"}]
)
def test_c5_advancing_to_where_one_stands_is_a_whole_lap(card):
    edition = board("chance", "free_parking", chance_cards=[{"id": "lap", **card}])
    _, events = roll(position(edition=edition), 1)
    assert events[2:] == [nk.ChanceDrawn(0, "lap"), nk.Moved(0, 1, 1, 3, "card"), nk.ReachedGo(0)]


@pytest.mark.parametrize(("steps", "end"), [(-6, 0), (-22, 16)], ids=["onto", "past"])
def test_c5_moving_backward_never_reaches_go(steps, end):
    state, events = draw({"effect": "move", "steps": steps})
    assert events == [nk.Moved(0, 6, end, steps, "card")]
    assert (state.phase, state.reached_go) == (nk.MarketPhase(), False)


def test_c6_a_turn_draws_at_most_eight_cards():
    edition = house(chance_cards=[{"id": "on", "effect": "advance_to_next", "kind": "chance"}])
    state, events = land_on("chance-1", {"skill": "forager"}, {"skill": "saver"}, edition=edition)
    assert events.count(nk.ChanceDrawn(0, "on")) == 8
    assert (events[-1], state.phase) == (nk.NothingDrawn(0, "chance_limit"), nk.MarketPhase())
    _, events = roll(play(state, nk.EndTurn(0)), 6)
    assert events.count(nk.ChanceDrawn(1, "on")) == 8


def test_c6_the_count_lasts_through_the_turns_choices():
    edition = house(chance_cards=[{"id": "back", "effect": "move", "steps": -2}])
    state, _ = land_on("chance-1", edition=edition)
    for _ in range(8):
        assert state.phase == nk.FlightPhase()
        state = play(state, nk.Fly(0, AT["chance-1"]))
    assert state.phase == nk.MarketPhase()


def test_c6_an_empty_deck_gives_nothing():
    state, events = land_on("chance-1", edition=house(chance_cards=[]))
    assert (events, state.phase) == ([nk.NothingDrawn(0, "chance_deck")], nk.MarketPhase())
