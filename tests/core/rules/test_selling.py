"""Selling: M1 and M2."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import AT, act, bells, house, play, refused, token, tokens

FRUIT = tokens("brown fruit 2", "green fruit 10", "red fruit 6")
HAND = tokens("red bug 5", "orange fish 4 4 6", "red fruit 7")


def sales(*piles):
    return tuple(nk.Sell(0, token) for token in tokens(*piles))


def test_m1_fruit_worth_2_10_and_6_sell_for_18():
    state = position({"bells": 0, "tokens": FRUIT}, cranny="fruit")
    state = play(state, *(nk.Sell(0, fruit) for fruit in FRUIT))
    assert (state.players[0].bells, state.players[0].tokens) == (18, ())


def test_m1_only_the_resource_that_the_die_shows_sells():
    state = position({"tokens": HAND}, cranny="fish")
    assert nk.legal_actions(state) == (*sales("orange fish 4 6"), nk.EndTurn(0))
    assert refused(state, nk.Sell(0, token("red bug 5"))) == "wrong_resource"


def test_m1_any_number_may_be_sold_and_the_rest_kept():
    start = position({}, {"tokens": HAND}, current=1, cranny="fish")
    state, events = act(start, nk.Sell(1, token("orange fish 4")))
    assert events == [nk.TokenSold(1, token("orange fish 4"), 4)]
    state = play(state, nk.EndTurn(1))
    assert state.players[1].tokens == tokens("red bug 5", "orange fish 4 6", "red fruit 7")
    assert bells(state) == [10, 14]


def test_m1_each_goes_to_the_bottom_of_its_own_pile():
    start = position({"tokens": tokens("red fruit 5 7", "brown fruit 2")}, cranny="fruit")
    state = play(start, *sales("red fruit 7"), *sales("brown fruit 2"), *sales("red fruit 5"))
    piles = [*start.piles]
    piles[AT["red-fruit"]] += (token("red fruit 7"), token("red fruit 5"))
    piles[AT["brown-fruit"]] += (token("brown fruit 2"),)
    assert state.piles == tuple(piles)


@pytest.mark.parametrize("other", ["red fruit 5", "red fruit 7", "mauve fruit 6"])
def test_m1_only_a_token_in_hand_sells(other):
    state = position({"tokens": FRUIT}, {"tokens": tokens("red fruit 5 7")}, cranny="fruit")
    assert refused(state, nk.Sell(0, token(other))) == "token_not_held"


@pytest.mark.parametrize(("only", "fetches"), [(None, 9), ("fruit", 9), ("bug", 6)])
def test_m1_a_sale_bonus_adds_to_each_token_of_its_resource(only, fetches):
    skill = {"id": "dealer", "effect": "sale_bonus", "amount": 3}
    edition = house(skills=[{**skill, "resource": only} if only else skill])
    start = position({"tokens": FRUIT, "skill": "dealer"}, edition=edition, cranny="fruit")
    assert nk.sale_price(start.players[0], token("red fruit 6")) == fetches
    state, events = act(start, nk.Sell(0, token("red fruit 6")))
    assert (events, bells(state)) == ([nk.TokenSold(0, FRUIT[2], fetches)], [10 + fetches, 10])


def test_m1_other_skills_add_nothing():
    state = position({"tokens": FRUIT, "skill": "saver"}, cranny="fruit")
    assert play(state, nk.Sell(0, token("red fruit 6"))).players[0].bells == 16


def test_m2_on_a_wild_face_the_first_sale_picks_the_resource():
    state = position({"tokens": HAND}, cranny=nk.WILD)
    everything = sales("red bug 5", "orange fish 4 6", "red fruit 7")
    assert nk.legal_actions(state) == (*everything, nk.EndTurn(0))
    state = play(state, nk.Sell(0, token("orange fish 6")))
    assert state.cranny == "fish"
    assert nk.legal_actions(state) == (*sales("orange fish 4"), nk.EndTurn(0))
    assert refused(state, nk.Sell(0, token("red fruit 7"))) == "wrong_resource"
