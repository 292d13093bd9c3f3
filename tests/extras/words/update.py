"""Bring the template, each .po and each .mo up to date: `python -m tests.extras.words.update`."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import nookopoly as nk
from nookopoly.render import Language
from nookopoly.words.english import ENGLISH, places_of
from tests.helpers import effects_of

LOCALE = Path(nk.__file__).parent / "words" / "locale"
BUILT_IN = sorted(path.stem for path in (LOCALE.parents[1] / "editions").glob("*.toml"))
TAGS = [tag for tag in Language.known() if tag != "en"]
DATE = datetime(2026, 12, 25, tzinfo=UTC)  # fixed, so that the files change only with their words
NOTES = {
    "color": 'Stands alone, and before "token": it agrees with the count of those.',
    "resource": "Stands alone.",
    "resource.token": 'Fills {resource}, which stands before "token" or "island" in English.',
}


def empty(tag=None):
    about = "Model-written, and not checked by a native speaker." if tag else "The template."
    return Catalog(
        locale=tag,
        header_comment=f"# The words of nookopoly. {about}",
        project="nookopoly",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        creation_date=DATE,
        revision_date=DATE,
        fuzzy=False,
    )


def template(edition=None):
    """Every English message, and the names of an edition, or else of all the built-in ones."""
    catalog = empty()
    for key, message in ENGLISH.items():
        catalog.add(message, context=key, flags=["python-brace-format"] * bool(places_of(message)))
    for each in [edition] if edition else map(nk.load_edition, BUILT_IN):
        add_names(catalog, each)
    return catalog


def add_names(catalog, edition):
    for resource in edition.resources:
        for context in ("resource", "resource.token"):
            catalog.add(resource, context=context, auto_comments=[NOTES[context]])
    for color in [space.color for space in edition.spaces if space.color]:
        catalog.add((color, color), context="color", auto_comments=[NOTES["color"]])
    lists = ("spaces", "skills", "chance_cards", "miles_cards", "decorations", "triggers")
    entries = [entry for key in lists for entry in getattr(edition, key)]
    named = [edition, *entries, *effects_of(edition)]
    for name in filter(None, [*(each.name for each in named), *(each.text for each in entries)]):
        catalog.add(name, context="name")


def read(tag):
    path = LOCALE / f"{tag}.po"
    return read_po(io.BytesIO(path.read_bytes())) if path.exists() else empty(tag)


def updated(catalog):
    """With the template's messages. One whose English has changed is marked fuzzy."""
    keyed = {message.context: message for message in catalog if message.context in ENGLISH}
    catalog.update(template(), no_fuzzy_matching=True)
    for message in catalog:
        old = keyed.get(message.context)
        if old and old.id != message.id and old.pluralizable == message.pluralizable:
            message.string = old.string
            message.flags.add("fuzzy")
    return catalog


def as_po(catalog):
    file = io.BytesIO()
    write_po(file, catalog, width=100, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalog):
    """Without what is untranslated, for which Babel would write the English."""
    file, done = io.BytesIO(), empty(catalog.locale)
    for message in catalog:
        if message.id and all(forms(message)) and not message.fuzzy:
            done.add(message.id, message.string, context=message.context)
    write_mo(file, done)
    return file.getvalue()


def forms(message):
    return list(message.string) if message.pluralizable else [message.string]


def lacking(catalog):
    return [each for each in catalog if each.id and (each.fuzzy or not all(forms(each)))]


def main():
    (LOCALE / "template.pot").write_bytes(as_po(template()))
    for tag in TAGS:
        catalog = updated(read(tag))
        (LOCALE / f"{tag}.po").write_bytes(as_po(catalog))
        (LOCALE / f"{tag}.mo").write_bytes(as_mo(catalog))
        print(f"{tag}: {len(lacking(catalog))} of {len(catalog)} messages are left to translate")


if __name__ == "__main__":
    main()
