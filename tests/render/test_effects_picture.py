"""What the picture shows of an edition with effects."""

import attrs
import pytest

import nookopoly as nk
from nookopoly.render import describe, to_svg
from nookopoly.testing import position
from tests.render.helpers import CLASSIC, marked, texts


def drawing(card, **ada):
    """Ada has just drawn this card."""
    start = position({"name": "Ada", "position": 5, **ada}, {"name": "Bo"}, edition=CLASSIC)
    return nk.apply(start, nk.Roll(0), dice=nk.Dice(1, "bug"), draws=[card])


def written(element):
    return " ".join(text.text for text in element.findall(".//{*}text"))


def test_an_edition_lists_its_triggers_event_spaces_and_new_cards():
    words = " ".join(texts(to_svg(CLASSIC)))
    for entry in (*CLASSIC.triggers, *CLASSIC.skills, *CLASSIC.chance_cards):
        assert f"{entry.name}:" in words
    assert "Special spaces Wishing Well:" in words
    assert (words.count("A spare key"), words.count("jail \N{MULTIPLICATION SIGN}2")) == (1, 1)


def test_an_edition_tells_its_tie_break_and_cards_for_any_tokens():
    card = {"id": "mix", "name": "Mix", "tokens": {"bug": 1}, "any_tokens": 2, "miles": 5}
    changes = {"miles_cards": [card], "rules": {"tie_break": ["islands", "bells"]}}
    words = texts(to_svg(nk.edition_from_dict({"extends": "standard", **changes})))
    assert "Ties are broken by: Islands, Bells" in words
    assert "Mix: 1 bug, 2 of any kind for 5 miles" in words


def test_a_game_shows_the_triggers_and_every_seat_sees_a_kept_card():
    svg = to_svg(nk.observe(drawing("spare-key"), 1))
    assert any(line.startswith("Salary:") for line in texts(svg))
    (kept,) = marked(marked(svg, "seat")[0], "kept")
    assert (kept.get("data-kept"), written(kept)[:12]) == ("spare-key", "A spare key:")


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"extra_miles": 3}, "3 extra miles"),
        ({"extra_miles": -1}, "1 mile lost"),
        ({"misses_turn": True}, "miss"),
    ],
)
def test_a_card_shows_extra_miles_and_a_missed_turn(facts, words):
    game = nk.new_game(2, seed=0, edition=CLASSIC)
    game = attrs.evolve(game, players=(attrs.evolve(game.players[0], **facts), game.players[1]))
    assert [words in written(card) for card in marked(to_svg(game), "seat")] == [True, False]


def test_an_open_choice_shows_its_options():
    game = drawing("stall")
    options = marked(to_svg(game), "option")
    assert [option.get("data-option") for option in options] == ["0", "1"]
    assert [*map(written, options)] == [describe(nk.Choose(0, n), game) for n in (0, 1)]


def test_a_choice_of_island_is_shown_on_the_board():
    options = marked(to_svg(drawing("red-sky")), "option")
    red = [("17", "17"), ("19", "19")]
    assert [(option.get("data-option"), option.get("data-space")) for option in options] == red


def test_long_lists_and_sentences_are_cut_short_in_a_game():
    pay = [{"effect": "collect", "amount": n} for n in range(1, 21)]
    triggers = [{"id": f"t{n}", "effect": "on", "when": "go", "do": pay} for n in range(6)]
    cards = [{"id": "many", "effect": "choose", "options": pay}]
    data = {"extends": "standard", "triggers": triggers, "chance_cards": cards}
    start = position({"position": 5}, {}, edition=nk.edition_from_dict(data))
    svg = to_svg(nk.apply(start, nk.Roll(0), dice=nk.Dice(1, "bug")), narrow=True)
    assert {"and 4 more", "and 2 more"} <= {*texts(svg)}
    assert "20 Bells" in svg.partition("t0:")[2].partition("</title>")[0]
