"""The players whom an effect names (F11), prices (F12), and the colors of counts (F13)."""

import pytest

import nookopoly as nk
from tests.core.rules.helpers import (
    act,
    bells,
    do,
    draw,
    house,
    land_on,
    play,
    refused,
    sequence,
    tokens,
)

TWO_RED = tokens("red bug 5", "red fruit 6")
TABLE = (
    {"bells": 5, "tokens": tokens("brown bug 2"), "islands": ["red-bug"]},
    {"bells": 9, "tokens": TWO_RED, "decorations": ["doormat"]},
    {"bells": 9, "islands": ["brown-bug", "pink-bug"]},
    {"bells": 5, "tokens": tokens("red bug 6", "pink bug 4", "brown bug 3")},
)
NAMED = [
    ({"who": "others"}, [3, 0, 1]),
    ({"who": "all"}, [2, 3, 0, 1]),
    ({"who": "discoverer"}, []),
    ({"who": "most", "count": "bells"}, [2, 1]),
    ({"who": "fewest", "count": "bells"}, [3, 0]),
    ({"who": "fewest", "count": "decorations"}, [2, 3, 0]),
    ({"who": "most", "count": "completed_cards"}, [2, 3, 0, 1]),
    ({"who": "most", "count": "islands"}, [2]),
    ({"who": "most", "count": "islands", "color": "red"}, [0]),
    ({"who": "most", "count": "tokens"}, [3]),
    ({"who": "most", "count": "tokens", "color": "red"}, [1]),
    ({"who": "most", "count": "tokens", "color": "red", "resource": "bug"}, [3, 1]),
]
"""Whom these name for seat 2, in their order."""


@pytest.mark.parametrize(("who", "seats"), NAMED)
def test_f11_who_names_players_in_seat_order_and_a_payment_leaves_you_out(who, seats):
    def happens(effect, **keys):
        return draw(do(effect, **who, **keys), *TABLE, current=2)[1]

    others = [seat for seat in seats if seat != 2]
    assert happens("each", do=[do("miles", amount=1)]) == [nk.MilesAdded(s, 1) for s in seats]
    assert happens("pay_each", amount=1) == [nk.BellsPaid(2, s, 1, "chance") for s in others]
    assert happens("collect_from_each", amount=1) == [
        nk.BellsPaid(seat, 2, 1, "chance") for seat in others
    ]


def test_f11_they_are_found_once():
    card = do("each", who="fewest", count="bells", do=[do("collect", amount=20)] * 2)
    assert bells(draw(card, {"bells": 1}, {"bells": 2}, {"bells": 1})[0]) == [41, 2, 41]


@pytest.mark.parametrize(
    ("mine", "theirs", "after"),
    [([], ["brown-bug"], [7, 13]), (["brown-bug"], [], [10, 10]), ([], [], [10, 10])],
)
def test_f11_rent_goes_to_a_discoverer_who_is_another(mine, theirs, after):
    rent = do("on", id="rent", when="land", do=[do("pay_each", amount=3, who="discoverer")])
    seats = {"islands": mine}, {"islands": theirs}
    assert bells(land_on("brown-bug", *seats, edition=house(triggers=[rent]))[0]) == after


def test_f11_a_payment_to_several_is_one_debt_that_can_be_saved():
    card = do("pay_each", amount=3, who="most", count="bells")
    state, _ = draw(card, {"bells": 0, "tokens": TWO_RED}, {}, {"bells": 3}, {})
    assert state.phase == nk.DebtPhase(0, 6, (1, 3))
    assert nk.state_from_dict(nk.to_dict(state)) == state
    assert bells(play(state, nk.Sell(0, TWO_RED[1]), nk.PayDebt(0))) == [0, 13, 3, 13]


@pytest.mark.parametrize(
    ("card", "after"),
    [
        (do("pay_each", amount=2, per="tokens"), [10, 6, 14]),
        (do("pay_each", amount=0), [10, 10, 10]),
        (do("collect_from_each", amount=3), [10, 13, 7]),
        (do("each", do=[do("collect", amount=1)]), [10, 10, 11]),
    ],
)
def test_f11_another_player_is_chosen_by_seat(card, after):
    state, _ = draw(card | {"who": "chosen"}, {}, {"tokens": TWO_RED}, {}, current=1)
    assert nk.legal_actions(state) == (nk.Choose(1, 0), nk.Choose(1, 2))
    assert refused(state, nk.Choose(1, 1)) == "bad_option"
    assert nk.state_from_dict(nk.to_dict(state)) == state
    state = play(state, nk.Choose(1, 2))
    assert (bells(state), state.phase) == (after, nk.MarketPhase())


def test_f11_a_lone_player_has_nobody_to_choose():
    edition = house(min_players=1, chance_cards=[do("pay_each", id="it", amount=1, who="chosen")])
    state, _ = land_on("chance-1", {}, edition=edition)
    assert (bells(state), state.phase) == ([10], nk.MarketPhase())


SHOP = do("choose", options=[do("miles", amount=30, cost=20), do("leave_jail", cost=4)])


@pytest.mark.parametrize(("held", "options"), [(20, [0, 1]), (19, [1]), (4, [1]), (3, [])])
def test_f12_an_option_needs_its_cost_in_hand_and_keeps_its_number(held, options):
    state, _ = draw(SHOP, {"bells": held, "tokens": TWO_RED})
    assert [a.option for a in nk.legal_actions(state) if type(a) is nk.Choose] == options
    assert (state.phase == nk.MarketPhase()) == (not options)
    assert nk.state_from_dict(nk.to_dict(state)) == state


def test_f12_it_is_paid_to_the_bank_on_choosing_even_for_nothing():
    state, _ = draw(SHOP, {"bells": 20})
    after, events = act(state, nk.Choose(0, 0))
    assert events[1:] == [nk.BellsPaid(0, None, 20, "chance"), nk.MilesAdded(0, 30)]
    assert bells(after) == [0, 10]
    assert bells(play(state, nk.Choose(0, 1))) == [16, 10]
    assert refused(draw(SHOP, {"bells": 19})[0], nk.Choose(0, 0)) == "bad_option"


def test_f13_a_color_narrows_each_count_of_its_part():
    me = {"tokens": [*TWO_RED, *tokens("pink bug 4")], "islands": ["red-bug", "pink-bug"]}
    card = sequence(
        do("miles", amount=1, per="tokens", color="red"),
        do("miles", amount=10, per="islands", color="red"),
        do("if", count="islands", at_least=2, color="red", then=[do("miles", amount=100)]),
        do("pay_each", amount=1, per="tokens", who="fewest", count="islands", color="red"),
    )
    state, _ = draw(card, me, {"islands": ["red-fruit"]}, {"islands": ["brown-bug"]})
    assert (state.players[0].extra_miles, bells(state)) == (12, [8, 10, 12])
