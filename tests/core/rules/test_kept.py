"""Chance cards that are kept for later: F6."""

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import act, bells, do, house, ids, land_on, play, refused, roll, token

CARDS = {
    "key": ("jail", [do("leave_jail")]),
    "file": ("jail", [do("extra_turn"), do("set_cranny", face="fish"), do("pay", amount=12)]),
    "lunch": ("roll", [do("collect", amount=1), do("open_shop")]),
    "coupon": ("market", [do("set_cranny", face="fish")]),
}
EDITION = house(
    chance_cards=[{"id": name, **do("keep", when=w, do=d)} for name, (w, d) in CARDS.items()]
)
BUG = token("red bug 5")


def holding(me=(), **table):
    return position({"kept_cards": [*CARDS], **dict(me)}, edition=EDITION, **table)


def test_a_kept_card_leaves_the_deck_lies_face_up_and_scores_nothing():
    state, events = land_on("chance-1", edition=EDITION, chance_deck=[*CARDS])
    assert events == [nk.ChanceDrawn(0, "key"), nk.CardKept(0, "key")]
    assert ids(state.chance_deck) == ["file", "lunch", "coupon"]
    assert ids(nk.observe(state, 1).players[0].kept_cards) == ["key"]
    assert ids(nk.sample(nk.observe(state, 1), seed=0).chance_deck).count("key") == 0
    assert nk.scores(state) == (0, 0)


@pytest.mark.parametrize(
    ("me", "table", "usable"),
    [
        ({"in_jail": True}, {}, ["key", "file"]),
        ({}, {}, ["lunch"]),
        ({}, {"cranny": "bug"}, ["coupon"]),
    ],
)
def test_a_card_is_used_only_at_its_moment(me, table, usable):
    state = holding(me, **table)
    assert [a.card for a in nk.legal_actions(state) if isinstance(a, nk.UseCard)] == usable
    for card in CARDS.keys() - usable:
        assert refused(state, nk.UseCard(0, card)) == "wrong_phase"


def test_a_card_is_used_only_by_its_holder_in_their_turn():
    state = holding(current=1)
    assert refused(state, nk.UseCard(0, "lunch")) == "not_your_turn"
    assert refused(state, nk.UseCard(1, "lunch")) == "card_not_held"
    assert refused(state, nk.UseCard(1, "ramp")) == "unknown_id"
    assert refused(holding(turn=2000), nk.UseCard(0, "coupon")) == "wrong_phase"


def test_a_player_who_is_freed_rolls_and_the_card_goes_to_the_bottom():
    state = position({"kept_cards": ["key"], "in_jail": True}, edition=EDITION)
    state, events = act(state, nk.UseCard(0, "key"))
    assert events == [nk.CardUsed(0, "key"), nk.LeftJail(0, "effect")]
    assert (state.phase, state.turn, state.players[0].kept_cards) == (nk.RollPhase(), 0, ())
    assert (ids(state.chance_deck)[3:], state.chance_draws) == (["key"], 0)


def test_play_goes_on_in_jail_even_after_a_debt_and_an_extra_turn_outlasts_a_failed_roll():
    state = play(holding({"in_jail": True, "tokens": [BUG]}), nk.UseCard(0, "file"))
    assert nk.state_from_dict(nk.to_dict(state)) == state
    state = play(state, nk.Sell(0, BUG), nk.PayDebt(0))
    assert (state.phase, state.cranny, bells(state)[0]) == (nk.JailPhase(), None, 3)
    assert roll(state, 1)[1][-1] == nk.TurnStarted(0, 1)


def test_a_shop_that_is_opened_before_the_roll_stays_open():
    state = play(holding({"position": 7}, shop=["doormat"]), nk.UseCard(0, "lunch"))
    assert (state.phase, bells(state)[0]) == (nk.RollPhase(), 11)
    assert nk.Buy(0, "doormat") in nk.legal_actions(roll(state, 1)[0])


def test_the_market_goes_on():
    state = play(holding(cranny="bug"), nk.UseCard(0, "coupon"))
    assert (state.phase, state.cranny) == (nk.MarketPhase(), "fish")


def test_a_second_card_is_kept_beside_the_first():
    state, _ = land_on("chance-1", {"kept_cards": ["key"]}, edition=EDITION, chance_deck=["lunch"])
    assert ids(state.players[0].kept_cards) == ["key", "lunch"]
