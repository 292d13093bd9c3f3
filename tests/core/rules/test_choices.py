"""The choices that effects ask for: F3 and F4."""

import pytest

import nookopoly as nk
from tests.core.rules.helpers import (
    AT,
    act,
    all_of,
    bells,
    do,
    draw,
    play,
    refusal,
    refused,
    sequence,
    token,
    tokens,
)

HAND = tokens("red bug 5 7", "brown fruit 2", "red fruit 6")


def options(state):
    """The options, on which the phase and the list of actions must agree."""
    assert nk.legal_actions(state) == tuple(nk.Choose(state.to_act, n) for n in state.phase.options)
    return state.phase.asks, [*state.phase.options]


def at(*spaces):
    return [AT[space] for space in spaces]


def test_one_option_is_chosen_and_the_rest_follows():
    choice = do("choose", options=[do("collect", amount=1), do("pay", amount=4, name="Pay up")])
    state, _ = draw(sequence(choice, do("collect", amount=20)))
    assert options(state) == ("option", [0, 1])
    assert state.asking_effect.options[1] == nk.Effect("pay", amount=4, name="Pay up")
    after, events = act(state, nk.Choose(0, 1))
    assert events[0] == nk.OptionChosen(0, "option", 1, state.phase.part)
    assert (bells(after)[0], after.phase, after.asking_effect) == (26, nk.MarketPhase(), None)


def test_a_lone_option_is_still_a_choice_and_nothing_else_happens():
    seats = {"open_cards": ["ramp"]}, {"tokens": HAND}
    state, _ = draw(do("choose", options=[do("nothing")]), *seats)
    assert nk.legal_actions(state, offers=True) == (nk.Choose(0, 0),)
    assert nk.legal_actions(state, 1, offers=True) == ()
    for action in nk.Choose(1, 0), nk.CompleteCard(0, "ramp"), nk.Offer(1, 0, HAND), nk.EndTurn(0):
        assert refused(state, action) == "effect_open"
    assert [refused(state, nk.Choose(0, n)) for n in (-1, 1)] == ["bad_option"] * 2
    assert refusal(state, nk.Choose(0, False))[0] == "malformed"


def test_advance_to_any_offers_what_fits_nearest_first():
    state, _ = draw(do("advance_to_any", resource="bug"))
    assert options(state) == ("space", at("pink-bug", "red-bug", "green-bug", "brown-bug"))
    state, events = act(state, nk.Choose(0, AT["brown-bug"]))
    assert events[1:] == [nk.Moved(0, 6, 1, 27, "card"), nk.ReachedGo(0)]


@pytest.mark.parametrize(
    ("keys", "spaces"),
    [
        ({"within": 3}, [7, 8, 9]),
        ({"kind": "chance"}, at("chance-2", "chance-3", "chance-4")),
        ({}, [*range(7, 32), *range(6)]),
    ],
)
def test_advance_to_any_goes_a_lap_less_one_at_most(keys, spaces):
    assert options(draw(do("advance_to_any", **keys))[0]) == ("space", spaces)


def test_gather_asks_so_many_times_among_islands_with_a_token_left():
    seats = {}, {"tokens": all_of("red-bug", but=1)}
    state, _ = draw(do("gather", amount=2, color="red"), *seats, piles={"red-fruit": [7]})
    assert options(state) == ("island", at("red-bug", "red-fruit"))
    state = play(state, nk.Choose(0, AT["red-bug"]))
    assert options(state) == ("island", at("red-fruit"))
    state = play(state, nk.Choose(0, AT["red-fruit"]))
    assert state.players[0].tokens == tokens("red bug 5", "red fruit 7")
    assert (state.phase, any(state.discoverers)) == (nk.MarketPhase(), False)


def test_discard_puts_the_lowest_of_a_kind_under_its_pile_while_any_is_left():
    state, _ = draw(do("discard", amount=1_000_000, resource="bug"), {"tokens": HAND})
    assert options(state) == ("token", at("red-bug"))
    state, events = act(state, nk.Choose(0, AT["red-bug"]))
    assert events[1:] == [nk.TokenDiscarded(0, token("red bug 5")), nk.DecisionDue(state.phase)]
    state = play(state, nk.Choose(0, AT["red-bug"]))
    assert state.piles[AT["red-bug"]][-2:] == tokens("red bug 5 7")
    assert (state.phase, state.players[0].tokens) == (nk.MarketPhase(), HAND[2:])


def test_take_asks_for_a_player_who_has_one_and_then_its_kind():
    seats = {}, {"tokens": tokens("pink bug 3")}, {"tokens": HAND}
    state, _ = draw(do("take", color="red"), *seats)
    assert options(state) == ("player", [2])
    state = play(state, nk.Choose(0, 2))
    assert (options(state), state.phase.partner) == (("token", at("red-bug", "red-fruit")), 2)
    state, events = act(state, nk.Choose(0, AT["red-bug"]))
    assert events[1:] == [nk.TokenPassed(2, 0, token("red bug 5"))]
    assert (state.players[0].tokens, state.players[2].tokens) == (HAND[:1], HAND[1:])


def test_give_asks_for_any_other_player_and_then_the_kind():
    state, _ = draw(do("give"), {}, {"tokens": HAND}, {}, current=1)
    assert options(state) == ("player", [0, 2])
    state = play(state, nk.Choose(1, 0))
    assert options(state) == ("token", at("brown-fruit", "red-bug", "red-fruit"))
    state, events = act(state, nk.Choose(1, AT["red-bug"]))
    assert events[1:] == [nk.TokenPassed(1, 0, token("red bug 5"))]
    assert (state.players[0].tokens, state.players[1].tokens) == (HAND[:1], HAND[1:])


@pytest.mark.parametrize(
    "effect",
    [
        do("gather", amount=1, resource="fish", color="red"),
        do("gather", amount=0),
        do("discard", amount=1, resource="fish"),
        do("take"),
        do("give", color="pink"),
        do("advance_to_any", kind="jail", within=1),
    ],
)
def test_with_no_option_a_part_does_nothing(effect):
    state, events = draw(effect, {"tokens": HAND})
    assert (state.phase, events) == (nk.MarketPhase(), [])


def test_others_choose_in_their_turn_round_the_table():
    card = do("each", who="others", do=[do("gather", amount=1)])
    state, _ = draw(card, {}, {}, {}, current=1)
    for seat in 2, 0:
        assert (state.to_act, state.current) == (seat, 1)
        state = play(state, nk.Choose(seat, 1))
    assert (state.to_act, [len(player.tokens) for player in state.players]) == (1, [1, 0, 1])


def test_gathering_three_asks_three_times_and_tells_each_question_and_token():
    state, events = draw(do("gather", amount=3, color="red"))
    for _ in range(3):
        assert events[-1] == nk.DecisionDue(state.phase)
        state, events = act(state, nk.Choose(0, AT["red-bug"]))
        assert type(events[1]) is nk.TokenTaken
    assert (state.phase, len(state.players[0].tokens)) == (nk.MarketPhase(), 3)


def test_taking_tells_both_of_its_questions():
    state, events = draw(do("take"), {}, {"tokens": HAND})
    assert events == [nk.DecisionDue(state.phase)]
    state, events = act(state, nk.Choose(0, 1))
    assert (events[1:], state.phase.asks) == ([nk.DecisionDue(state.phase)], "token")
