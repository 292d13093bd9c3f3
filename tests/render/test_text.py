"""The board and the score sheet in a terminal."""

import re

import pytest

import nookopoly as nk
from nookopoly.render import printable, score_table, to_text
from nookopoly.testing import position
from tests.helpers import columns
from tests.render.helpers import HOSTILE_NAMES, midgame, odd_edition, random_record


def test_the_board_the_shop_the_holdings_and_whose_move_it_is():
    text = to_text(nk.observe(midgame(), 0))
    assert text.isascii()
    assert re.search(r"A Cricket Cove +brown bug 10 B \|", text)
    assert re.search(r"\|  Ladybird Point +red bug  8 -\n", text)
    assert re.search(r"\nB Jail +\|", text)
    assert text[text.index("Shop") :].splitlines() == [
        "Shop       Gazebo (40 miles) for 30 Bells, Hammock (20 miles) for 10 Bells,",
        "           Doormat (10 miles) for 5 Bells",
        "> A Ada: 23 Bells, 30 miles, 1/7 decorations, 10 markers",
        "    Skill  Saver: 5 Bells on reaching GO",
        "    Tokens red bug 5 7",
        "    Cards  A first dig: give 2 fossil tokens to earn 5 miles",
        "    Owns   Frozen Arch",
        "  B Bo: 1 Bell, -10 miles, 0/7 decorations, 9 markers, in jail",
        "    Tokens green fruit x2",
        "    Cards  Pay off your home loan: pay 5 Bells to avoid losing 10 miles",
        "           1 secret card",
        "",
        "Turn 12. Ada is to roll.",
    ]


@pytest.mark.parametrize("name", ["\u00e5se", "a\u030ase"], ids=["composed", "decomposed"])
def test_a_pawn_has_its_initial_with_the_accent(name):
    assert "\n\u00c5A GO " in to_text(nk.new_game([name, "Ada"], seed=0))


@pytest.mark.parametrize("spaces", [3, 14])
def test_any_text_fits_80_columns_and_the_board_stays_aligned(spaces):
    record = random_record(1, tuple(HOSTILE_NAMES), odd_edition(spaces))
    for ply in range(0, len(record) + 1, 12):
        lines = to_text(record.state_at(ply)).split("\n")
        assert all(printable(line) == line and columns(line) <= 80 for line in lines)
        board = lines[1 : lines.index("")]
        assert len(board) == (spaces + 1) // 2
        assert {columns(line.partition("|")[0]) for line in board} == {40}


def test_the_score_table_ranks_aligns_and_marks_the_winner_only_at_the_end():
    game = position(
        {"name": "たぬきち", "decorations": ["doormat"], "open_cards": ["home-loan"]},
        {"name": "\x1b", "decorations": ["gazebo"], "completed_cards": ["ramp"]},
        turn=1999,
        cranny="bug",
    )
    lines = [
        "Player    Decorations  Cards  Penalties  Miles",
        r"\x1b               40      5          0     45",
        "たぬきち           10      0        -10      0",
    ]
    assert score_table(game).splitlines() == lines
    for seat in (0, 0, 1):
        game = nk.apply(game, nk.EndTurn(seat))
    lines[1] += "  winner"
    assert score_table(nk.observe(game, None)).splitlines() == lines


@pytest.mark.parametrize("show", [to_text, score_table])
def test_only_a_game_is_taken(show):
    with pytest.raises(TypeError, match="GameState or a View, not Edition"):
        show(nk.standard_edition())
