"""Where a problem is. In a spreadsheet, a place also knows what a right cell looks like."""

from collections.abc import Iterable, Mapping
from typing import Self


class SheetRow(str):
    """The place of a row. It knows the letter of each key's column, and an example for each key."""

    columns: Mapping[str, str]
    examples: Mapping[str, str]

    def __new__(cls, place: str, columns: Mapping[str, str], examples: Mapping[str, str]) -> Self:
        row = super().__new__(cls, place)
        row.columns, row.examples = columns, examples
        return row


class Cell(str):
    """The place of a cell, or of something in it."""

    example: str

    def __new__(cls, place: str, example: str) -> Self:
        cell = super().__new__(cls, place)
        cell.example = example
        return cell


def inside(place: str, part: str) -> str:
    return Cell(place + part, place.example) if isinstance(place, Cell) else place + part


def key_place(place: str, key: str) -> str:
    """The place of a table's value: ``rules.markers``, or a row's column."""
    if isinstance(place, SheetRow) and key in place.columns:
        return Cell(f"{place}, column {place.columns[key]} ({key})", place.examples[key])
    return inside(place, f".{key}")


def lacking(place: str, keys: Iterable[str]) -> str:
    """The place of a table that should have these keys."""
    if not isinstance(place, SheetRow):
        return place
    return Cell(place, "; ".join(f"{place.examples[key]} under {key}" for key in keys))
