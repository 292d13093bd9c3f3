"""The standard edition as one TOML file and its spreadsheets, for an owner to type over."""

import csv
import io
import json
from typing import Final

from nookopoly.editions import form
from nookopoly.editions.loading import EDITION_FILE, built_in
from nookopoly.editions.reading.convert import write
from nookopoly.editions.shapes import Data, keys_of

_INTRODUCTION: Final = """\
# The standard edition, to type over. Its counts of components and its rules come from public
# descriptions of the boxed game, but most spaces and cards are a reconstruction.
#
# Give it a name of its own, and type what your box says into the spreadsheets, a row for each
# space or card. Save them as "CSV UTF-8". `nookopoly check edition.toml` lists every mistake.
# A row with a name needs no id, and a card may name the space that it leads to.
"""


def starter_files() -> dict[str, bytes]:
    """The content of each file, by its name."""
    data = write(built_in("standard"))
    sheets = {key: f"{key}.csv" for key in form.LISTS}
    top = {key: data[key] for key in ("version", "name", "resources")} | sheets
    tables = [f"[{key}]\n{_lines(data[key])}" for key in ("dice", "rules")]
    text = "\n".join([_INTRODUCTION, _lines(top), *tables])
    return {EDITION_FILE: text.encode()} | {
        name: _sheet(key, data.get(key, [])) for key, name in sheets.items()
    }


def _lines(table: Data) -> str:
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())


def _sheet(key: str, entries: list[Data]) -> bytes:
    """It has a column for every key, those in use first."""
    used = {name for entry in entries for name in entry}
    columns = sorted(keys_of(form.LISTS[key].item).keys, key=lambda name: name not in used)
    if key == "chance_cards":
        columns.remove("cost")  # which only an option may have
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in entry.items()} for entry in entries)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes a code page


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return ", ".join(f"{count} {resource}" for resource, count in value.items())
    return " ".join(map(str, value)) if isinstance(value, list) else value
