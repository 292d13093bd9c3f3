"""Reading data against the file form, into clean data of the same form.

A value that cannot be read is reported once and becomes ``None``, which later checks pass over.
So one mistake gives one problem.
"""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias, assert_never

from nookopoly.editions import form
from nookopoly.editions.form import Name, Range
from nookopoly.editions.limits import MAX_VALUES
from nookopoly.editions.problems import Problems, advice, either, place_of, show
from nookopoly.editions.shapes import Choice, ListOf, MapOf, OneOf, Shape, Table, table_of
from nookopoly.editions.spelling import fold, squash
from nookopoly.model._plain import plain
from nookopoly.model.dice import WILD
from nookopoly.model.limits import MAX_TEXT

Data: TypeAlias = dict[str, Any]
Pairs: TypeAlias = list[tuple[str, str, Any]]
"""A table's items: the key squashed, the key as written, and the value."""

_SURROGATE = re.compile("[\ud800-\udfff]")


class Reader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.values = 0
        self.declared: dict[str, dict[str, str]] = {}
        """For each sort of name, the declared spellings by their folded ones."""
        self.doubtful: set[str] = set()
        """The sorts whose declarations could not all be read."""
        self.places: dict[str, str] = {}
        """The place of each top-level key, which tells if it is inherited."""

    def pairs(self, value: object, place: str) -> Pairs | None:
        if not isinstance(value, Mapping):
            self.problems.add(place, f"expected a table of keys and values, not {show(value)}")
            return None
        self.count(len(value), place)
        pairs: Pairs = []
        for key, item in value.items():
            if isinstance(key, str) and len(key) <= MAX_TEXT:
                pairs.append((squash(key), plain(key), item))
            else:
                limit = f"text of at most {MAX_TEXT} characters"
                self.problems.add(place, f"a key must be {limit}, not {show(key)}")
        return pairs

    def file(self, pairs: Pairs, shape: Table, base: Data | None) -> Data:
        """Read the top level. What it leaves out comes from ``base``, if there is one."""
        given = self.match(pairs, shape, "")
        data: Data = {}
        for key, item in shape.keys.items():
            self.places[key] = key
            inherited = base.get(key) if base else None
            if given.get(key) is _UNREAD:
                data[key] = None
            elif isinstance(item, Table) and (key in given or inherited):
                data[key] = self.table(given.get(key, {}), item, key, inherited)
            elif key in given:
                data[key] = self.value(given[key], item, key)
            elif inherited is not None:
                self.places[key] = f"inherited {key}"
                data[key] = self.value(inherited, item, self.places[key])
            self.declare(key, data.get(key))
        return data

    def declare(self, key: str, items: list[Any] | None) -> None:
        """Note the names that later keys may refer to."""
        sorts: dict[str, list[str | None]] = {}
        if key == "resources":
            names = [None] if items is None else items
            sorts = {"resource": names, "face": [*names, WILD]}
        elif key == "spaces":
            spaces = [space or {} for space in items or [None]]
            islands = [space for space in spaces if space.get("kind") in ("island", None)]
            sorts = {
                "space": [s.get("id") for s in spaces],
                "island": [s.get("id") for s in islands],
            }
        for sort, declared in sorts.items():
            self.declared[sort] = {fold(name): name for name in declared if name is not None}
            if None in declared:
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
        text = str.strip(plain(value))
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
        word = squash(text)
        if word not in words:
            self.problems.add(place, f"{show(text)} is unknown{self.problems.hint(word, words)}")
        return words.get(word)

    def items(self, value: object, shape: ListOf, place: str) -> list[Any] | None:
        if not isinstance(value, list | tuple):
            self.problems.add(place, f"expected a list, not {show(value)}")
            return None
        if not self.fits(len(value), shape.size, place):
            return None
        self.count(len(value), place)
        return [
            self.value(item, shape.item, place_of(place, index, _id_of(item)))
            for index, item in enumerate(value)
        ]

    def mapping(self, value: object, shape: MapOf, place: str) -> Data | None:
        if isinstance(value, Mapping) and not self.fits(len(value), shape.size, place):
            return None
        data: Data = {}
        for _, written, item in self.pairs(value, place) or ():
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
        pairs = self.pairs(value, place)
        if pairs is None:
            return None
        if isinstance(shape, OneOf):
            shape, pairs = self.narrow(pairs, shape, place)
        given = self.match(pairs, shape, place)
        data: Data = {}
        for key, item in shape.keys.items():
            if given.get(key) is _UNREAD:
                data[key] = None
            elif key in given:
                data[key] = self.value(given[key], item, f"{place}.{key}")
            elif base:
                self.places[f"{place}.{key}"] = f"inherited {place}.{key}"
                data[key] = self.value(base[key], item, f"inherited {place}.{key}")
        return data

    def narrow(self, pairs: Pairs, shape: OneOf, place: str) -> tuple[Table, Pairs]:
        """Which table an entry is, and its items but for those that belong only to the others."""
        common = shape.common
        given = {common.words[word]: item for word, _, item in pairs[::-1] if word in common.words}
        if shape.tag:
            tag = given.get(shape.tag)
            words = [word for word in shape.tables if _spells(tag, word)]
        else:
            words = [key for key in shape.tables if key in given]
            misspelt = any(word not in common.words for word, _, _ in pairs)
            if len(words) > 1:
                self.problems.add(place, f"may ask for {either(words)}, but not for both")
            elif not words and not misspelt:
                self.problems.add(place, f"must ask for {either(shape.tables)}")
        if len(words) != 1:
            return common, pairs
        table = shape.tables[words[0]]
        sort = f"the {shape.tag} {show(words[0])}" if shape.tag else show(words[0])
        kept: Pairs = []
        for word, written, item in pairs:
            if word in table.words or word not in common.words:
                kept.append((word, written, item))
            else:
                self.problems.add(place, f"{show(written)} does not go with {sort}")
        return table, kept

    def match(self, pairs: Pairs, shape: Table, place: str) -> Data:
        """A table's values by their proper keys. Unknown, repeated and missing keys are reported."""
        given: Data = {}
        for word, _, item in pairs:
            key = shape.words.get(word)
            if key in given:
                self.problems.add(place, f"{show(key)} is given twice")
            elif key is not None:
                given[key] = item
        for word, written, _ in pairs:
            if word in shape.words:
                continue
            if home := _home_of(word, place):
                self.problems.add(place, f"{show(written)} belongs {home}")
                continue
            meant = self.problems.nearest(word, shape.words)
            self.problems.add(place, f"unknown key {show(written)}{advice(meant, shape.keys)}")
            if meant is not None:
                given.setdefault(meant, _UNREAD)
        for key in shape.keys:
            if key in shape.required and key not in given:
                self.problems.add(place, f"{show(key)} is missing")
        return given

    def fits(self, length: int, size: Range, place: str) -> bool:
        if length > size.high:
            self.problems.add(place, f"has {length:,} entries; the limit is {size.high:,}")
        elif length < size.low:
            few = "must not be empty" if size.low == 1 else f"needs at least {size.low} entries"
            self.problems.add(place, few)
        return size.low <= length <= size.high

    def count(self, values: int, place: str) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            self.problems.stop(place, f"the edition is past the limit of {MAX_VALUES:,} values")


_UNREAD = object()
"""The value of a key that is there, but misspelt."""


def _spells(value: object, word: str) -> bool:
    return (
        isinstance(value, str) and len(value.strip()) <= MAX_TEXT and squash(value) == squash(word)
    )


def _id_of(entry: object) -> str | None:
    if isinstance(entry, Mapping):
        for key, (_, value) in zip(entry, entry.items(), strict=False):
            if _spells(key, "id") and isinstance(value, str):
                return value.strip()
    return None


def _home_of(word: str, place: str) -> str | None:
    """Where a key belongs that is known, but stands under the wrong heading."""
    if place not in ("", "dice", "rules"):
        return None
    top = table_of(form.ExtendingFile)
    if word in top.words:
        return "at the top level; in TOML, above the first [heading]"
    for key, shape in top.keys.items():
        if isinstance(shape, Table) and word in shape.words:
            return f"under [{key}]"
    return None
