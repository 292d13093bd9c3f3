"""Reading values against the file form, into clean data of the same form.

A value that cannot be read is reported once and becomes ``None``, which later checks pass over.
So one mistake gives one problem.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeAlias

from attrs import frozen

from nookopoly.arguments import SURROGATE
from nookopoly.core.model.limits import ANY_NUMBER, MAX_AMOUNT, MAX_DEPTH, MAX_TEXT, Name, Range
from nookopoly.editions import shapes
from nookopoly.editions.form import EFFECT
from nookopoly.editions.problems import (
    Problems,
    SheetRow,
    advice,
    inside,
    key_place,
    lacking,
    place_of,
    quoted_list,
    show,
)
from nookopoly.editions.reading.syntax import MAX_VALUES, TOO_MANY_VALUES
from nookopoly.editions.spelling import fold, is_empty, tidy, whole, word_of

Pairs: TypeAlias = Iterable[tuple[object, object]]

UNREAD: Final = object()
"""The value of a key that is misspelt or missing."""
_BETWEEN_COUNTS = re.compile(r"(?:[,;+&\s]|\band\b)+(?=[0-9]+x?\s)")
_COUNTED = re.compile(r"([0-9]{1,9})(?: ?[x\xd7])?\s+(\D.*)")


@frozen
class Placed:
    """An entry that is not read yet, with the place where it was written."""

    place: str
    value: Any


class Reader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.values = 0
        self.declared: dict[str, dict[str, str]] = {}
        """For each sort of name, the declared spellings by their folded ones."""
        self.spaces: dict[str, list[str]] = {}
        """The ids of the spaces, by their folded names."""
        self.doubtful: set[str] = set()
        """The sorts whose declarations could not all be read."""
        self.depth = 0
        """The lists of effects that are open."""
        self.waiting: list[tuple[shapes.Data, str, object, shapes.Shape, str]] = []

    def declare(self, sort: str, names: list[str | None]) -> None:
        known = self.declared[sort] = dict[str, str]()
        for name in filter(None, names):
            known.setdefault(fold(name), name)
        if None in names:
            self.doubtful.add(sort)

    def finish_spaces(self) -> None:
        """Read the effects of the spaces, which had to wait for the names of all of them."""
        for data, key, value, shape, place in self.waiting:
            data[key] = self.value(value, shape, place)

    def value(self, value: object, shape: shapes.Shape, place: str) -> Any:
        match shape:
            case shapes.Number():
                return self.number(value, shape.bounds or Range(0, MAX_AMOUNT), place)
            case shapes.Text(None):
                return self.text(value, place, shape.limit)
            case shapes.Text(Name(sort)):
                return self.name(value, sort, place)
            case shapes.Choice():
                return self.choice(value, shape, place)
            case shapes.ListOf():
                return self.items(value, shape, place)
            case shapes.MapOf():
                return self.mapping(value, shape, place)
            case shapes.Keyed() | shapes.OneOf(hint=None):
                return self.table(value, shape, place)
            case shapes.OneOf() if (inner := shapes.without_none(shape)) is not shape:
                return self.value(value, inner, place)
            case shapes.Plain(hint) if hint is bool:
                return self.flag(value, place)
        raise TypeError(f"An edition cannot hold {shape}.")

    def flag(self, value: object, place: str) -> bool | None:
        if isinstance(value, bool):
            return value
        self.problems.add(place, f"expected true or false, not {show(value)}")
        return None

    def number(self, value: object, bounds: Range, place: str) -> int | None:
        number = whole(value)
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

    def text(self, value: object, place: str, limit: int = MAX_TEXT) -> str | None:
        if not isinstance(value, str):
            self.problems.add(place, f"expected text in quotes, not {show(value)}")
            return None
        text = tidy(value)
        if len(text) > limit:
            self.problems.add(place, f"has {len(text):,} characters; the limit is {limit}")
        elif SURROGATE.search(text):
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
        is_space = sort in ("space", "island")
        if is_space and folded in self.spaces and folded not in self.declared["space"]:
            if (meant := self.only(text, self.spaces[folded], place)) is None:
                return None
            folded = fold(meant)
        if folded not in names and sort not in self.doubtful:
            if sort == "island" and folded in self.declared["space"]:
                self.problems.add(place, f"the space {show(text)} is not an island")
            else:
                what = "resource" if sort == "face" else sort
                named = {name: ids[0] for name, ids in self.spaces.items()} if is_space else {}
                hint = advice(self.problems.nearest(folded, named | names), names.values())
                self.problems.add(place, f"there is no {what} {show(text)}{hint}")
        return names.get(folded)

    def only(self, name: str, ids: list[str], place: str) -> str | None:
        """The id of the one entry that has a name."""
        if len(ids) == 1:
            return ids[0]
        self.problems.add(
            place, f"{len(ids):,} are named {show(name)}; give an id, as {show(ids[0])}"
        )
        return None

    def choice(self, value: object, shape: shapes.Choice, place: str) -> str | None:
        text = self.text(value, place)
        if text is None:
            return None
        word, words = word_of(text), shape.words
        if word in shape.refused:
            self.problems.add(place, f"{show(text)} {shape.refused[word]}")
        elif word not in words:
            hint = self.problems.hint(word, words, most=len(words))
            self.problems.add(place, f"{show(text)} is unknown{hint}")
        return words.get(word)

    def items(self, value: object, shape: shapes.ListOf, place: str) -> list[Any] | None:
        if not isinstance(value, list | tuple):
            self.problems.add(place, f"expected a list, not {show(value)}")
            return None
        if not self.fits(len(value), shape.size, place):
            return None
        nests = shape.item is EFFECT
        if nests and self.depth == MAX_DEPTH:
            self.problems.add(place, f"effects are nested deeper than the limit of {MAX_DEPTH}")
            return None
        self.depth += nests
        items = [
            self.value(item, shape.item, place_of(place, index, get(item, "id")))
            for index, item in enumerate(value)
        ]
        self.depth -= nests
        return items

    def entries(self, entries: list[Placed], shape: shapes.ListOf, place: str) -> list[Any] | None:
        if not self.fits(len(entries), shape.size, place):
            return None
        return [self.value(entry.value, shape.item, entry.place) for entry in entries]

    def mapping(self, value: object, shape: shapes.MapOf, place: str) -> shapes.Data | None:
        if isinstance(value, str) and isinstance(shape.item, shapes.Number):
            pairs = self.counted(value, place)
        else:
            pairs = self.pairs(value, place, keep_blank=isinstance(shape.item, shapes.Text))
        if pairs is None or not self.fits(len(pairs), shape.size, place):
            return None
        data: shapes.Data = {}
        for written, item in pairs:
            key = self.value(written, shape.key, place)
            if key in data:
                self.problems.add(place, f"{show(key)} is given twice")
            item = self.value(item, shape.item, inside(place, f"[{show(written)}]"))
            if key is not None:
                data[key] = item
        return data

    def counted(self, value: str, place: str) -> list[tuple[object, object]] | None:
        """The items of a text such as "2 bugs, 1 fish"."""
        if (text := self.text(value, place)) is None:
            return None
        pairs, known = list[tuple[object, object]](), self.declared["resource"]
        for part in _BETWEEN_COUNTS.split(text):
            if not (found := _COUNTED.fullmatch(part)):
                self.problems.add(place, f'expected counts such as "4 fossil", not {show(text)}')
                return None
            name, singular = found[2], found[2].removesuffix("s")
            is_plural = fold(name) not in known and fold(singular) in known
            pairs.append((singular if is_plural else name, int(found[1])))
        return pairs

    def table(
        self,
        value: object,
        shape: shapes.Keyed | shapes.OneOf,
        place: str,
        base: shapes.Data | None = None,
    ) -> shapes.Data | None:
        """Read a table. What it leaves out comes from ``base``, if there is one."""
        pairs = self.pairs(value, place)
        if pairs is None:
            return None
        if isinstance(shape, shapes.OneOf):
            shape, pairs = self.narrow(pairs, shape, place)
        given = self.match(pairs, shape, place)
        data: shapes.Data = {}
        for key, item in shape.keys.items():
            if given.get(key) is UNREAD:
                data[key] = None
            elif key in given and key == "do" and "space" not in self.declared:
                self.waiting.append((data, key, given[key], item, key_place(place, key)))
            elif key in given:
                data[key] = self.value(given[key], item, key_place(place, key))
            elif base and key in base:
                data[key] = self.value(base[key], item, f"inherited {place}.{key}")
        return data

    def pairs(
        self, value: object, place: str, *, keep_blank: bool = False
    ) -> list[tuple[object, object]] | None:
        """A table's items. An empty cell counts as a key left out."""
        if isinstance(value, Mapping):
            return [
                (key, item)
                for key, item in value.items()
                if (keep_blank and isinstance(item, str)) or not is_empty(item)
            ]
        self.problems.add(place, f"expected a table of keys and values, not {show(value)}")
        return None

    def narrow(
        self, pairs: list[tuple[object, object]], shape: shapes.OneOf, place: str
    ) -> tuple[shapes.Keyed, list[tuple[object, object]]]:
        """Which table an entry is, and its items but for those that belong only to the others."""
        known = shape.common.words
        given = {word_of(key): item for key, item in reversed(pairs)}
        if shape.tag:
            tag = word_of(given.get(word_of(shape.tag)))
            choice = shape.common.keys[shape.tag]
            assert isinstance(choice, shapes.Choice)
            fitting = [choice.words[tag]] if tag in choice.words else []
        else:
            asked = [key for key in shape.tables if word_of(key) in given]
            fitting = [k for k in asked if sum(k in shape.tables[a].keys for a in asked) == 1]
            meant = (self.problems.nearest(word, known) for word in given if word not in known)
            if len(fitting) > 1:
                self.problems.add(place, f"may ask for {quoted_list(fitting)}, but not for both")
            elif not fitting and shape.tables.keys().isdisjoint(meant):
                wanted = f"must ask for {quoted_list(shape.tables)}"
                self.problems.add(lacking(place, shape.tables), wanted)
        if len(fitting) != 1:
            return shape.common, pairs
        table, kept = shape.tables[fitting[0]], []
        for key, item in pairs:
            if word_of(key) in table.words or word_of(key) not in known:
                kept.append((key, item))
            else:
                sort = f"the {shape.tag} " if shape.tag else ""
                problem = f"{show(key)} does not go with {sort}{show(fitting[0])}"
                self.problems.add(place, problem + "; leave it empty" * isinstance(place, SheetRow))
        return table, kept

    def match(
        self, pairs: Pairs, shape: shapes.Keyed, place: str, if_missing: str = ""
    ) -> shapes.Data:
        """A table's values by their proper keys. Unknown, repeated or missing keys are reported."""
        given: shapes.Data = {}
        misspelt: shapes.Data = {}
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
            problem = f"{quoted_list(missing, 'and')} {verb} missing{if_missing}"
            self.problems.add(lacking(place, missing), problem)
        return given

    def fits(self, length: int, size: Range | None, place: str) -> bool:
        """Whether a list's length is allowed. If so it counts toward the whole edition's size."""
        size = size or ANY_NUMBER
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


def get(entry: object, word: str) -> object:
    """The value of a key of a table that is not read yet, however the key is spelt."""
    if type(entry) is not int and isinstance(entry, Mapping):
        return next((value for key, value in entry.items() if word_of(key) == word), None)
    return None
