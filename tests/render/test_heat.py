"""Numbers painted on the board. tests/extras/render/test_pictures.py gives them as pandas does."""

import math
from fractions import Fraction

import pytest

import nookopoly as nk
from nookopoly.render import to_svg
from tests.render.helpers import contrast, marked, midgame, texts

STANDARD = nk.standard_edition()


def cells(heat, game=STANDARD):
    """For each space, its paint and the first thing written on it."""
    spaces = marked(to_svg(game, heat=heat), "space")
    return [(space.find("{*}rect").get("fill"), space.findtext("{*}text")) for space in spaces]


def test_numbers_go_by_id_by_index_or_in_order():
    by_id = to_svg(STANDARD, heat={"go": 1, "brown-bug": 2.5, "jail": None, "miles-1": math.nan})
    assert by_id == to_svg(STANDARD, heat={0: 1, 1: Fraction(5, 2)})
    assert by_id == to_svg(STANDARD, heat=[1, 2.5, *[None] * 30])
    assert by_id != to_svg(STANDARD, heat={0: 2.5, 1: 1})


def test_a_higher_number_is_darker_and_all_can_be_read():
    painted = cells(range(32))
    darkness = [contrast(paint, "#ffffff") for paint, _ in painted]
    assert darkness == sorted(set(darkness))
    assert [written for _, written in painted] == [*map(str, range(32))]
    for space in marked(to_svg(STANDARD, heat=range(-16, 16)), "space"):
        inks = {text.get("fill") for text in space.findall(".//{*}text")}
        assert min(contrast(ink, space.find("{*}rect").get("fill")) for ink in inks) >= 4.5


def test_numbers_round_zero_run_from_blue_through_white_to_red():
    loss, even, gain = (bytes.fromhex(paint[1:]) for paint, _ in cells({0: -2, 1: 0, 2: 8})[:3])
    assert (loss[2] > loss[0], min(even) > 230, gain[0] > gain[2]) == (True, True, True)


@pytest.mark.parametrize(
    ("numbers", "legend"),
    [
        ([10, 30], ["10", "20", "30"]),
        ([0.02, 0.04126], ["0.0200", "0.0306", "0.0413"]),
        ([-2, 8], ["-8", "0", "8"]),
        ([-1e308, 1e308], ["-1e+308", "0", "1e+308"]),
        ([0, 0], ["0", "0", "0"]),
    ],
)
def test_the_legend_gives_the_ends_and_the_middle_of_the_scale(numbers, legend):
    assert texts(to_svg(STANDARD, heat=dict(enumerate(numbers))))[2:5] == legend


def test_a_space_without_a_number_has_none_of_the_scales_colors():
    painted = cells(dict(enumerate(range(31))))
    assert painted[31][0] not in [paint for paint, _ in painted[:31]]
    assert len({paint for paint, _ in cells({})}) == 1


def test_a_game_keeps_its_pawns_and_markers():
    svg = to_svg(midgame(), heat={1: 7})
    assert len(marked(svg, "pawn")) == 2
    assert [text.text for text in marked(svg, "space")[1].findall(".//{*}text")][:2] == ["B", "7"]


@pytest.mark.parametrize(
    ("heat", "message"),
    [
        ({"Cricket Cove": 1}, "'Cricket Cove', which is no space's id or index"),
        ({32: 1}, "32, which is no"),
        ({True: 1}, "True, which is no"),
        ({"go": 1, 0: 2}, "0 twice"),
        ({"go": "1"}, "'go' must be a finite number"),
        ({"go": math.inf}, "finite number, not inf"),
        ({"go": 10**400}, "finite number, not a huge number"),
        ([1, 2], "2 numbers, but the board 32 spaces"),
        ("go", "numbers by space, not str"),
        (3, "numbers by space, not int"),
    ],
)
def test_bad_numbers_are_refused(heat, message):
    with pytest.raises((ValueError, TypeError), match=message):
        to_svg(STANDARD, heat=heat)
