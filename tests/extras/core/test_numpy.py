"""NumPy's integers and strings work wherever Python's do, and never end up inside a state."""

import numpy as np
import pytest
from attrs import evolve

import nookopoly as nk
from nookopoly.testing import position
from tests.core.properties.invariants import check_plain
from tests.core.rules.helpers import STANDARD, kind, land_on, play, refusal, roll, token

BUG = token("red bug 5")
ADA = {"tokens": [BUG, BUG], "open_cards": ["bug-contest"]}
MARKET = position(ADA, {"tokens": [BUG]}, cranny="wild", reached_go=True, shop=["doormat"])
INTEGERS = [np.int8, np.uint8, np.int32, np.int64, np.uint64]


def moves(n, s):
    """States, actions and dice, with their numbers made by ``n`` and their text by ``s``."""
    bug = nk.Token(s("bug"), s("red"), n(5))
    return [
        (position(), nk.Roll(n(0)), nk.Dice(n(3), s("fish"))),
        (position({"in_jail": True}), nk.Roll(n(0)), nk.Dice(n(6))),
        (roll(position({"position": 31}), 1)[0], nk.ChooseSkill(n(0), s("saver")), None),
        (land_on("dodo-1")[0], nk.Fly(n(0), n(9)), None),
        (MARKET, nk.Sell(n(0), bug), None),
        (MARKET, nk.Buy(n(0), s("doormat")), None),
        (MARKET, nk.CompleteCard(n(0), s("bug-contest"), [bug, bug]), None),
        (MARKET, nk.Offer(n(0), n(1), [bug], [bug.kind], ask_bells=n(2)), None),
        (MARKET, nk.Offer(n(1), n(0), ask=[bug.kind], give_bells=n(2)), None),
        (play(MARKET, nk.Offer(0, 1, ask=[kind("red bug")])), nk.Accept(n(1)), None),
    ]


@pytest.mark.parametrize("integer", INTEGERS)
def test_in_actions_and_dice(integer):
    for given, usual in zip(moves(integer, np.str_), moves(int, str), strict=True):
        result = nk.step(given[0], given[1], dice=given[2])
        assert result == nk.step(usual[0], usual[1], dice=usual[2])
        check_plain(result)


@pytest.mark.parametrize("n", INTEGERS)
def test_as_arguments(n):
    edition = evolve(STANDARD, rules=evolve(STANDARD.rules, starting_bells=n(10)))
    state = nk.new_game(n(3), seed=n(7), first_player=n(2), edition=edition)
    assert state == nk.new_game(3, seed=7, first_player=2)
    assert nk.legal_actions(state, n(2)) == (nk.Roll(2),)
    view = nk.observe(state, n(1))
    assert view == nk.observe(state, 1)
    assert nk.sample(view, seed=n(7)) == nk.sample(view, seed=7)
    taken = nk.TokenTaken(1, 17, BUG)
    assert nk.redact(taken, n(1)) == taken
    built = position({"bells": n(3), "position": n(2)}, {}, current=n(1), turn=n(4))
    check_plain((state, view, built))


def test_an_array_of_names():
    state = nk.new_game(np.array(["Ada", "Bo"]), seed=0)
    assert state == nk.new_game(["Ada", "Bo"], seed=0)
    check_plain(state)


@pytest.mark.parametrize("other", [np.float64(1), np.True_, np.array([1, 1]), np.timedelta64(1)])
def test_floats_booleans_and_arrays_are_refused(other):
    assert refusal(MARKET, nk.EndTurn(other))[0] == "malformed"
    assert refusal(MARKET, nk.Buy(0, other))[0] == "malformed"
    assert refusal(MARKET, nk.Sell(0, nk.Token("bug", "red", other)))[0] == "malformed"
    assert refusal(MARKET, nk.Offer(0, 1, [BUG, other], give_bells=other))[0] == "malformed"
    for dice in (other, nk.Dice(other, "bug"), nk.Dice(1, other)):
        assert refusal(position(), nk.Roll(0), dice)[0] == "impossible_dice"
    for argument in ("players", "seed", "first_player", "edition"):
        with pytest.raises(nk.SetupError):
            nk.new_game(**{argument: other})
