"""A translator's direction marks stay everywhere, and a user's nowhere."""

import html
import re
from itertools import chain, repeat

import pytest

import nookopoly as nk
from nookopoly.analysis import review
from nookopoly.render import to_html, to_svg
from tests.cli.helpers import isolate, run
from tests.extras.cli.test_languages import TOUR
from tests.extras.words.test_made_up import words_of
from tests.extras.words.update import as_mo, empty, template
from tests.render.helpers import film_of, random_record
from tests.words.helpers import example

RIGHT_TO_LEFT, ISOLATE, END = "\u200f", "\u2068", "\u2069"
USERS = "\u200e\u2067\u202b"
PLAYERS = tuple(f"{name}{USERS}" for name in ("Ada", "Bo", "Cy"))


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """English, with a mark before each message and an isolate round each place."""

    def translated(text):
        return RIGHT_TO_LEFT + re.sub(r"\{\w+\}", rf"{ISOLATE}\g<0>{END}", text)

    catalog = empty("eo")
    for message in template():
        if message.id and message.context not in ("name", "color", "resource", "resource.token"):
            forms = tuple(map(translated, message.id)) if message.pluralizable else None
            catalog.add(message.id, forms or translated(message.id), context=message.context)
    (path := tmp_path_factory.mktemp("words") / "marked.mo").write_bytes(as_mo(catalog))
    return path


def with_users_marks(data, key=""):
    if isinstance(data, dict):
        return {name: with_users_marks(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [with_users_marks(value) for value in data]
    return data + USERS if key in ("name", "color") else data


@pytest.fixture(scope="module")
def record():
    data = with_users_marks(nk.to_dict(example("classic-cards")))
    data["rules"]["max_turns"] = 24
    return random_record(0, PLAYERS, nk.edition_from_dict(data))


def check(text):
    assert {RIGHT_TO_LEFT, ISOLATE, END} <= set(text)
    assert not re.search(r"\\u(200f|2068|2069)", text)
    assert r"Ada\u200e" in text
    assert not re.search(f"[{USERS}]", text)


def test_in_sentences_and_text(record, marked):
    check("\n".join(words_of(record, marked)))
    assert not set(USERS) & set("".join(words_of(record, "en")))


def test_in_pictures_and_replays(record, marked):
    check(html.unescape(to_svg(record.state, language=marked)))
    page = to_html(record.branch(30), language=marked)
    check(html.unescape(re.sub('data-controls=".*?"', "", page) + "".join(film_of(page)[0])))


def test_in_a_review(record, marked):
    check(review(record.branch(8), effort=0.01).to_text(language=marked))


def test_in_the_terminal(record, marked, tmp_path, monkeypatch):
    isolate(tmp_path, monkeypatch)
    nk.save(record.branch(20), "1")
    typed = chain(TOUR, repeat("1", 40))
    for command in ["play", "--resume", "1"], ["replay", "1"]:
        result = run(*command, "--language", marked, typed=typed)
        check(result.out + result.err)
