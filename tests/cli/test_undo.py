"""Taking moves back in the terminal."""

import nookopoly as nk
from nookopoly.testing import position
from tests.cli.helpers import CLEAR, against_bot, resume, saved

FRUIT = [("fruit", "brown", 2), ("fruit", "green", 10), ("fruit", "red", 6)]


def test_all_the_moves_of_one_answer_are_taken_back_on_disk_too():
    game = against_bot({"tokens": FRUIT}, cranny="fruit")
    result, state = resume(game, "1", "a", "u")
    assert (state.players[0].bells, len(saved())) == (12, 1)
    before, after = result.out.split("Ada> u")
    assert "u undo" not in before.split("Ada> ")[0]
    assert "u undo" in before.split("Ada> ")[1]
    assert "Taken back: Sell a green fruit token for 10 Bells" in after
    assert "Ada sells" not in after


def test_a_resumed_game_can_be_taken_back():
    game = against_bot({"tokens": FRUIT}, cranny="fruit")
    resume(game, "1 2")
    result, state = resume(saved(), "u", "undo", "u")
    assert state == game
    assert "There is no move to take back." in result.out


def test_a_roll_and_a_bots_move_stay():
    result, state = resume(against_bot({}), "r", "u")
    assert ("showed you something new" in result.out, state.ply) == (True, 1)
    result, _ = resume(against_bot({}, cranny="bug"), "e", "u")
    assert "not yours" in result.out


def test_the_end_of_a_turn_is_taken_back_and_whoever_saw_it_is_told():
    game = position({"name": "Ada"}, {"name": "Bo"}, cranny="bug")
    result, state = resume(game, "1", "e", "2", "h", "1", "u", "h", "2", tty=True)
    assert (state.to_act, state.phase, len(saved())) == (0, nk.MarketPhase(), 0)
    [told] = [screen for screen in result.out.split(CLEAR) if "Ada takes back a move." in screen]
    assert "\nBo> " in told
