"""Choices, kept cards and the other newer effects in the terminal."""

from itertools import repeat
from pathlib import Path

import nookopoly as nk
from nookopoly.testing import position
from tests.cli.helpers import against_bot, first_choice, resume, run, saved

CLASSIC = Path(__file__).parents[2] / "examples/editions/classic-cards.toml"
COLLECT = {"effect": "collect", "amount": 3}


def with_card(**card):
    return nk.edition_from_dict({"extends": "standard", "chance_cards": [{"id": "new", **card}]})


def drawn(game):
    return nk.apply(game, nk.Roll(0), dice=nk.Dice(6, "bug"))


def test_an_option_is_picked_by_number_and_can_be_taken_back():
    edition = with_card(effect="choose", options=[{"effect": "nothing"}, COLLECT])
    result, state = resume(drawn(against_bot({}, edition=edition)), "", "t", "1", "u", "2")
    assert "The moves are: 1, 2." in result.out
    assert "You can make no offer" in result.out
    assert (state.players[0].bells, len(saved())) == (13, 1)


def test_a_kept_card_is_shown_and_used():
    edition = with_card(name="Coupon", effect="keep", when="market", do=[COLLECT])
    result, state = resume(drawn(against_bot({}, edition=edition)), "1")
    assert result.out.count("Keeps     Coupon: ") == 1
    assert state.players[0].bells == 13


def test_the_screen_passes_to_whoever_an_effect_asks_and_to_nobody_else():
    edition = with_card(effect="each", who="others", do=[{"effect": "roll"}])
    result, _ = resume(drawn(position({"name": "Ada"}, {"name": "Bo"}, edition=edition)), "2", "")
    assert "I am Ada" not in result.out.split("Who is there")[0]
    assert [move.action for move in saved().moves] == [nk.Roll(1)]


def test_the_example_edition_is_played_from_the_screen_alone():
    options = ["--seed", 1, "--edition", CLASSIC, "--save", "game.json"]
    result = run("play", "Ada", "random", *options, typed=repeat(first_choice, 150))
    assert (result.code, "not a choice" in result.out) == (0, False)
    made = {type(move.action) for move in saved().moves if move.action.player == 0}
    assert nk.Choose in made


def test_a_built_in_edition_goes_by_its_name():
    assert "Edition: Standard." in run("play", "--edition", "standard").out


def test_two_kept_cards_that_are_alike_are_one_choice():
    keys = {"position": "jail", "in_jail": True, "kept_cards": ["spare-key", "spare-key-2"]}
    result, _ = resume(against_bot(keys, edition=nk.load_edition(CLASSIC)))
    assert result.out.count('Use "A spare key"') == 1
