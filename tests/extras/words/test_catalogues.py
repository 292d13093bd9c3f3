"""The shipped catalogues are complete and current. To mend one, see docs/contributing.md."""

import ast
import io
import re

import pytest
from babel.messages.mofile import read_mo

from nookopoly.render import Language
from nookopoly.words.english import ENGLISH, fits
from tests.extras.words import update
from tests.extras.words.update import LOCALE, TAGS


def entries(catalog):
    return {(each.context, repr(each.id)): each.string for each in catalog if each.id}


def test_the_template_and_the_list_of_languages_are_current():
    with (LOCALE / "template.pot").open("rb") as file:
        assert entries(update.read_po(file)).keys() == entries(update.template()).keys()
    assert sorted(path.stem for path in LOCALE.glob("*.[pm]o")) == sorted(TAGS * 2)


@pytest.mark.parametrize("tag", TAGS)
def test_a_catalogue_has_every_message_and_no_other(tag):
    catalog = update.read(tag)
    assert entries(catalog).keys() == entries(update.template()).keys()
    assert [each.context for each in update.lacking(catalog)] == []
    assert "not checked by a native speaker" in catalog.header_comment


@pytest.mark.parametrize("tag", TAGS)
def test_every_translation_has_its_messages_places(tag):
    for each in update.read(tag):
        if each.context in ENGLISH:
            assert all(fits(form, ENGLISH[each.context]) for form in update.forms(each)), each
            assert (
                not each.pluralizable or "{count}" not in each.id[1] or "{count}" in each.string[-1]
            )


@pytest.mark.parametrize("tag", TAGS)
def test_the_compiled_catalogue_is_current(tag):
    def read(data):
        return entries(read_mo(io.BytesIO(data)))

    assert read((LOCALE / f"{tag}.mo").read_bytes()) == read(update.as_mo(update.read(tag)))


def test_a_translation_whose_english_has_changed_is_stale(monkeypatch):
    monkeypatch.setitem(ENGLISH, "event.jailed", "{player} is locked up.")
    catalog = update.updated(update.read("nb"))
    assert "event.jailed" in [each.context for each in update.lacking(catalog)]
    assert "sitter nå i fengsel".encode() not in update.as_mo(catalog)


def test_every_key_that_the_code_names_has_a_message():
    areas = "|".join({key.partition(".")[0] for key in ENGLISH})
    named = {
        node.value
        for path in LOCALE.parents[1].rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and re.fullmatch(rf"({areas})\.\w+", str(node.value))
    }
    assert len(named) > 100
    assert {start for start in named if not any(key.startswith(start) for key in ENGLISH)} == set()


@pytest.mark.parametrize("tag", Language.known())
def test_penalties_are_not_called_moves(tag):
    words = Language(tag)
    assert words.say("text.penalties_column") not in map(
        words.say, ["picture.move", "picture.moves"]
    )
