"""Nook Miles cards: N1 to N4."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    AT,
    act,
    bells,
    house,
    ids,
    kind,
    land_on,
    play,
    refused,
    roll,
    token,
    tokens,
)

# On the board these islands come as light blue, orange, dark blue: not by the alphabet.
FOSSILS = tokens("light-blue fossil 4", "orange fossil 4 5 6", "dark-blue fossil 8")


def test_n1_draw_the_top_card_and_keep_it():
    seats = ({}, {"open_cards": ["aquarium"]})
    state, events = land_on("miles-1", *seats, current=1, miles_deck=["ramp"])
    assert events == [nk.MilesCardDrawn(1, "ramp", secret=False)]
    assert ids(state.players[1].open_cards) == ["aquarium", "ramp"]
    assert state.miles_deck == position(*seats, miles_deck=["ramp"]).miles_deck[1:]


def test_n1_an_empty_deck_gives_nothing():
    state, events = land_on("miles-1", edition=house(miles_cards=[]))
    assert (events, state.phase) == ([nk.NothingDrawn(0, "miles_deck")], nk.MarketPhase())


def test_n2_four_fossils_earn_10_miles():
    four = tokens("orange fossil 4 4 5 6")
    start = position({"tokens": four, "open_cards": ["ramp", "fossil-hall", "aquarium"]})
    state, events = act(start, nk.CompleteCard(0, "fossil-hall"))
    assert events == [nk.CardCompleted(0, "fossil-hall", four, 0)]
    me = state.players[0]
    assert (ids(me.completed_cards), ids(me.open_cards)) == (["fossil-hall"], ["ramp", "aquarium"])
    assert (me.tokens, me.bells, nk.scores(state)) == ((), 10, (10, 0))


def test_n2_a_card_that_asks_for_tokens_is_secret_until_completed():
    state, (drawn,) = land_on("miles-1", {"tokens": FOSSILS}, miles_deck=["first-dig"])
    assert nk.redact(drawn, 1) == nk.MilesCardDrawn(0, None, secret=True)
    seen = nk.observe(state, 1).players[0]
    assert (seen.open_cards, seen.secret_cards) == ((), 1)
    seen = nk.observe(play(state, nk.CompleteCard(0, "first-dig")), 1).players[0]
    assert (ids(seen.completed_cards), seen.secret_cards) == (["first-dig"], 0)


def test_n2_the_tokens_go_to_the_bottoms_of_their_piles_lowest_first_and_unseen():
    start = position({"tokens": FOSSILS, "open_cards": ["first-dig"]})
    named = [token("orange fossil 6"), token("orange fossil 5")]
    state, (event,) = act(start, nk.CompleteCard(0, "first-dig", named))
    pile = AT["orange-fossil"]
    assert state.piles[pile] == start.piles[pile] + tokens("orange fossil 5 6")
    assert nk.redact(event, 1).tokens == (kind("orange fossil"),) * 2


def test_n2_unnamed_tokens_are_those_of_the_earliest_islands_and_of_one_the_lowest():
    start = position({"tokens": FOSSILS + tokens("brown bug 2"), "open_cards": ["first-dig"]})
    state, (event,) = act(start, nk.CompleteCard(0, "first-dig"))
    assert event.tokens == tokens("light-blue fossil 4", "orange fossil 4")
    kept = tokens("brown bug 2", "orange fossil 5 6", "dark-blue fossil 8")
    assert state.players[0].tokens == kept


def test_n2_the_earliest_island_pays_even_with_the_more_valuable_token():
    edition = house(miles_cards=[{"id": "one", "tokens": {"bug": 1}}])
    me = {"tokens": tokens("brown bug 4", "pink bug 3"), "open_cards": ["one"]}
    state = play(position(me, edition=edition), nk.CompleteCard(0, "one"))
    assert state.players[0].tokens == tokens("pink bug 3")


@pytest.mark.parametrize("missing", range(4))
def test_n2_a_card_may_ask_for_several_resources_and_needs_them_all(missing):
    each = tokens("red bug 5", "orange fish 4", "orange fossil 4", "red fruit 5")
    state = position({"tokens": each, "open_cards": ["collector"]})
    for named in ((), each):
        assert act(state, nk.CompleteCard(0, "collector", named))[1][0].tokens == each
    others = (each[:missing] + each[missing + 1 :]) * 2
    state = position({"tokens": others, "open_cards": ["collector"]})
    assert refused(state, nk.CompleteCard(0, "collector")) == "not_enough_tokens"


def test_n2_one_token_too_few_is_too_few():
    state = position(
        {"tokens": tokens("red bug 5 6 7", "red fruit 5"), "open_cards": ["bug-house"]}
    )
    assert refused(state, nk.CompleteCard(0, "bug-house")) == "not_enough_tokens"


@pytest.mark.parametrize(
    ("named", "code"),
    [
        (tokens("orange fossil 4"), "wrong_payment"),
        (tokens("orange fossil 4 5 6"), "wrong_payment"),
        (tokens("orange fossil 4", "red bug 5"), "wrong_payment"),
        (tokens("orange fossil 4 4"), "token_not_held"),
    ],
)
def test_n2_a_named_payment_must_be_exact_and_in_hand(named, code):
    state = position({"tokens": FOSSILS + tokens("red bug 5"), "open_cards": ["first-dig"]})
    assert refused(state, nk.CompleteCard(0, "first-dig", named)) == code


def test_n2_a_count_of_0_asks_for_nothing():
    cards = [{"id": "free", "tokens": {"bug": 0}}, {"id": "one", "tokens": {"bug": 0, "fruit": 1}}]
    fruit = tokens("red fruit 5")
    me = {"tokens": fruit, "open_cards": ["free", "one"]}
    state = position(me, edition=house(miles_cards=cards))
    state = play(state, nk.CompleteCard(0, "free"), nk.CompleteCard(0, "one", fruit))
    assert ids(state.players[0].completed_cards) == ["free", "one"]


def test_n3_a_card_that_asks_for_bells_is_face_up_from_the_start():
    state, (drawn,) = land_on("miles-1", miles_deck=["ramp"])
    assert nk.redact(drawn, 1) == nk.MilesCardDrawn(0, "ramp", secret=False)
    assert ids(nk.observe(state, 1).players[0].open_cards) == ["ramp"]


def test_n3_paying_the_bank_wins_its_miles():
    state, events = act(position({"open_cards": ["bridge"]}), nk.CompleteCard(0, "bridge"))
    assert events == [nk.CardCompleted(0, "bridge", (), 10)]
    assert (bells(state), nk.scores(state)) == ([0, 10], (10, 0))


def test_n3_the_unpaid_5_bell_card_loses_10_miles():
    state = position({"open_cards": ["home-loan"]})
    assert nk.scores(state) == (-10, 0)
    state = play(state, nk.CompleteCard(0, "home-loan"))
    assert (bells(state), nk.scores(state)) == ([5, 10], (0, 0))


def test_n3_only_bells_in_hand_pay_it():
    state = position({"bells": 4, "tokens": FOSSILS, "open_cards": ["ramp"], "skill": "regular"})
    assert refused(state, nk.CompleteCard(0, "ramp")) == "not_enough_bells"
    state = position({"tokens": FOSSILS, "open_cards": ["ramp"]})
    assert refused(state, nk.CompleteCard(0, "ramp", FOSSILS[:1])) == "wrong_payment"


HOLDER = {"open_cards": ["ramp", "campsite", "moving-fee"]}
MOMENTS = {
    "roll": lambda: position(HOLDER, {}, current=1),
    "jail": lambda: position(HOLDER, {"in_jail": True}, current=1),
    "skill": lambda: roll(position(HOLDER, {"position": 31}, current=1), 1)[0],
    "flight": lambda: land_on("dodo-1", HOLDER, {}, current=1)[0],
    "market": lambda: position(HOLDER, {}, current=1, cranny="bug"),
    "last call": lambda: position(HOLDER, {}, current=1, turn=2000),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_n4_a_card_may_be_completed_in_anyones_turn_which_goes_on_as_it_stood(moment):
    start = MOMENTS[moment]()
    affordable = (nk.CompleteCard(0, "ramp"), nk.CompleteCard(0, "moving-fee"))
    assert nk.legal_actions(start, 0) == affordable
    state = play(start, *affordable)
    assert (state.phase, state.to_act, bells(state)) == (start.phase, 1, [2, 10])


def test_n4_only_ones_own_open_card_can_be_completed():
    state = position({"completed_cards": ["ramp"]}, {"open_cards": ["bridge"]})
    for card in ("ramp", "bridge", "moving-fee"):
        assert refused(state, nk.CompleteCard(0, card)) == "card_not_held"


MIXED = house(
    miles_cards=[
        {"id": "mixed", "tokens": {"fruit": 1}, "any_tokens": 2, "miles": 9},
        {"id": "any", "any_tokens": 1, "miles": 1},
    ]
)
MIXED_HAND = tokens("brown fruit 2 3", "pink bug 4", "red bug 5")


def test_f9_a_card_that_asks_for_any_tokens_is_secret():
    state, events = land_on("miles-1", edition=MIXED, miles_deck=["any"])
    assert events == [nk.MilesCardDrawn(0, "any", True)]
    assert nk.observe(state, 1).players[0].secret_cards == 1


def test_f9_unnamed_the_rest_are_of_the_earliest_islands():
    state = position({"tokens": MIXED_HAND, "open_cards": ["mixed"]}, edition=MIXED)
    assert act(state, nk.CompleteCard(0, "mixed"))[0].players[0].tokens == tokens("red bug 5")


def test_f9_named_tokens_must_be_exactly_enough():
    state = position({"tokens": MIXED_HAND, "open_cards": ["mixed"]}, edition=MIXED)
    named = nk.CompleteCard(0, "mixed", tokens("brown fruit 3", "pink bug 4", "red bug 5"))
    assert act(state, named)[0].players[0].tokens == tokens("brown fruit 2")
    for wrong in MIXED_HAND, MIXED_HAND[2:], tokens("pink bug 4", "red bug 5 6"):
        assert refused(state, nk.CompleteCard(0, "mixed", wrong)) == "wrong_payment"
    short = position({"tokens": MIXED_HAND[2:], "open_cards": ["mixed"]}, edition=MIXED)
    assert refused(short, nk.CompleteCard(0, "mixed")) == "not_enough_tokens"


def test_f9_a_hand_of_just_enough_tokens_completes_the_card():
    state = position({"tokens": MIXED_HAND[:1], "open_cards": ["any"]}, edition=MIXED)
    assert act(state, nk.CompleteCard(0, "any"))[0].players[0].tokens == ()
