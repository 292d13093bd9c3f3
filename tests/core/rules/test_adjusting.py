"""A host's adjustments, and the counters."""

import pickle

import pytest

import nookopoly as nk
from nookopoly import Adjust
from nookopoly.testing import position
from tests.core.rules.helpers import AT, all_of, bells, draw, kind, land_on, play, token, tokens

LIMIT = 2**51
RED, PINK = kind("red bug"), kind("pink bug")
HAND = tokens("red bug 5 7")
START = position({"name": "Ada", "tokens": HAND}, {"name": "Bo"}, piles={"pink-bug": [5, 4]})
JAILED = position({"name": "Ada", "in_jail": True}, {"name": "Bo", "stopped": True})
LAST_CALL = position(turn=2000)


def adjusted(state, *adjustments):
    for adjustment in adjustments:
        state, _ = nk.adjust(state, adjustment)
    return state


def test_all_of_it_in_its_order():
    everything = Adjust(
        0, bells=-4, miles=6, to="dodo-1", gain=[PINK] * 2, lose=[RED], counters={"pot": 4}, why="W"
    )
    state, events = nk.adjust(START, everything)
    assert events == (
        nk.Adjusted({"pot": 4}, "W"),
        nk.BellsPaid(0, None, 4, "adjustment"),
        nk.MilesAdded(0, 6),
        nk.Moved(0, 0, AT["dodo-1"], 0, "adjustment"),
        nk.TokenDiscarded(0, HAND[0]),
        nk.TokenTaken(0, AT["pink-bug"], token("pink bug 5")),
        nk.TokenTaken(0, AT["pink-bug"], token("pink bug 4")),
    )
    assert (bells(state), nk.scores(state), state.counters) == ([6, 10], (6, 0), {"pot": 4})
    assert state.players[0].tokens == tokens("red bug 7", "pink bug 4 5")
    assert state.piles[AT["red-bug"]][-1] == HAND[0]
    assert (state.phase, state.ply, state.players[0].position) == (START.phase, 1, AT["dodo-1"])


def test_a_pawn_is_put_down_with_no_go_and_no_action():
    for space in "go", "go-to-jail", "brown-bug":
        state = adjusted(position({"position": 30}, cranny="bug"), Adjust(0, to=space))
        assert state.players[0] == position({"position": space}).players[0]
        assert (state.reached_go, state.phase) == (False, nk.MarketPhase())


def test_losing_comes_first_so_a_token_can_come_back():
    state = position({"tokens": all_of("red-bug")})
    assert adjusted(state, Adjust(0, gain=[RED], lose=[RED])).players == state.players


def test_draws_name_what_is_gained_in_its_order():
    named = [token("red bug 6"), token("pink bug 4")]
    _, events = nk.adjust(START, Adjust(1, gain=[RED, PINK]), draws=named)
    assert [event.token for event in events[1:]] == named
    for draws, reason in (named[::-1], "not_in_pile"), (named * 2, "draw_left_over"):
        with pytest.raises(nk.IllegalAction) as caught:
            nk.adjust(START, Adjust(1, gain=[RED, PINK]), draws=draws)
        assert caught.value.reason == reason


def test_counters_add_up_are_public_and_last_and_one_at_0_is_left_out():
    state = adjusted(START, Adjust(counters={"b": 2, "a": -1}), Adjust(counters={"b": -2, "c": 5}))
    assert state.counters == {"a": -1, "c": 5}
    view = nk.observe(play(state, nk.Roll(0)), None)
    assert view.counters == nk.sample(view, seed=1).counters == {"a": -1, "c": 5}
    with pytest.raises(TypeError):
        state.counters["a"] = 1


def test_an_adjustment_and_counters_are_values():
    given = {"b": 1, "a": 2}
    one, other = (
        Adjust(gain=iter([RED]), counters=given),
        Adjust(gain=[RED], counters=given | {"c": 0}),
    )
    given.clear()
    assert len({one, other, pickle.loads(pickle.dumps(one))}) == 1
    assert repr(Adjust(1, counters={"b": 1})) == "Adjust(player=1, counters={'b': 1})"
    states = [
        adjusted(START, *[Adjust(counters={name: 1}) for name in names]) for names in ("ab", "ba")
    ]
    assert len({*states, *[nk.observe(state, 0) for state in states]}) == 2


@pytest.mark.parametrize("state", [START, JAILED, position(cranny="bug"), LAST_CALL])
def test_a_game_is_at_rest_before_a_roll_in_the_market_and_in_the_last_call(state):
    after = adjusted(state, Adjust(0, bells=1), Adjust(1, miles=-1))
    assert (bells(after), nk.scores(after), after.phase) == ([11, 10], (0, -1), state.phase)


