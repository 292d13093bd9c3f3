"""Reading values against the file form, into clean data of the same form.

A value that cannot be read is reported once and becomes ``None``, which later checks pass over.
So one mistake gives one problem.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeAlias, assert_never

from nookopoly.editions.form import Name, Range
from nookopoly.editions.limits import MAX_VALUES, TOO_MANY_VALUES
from nookopoly.editions.problems import Problems, advice, listed, place_of, show
from nookopoly.editions.shapes import Choice, ListOf, MapOf, OneOf, Shape, Table
from nookopoly.editions.spelling import fold, tidy, word_of
from nookopoly.model._plain import plain
from nookopoly.model.limits import MAX_TEXT

Data: TypeAlias = dict[str, Any]
Pairs: TypeAlias = Iterable[tuple[object, object]]

UNREAD: Final = object()
"""The value of a key that is misspelt or missing."""
_SURROGATE = re.compile("[\ud800-\udfff]")


class Reader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.values = 0
        self.declared: dict[str, dict[str, str]] = {}
        """For each sort of name, the declared spellings by their folded ones."""
        self.doubtful: set[str] = set()
        """The sorts whose declarations could not all be read."""

    def declare(self, sort: str, names: list[str | None]) -> None:
        self.declared[sort] = {fold(name): name for name in names if name is not None}
        if None in names:
            self.doubtful.add(sort)

    def value(self, value: object, shape: Shape, place: str) -> Any:
        match shape:
            case Range():
                return self.number(value, shape, place)
            case None:
                return self.text(value, place)
            case Name():
                return self.name(value, shape.of, place)
            case Choice():
                return self.choice(value, shape.words, place)
            case ListOf():
                return self.items(value, shape, place)
            case MapOf():
                return self.mapping(value, shape, place)
            case Table() | OneOf():
                return self.table(value, shape, place)
        assert_never(shape)

    def number(self, value: object, bounds: Range, place: str) -> int | None:
        number = plain(value)
        if type(number) is not int:
            quoted = isinstance(value, str) and value.strip().lstrip("-").isdecimal()
            fix = "; leave out the quotes" if quoted else ""
            self.problems.add(place, f"expected a whole number, not {show(value)}{fix}")
        elif number < bounds.low:
            self.problems.add(place, f"must be at least {bounds.low:,}, not {show(number)}")
        elif number > bounds.high:
            self.problems.add(place, f"must be at most {bounds.high:,}, not {show(number)}")
        else:
            return number
        return None

    def text(self, value: object, place: str) -> str | None:
        if not isinstance(value, str):
            self.problems.add(place, f"expected text in quotes, not {show(value)}")
            return None
        text = tidy(value)
        if len(text) > MAX_TEXT:
            self.problems.add(place, f"has {len(text):,} characters; the limit is {MAX_TEXT}")
        elif _SURROGATE.search(text):
            self.problems.add(place, f"{show(text)} holds half a character (a lone surrogate)")
        else:
            return text
        return None

    def name(self, value: object, sort: str | None, place: str) -> str | None:
        text = self.text(value, place)
        if text == "":
            self.problems.add(place, "must not be blank")
        if not text or sort is None:
            return text or None
        names, folded = self.declared[sort], fold(text)
        if folded not in names and sort not in self.doubtful:
            if sort == "island" and folded in self.declared["space"]:
                self.problems.add(place, f"the space {show(text)} is not an island")
            else:
                what = "resource" if sort == "face" else sort
                hint = self.problems.hint(folded, names)
                self.problems.add(place, f"there is no {what} {show(text)}{hint}")
        return names.get(folded)

    def choice(self, value: object, words: dict[str, str], place: str) -> str | None:
        text = self.text(value, place)
        if text is None:
            return None
        word = word_of(text)
        if word not in words:
            self.problems.add(place, f"{show(text)} is unknown{self.problems.hint(word, words)}")
        return words.get(word)

    def items(self, value: object, shape: ListOf, place: str) -> list[Any] | None:
        if not isinstance(value, list | tuple):
            self.problems.add(place, f"expected a list, not {show(value)}")
            return None
        if not self.fits(len(value), shape.size, place):
            return None
        return [
            self.value(item, shape.item, place_of(place, index, _get(item, "id")))
            for index, item in enumerate(value)
        ]

    def mapping(self, value: object, shape: MapOf, place: str) -> Data | None:
        pairs = self.pairs(value, place)
        if pairs is None or not self.fits(len(pairs), shape.size, place):
            return None
        data: Data = {}
        for written, item in pairs:
            key = self.value(written, shape.key, place)
            if key in data:
                self.problems.add(place, f"{show(key)} is given twice")
            item = self.value(item, shape.item, f"{place}[{show(written)}]")
            if key is not None:
                data[key] = item
        return data

    def table(
        self, value: object, shape: Table | OneOf, place: str, base: Data | None = None
    ) -> Data | None:
        """Read a table. What it leaves out comes from ``base``, if there is one."""
        pairs = self.pairs(value, place)
        if pairs is None:
            return None
        if isinstance(shape, OneOf):
            shape, pairs = self.narrow(pairs, shape, place)
        given = self.match(pairs, shape, place)
        data: Data = {}
        for key, item in shape.keys.items():
            if given.get(key) is UNREAD:
                data[key] = None
            elif key in given:
                data[key] = self.value(given[key], item, f"{place}.{key}")
            elif base:
                data[key] = self.value(base[key], item, f"inherited {place}.{key}")
        return data

    def pairs(self, value: object, place: str) -> list[tuple[object, object]] | None:
        if isinstance(value, Mapping):
            return list(value.items())
        self.problems.add(place, f"expected a table of keys and values, not {show(value)}")
        return None

    def narrow(
        self, pairs: list[tuple[object, object]], shape: OneOf, place: str
    ) -> tuple[Table, list[tuple[object, object]]]:
        """Which table an entry is, and its items but for those that belong only to the others."""
        known = shape.common.words
        given = {word_of(key): item for key, item in reversed(pairs)}
        if shape.tag:
            tag = word_of(given.get(word_of(shape.tag)))
            fitting = [name for name in shape.tables if word_of(name) == tag]
        else:
            fitting = [key for key in shape.tables if word_of(key) in given]
            meant = (self.problems.nearest(word, known) for word in given if word not in known)
            if len(fitting) > 1:
                self.problems.add(place, f"may ask for {listed(fitting)}, but not for both")
            elif not fitting and shape.tables.keys().isdisjoint(meant):
                self.problems.add(place, f"must ask for {listed(shape.tables)}")
        if len(fitting) != 1:
            return shape.common, pairs
        table, kept = shape.tables[fitting[0]], []
        for key, item in pairs:
            if word_of(key) in table.words or word_of(key) not in known:
                kept.append((key, item))
            else:
                sort = f"the {shape.tag} " if shape.tag else ""
                self.problems.add(place, f"{show(key)} does not go with {sort}{show(fitting[0])}")
        return table, kept

    def match(self, pairs: Pairs, shape: Table, place: str, if_missing: str = "") -> Data:
        """A table's values by their proper keys. Unknown, repeated or missing keys are reported."""
        given: Data = {}
        misspelt: Data = {}
        for written, item in pairs:
            word = word_of(written)
            key = shape.words.get(word)
            if key in given:
                self.problems.add(place, f"{show(key)} is given twice")
            elif key is not None:
                given[key] = item
            else:
                meant = self.problems.nearest(word, shape.words)
                self.problems.add(place, f"unknown key {show(written)}{advice(meant, shape.keys)}")
                if meant is not None:
                    misspelt[meant] = UNREAD
        given = misspelt | given
        if missing := [key for key in shape.keys if key in shape.required and key not in given]:
            verb = "are" if len(missing) > 1 else "is"
            self.problems.add(place, f"{listed(missing, 'and')} {verb} missing{if_missing}")
        return given

    def fits(self, length: int, size: Range, place: str) -> bool:
        """Whether a list's length is allowed. If so it counts toward the whole edition's size."""
        if length > size.high:
            self.problems.add(place, f"has {length:,} entries; the limit is {size.high:,}")
            return False
        if length < size.low:
            few = "must not be empty" if size.low == 1 else f"needs at least {size.low} entries"
            self.problems.add(place, few)
            return False
        self.values += length
        if self.values > MAX_VALUES:
            self.problems.stop(place, TOO_MANY_VALUES)
        return True


def _get(entry: object, word: str) -> object:
    if type(entry) is not int and isinstance(entry, Mapping):
        return next((value for key, value in entry.items() if word_of(key) == word), None)
    return None
