"""A made-up language without a Latin letter, in which any word that escapes stands out."""

import re

from tests.extras.words.update import as_mo, empty, template

LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ",
)
NAMES = ["Άννα", "Βίκη", "Γιώργος", "Δήμος"]
"""For the players."""


def disguise(text):
    return re.sub(r"\{\w+\}|(\w+)", lambda m: m[1].translate(LETTERS) if m[1] else m[0], text)


def made_up(folder, edition=None):
    """The path of its catalogue, which has the names of the edition."""
    catalog, source = empty("eo"), template(edition)
    for message in source:
        if message.id:
            words = tuple(map(disguise, message.id)) if message.pluralizable else None
            catalog.add(message.id, words or disguise(message.id), context=message.context)
    path = folder / "made-up.mo"
    path.write_bytes(as_mo(catalog))
    return path


def escaped(text):
    """The English words in it. A single letter may be a pawn, or a key to press."""
    return set(re.findall(r"[A-Za-z]{2,}", text))
