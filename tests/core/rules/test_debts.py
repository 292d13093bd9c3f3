"""Debts: C2 to C4. The standard card "turnips-spoil" costs 6 Bells."""

import nookopoly as nk
from tests.core.rules.helpers import AT, act, bells, draw, kind, play, refused, token, tokens

BUG, FISH = token("pink bug 3"), token("orange fish 4")
DEBTOR = {"bells": 1, "tokens": [BUG, BUG, FISH]}


def test_c2_a_debtor_sells_any_resource_whatever_the_die_shows_and_then_pays():
    state, events = draw("turnips-spoil", {}, DEBTOR, current=1, cranny="fruit")
    assert events == [nk.DebtOpened(1, 6)]
    assert (state.phase, state.to_act) == (nk.DebtPhase(1, 6, ()), 1)
    assert nk.legal_actions(state) == (nk.Sell(1, BUG), nk.Sell(1, FISH))
    state, events = act(play(state, nk.Sell(1, BUG)), nk.Sell(1, FISH))
    assert (events, bells(state)) == ([nk.TokenSold(1, FISH, 4)], [10, 8])
    state, events = act(state, nk.PayDebt(1))
    assert (events, bells(state)) == ([nk.BellsPaid(1, None, 6, "chance")], [10, 2])
    assert (state.phase, state.to_act, state.cranny) == (nk.MarketPhase(), 1, "fruit")


def test_c2_the_tokens_go_back_as_in_m1():
    start, _ = draw("turnips-spoil", DEBTOR)
    pile = AT["orange-fish"]
    assert play(start, nk.Sell(0, FISH)).piles[pile] == (*start.piles[pile], FISH)
    assert refused(start, nk.Sell(0, token("orange fish 6"))) == "token_not_held"


def test_c3_a_player_who_could_not_raise_the_sum_pays_and_sells_nothing():
    state, events = draw("turnips-spoil", {"bells": 1, "tokens": [FISH], "skill": "haggler"})
    assert (events, state.phase) == ([nk.DebtWaived(0, 6)], nk.MarketPhase())
    assert (bells(state), state.players[0].tokens) == ([1, 10], (FISH,))


def test_c3_pay_each_is_paid_whole_or_not_at_all():
    state, events = draw("picnic", {"bells": 2}, {}, {}, {})
    assert (events, bells(state)) == ([nk.DebtWaived(0, 3)], [2, 10, 10, 10])


def test_c4_a_player_who_holds_the_sum_pays_with_no_action():
    state, events = draw("turnips-spoil", {**DEBTOR, "bells": 6})
    assert events == [nk.BellsPaid(0, None, 6, "chance")]
    assert (state.phase, bells(state)) == (nk.MarketPhase(), [0, 10])


def test_c4_a_player_who_can_just_raise_it_must():
    state, _ = draw("turnips-spoil", {"bells": 2, "tokens": [FISH]})
    assert refused(state, nk.PayDebt(0)) == "not_enough_bells"
    assert refused(state, nk.EndTurn(0)) == "debt_open"
    state = play(state, nk.Sell(0, FISH))
    assert nk.legal_actions(state) == (nk.PayDebt(0),)
    assert bells(play(state, nk.PayDebt(0))) == [0, 10]


def test_c4_they_may_sell_past_the_sum_and_then_choose_to_pay():
    state = play(draw("turnips-spoil", DEBTOR)[0], nk.Sell(0, BUG), nk.Sell(0, BUG))
    assert nk.legal_actions(state) == (nk.Sell(0, FISH), nk.PayDebt(0))
    assert bells(play(state, nk.Sell(0, FISH), nk.PayDebt(0))) == [5, 10]


def test_c4_these_sales_get_no_bonus_and_do_not_pick_a_wilds_resource():
    state, _ = draw("turnips-spoil", {**DEBTOR, "bells": 2, "skill": "haggler"}, cranny=nk.WILD)
    state = play(state, nk.Sell(0, FISH), nk.PayDebt(0))
    assert (bells(state), state.cranny) == ([0, 10], nk.WILD)


def test_c4_while_a_debt_is_open_nothing_else_happens():
    other = {"tokens": tokens("red bug 5"), "open_cards": ["ramp"]}
    state, _ = draw("turnips-spoil", {**DEBTOR, "open_cards": ["bug-contest"]}, other)
    assert nk.legal_actions(state, 0, offers=True) == (nk.Sell(0, BUG), nk.Sell(0, FISH))
    assert nk.legal_actions(state, 1, offers=True) == ()
    assert nk.legal_actions(nk.observe(state, 1), offers=True) == ()
    for action in (
        nk.CompleteCard(0, "bug-contest"),
        nk.CompleteCard(1, "ramp"),
        nk.Offer(0, 1, give=[BUG], ask_bells=5),
        nk.Offer(1, 0, ask=[kind("pink bug")], give_bells=5),
        nk.Sell(1, token("red bug 5")),
        nk.PayDebt(1),
    ):
        assert refused(state, action) == "debt_open"


def test_c4_pay_each_is_one_debt():
    state, events = draw({"effect": "pay_each", "amount": 2}, {}, DEBTOR, {}, current=1)
    assert (events, state.phase) == ([nk.DebtOpened(1, 4)], nk.DebtPhase(1, 4, (2, 0)))
    state, events = act(play(state, nk.Sell(1, FISH)), nk.PayDebt(1))
    assert events == [nk.BellsPaid(1, 2, 2, "chance"), nk.BellsPaid(1, 0, 2, "chance")]
    assert bells(state) == [12, 1, 12]


def test_c4_collect_from_each_is_one_debt_each_and_waits_for_each_debtor():
    state, events = draw("birthday", DEBTOR, {}, DEBTOR | {"tokens": [FISH]}, {}, current=1)
    assert events == [nk.DebtOpened(2, 2)]
    assert (state.phase, state.to_act, state.current) == (nk.DebtPhase(2, 2, (1,)), 2, 1)
    state, events = act(play(state, nk.Sell(2, FISH)), nk.PayDebt(2))
    paid = [nk.BellsPaid(debtor, 1, 2, "chance") for debtor in (2, 3, 0)]
    assert events == [*paid[:2], nk.DebtOpened(0, 2)]
    state, events = act(play(state, nk.Sell(0, BUG)), nk.PayDebt(0))
    assert events == paid[2:]
    assert (state.phase, state.to_act, bells(state)) == (nk.MarketPhase(), 1, [2, 16, 3, 8])


def test_c4_a_debt_that_is_waived_does_not_hold_up_the_next():
    _, events = draw("birthday", {}, {"bells": 1}, {})
    assert events == [nk.DebtWaived(1, 2), nk.BellsPaid(2, 0, 2, "chance")]
