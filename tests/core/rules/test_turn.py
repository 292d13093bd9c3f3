"""A turn: T1 to T4."""

import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import AT, act, kind, land_on, play, refused, roll, token, tokens


def test_t1_roll_both_dice_and_move_forward_by_the_number():
    start = position({}, {"position": 11}, current=1)
    assert nk.legal_actions(start) == (nk.Roll(1),)
    state, events = roll(start, 5, "fish")
    assert events == [nk.Rolled(1, nk.Dice(5, "fish")), nk.Moved(1, 11, 16, 5, "roll")]
    assert ([player.position for player in state.players], state.cranny) == ([0, 16], "fish")


def test_t2_the_spaces_action_comes_before_the_market():
    state, _ = land_on("red-bug", piles={"red-bug": [7]}, cranny="bug")
    assert state.phase == nk.MarketPhase()
    assert nk.legal_actions(state) == (nk.Sell(0, token("red bug 7")), nk.EndTurn(0))


def test_t2_a_choice_with_one_option_is_still_the_players_action():
    others = [{"skill": skill} for skill in ("haggler", "regular", "saver")]
    state, _ = roll(position({"position": 31}, *others), 1)
    assert state.players[0].skill is None
    assert nk.legal_actions(state) == (nk.ChooseSkill(0, "forager"),)


def test_t3_selling_and_shopping_go_in_any_order():
    me = {"bells": 3, "tokens": tokens("red bug 5 6")}
    state = position(me, cranny="bug", reached_go=True, shop=["doormat", "log-stool"])
    state = play(
        state,
        nk.Sell(0, token("red bug 5")),
        nk.Buy(0, "doormat"),
        nk.Sell(0, token("red bug 6")),
        nk.Buy(0, "log-stool"),
    )
    assert (state.players[0].bells, state.phase, state.to_act) == (4, nk.MarketPhase(), 0)


def test_t3_the_market_comes_with_nothing_to_sell_since_a_trade_may_bring_something():
    state, _ = land_on("free-parking", {}, {"tokens": tokens("red bug 5")}, cranny="bug")
    assert nk.legal_actions(state) == (nk.EndTurn(0),)
    state = play(state, nk.Offer(0, 1, ask=[kind("red bug")], give_bells=1), nk.Accept(1))
    assert play(state, nk.Sell(0, token("red bug 5"))).players[0].bells == 14


def test_t3_there_is_no_market_before_the_roll():
    state = position({"tokens": tokens("red bug 5")}, shop=["doormat"])
    for action in (nk.Sell(0, token("red bug 5")), nk.Buy(0, "doormat"), nk.EndTurn(0)):
        assert refused(state, action) == "wrong_phase"


def test_t3_ending_the_turn_leaves_nothing_of_it_to_the_next_player():
    start = position({"position": 31, "skill": "forager"}, turn=7, chance_deck=["island-tune"])
    state, _ = roll(evolve(start, chance_draws=2), 2)
    assert (state.reached_go, state.cranny) == (True, "bug")
    state, events = act(state, nk.EndTurn(0))
    assert events == [nk.TurnEnded(0), nk.TurnStarted(1, 8)]
    assert (state.phase, state.to_act, state.current, state.turn) == (nk.RollPhase(), 1, 1, 8)
    assert (state.reached_go, state.cranny, state.chance_draws) == (False, None, 0)


@pytest.mark.parametrize("space", ["free-parking", "jail"])
def test_t4_free_parking_and_just_visiting_do_nothing(space):
    state, events = land_on(space)
    assert events == []
    assert state.phase == nk.MarketPhase()
    assert state.players == position({"position": AT[space]}).players
