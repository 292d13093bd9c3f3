"""The end: E1 to E6."""

import pytest

import nookopoly as nk
from nookopoly.analysis import win_chances
from nookopoly.testing import position
from tests.core.rules.helpers import (
    SIX_DECORATIONS,
    act,
    bells,
    draw,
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

STOPPED = {"stopped": True}
SHOP = {"shop": ["tea-set", "gazebo", "jukebox"], "decoration_deck": ["windmill"]}


def finish(*seats):
    state = position(*({**seat, **STOPPED} for seat in seats))
    return play(state, *(nk.EndTurn(seat) for seat in range(len(seats))))


def test_e1_a_seventh_decoration_stops_its_buyer_on_go_as_they_end_that_turn():
    buyer = {"position": 3, "decorations": SIX_DECORATIONS, "skill": "saver"}
    state = position({}, buyer, current=1, cranny="bug", reached_go=True, **SHOP)
    assert not play(state, nk.EndTurn(1)).is_ending
    state = play(state, nk.Buy(1, "tea-set"))
    assert (state.players[1].position, state.is_ending) == (3, False)
    state, events = act(state, nk.EndTurn(1))
    assert events == [
        nk.ShopRefilled(("windmill",)),
        nk.Moved(1, 3, 0, 0, "stop"),
        nk.Stopped(1),
        nk.TurnEnded(1),
        nk.TurnStarted(0, 1),
    ]
    assert [(p.position, p.stopped) for p in state.players] == [(0, False), (0, True)]
    assert bells(state) == [10, 0], "being put on GO pays no go_income"


def test_e1_the_last_decoration_is_the_editions():
    state = position({}, edition=house(decoration_limit=1), cranny="bug", reached_go=True, **SHOP)
    assert play(state, nk.Buy(0, "tea-set"), nk.EndTurn(0)).players[0].stopped


def test_e1_a_stopped_player_takes_no_more_turns():
    state = position({}, STOPPED, STOPPED, {}, cranny="bug")
    assert act(state, nk.EndTurn(0))[1] == [nk.TurnEnded(0), nk.TurnStarted(3, 1)]


def test_e2_the_others_play_on_until_they_reach_go():
    state, _ = land_on("dark-blue-fossil", {}, STOPPED)
    assert act(state, nk.EndTurn(0))[1] == [nk.TurnEnded(0), nk.TurnStarted(0, 1)]


def test_e2_each_stops_on_go_where_g1_applies_and_has_a_last_chance_to_sell_and_shop():
    me = {"position": 30, "bells": 0, "tokens": tokens("red bug 5")}
    state, events = roll(position(me, STOPPED, {}, **SHOP), 5, "bug")
    assert events[1:] == [nk.Moved(0, 30, 0, 2, "roll"), nk.ReachedGo(0)]
    state, events = act(state, nk.ChooseSkill(0, "saver"))
    assert events == [nk.SkillChosen(0, "saver"), nk.BellsPaid(None, 0, 5, "go_income")]
    state = play(state, nk.Sell(0, token("red bug 5")), nk.Buy(0, "tea-set"))
    assert not state.players[0].stopped
    state, events = act(state, nk.EndTurn(0))
    assert events[1:] == [nk.Stopped(0), nk.TurnEnded(0), nk.TurnStarted(2, 1)]
    assert (state.players[0].stopped, state.players[0].tokens) == (True, ())


def test_e2_a_card_stops_them_on_go_too():
    _, events = draw("orchard-trip", {"skill": "forager"}, STOPPED, space="chance-3")
    assert events == [nk.Moved(0, 22, 0, 10, "card"), nk.ReachedGo(0)]


def test_e2_moving_backward_onto_go_stops_nobody():
    state, _ = draw({"effect": "move", "steps": -6}, {}, STOPPED)
    me = play(state, nk.EndTurn(0)).players[0]
    assert (me.position, me.stopped) == (0, False)


def test_e2_stopped_players_still_collect_trade_and_complete_cards():
    state, _ = land_on(
        "red-bug", {}, STOPPED | {"islands": ["red-bug"], "open_cards": ["bug-contest"]}
    )
    state = play(state, nk.Offer(1, 0, ask=[kind("red bug")]), nk.Accept(0))
    assert nk.scores(play(state, nk.CompleteCard(1, "bug-contest"))) == (0, 5)


def test_e2_stopped_players_still_pay_and_are_paid():
    assert bells(draw("birthday", {}, STOPPED)[0]) == [12, 8]
    assert bells(draw("picnic", {}, STOPPED)[0]) == [9, 11]


def test_e3_when_all_have_stopped_each_from_seat_0_up_says_that_they_are_done():
    state = position(STOPPED, {}, STOPPED, current=1, cranny="bug", reached_go=True, turn=9)
    state, events = act(state, nk.EndTurn(1))
    assert events == [nk.Stopped(1), nk.TurnEnded(1), nk.LastCallStarted(truncated=False)]
    for seat in range(3):
        assert (state.phase, state.to_act, state.current) == (nk.LastCallPhase(), seat, seat)
        assert nk.legal_actions(state) == (nk.EndTurn(seat),)
        assert refused(state, nk.EndTurn((seat + 1) % 3)) == "not_your_turn"
        state, events = act(state, nk.EndTurn(seat))
        ended = [nk.GameEnded((0, 0, 0), (0, 1, 2))] if seat == 2 else []
        assert events == [nk.LastCallAnswered(seat), *ended]
    assert (state.phase, state.to_act, state.is_over) == (nk.GameOver(), None, True)
    assert (state.turn, state.truncated) == (10, False)


def test_e3_until_the_last_has_answered_everyone_may_complete_cards_and_trade():
    ada = {"tokens": tokens("red bug 5"), "open_cards": ["bug-contest"], **STOPPED}
    state = play(position(ada, {"tokens": tokens("red bug 6"), **STOPPED}), nk.EndTurn(0))
    state = play(state, nk.Offer(0, 1, ask=[kind("red bug")]), nk.Accept(1))
    state = play(state, nk.CompleteCard(0, "bug-contest"))
    assert act(state, nk.EndTurn(1))[1][-1] == nk.GameEnded((5, 0), (0,))


def test_e3_after_the_end_nothing_is_legal():
    state = finish({"open_cards": ["ramp"], "tokens": tokens("red bug 5")}, {})
    assert nk.legal_actions(state) == nk.legal_actions(state, 0, offers=True) == ()
    assert nk.legal_actions(nk.observe(state, 0), offers=True) == ()
    for action in (nk.CompleteCard(0, "ramp"), nk.EndTurn(1), nk.Roll(0)):
        assert refused(state, action) == "game_over"


def test_e4_seven_decorations_and_three_cards_score_220():
    decorations = ["gazebo", "frozen-arch", "snow-globe", "telescope", "hammock", "tea-set"]
    cards = ["fossil-hall", "first-dig", "ramp"]
    state = finish({"decorations": [*decorations, "windmill"], "completed_cards": cards}, {})
    assert [card.miles for card in state.players[0].decorations] == [40, 30, 20, 30, 20, 20, 40]
    assert nk.scores(state) == (220, 0)


def test_e4_unpaid_penalties_come_off_and_nothing_else_counts():
    ada = {
        "name": "Ada",
        "bells": 99,
        "tokens": tokens("green bug 10"),
        "decorations": ["gazebo", "doormat"],
        "completed_cards": ["collector", "ramp"],
        "open_cards": ["home-loan", "aquarium", "bridge", "moving-fee"],
    }
    state = position(ada)
    me, (line, _) = state.players[0], nk.score_sheet(state)
    assert ids(line.unpaid_cards) == ["home-loan", "moving-fee"]
    assert line == nk.Score(
        "Ada", me.decorations, me.completed_cards, line.unpaid_cards, 50, 20, 15, 55
    )
    assert nk.score_sheet(nk.observe(state, None)) == nk.score_sheet(state)


def test_e5_the_highest_score_wins_but_not_before_the_end():
    seats = [{"decorations": [card]} for card in ("doormat", "gazebo", "tea-set")]
    assert nk.winners(position(*seats)) == ()
    assert nk.winners(finish(*seats)) == nk.winners(nk.observe(finish(*seats), 2)) == (1,)


def test_e5_a_tie_is_a_shared_win_whatever_the_bells():
    state = finish({"decorations": ["gazebo"]}, {}, {"decorations": ["windmill"], "bells": 0})
    assert nk.winners(state) == (0, 2)
    assert win_chances(nk.observe(state, 1)) == (0.5, 0, 0.5)


def test_e5_a_score_below_0_can_win():
    assert nk.winners(finish({"open_cards": ["home-loan"]}, {"open_cards": ["moving-fee"]})) == (1,)


@pytest.mark.parametrize("in_jail", [False, True])
def test_e6_after_max_turns_the_last_call_begins_and_the_game_is_truncated(in_jail):
    state = position({"in_jail": in_jail}, {}, current=1, turn=1999, cranny="bug")
    state, events = act(state, nk.EndTurn(1))
    assert events == [nk.TurnEnded(1), nk.LastCallStarted(truncated=True)]
    state = play(state, nk.EndTurn(0), nk.EndTurn(1))
    assert (state.is_over, state.truncated, state.turn) == (True, True, 2000)


def test_e6_not_a_turn_sooner():
    state = play(position(turn=1998, cranny="bug"), nk.EndTurn(0))
    assert (state.phase, state.truncated) == (nk.RollPhase(), False)


def test_e6_a_game_in_which_the_last_player_stops_on_the_last_turn_is_not_truncated():
    state = position({}, STOPPED, turn=1999, cranny="bug", reached_go=True)
    assert act(state, nk.EndTurn(0))[1][-1] == nk.LastCallStarted(truncated=False)


def test_e6_with_max_turns_0_the_game_starts_in_the_last_call():
    state = nk.new_game(2, seed=0, edition=house(max_turns=0), first_player=1)
    assert (state.phase, state.to_act, state.truncated) == (nk.LastCallPhase(), 0, True)
