"""From a CSV or TSV file, as a spreadsheet program saves it, to the entries of a list."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from nookopoly.editions.limits import MAX_DIGITS
from nookopoly.editions.problems import Problems, Row, advice, key_place, quoted_list, show
from nookopoly.editions.reader import UNREAD, Data, Placed
from nookopoly.editions.shapes import ListOf, MapOf, Number, Shape, Table
from nookopoly.editions.spelling import word_of
from nookopoly.editions.syntax import parse
from nookopoly.errors import EditionError
from nookopoly.model.limits import MAX_ENTRIES

_SEPARATORS: Final = ",;\t"
_ROWS_ABOVE_HEADER: Final = 100
_DIGITS: Final = {0x2212: "-"} | {0xFF10 + digit: str(digit) for digit in range(10)}
"""The typographer's minus, and full-width digits."""
_NUMBER: Final = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?(?:[Ee][+-]?[0-9]{1,2})?")
_GROUPED: Final = re.compile(
    r"([+-]?[0-9]{1,3}([,.\s'\u2019])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]0+)?"
)
_EITHER_WAY: Final = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_FAILED_FORMULA: Final = re.compile(r"#(?:NAME\?|(?:REF|VALUE|DIV/0|NUM|ERROR)!|N/A)|Err:5\d\d")


class _BadCell(Exception):
    """What is wrong with a cell."""


def read_rows(text: str, name: str, entry: Table, problems: Problems) -> list[Placed] | None:
    """An entry for each row below the header. ``entry`` has the keys that may head a column."""
    found = _find_header(text, entry)
    if found is None:
        wanted = quoted_list([key for key in entry.keys if key in entry.required], "and")
        problems.add(name, f"has no row that heads the columns, with {wanted} among them")
        return None
    separator, number = found
    rows, entries = _rows(text, separator, strict=False), list[Placed]()
    sheet = _Sheet(name, number, next(islice(rows, number - 1, None)), entry, problems)
    try:
        for cells in islice(_rows(text, separator, strict=True), number, None):
            number += 1
            if len(entries) == MAX_ENTRIES and any(map(str.strip, cells)):
                problems.add(name, f"has more rows than the limit of {MAX_ENTRIES:,}")
                return None
            if any(map(str.strip, cells)):
                entries.append(sheet.entry(number, cells))
    except csv.Error as error:
        problem = f"a quotation mark is left open or out of place, or a cell is too long ({error})"
        problems.add(f"{name}, row {number + 1}", problem)
        return None
    return entries


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _find_header(text: str, entry: Table) -> tuple[str, int] | None:
    """The separator and the row that give the most known headings, of which two are needed."""
    best, most = None, 1
    for separator in _SEPARATORS:
        rows = islice(_rows(text, separator, strict=False), _ROWS_ABOVE_HEADER)
        with suppress(csv.Error):
            for number, cells in enumerate(rows, 1):
                words = entry.words.keys() & map(word_of, cells)
                if len(words) > most:
                    best, most = (separator, number), len(words)
                    if "id" in words:
                        break
    return best


