"""Jail: J1 to J5."""

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import (
    act,
    bells,
    draw,
    house,
    kind,
    land_on,
    play,
    refused,
    roll,
    tokens,
)

JAILED = {"in_jail": True}
FREE = position({"position": "jail"}).players[0]


def test_j1_go_to_jail_moves_straight_there_and_ends_the_turn_at_once():
    state, events = land_on("go-to-jail", {}, {"skill": "saver"}, current=1)
    assert events == [
        nk.Moved(1, 24, 8, 0, "jail"),
        nk.Jailed(1),
        nk.TurnEnded(1),
        nk.TurnStarted(0, 1),
    ]
    assert state.players == position({}, {**JAILED, "skill": "saver"}).players
    assert (state.phase, state.to_act) == (nk.RollPhase(), 0)


def test_j1_no_market_follows_even_after_reaching_go():
    state, _ = roll(position({"position": 31, "skill": "forager"}, chance_deck=["fake-art"]), 5)
    assert state.reached_go
    state, events = act(state, nk.Fly(0, 6))
    assert events[1:4] == [
        nk.ChanceDrawn(0, "fake-art"),
        nk.Moved(0, 6, 8, 0, "jail"),
        nk.Jailed(0),
    ]
    assert (state.phase, state.to_act, state.reached_go) == (nk.RollPhase(), 1, False)


def test_j1_a_card_sends_a_player_there_in_the_same_way():
    _, events = draw("fake-art", space="chance-4")
    assert events[:3] == [nk.Moved(0, 30, 8, 0, "jail"), nk.Jailed(0), nk.TurnEnded(0)]


def test_j2_in_jail_a_player_still_collects_trades_and_completes_cards():
    inmate = {**JAILED, "islands": ["red-bug"], "open_cards": ["bug-contest"]}
    state, _ = land_on("red-bug", {}, inmate)
    state = play(state, nk.Offer(1, 0, ask=[kind("red bug")], give_bells=1), nk.Accept(0))
    state = play(state, nk.CompleteCard(1, "bug-contest"))
    assert (nk.scores(state), state.players[1].in_jail) == ((0, 5), True)


def test_j3_at_the_start_of_the_turn_they_may_pay_5_bells_and_take_a_normal_turn():
    state = play(position({}, {**JAILED, "bells": 5, "jail_rolls": 2}, cranny="bug"), nk.EndTurn(0))
    assert state.phase == nk.JailPhase()
    assert nk.legal_actions(state) == (nk.Roll(1), nk.PayJailFee(1))
    state, events = act(state, nk.PayJailFee(1))
    assert events == [nk.BellsPaid(1, None, 5, "jail_fee"), nk.LeftJail(1, "fee")]
    assert state.players == position({}, {"position": "jail", "bells": 0}).players
    assert (state.phase, state.to_act) == (nk.RollPhase(), 1)


def test_j3_only_from_bells_in_hand():
    state = position({**JAILED, "bells": 4, "tokens": tokens("green bug 10")})
    assert nk.legal_actions(state) == (nk.Roll(0),)
    assert refused(state, nk.PayJailFee(0)) == "not_enough_bells"


def test_j4_a_six_on_the_number_die_alone_frees_them():
    state, events = roll(position(JAILED), 6)
    assert events == [nk.Rolled(0, nk.Dice(6, None)), nk.LeftJail(0, "roll")]
    assert (state.players[0], state.phase, state.cranny) == (FREE, nk.RollPhase(), None)


def test_j4_anything_else_ends_the_turn():
    for number in range(1, 6):
        state, events = roll(position({}, JAILED, current=1), number)
        assert events[1:] == [nk.StayedInJail(1, 1), nk.TurnEnded(1), nk.TurnStarted(0, 1)]
        assert state.players == position({}, {**JAILED, "jail_rolls": 1}).players


def test_j5_the_third_failed_roll_frees_them_too():
    state = position(JAILED, edition=house(min_players=1))
    for attempt in (1, 2):
        state, events = roll(state, 1)
        assert events[1] == nk.StayedInJail(0, attempt)
    state, events = roll(state, 1)
    assert events == [nk.Rolled(0, nk.Dice(1)), nk.LeftJail(0, "time")]
    assert (state.players[0], state.phase) == (FREE, nk.RollPhase())


def test_j5_a_six_on_the_last_try_counts_as_a_six():
    assert roll(position({**JAILED, "jail_rolls": 2}), 6)[1][1] == nk.LeftJail(0, "roll")


def test_j5_the_same_turn_goes_on_with_a_new_roll_and_counts_once():
    state = position({**JAILED, "tokens": tokens("red bug 5")}, turn=4)
    state = play(state, nk.Offer(0, 1, give=tokens("red bug 5")), nk.Decline(1))
    for freed in (roll(state, 6)[0], play(state, nk.PayJailFee(0))):
        assert (freed.turn, freed.offers_made) == (4, (1, 0))
        moved, events = roll(freed, 1, "fish")
        assert events[:2] == [nk.Rolled(0, nk.Dice(1, "fish")), nk.Moved(0, 8, 9, 1, "roll")]
        assert play(moved, nk.EndTurn(0)).turn == 5


def test_j5_the_numbers_are_the_editions():
    state = position(JAILED, edition=house(jail_fee=2, jail_escape_roll=3, jail_attempts=1))
    assert bells(play(state, nk.PayJailFee(0))) == [8, 10]
    assert roll(state, 3)[1][1:] == [nk.LeftJail(0, "roll")]
    assert roll(state, 6)[1][1:] == [nk.LeftJail(0, "time")]


def test_j5_with_0_attempts_a_player_is_free_at_the_start_of_their_next_turn():
    state, _ = land_on("go-to-jail", edition=house(jail_attempts=0))
    assert state.players[0].in_jail
    state, events = act(roll(state, 1)[0], nk.EndTurn(1))
    assert events == [nk.TurnEnded(1), nk.TurnStarted(0, 2), nk.LeftJail(0, "time")]
    assert (state.players[0], state.phase) == (FREE, nk.RollPhase())
