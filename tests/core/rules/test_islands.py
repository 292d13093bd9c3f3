"""Islands: I1 to I5."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import AT, act, all_of, draw, house, kind, land_on, token, tokens

ISLAND = AT["red-fruit"]
PILE = {"red-fruit": [7, 5, 6, 7, 5]}
OWNER = {"islands": ["red-fruit"]}


def takes(seat, value):
    return nk.TokenTaken(seat, ISLAND, token(f"red fruit {value}"))


def test_i1_the_first_to_land_places_a_marker_and_takes_the_top_token():
    state, events = land_on("red-fruit", {}, {}, current=1, piles=PILE)
    assert events == [nk.IslandDiscovered(1, ISLAND), takes(1, 7)]
    assert state.discoverers == tuple(1 if space == ISLAND else None for space in range(32))
    assert state.markers_left == (10, 9)
    assert [player.tokens for player in state.players] == [(), tokens("red fruit 7")]
    assert state.piles[ISLAND] == position(piles=PILE).piles[ISLAND][1:]


def test_i2_the_visitor_takes_the_top_token_and_the_discoverer_the_next():
    state, events = land_on("red-fruit", OWNER, {}, current=1, piles=PILE)
    assert events == [takes(1, 7), takes(0, 5)]
    assert [p.tokens for p in state.players] == [tokens("red fruit 5"), tokens("red fruit 7")]
    assert state.discoverers[ISLAND] == 0


def test_i2_a_last_token_goes_to_the_visitor():
    _, events = land_on("red-fruit", {}, {**OWNER, "tokens": all_of("red-fruit", but=1)})
    assert events == [takes(0, 5), nk.NothingDrawn(1, "pile")]


def test_i2_an_empty_pile_gives_nothing():
    state, events = land_on("red-fruit", {}, {**OWNER, "tokens": all_of("red-fruit")})
    assert events == [nk.NothingDrawn(0, "pile")]
    assert [len(player.tokens) for player in state.players] == [0, 10]


def test_i3_on_their_own_island_a_player_takes_two_tokens():
    me = {**OWNER, "tokens": tokens("red fruit 6", "red bug 7")}
    state, events = land_on("red-fruit", me, piles=PILE)
    assert events == [takes(0, 7), takes(0, 5)]
    assert state.players[0].tokens == tokens("red bug 7", "red fruit 5 6 7")


@pytest.mark.parametrize("left", [0, 1])
def test_i3_or_what_is_left(left):
    _, events = land_on("red-fruit", OWNER, {"tokens": all_of("red-fruit", but=left)})
    assert events == [takes(0, 5)] * left + [nk.NothingDrawn(0, "pile")]


@pytest.mark.parametrize(("only", "count"), [(None, 5), ("fruit", 5), ("bug", 2)])
def test_i3_extra_tokens_adds_to_the_two_on_islands_of_its_resource(only, count):
    skill = {"id": "picker", "effect": "extra_tokens", "amount": 3}
    edition = house(skills=[{**skill, "resource": only} if only else skill])
    _, events = land_on("red-fruit", {**OWNER, "skill": "picker"}, edition=edition, piles=PILE)
    assert events == [takes(0, value) for value in PILE["red-fruit"][:count]]


def test_i3_extra_tokens_adds_nothing_to_a_discovery_a_visit_or_a_card():
    forager = {"skill": "forager"}
    for state, _ in (
        land_on("red-fruit", forager),
        land_on("red-fruit", forager, OWNER),
        land_on("red-fruit", forager | OWNER, {}, current=1),
        draw("lucky-cast", forager | {"islands": ["orange-fish"]}),
    ):
        assert len(state.players[0].tokens) == 1


def test_i4_with_no_marker_left_a_player_takes_one_token_and_discovers_nothing():
    table = {"edition": house(markers=2), "piles": PILE}
    two = {"islands": ["red-bug", "pink-bug"]}
    state, events = land_on("red-fruit", two, **table)
    assert events == [takes(0, 7)]
    assert state.discoverers[ISLAND] is None
    state, _ = land_on("red-fruit", {"islands": ["green-bug"]}, two, **table)
    assert state.markers_left == (0, 0)


def test_i4_an_island_with_an_empty_pile_can_still_be_discovered():
    state, events = land_on("red-fruit", {}, {"tokens": all_of("red-fruit")})
    assert events == [nk.IslandDiscovered(0, ISLAND), nk.NothingDrawn(0, "pile")]
    assert state.discoverers[ISLAND] == 0


def test_i5_a_tokens_resource_and_color_are_public_and_its_value_is_the_holders():
    state, events = land_on("red-fruit", piles=PILE)
    assert nk.observe(state, 0).me.tokens == tokens("red fruit 7")
    assert nk.observe(state, 1).players[0].tokens == (kind("red fruit"),)
    assert nk.redact(events[1], 1) == nk.TokenTaken(0, ISLAND, kind("red fruit"))


def test_i5_what_a_sale_fetches_is_public_and_so_the_sold_tokens_value():
    state = position({"tokens": tokens("red fruit 7"), "skill": "haggler"}, cranny="fruit")
    _, (sale,) = act(state, nk.Sell(0, token("red fruit 7")))
    assert nk.redact(sale, 1) == nk.TokenSold(0, token("red fruit 7"), 8)


def test_i5_whether_a_debtor_can_raise_the_sum_is_public():
    for value, told in ((5, nk.DebtWaived(0, 6)), (6, nk.DebtOpened(0, 6))):
        _, (event,) = draw("turnips-spoil", {"bells": 0, "tokens": tokens(f"red bug {value}")})
        assert nk.redact(event, None) == told
