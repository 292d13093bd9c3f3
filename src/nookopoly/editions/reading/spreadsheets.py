"""From a CSV or TSV file, as a spreadsheet program saves it, to the entries of a list."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from nookopoly.core.model.limits import MAX_ENTRIES
from nookopoly.editions.problems import Problems, SheetRow, advice, key_place, quoted_list, show
from nookopoly.editions.reading.cells import BadCell, example_of, value_of
from nookopoly.editions.reading.reader import UNREAD, Placed
from nookopoly.editions.shapes import Data, Keyed
from nookopoly.editions.spelling import word_of

_SEPARATORS: Final = ",;\t"
_ROWS_ABOVE_HEADER: Final = 100
_WORD: Final = re.compile(
    r"\b(?:(?:sub)?tota(?:ls?|le|lt|al|ux)|sum|summe|summa|suma|soma|somme|somma|gesamt\w*+"
    r"|ergebnis|i alt|yhteensä|razem|celkem|összesen|toplam|итого?|всего|σύνολο)\b"
    r"|[合小总総總集]?[計计]|합계",
    re.IGNORECASE,
)
_LABEL: Final = re.compile(rf"[\W_]*+(?:grand )?(?:{_WORD.pattern})[\W\d_]*+", re.IGNORECASE)
_FEWEST_ADDED: Final = 3
"""Without such a label, it is common chance that a row is the sum of fewer than these."""


def read_rows(text: str, name: str, entry: Keyed, problems: Problems) -> list[Placed] | None:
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
    totals = rows_of_totals([entry.value for entry in entries])
    for index in totals:
        fix = "delete it, or if it is a card, give it a name and an id such as card-a"
        problems.add(entries[index].place, f"this is a row of totals; {fix}")
    return [entry for index, entry in enumerate(entries) if index not in totals]


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _find_header(text: str, entry: Keyed) -> tuple[str, int] | None:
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
        self, name: str, number: int, header: list[str], shape: Keyed, problems: Problems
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
        self.examples = {key: example_of(key, item) for key, item in shape.keys.items()}
        needed = shape.required - {"id"} if "name" in self.columns else shape.required
        self.absent = [key for key in shape.keys if key in needed - self.columns.keys()]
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
        label = given.get("id") or given.get("name")
        named = f" ({show(label)})" if label else ""
        row = SheetRow(f"{self.name}, row {number}{named}", self.columns, self.examples)
        for index in sorted(filled.keys() - self.keys.keys()):
            self.keys[index] = None
            place = f"{row}, column {_letters(index)}"
            self.problems.add(place, f"{show(filled[index])} is in a column without a heading")
        data: Data = dict.fromkeys(self.absent, UNREAD)
        for key, cell in given.items():
            try:
                data[key] = value_of(cell, self.shape.keys[key])
            except BadCell as bad:
                self.problems.add(key_place(row, key), str(bad))
                data[key] = UNREAD
        for index in filled.keys() & self.meant.keys():
            data.setdefault(self.meant[index], UNREAD)
        return Placed(row, data)


def _letters(index: int) -> str:
    """A column's name in a spreadsheet program: A to Z, and then AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def rows_of_totals(rows: list[Data]) -> list[int]:
    """The rows that are labelled as totals and could be, and any other that is the exact sum."""
    labels = [_labels(row) for row in rows]
    labelled = {n for n, words in enumerate(labels) if words and all(map(_LABEL.fullmatch, words))}
    columns: dict[str, list[float]] = {}
    for index, row in enumerate(rows):
        for key, number in {} if index in labelled else _numbers(row).items():
            columns.setdefault(key, []).append(number)
    most = {key: max(numbers) for key, numbers in columns.items()}
    sums = {key: sum(numbers) for key, numbers in columns.items()}

    def is_total(index: int) -> bool:
        numbers = [(key, n) for key, n in _numbers(rows[index]).items() if n and key in sums]
        if index in labelled:
            return any(n > most[key] or n == sums[key] for key, n in numbers)
        return (
            (len(labels[index]) < 2 or any(map(_WORD.search, labels[index])))
            and all(2 * n == sums[key] for key, n in numbers)
            and sum(len(columns[key]) > _FEWEST_ADDED for key, _ in numbers) > 1
        )

    return [*filter(is_total, range(len(rows)))]


def _labels(row: Data) -> list[str]:
    """Its id and its name, but for a count of the rows."""
    cells = row.get("id"), row.get("name")
    return [cell for cell in cells if isinstance(cell, str) and not cell.isdecimal()]


def _numbers(row: Data) -> dict[str, float]:
    return {key: cell for key, cell in row.items() if isinstance(cell, int | float)}
