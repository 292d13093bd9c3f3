"""Users' text is made safe, and fitted to a width."""

import unicodedata

import pytest
from hypothesis import given, strategies as st

from nookopoly.render import printable
from nookopoly.render.characters import clip, columns, wrap

ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from("ab 日\u0301\x1b"))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2J", r"\x1b[2J"),
        ("\x9b31m", r"\x9b31m"),
        ("a\r\nb\tc\x00\x7f", r"a\r\nb\tc\x00\x7f"),
        ("\u202eadA\u2066", r"\u202eadA\u2066"),
        ("\udc80", r"\udc80"),
        ("\u2028\uffff", r"\u2028\uffff"),
    ],
)
def test_what_could_steer_a_terminal_becomes_a_visible_escape(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize("text", ['<b>&"', "Åse", "=1+1", "たぬきち", "C:\\x", "👩\u200d🌾", "דנה"])
def test_ordinary_text_stays(text):
    assert printable(text) == text


@given(ANY_TEXT)
def test_any_text_becomes_one_encodable_line_that_a_second_call_leaves_alone(text):
    shown = printable(text)
    assert not {unicodedata.category(character) for character in shown} & {"Cc", "Cs", "Zl", "Zp"}
    assert printable(shown) == shown


@pytest.mark.parametrize(
    ("text", "width"), [("Ada", 3), ("Åse", 3), ("A\u030ase", 3), ("たぬ", 4), ("\u1112\u1161", 2)]
)
def test_columns(text, width):
    assert columns(text) == width


@given(ANY_TEXT, st.integers(3, 20))
def test_clipped_and_wrapped_text_fits_and_wrapping_loses_nothing(text, width):
    assert columns(clip(text, width)) <= width
    lines = wrap([text], width)
    assert all(columns(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(printable(text).split())


def test_a_piece_stays_whole_if_it_can():
    assert wrap(["red bug,", "blue fish"], 14) == ["red bug,", "blue fish"]
    assert clip("Ammonite Sands", 11) == "Ammonite..."


def test_japanese_breaks_between_phrases():
    assert wrap(["好きな島からチップを取る。次に、進む"], 14) == [
        "好きな島から",
        "チップを取る。",
        "次に、進む",
    ]
