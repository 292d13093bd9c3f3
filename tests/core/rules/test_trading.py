"""Trading: X1 to X4."""

import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    act,
    bells,
    house,
    kind,
    land_on,
    play,
    refused,
    roll,
    tokens,
)

ADA = {"tokens": tokens("red bug 5 7")}
BO = {"tokens": tokens("orange fish 4 5 6")}
BUG, FISH = tokens("red bug 7"), (kind("orange fish"),)
SWAP = nk.Offer(0, 1, give=BUG, ask=FISH)


def hands(state):
    return [player.tokens for player in state.players]


def test_x1_players_may_swap_tokens():
    state, events = act(position(ADA, BO), SWAP)
    assert events == [nk.OfferMade(0, 1, BUG, FISH, 0, 0)]
    state, events = act(state, nk.Accept(1))
    assert events == [nk.Traded(0, 1, BUG, tokens("orange fish 4"), 0, 0)]
    assert hands(state) == [
        tokens("red bug 5", "orange fish 4"),
        tokens("red bug 7", "orange fish 5 6"),
    ]


def test_x1_players_may_buy_tokens():
    state, events = act(position(ADA, BO), nk.Offer(0, 1, ask=FISH, give_bells=10))
    assert events == [nk.OfferMade(0, 1, (), FISH, 10, 0)]
    state, events = act(state, nk.Accept(1))
    assert events == [nk.Traded(0, 1, (), tokens("orange fish 4"), 10, 0)]
    assert bells(state) == [0, 20]


def test_x1_players_may_sell_tokens():
    state, events = act(position(ADA, BO), nk.Offer(0, 1, give=ADA["tokens"], ask_bells=10))
    assert events == [nk.OfferMade(0, 1, ADA["tokens"], (), 0, 10)]
    state, events = act(state, nk.Accept(1))
    assert events == [nk.Traded(0, 1, ADA["tokens"], (), 0, 10)]
    assert (bells(state), hands(state)) == ([20, 0], [(), ADA["tokens"] + BO["tokens"]])


def test_x1_a_gift_is_an_offer_either_way_round():
    state = play(position(ADA, BO), nk.Offer(0, 1, give=BUG), nk.Accept(1))
    state = play(state, nk.Offer(0, 1, ask=[kind("red bug")]), nk.Accept(1))
    assert state.players == position(ADA, BO).players


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        (nk.Offer(0, 1), "invalid_offer"),
        (nk.Offer(0, 1, give_bells=1), "invalid_offer"),
        (nk.Offer(0, 1, give=BUG, give_bells=1, ask_bells=1), "invalid_offer"),
        (nk.Offer(0, 1, give=BUG, give_bells=-1), "invalid_offer"),
        (nk.Offer(0, 1, give=BUG, ask_bells=-1), "invalid_offer"),
        (nk.Offer(0, 0, give=BUG), "invalid_offer"),
    ],
)
def test_x1_an_offer_holds_a_token_and_bells_go_one_way_at_most(offer, code):
    assert refused(position(ADA, BO), offer) == code


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        (nk.Offer(0, 1, give=BUG * 2), "token_not_held"),
        (nk.Offer(0, 1, give=tokens("red bug 6")), "token_not_held"),
        (nk.Offer(0, 1, ask=FISH, give_bells=11), "not_enough_bells"),
        (nk.Offer(0, 1, ask=FISH * 4), "partner_cannot_pay"),
        (nk.Offer(0, 1, ask=[kind("red bug")]), "partner_cannot_pay"),
        (nk.Offer(0, 1, give=BUG, ask_bells=11), "partner_cannot_pay"),
    ],
)
def test_x1_both_sides_must_hold_what_it_names(offer, code):
    assert refused(position(ADA, BO), offer) == code


