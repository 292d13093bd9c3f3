"""Adjustments and counters in words, pictures and the replay. Their text is a host's."""

from xml.etree import ElementTree

import pytest

import nookopoly as nk
from nookopoly import Adjust
from nookopoly.render import describe, to_html, to_svg, to_text
from tests.helpers import columns
from tests.render.helpers import HOSTILE_NAMES, midgame, texts

GAME = midgame()
RED = nk.TokenKind("bug", "red")
SLIP = Adjust(0, bells=-1, miles=2, to="go", gain=[RED] * 2, lose=[RED], counters={"pot": -3})


@pytest.mark.parametrize(
    ("adjustment", "words"),
    [
        (Adjust(), "Adjustment."),
        (Adjust(1, why="Miscount"), 'Adjustment, "Miscount".'),
        (Adjust(1, bells=4, why="Tip"), 'Adjustment, "Tip": Bo is to collect 4 Bells.'),
        (
            SLIP,
            "Adjustment: Ada is to pay 1 Bell, then gain 2 miles, then be put on GO, then "
            "lose a red bug token, then gain 2 red bug tokens, pot -3.",
        ),
    ],
)
def test_an_adjustment_in_words(adjustment, words):
    assert describe(adjustment, GAME) == words


def test_its_events_show_a_value_only_to_the_holder():
    state, events = nk.adjust(GAME, Adjust(0, bells=-1, to="go", lose=[RED], why="Toll"))
    assert [describe(nk.redact(event, 1), state) for event in events] == [
        *('Adjustment, "Toll".', "Ada pays 1 Bell to the bank."),
        *("Ada's pawn is put on GO.", "Ada discards a red bug token."),
    ]
    record = nk.Record(GAME).adjust(Adjust(0, lose=[RED]))
    assert ["token (worth 5)" in to_html(record, viewer=seat) for seat in (0, 1)] == [True, False]


def test_text_and_pictures_show_the_counters():
    state, _ = nk.adjust(GAME, Adjust(counters={"Jackpot": 1234, "Boom": -2}))
    for game in state, nk.observe(state, None):
        assert "Counters   Boom -2, Jackpot 1234\n" in to_text(game)
        assert {"Jackpot", "1234", "Boom", "-2"} <= {*texts(to_svg(game))}
    assert "Counters" not in to_text(GAME)


@pytest.mark.parametrize("language", ["en", "nb", "ja"])
def test_a_hosts_text_stays_text(language):
    names = [*HOSTILE_NAMES, "GO"]
    record = nk.Record(GAME, [Adjust(counters={name: -(2**51)}, why=name) for name in names])
    lines = to_text(record.state, language=language).splitlines()
    lines += [describe(move.action, GAME, language=language) for move in record.moves]
    assert all(line.isprintable() for line in lines)
    assert max(map(columns, lines[: -len(names)])) <= 80
    assert lines[-1].count("GO") == 2  # it is no space's name, to be translated
    picture = ElementTree.fromstring(to_svg(record.state, language=language))
    assert '<b>&"' in [*picture.itertext()]
    page = to_html(record, language=language)
    assert page.count("</script>") == to_html(nk.Record(GAME)).count("</script>")
    assert '<b>&"' not in page
