"""Trading, and people who share a screen."""

from unittest import mock

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.cli.helpers import CLEAR, against_bot, resume, saved

ADA = {"name": "Ada", "tokens": [("bug", "pink", 3), ("bug", "red", 7)], "open_cards": ["aquarium"]}
BO = {"name": "Bo", "tokens": [("fish", "orange", 4), ("fish", "orange", 6)]}
CY = {"name": "Cy", "open_cards": ["ramp"]}
OFFER = ["1", "t", "1 2", "1 5 Bells", "y"]


def test_a_bundle_is_traded_for_tokens_and_bells():
    _, state = resume(position(ADA, BO), *OFFER, "2", "y")
    ada, bo = state.players
    assert (ada.tokens, ada.bells) == ((("fish", "orange", 4),), 15)
    assert (bo.tokens, bo.bells) == ((*ADA["tokens"], ("fish", "orange", 6)), 5)


@pytest.mark.parametrize(
    ("answers", "last"), [(["2", "no"], nk.Decline(1)), (["ada", "w"], nk.Withdraw(0))]
)
def test_an_offer_is_declined_or_withdrawn(answers, last):
    game = position(ADA, BO)
    _, state = resume(game, *OFFER, *answers)
    assert saved().moves[-1].action == last
    assert (state.players, state.to_act) == (game.players, 0)


def test_withdrawing_does_not_keep_the_screen_into_the_next_turn():
    result, _ = resume(position(ADA, BO, cranny="fruit"), *OFFER, "1", "w", "e")
    assert "Pass the screen to Bo." in result.out.split("Ada> e")[1]


def test_slips_in_an_offer_ask_again():
    slips = ["1", "4", "Bo", "3", "1 1", "11b", "2b", "3b", "1 2b", "1 1b", "1 2b", "1", "eh", "y"]
    result, _ = resume(position(ADA, BO, CY), "1", "t", *slips)
    for reason in ("Type one of those", "each once", "only 10 Bells", "one token", "only one way"):
        assert reason in result.out
    [move] = saved().moves
    assert move.action == nk.Offer(0, 1, [("bug", "pink", 3)], [("fish", "orange")], give_bells=2)


@pytest.mark.parametrize("answers", [["x"], ["1", "x"], ["", ""], ["1", "", "n"]])
def test_an_offer_can_be_left_at_any_point(answers):
    result, state = resume(position(ADA, BO), "1", "t", *answers)
    assert state.ply == 0
    assert result.out.count("Ada> ") == 2


def test_a_bot_answers_at_once():
    result, state = resume(against_bot({"tokens": ADA["tokens"]}), "t", "2", "1b", "y")
    assert "Cog (greedy) accepts" in result.out
    assert state.players[0].bells == 11


def test_an_edition_without_trading_offers_none():
    rules = nk.edition_from_dict({"extends": "standard", "rules": {"offers_per_turn": 0}})
    result, _ = resume(position(ADA, BO, edition=rules), "1", "t")
    assert "t trade" not in result.out
    assert "You can make no offer" in result.out


def test_someone_else_completes_a_card_and_trades_in_the_middle_of_a_turn():
    cy = ["3", "1", "t", "2", "2b", "1", "y"]
    _, state = resume(position(ADA, BO, CY), "1", "h", *cy, "2", "y", "", "3", "", "1", "r")
    assert [type(move.action) for move in saved().moves] == [
        *(nk.CompleteCard, nk.Offer, nk.Accept, nk.Roll)
    ]
    assert (state.players[2].bells, state.players[2].tokens) == (3, (("fish", "orange", 4),))


def test_no_screen_holds_two_peoples_secrets():
    game = position(ADA, BO, piles={"brown-bug": [4]})
    record = nk.Record(game).play(nk.Roll(0), dice=nk.Dice(1, "fruit"))
    looks = ["b", "l"]
    typed = ["1", *looks, "t", "1", "1", "y", "2", *looks, "n", "1", "e", "2", *looks]
    result, _ = resume(record, *typed, tty=True)
    secrets = {
        "Ada": [
            "aquarium",
            "bug token (worth 4)",
            "bug worth 4",
            "brown 4",
            "brown bug 4",
            "red 7",
        ],
        "Bo": ["orange 4 6", "orange fish 4 6"],
    }
    screens = result.out.split(CLEAR)
    for name, hidden in secrets.items():
        for secret in hidden:
            showing = [screen for screen in screens if secret in screen]
            assert showing
            assert all(f"\n{name}> " in screen for screen in showing)
    assert all(("\nAda> " in s) + ("\nBo> " in s) + ("Who is there" in s) <= 1 for s in screens)
    assert screens[-1] == ""  # the end of input took Bo's hand off the screen


def test_enter_alone_never_shows_the_next_hand():
    result, _ = resume(position(ADA, BO, cranny="fruit"), "1", "", "", "", "3")
    assert result.out.count("Who is there") == 5
    assert "orange 4" not in result.out


def test_a_secret_that_a_move_brings_is_read_before_the_screen_is_cleared():
    result, _ = resume(position(ADA, BO), *OFFER, "2", "y", "", tty=True)
    bos = next(screen for screen in result.out.split(CLEAR) if "Bo> y" in screen)
    assert "a red bug token (worth 7)" in bos
    assert bos.endswith("Press Enter to hide your hand> \n")


def test_each_person_is_told_all_that_happened_since_they_last_looked():
    game = position(ADA, {"name": "Dot (greedy)"}, CY, cranny="bug")
    result, _ = resume(game, "1", "2", "e", "3", "h", "1", tty=True)
    *_, cys, _, adas, _ = result.out.split(CLEAR)
    assert "Ada sells a red bug token" in cys
    assert "Ada sells" not in adas
    assert "Dot (greedy) rolls" in cys
    assert "Dot (greedy) rolls" in adas


@pytest.mark.posix
def test_a_terminal_without_escapes_scrolls_the_hand_away(monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    result, _ = resume(position(ADA, BO), "1", "h", tty=True)
    assert "\x1b" not in result.out
    assert "Ada> h" + "\n" * 24 in result.out


def test_an_old_console_of_windows_is_cleared_by_its_own_command(monkeypatch):
    for name in "TERM", "WT_SESSION":
        monkeypatch.delenv(name, raising=False)
    with mock.patch("sys.platform", "win32"), mock.patch("os.system") as system:
        result, _ = resume(position(ADA, BO), "1", "h", tty=True)
    assert "\x1b" not in result.out
    system.assert_called_with("cls")
