"""Whole games in a made-up language, to find any word that is not in the catalogue.

The picture and the terminal have theirs in test_picture_languages and test_cli_languages.
"""

import html
import random
import re

import pytest

import nookopoly as nk
from nookopoly.bots.names import BOTS
from nookopoly.render import describe, score_table, to_html, to_svg, to_text
from tests.depth import sized
from tests.extras.words.made_up import NAMES, escaped, made_up
from tests.helpers import random_edition
from tests.render.helpers import film_of, log_of, random_record
from tests.words.helpers import example

EDITIONS = [nk.standard_edition(), example("classic-cards")]


def words_of(record, language):
    """All that describe and the text have to say in a game."""
    game, rng = record.start, random.Random(0)
    edition, tried = game.edition, [nk.Roll(0), nk.EndTurn(0)]
    things = edition.spaces + edition.skills + edition.triggers + edition.chance_cards
    for thing in things + edition.miles_cards + edition.decorations:
        yield describe(thing, game, language=language)
    for ply, (_, state, events) in enumerate(record.replay()):
        view = nk.observe(state, state.to_act)
        tried += view.actions
        refusals = [*filter(None, [nk.why_illegal(state, rng.choice(tried))])]
        for thing in (*events, view.phase, *view.actions, *refusals):
            yield describe(thing, view, short=ply % 4 == 0, language=language)
        if ply % 25 == 0 or state.is_over:
            yield to_text(view, language=language) + "\n" + score_table(view, language=language)


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.name)
def test_no_word_of_a_game_escapes(edition, tmp_path):
    record = random_record(0, tuple(NAMES), edition)
    assert not escaped("\n".join(words_of(record, made_up(tmp_path, edition))))
    assert {"Bells", "rolls", "Wait"} <= escaped("\n".join(words_of(record, "en")))


@pytest.mark.parametrize("seed", range(sized(20)))
def test_no_word_of_any_effect_escapes(seed, tmp_path):
    edition = random_edition(random.Random(seed), effects=True)
    seats = max(edition.rules.min_players, min(edition.rules.max_players, 3))
    record = random_record(seed, tuple("ΓΔΘΛΞΠΣΩ"[:seats]), edition)
    assert not escaped("\n".join(words_of(record, made_up(tmp_path, edition))))


def test_a_bot_s_kind_is_translated_wherever_its_name_stands(tmp_path):
    names = tuple(f"{name} ({kind})" for name, kind in zip(NAMES, BOTS, strict=False))
    record, language = random_record(0, names, EDITIONS[1]), made_up(tmp_path, EDITIONS[1])
    pictures = [to_svg(record.state, holdings=on, language=language) for on in (True, False)]
    written = html.unescape(re.sub("<[^>]*>", " ", "".join(pictures)))
    assert not escaped("\n".join([written, *words_of(record, language)]))


def test_no_word_of_a_replay_escapes(tmp_path):
    record = random_record(0, tuple(f"{name} (greedy)" for name in NAMES), EDITIONS[1]).branch(60)
    page = to_html(record, language=made_up(tmp_path, EDITIONS[1]))
    markup = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", page) + "".join(film_of(page)[0])
    labels = re.findall(r'\b(?:aria-label|title)="(.*?)"', markup)
    assert len(log_of(page)) > len(record)
    assert not escaped(html.unescape(" ".join([re.sub("<[^>]*>", " ", markup), *labels])))
