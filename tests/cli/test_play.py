"""One person's choices, and whole games."""

from itertools import repeat

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.cli.helpers import (
    ODD_NAMES,
    against_bot,
    edition,
    files,
    first_choice,
    resume,
    run,
    saved,
)

FRUIT = [("fruit", "brown", 2), ("fruit", "green", 10), ("fruit", "red", 6)]
FISH = [("fish", "dark-blue", 9), ("fish", "light-blue", 2), ("fish", "orange", 5)]


@pytest.mark.parametrize("players", [["Ada"], ["Ada", "Bo", "random"], ODD_NAMES])
def test_a_game_is_played_to_the_end_from_the_screen_alone(players):
    options = ["--seed", 1, "--edition", edition(max_turns=8), "--save", "game.json"]
    result = run("play", *players, *options, typed=repeat(first_choice, 200))
    assert result.code == 0
    assert saved().state.is_over
    assert "not a choice" not in result.out
    assert "\x1b" not in result.out
    assert "winner" in result.out
    assert "nookopoly replay game.json" in result.err


def test_bots_alone_play_a_whole_game_and_leave_no_file():
    result = run("play", "greedy", "RANDOM", "random_bot", "--seed", 5)
    assert (result.code, result.err, files()) == (0, "", [])
    assert "Players: Cog (greedy), Dot (random), Fizz (random)." in result.out
    assert result.out.count("takes no more turns") == 3
    assert run("play", "greedy", "random", "random", "--seed", 5) == result


def test_a_lone_player_gets_as_many_rivals_as_the_edition_allows():
    assert "Cy, Dot (greedy), Fizz (greedy), Gizmo (greedy)." in run("play", "Cy").out
    assert "Player, Cog (greedy)." in run("play", "--edition", edition(max_players=2)).out


def test_options_may_stand_between_players_and_the_first_goes_by_name():
    run("play", "Ada", "--first", "bo", "Bo", "--save", "game.json", "--seed", 7)
    assert saved().start == nk.new_game(["Ada", "Bo"], seed=7, first_player=1)


def test_a_name_may_start_with_a_hyphen():
    assert "Players: -x-, Bo." in run("play", "--", "-x-", "Bo").out


def test_a_misspelt_bot_is_pointed_out():
    assert "gredy is taken for a person" in run("play", "Ada", "gredy").err


@pytest.mark.parametrize("slip", ["", "0", "9", "-1", "1.0", "\u00b2", "9" * 5000, "1 e", "h", "r"])
def test_a_mistyped_choice_asks_again_and_changes_nothing(slip):
    game = against_bot({"tokens": FRUIT}, cranny="fruit")
    result, state = resume(game, slip)
    assert "That is not a choice. The moves are: 1, 2, 3, a, e." in result.out
    assert result.out.count("Ada> ") == 2
    assert state == game


@pytest.mark.parametrize(("answer", "fetched"), [("a", 18), (" ALL\r", 18), ("1, 3", 8), ("2", 10)])
def test_tokens_are_sold_singly_or_together(answer, fetched):
    result, state = resume(against_bot({"tokens": FRUIT}, cranny="fruit"), answer)
    assert "a  Sell all 3 fruit tokens for 18 Bells" in result.out
    assert state.players[0].bells == 10 + fetched


def test_a_wild_face_offers_each_resource_whole():
    game = against_bot({"tokens": FRUIT + FISH, "skill": "haggler"}, cranny="wild")
    result, state = resume(game, "2")
    assert "1  Sell all 3 fish tokens for 19 Bells" in result.out
    assert (state.players[0].bells, state.players[0].tokens) == (31, tuple(FISH))


def test_choices_that_cannot_all_be_made_are_none_of_them_made():
    game = against_bot({"tokens": FRUIT}, cranny="fruit")
    result, state = resume(game, "1 1")
    assert "Nothing was done." in result.out
    assert state == game


def test_enter_ends_a_turn_only_when_nothing_is_passed_up():
    assert resume(against_bot({"tokens": FRUIT}, cranny="fish"), "")[1].turn > 0
    shopping = against_bot({}, cranny="fish", reached_go=True, shop=["doormat"])
    assert resume(shopping, "")[1] == shopping
    last_call = against_bot({"open_cards": ["home-loan"]}, turn=2000)
    assert resume(last_call, "")[1] == last_call


def test_a_debt_is_raised_and_paid():
    ada = {"position": "light-blue-fish", "bells": 0, "tokens": FRUIT}
    game = against_bot(ada, chance_deck=["turnips-spoil"])
    result, state = resume(nk.apply(game, nk.Roll(0), dice=nk.Dice(1, "bug")), "p", "t", "2", "p")
    assert "You can make no offer just now." in result.out
    assert (state.players[0].bells, state.phase) == (4, nk.MarketPhase())


@pytest.mark.parametrize(
    ("answers", "left"),
    [([""], [9]), (["1 3"], [2]), (["1", "1 1", "4", "1 2"], [5]), (["x"], [9, 2, 5])],
)
def test_a_card_is_completed_with_the_chosen_tokens_or_else_the_cheapest(answers, left):
    game = against_bot({"tokens": FISH, "open_cards": ["fishing-contest"]})
    ada = resume(game, "1", *answers)[1].players[0]
    assert [token.value for token in ada.tokens] == left
    assert len(ada.completed_cards) == (len(left) == 1)


def test_a_card_that_leaves_no_choice_asks_nothing():
    game = against_bot({"tokens": FISH[:2], "open_cards": ["fishing-contest", "ramp"]})
    assert nk.scores(resume(game, "1", "1")[1]) == (10, 0)


def test_looking_things_up_changes_nothing_and_shows_no_secret():
    bot = {"name": "Cog (greedy)", "tokens": [("bug", "red", 7)], "open_cards": ["aquarium"]}
    game = position({"name": "Ada"}, bot)
    result, state = resume(game, "b", "s", "l", "?")
    for shown in ("Titan Cliffs", "red bug x1", "Penalties", "The most miles wins"):
        assert shown in result.out
    assert result.out.count("Ada begins turn 1.") == 2
    assert "aquarium" not in result.out
    assert state == game


def test_the_board_comes_unasked_only_where_it_fits(monkeypatch):
    assert "Titan Cliffs" not in resume(against_bot({}), tty=True)[0].out
    monkeypatch.setenv("LINES", "50")
    assert "Titan Cliffs" in resume(against_bot({}), tty=True)[0].out


def test_only_a_terminal_without_no_color_is_styled(monkeypatch):
    assert "\x1b[1mAda is to roll." in resume(against_bot({}), tty=True)[0].out
    assert "\x1b" not in resume(against_bot({}))[0].out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in resume(against_bot({}), tty=True)[0].out


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", r"\xc5se"), ("cp1252", "Åse")])
def test_names_stay_text_on_any_console(encoding, shown):
    result = run("play", *ODD_NAMES[1:], "\u732b", typed=["\x1b[2J"], encoding=encoding)
    assert rf"Players: {shown}, =1+1, \x1b[31mRed\nline, \u732b." in result.out
    assert "\x1b" not in result.out