class _Sheet:
    """The columns of a spreadsheet. What is wrong with a whole column is reported once."""

    def __init__(
        self, name: str, number: int, header: list[str], shape: Table, problems: Problems
    ) -> None:
        self.name, self.shape, self.problems = name, shape, problems
        self.keys: dict[int, str | None] = {}
        """The key of each column that has a heading, or ``None`` if that is of no use."""
        self.meant: dict[int, str] = {}
        """The likeliest key of each column whose heading is misspelt."""
        self.columns: dict[str, str] = {}
        for index, written in enumerate(header):
            if written.strip():
                place = f"{name}, row {number}, column {_letters(index)}"
                self.keys[index] = key = self._key(index, written, place)
                if key:
                    self.columns[key] = _letters(index)
        self.absent = [key for key in shape.keys if key in shape.required - self.columns.keys()]
        if missing := [key for key in self.absent if key not in self.meant.values()]:
            problems.add(f"{name}, row {number}", f"there is no column {quoted_list(missing)}")

    def _key(self, index: int, written: str, place: str) -> str | None:
        key = self.shape.words.get(word_of(written))
        if key is None:
            meant = self.problems.nearest(word_of(written), self.shape.words)
            self.problems.add(place, f"unknown key {show(written)}{advice(meant, self.shape.keys)}")
            if meant is not None:
                self.meant[index] = meant
        elif key in self.columns:
            self.problems.add(place, f"{show(key)} is given twice")
            return None
        return key

    def entry(self, number: int, cells: list[str]) -> Placed:
        filled = {index: cell.strip() for index, cell in enumerate(cells) if cell.strip()}
        given = {key: cell for index, cell in filled.items() if (key := self.keys.get(index))}
        named = f" ({show(given['id'])})" if "id" in given else ""
        row = Row(f"{self.name}, row {number}{named}", self.columns)
        for index in sorted(filled.keys() - self.keys.keys()):
            self.keys[index] = None
            place = f"{row}, column {_letters(index)}"
            self.problems.add(place, f"{show(filled[index])} is in a column without a heading")
        data: Data = dict.fromkeys(self.absent, UNREAD)
        for key, cell in given.items():
            try:
                data[key] = _value(cell, self.shape.keys[key])
            except _BadCell as bad:
                self.problems.add(key_place(row, key), str(bad))
                data[key] = UNREAD
        for index in filled.keys() & self.meant.keys():
            data.setdefault(self.meant[index], UNREAD)
        return Placed(row, data)


def _letters(index: int) -> str:
    """A column's name in a spreadsheet program: A to Z, and then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _value(cell: str, shape: Shape) -> object:
    if _FAILED_FORMULA.fullmatch(cell):
        raise _BadCell(f"{show(cell)} is a formula that failed; begin text with ' to keep it text")
    match shape:
        case Number():
            return _number(cell)
        case ListOf(Number()):
            return _numbers(cell)
        case ListOf():
            return _nested(cell if cell.startswith("[") else f"[{cell}]")
        case MapOf():
            return _nested(cell if cell.startswith("{") else f"{{{cell}}}")
    return cell


def _number(cell: str) -> object:
    """The number in a cell. What is none stays as it is, for the reader to report."""
    if len(cell) > MAX_DIGITS:
        raise _BadCell(f"expected a whole number, not {show(cell)}")
    text = cell.translate(_DIGITS)
    if _EITHER_WAY.fullmatch(text):
        raise _BadCell(f"{show(cell)} may hold thousands or decimals; write it with digits only")
    if grouped := _GROUPED.fullmatch(text):
        return int(grouped[1].replace(grouped[2], ""))
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else cell


def _numbers(cell: str) -> list[object]:
    if re.fullmatch(r"[0-9]+,0+", cell):
        raise _BadCell(f"{show(cell)} may be one value or two; put spaces between values")
    text = cell.removeprefix("[").removesuffix("]")
    has_decimal_commas = re.fullmatch(r"(?:[0-9]++,0++(?:[\s;]++|$))++", text)
    words = re.findall(r"[^\s;]+" if has_decimal_commas else r"[^\s;,]+", text)
    if any(re.fullmatch("0[0-9]+", word) for word in words):
        raise _BadCell(f"{show(cell)} may hold thousands; write each value with digits only")
    return [_number(word) for word in words]


def _nested(cell: str) -> object:
    if '"' not in cell:  # a spreadsheet program curls them as they are typed
        cell = re.sub("[\u201c-\u201e]", '"', cell)
    try:
        data = parse(f"cell = {cell}", Problems(""), named_json=False)
    except EditionError as error:
        raise _BadCell(error.problems[0].partition(": ")[2].replace("cell = ", "", 1)) from None
    if not isinstance(data, dict) or len(data) > 1:
        raise _BadCell("holds more than one value")
    return data["cell"]
