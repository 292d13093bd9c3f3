"""An edition file for its schema: the reader's form, with what is put together before reading.

That is spreadsheets' names, entries without ids, and changes.
"""

from attrs import evolve

from nookopoly.editions import form
from nookopoly.editions.shapes import ListOf, MapOf, OneOf, keys_of

DOCS = {
    "CompleteFile": "An edition that stands alone.",
    "AssembledFile": "An edition that extends none, but may name spreadsheets and edit their "
    "lists.",
    "ExtendingFile": "An edition that takes from another whatever it leaves out.",
}


def changed(shape):
    table = keys_of(shape)
    return evolve(table, name=f"Changed{table.name}", required=frozenset())


def named(shape):
    """Any entry that has a name in place of its id."""
    table = keys_of(shape)
    keys = {key: item for key, item in table.keys.items() if key != "id"}
    required = table.required ^ {"id", "name"}
    return evolve(table, name=f"Named{table.name}", keys=keys, required=required)


def or_file(lists):
    return {
        key: OneOf(
            [ListOf(OneOf([lists[key].item, named(lists[key].item)]), lists[key].size), form.ID]
        )
        for key in form.LISTS
    }


def widened(table, keys):
    return evolve(table, keys=table.keys | keys)


CHANGES = {key: MapOf(form.ID, changed(shape.item)) for key, shape in form.LISTS.items()}
PATCHED = or_file(form.LISTS) | {
    "change": widened(form.PATCHES["change"], CHANGES),
    "add": widened(form.PATCHES["add"], or_file(form.ADDED)),
}
EDITION_FILE = OneOf(
    [
        form.COMPLETE_FILE,
        widened(form.ASSEMBLED_FILE, PATCHED),
        widened(form.EXTENDING_FILE, PATCHED),
    ],
    "EditionFile",
)