MOMENTS = {
    "roll": lambda: position(ADA, BO, {}, current=2),
    "jail": lambda: position(ADA, BO, {"in_jail": True}, current=2),
    "skill": lambda: roll(position(ADA, BO, {"position": 31}, current=2), 1)[0],
    "flight": lambda: land_on("dodo-1", ADA, BO, {}, current=2)[0],
    "market": lambda: position(ADA, BO, {}, current=2, cranny=nk.WILD, reached_go=True),
    "last call": lambda: position(ADA, BO, {}, current=2, turn=2000),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_x2_after_an_offer_in_anyones_turn_play_goes_on_exactly_where_it_stood(moment):
    start = MOMENTS[moment]()
    assert SWAP in nk.legal_actions(start, 0, offers=True)
    waiting = play(start, SWAP)
    assert waiting.phase == nk.OfferPhase(0, 1, (kind("red bug"),), FISH, 0, 0, start.phase)
    assert (waiting.to_act, waiting.offered, waiting.players) == (1, BUG, start.players)
    stood = evolve(start, ply=start.ply + 2, offers_made=(1, 0, 0))
    assert act(waiting, nk.Decline(1)) == (stood, [nk.OfferDeclined(0, 1)])
    assert act(waiting, nk.Withdraw(0)) == (stood, [nk.OfferWithdrawn(0, 1)])
    assert evolve(play(waiting, nk.Accept(1)), players=start.players) == stood


def test_x2_play_waits_while_an_offer_is_open():
    state = play(position(ADA | {"open_cards": ["ramp"]}, BO, {}, current=2), SWAP)
    assert [nk.legal_actions(state, seat, offers=True) for seat in range(3)] == [
        (nk.Withdraw(0),),
        (nk.Accept(1), nk.Decline(1)),
        (),
    ]
    assert nk.legal_actions(nk.observe(state, 0), offers=True) == (nk.Withdraw(0),)
    for action in (nk.Roll(2), nk.CompleteCard(0, "ramp"), SWAP, nk.Accept(0), nk.Decline(2)):
        assert refused(state, action) == "offer_open"
    assert refused(state, nk.Withdraw(1)) == refused(state, nk.Withdraw(2)) == "not_your_turn"


def test_x3_the_partner_hands_over_the_lowest_valued_matches():
    state = play(position(ADA, BO), nk.Offer(0, 1, ask=FISH * 2), nk.Accept(1))
    assert hands(state) == [tokens("red bug 5 7", "orange fish 4 5"), tokens("orange fish 6")]


def test_x3_of_those_that_they_held_before_the_trade():
    state = position({"tokens": tokens("red bug 5")}, {"tokens": BUG})
    state = play(state, nk.Offer(0, 1, tokens("red bug 5"), [kind("red bug")]), nk.Accept(1))
    assert hands(state) == [BUG, tokens("red bug 5")]


def test_x3_a_value_is_seen_only_once_the_token_is_received():
    state, (offered,) = act(position(ADA, BO), SWAP)
    assert nk.redact(offered, 1).give == (kind("red bug"),)
    assert nk.observe(state, 1).offered == ()
    _, (traded,) = act(state, nk.Accept(1))
    assert nk.redact(traded, 1).gave == BUG


def haggle(state, times):
    return play(state, *[SWAP, nk.Decline(1)] * (times - 1), SWAP, nk.Withdraw(0))


def test_x4_each_player_may_make_five_offers_in_any_one_turn():
    state = haggle(position(ADA, BO, {}, current=2, cranny="bug"), 5)
    assert refused(state, SWAP) == "offer_limit"
    assert nk.legal_actions(state, 0, offers=True) == ()
    state = play(state, nk.Offer(1, 0, give=tokens("orange fish 4")), nk.Decline(0))
    assert state.offers_made == (5, 1, 0)
    assert haggle(play(state, nk.EndTurn(2)), 5).offers_made == (5, 0, 0)


def test_x4_or_in_any_one_step_of_the_last_call():
    state = haggle(position(ADA, BO, turn=2000), 5)
    assert refused(state, SWAP) == "offer_limit"
    assert haggle(play(state, nk.EndTurn(0)), 5).offers_made == (5, 0)


def test_x4_a_limit_of_0_turns_trading_off():
    assert refused(position(ADA, BO, edition=house(offers_per_turn=0)), SWAP) == "offer_limit"
