"""The odds of a roll, and forced dice."""

from collections import Counter
from fractions import Fraction

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.core.rules.helpers import act, board, house, land_on, play, refusal, roll, tokens

LOADED = {"number": [2, 1, 2], "cranny": ["wild", "bug", "wild", "wild"]}


def test_the_standard_roll_has_30_outcomes_and_a_wild_is_twice_as_likely():
    assert nk.dice_outcomes(position()) == tuple(
        (nk.Dice(number, face), Fraction(2 if face == nk.WILD else 1, 36))
        for number in range(1, 7)
        for face in ("bug", "fish", "fossil", "fruit", nk.WILD)
    )


def test_repeated_faces_are_one_outcome_and_a_view_knows_the_odds():
    assert nk.dice_outcomes(nk.observe(position(edition=house(dice=LOADED)), None)) == (
        (nk.Dice(2, "wild"), Fraction(6, 12)),
        (nk.Dice(2, "bug"), Fraction(2, 12)),
        (nk.Dice(1, "wild"), Fraction(3, 12)),
        (nk.Dice(1, "bug"), Fraction(1, 12)),
    )


def test_in_jail_only_the_number_die_counts():
    odds = nk.dice_outcomes(position({"in_jail": True}))
    assert odds == tuple((nk.Dice(number, None), Fraction(1, 6)) for number in range(1, 7))


def test_there_are_no_outcomes_unless_a_roll_is_due():
    bug = tokens("red bug 5")
    offer = play(position({"tokens": bug}), nk.Offer(0, 1, bug))
    for state in (position(cranny="bug"), land_on("dodo-1")[0], offer, position(turn=2000)):
        assert nk.dice_outcomes(state) == ()


def test_rolls_fall_as_the_odds_say():
    state = position(edition=board("jail", "free_parking", dice=LOADED, skills=[]))
    odds, seen = nk.dice_outcomes(state), Counter()
    for _ in range(600):
        state, (rolled, *_) = nk.step(state, nk.Roll(state.to_act))
        state = nk.apply(state, nk.EndTurn(state.to_act))
        seen[rolled.dice] += 1
    assert len(seen) == len(odds)
    chi_squared = sum((seen[dice] - 600 * p) ** 2 / (600 * p) for dice, p in odds)
    assert chi_squared < 16.3  # 3 degrees of freedom, 1 in 1,000


@pytest.mark.parametrize("me", [{}, {"in_jail": True}], ids=["free", "in jail"])
def test_forcing_the_dice_that_would_have_fallen_changes_nothing(me):
    state = position(me)
    natural = act(state, nk.Roll(0))
    assert act(state, nk.Roll(0), natural[1][0].dice) == natural


def test_after_forced_dice_the_generator_goes_on_as_if_it_had_rolled():
    def rolls(forced):
        state, seen = position(edition=board("jail", "free_parking", skills=[])), []
        for turn in range(40):
            dice = nk.Dice(1, "bug") if turn in forced else None
            state, events = act(state, nk.Roll(state.to_act), dice)
            state = play(state, nk.EndTurn(state.to_act))
            seen.append(events[0].dice)
        return seen

    forced = (0, 1, 32)
    assert rolls(forced) == [
        nk.Dice(1, "bug") if turn in forced else dice for turn, dice in enumerate(rolls(()))
    ]


def test_a_face_that_the_editions_die_lacks_is_impossible():
    state = position(edition=house(dice=LOADED))
    assert roll(state, 2, "wild")[0].cranny == nk.WILD
    for dice in (nk.Dice(3, "bug"), nk.Dice(1, "fish")):
        assert refusal(state, nk.Roll(0), dice)[0] == "impossible_dice"