def test_the_limits_themselves_are_allowed():
    counters = {f"{n:200}": LIMIT for n in range(64)}
    state = adjusted(
        START, Adjust(0, bells=LIMIT - 10, miles=-LIMIT, counters=counters, why="w" * 200)
    )
    assert nk.state_from_dict(nk.to_dict(state)) == state
    assert len(adjusted(state, Adjust(counters={f"{0:200}": -LIMIT, "new": 1})).counters) == 64


FULL = adjusted(START, Adjust(0, miles=LIMIT, counters={str(n): -LIMIT for n in range(64)}))
OFFER = play(START, nk.Offer(0, 1, give=HAND))
CHOICE = draw({"effect": "choose", "options": [{"effect": "roll"}]})[0]
BUSY = [
    *(OFFER, CHOICE, play(CHOICE, nk.Choose(0, 0)), land_on("dodo-1")[0]),
    draw("broken-shovel", {"bells": 0, "tokens": HAND})[0],
    nk.apply(position({"position": 31}), nk.Roll(0), dice=nk.Dice(1, "bug")),
]
REFUSED = [
    *[(state, Adjust(counters={"pot": 1}), "only before a turn's roll") for state in BUSY],
    (play(LAST_CALL, nk.EndTurn(0), nk.EndTurn(1)), Adjust(), "The game is over."),
    (START, Adjust(1, bells=-11), "Bo has only 10 Bells to lose."),
    (START, Adjust(0, lose=[RED] * 3), "Ada has too few red bug tokens to lose."),
    (START, Adjust(1, lose=[RED], gain=[RED]), "Bo has too few red bug tokens to lose."),
    (START, Adjust(0, gain=[RED] * 99), "Too few red bug tokens are left to take."),
    (START, Adjust(0, gain=[kind("red gold")]), "Too few red gold tokens are left to take."),
    (START, Adjust(0, to="moon"), "This edition has no space 'moon'."),
    (JAILED, Adjust(0, to="go"), "Ada is in jail or has stopped"),
    (JAILED, Adjust(1, to="jail"), "Bo is in jail or has stopped"),
    (START, Adjust(2), "There is no seat 2"),
    (START, Adjust(bells=1), "The player must be a seat number, not None."),
    (START, Adjust(0, to=3), "The space must be an id, not 3."),
    (START, Adjust(0, bells=1.0), "The bells must be a whole number"),
    (START, Adjust(0, miles=-LIMIT - 1), "The miles must be a whole number from"),
    (START, Adjust(0, bells=LIMIT), "The adjusted Bells must be"),
    (FULL, Adjust(0, miles=1), "The adjusted miles must be"),
    (FULL, Adjust(counters={"0": -1}), "The adjusted counter must be"),
    (FULL, Adjust(counters={"0": LIMIT + 1}), "The counter must be"),
    (FULL, Adjust(counters={"new": 1}), "from 0 to 64, not 65."),
    (START, Adjust(0, lose=HAND), "The lose must be a list of TokenKind"),
    (START, Adjust(0, gain=RED), "The gain must be a list of TokenKind"),
    (START, Adjust(counters=["pot"]), "a dict of whole numbers"),
    (START, Adjust(counters={"pot": False}), "The counter must be"),
    *[
        (START, Adjust(counters={n: 1}), "1 to 200 characters")
        for n in (" ", 1, "n" * 201, "\ud800")
    ],
    *[(START, Adjust(why=why), "at most 200 characters") for why in (None, "w" * 201, "\udc00")],
    (START, nk.Roll(0), "must be an Adjust"),
]


@pytest.mark.parametrize(("state", "adjustment", "words"), REFUSED, ids=range(len(REFUSED)))
def test_what_is_refused(state, adjustment, words):
    with pytest.raises(nk.IllegalAction) as caught:
        nk.adjust(state, adjustment)
    assert words in str(caught.value)


def test_an_adjustment_is_no_action():
    adjustment = Adjust(0, bells=1)
    assert nk.why_illegal(START, adjustment).code == "not_an_action"
    for play_it in nk.Record(START).play, nk.Record(START).step:
        with pytest.raises(nk.IllegalAction, match="Expected an action"):
            play_it(adjustment)
    with pytest.raises(nk.FormatError, match='"Adjust" is unknown'):
        nk.action_from_dict(nk.to_dict(adjustment))
