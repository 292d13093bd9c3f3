"""Putting one of an edition's lists together: the whole list, then ``remove``, ``change``, ``add``.

The entries are not read yet. Each keeps the place where it was written, for the reader's messages.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Final, Protocol

from nookopoly.core.model.limits import MAX_ENTRIES, MAX_TEXT
from nookopoly.editions import form
from nookopoly.editions.problems import Problems, key_place, place_of, show, visible
from nookopoly.editions.reading.reader import UNREAD, Placed, Reader, get
from nookopoly.editions.shapes import Data, Keyed, ListOf, OneOf, keys_of
from nookopoly.editions.spelling import (
    Items,
    by_name,
    fold,
    hyphenated,
    is_empty,
    tidy,
    whole,
    word_of,
)

_OF_ANY_ENTRY: Final = ("id", "name", "text", "meta")
_SPREADSHEETS: Final = (".csv", ".tsv", ".txt", ".tab")
_WORKBOOKS: Final = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


class Sources(Protocol):
    """What an edition may name. Each method reports its problems, and then gives ``None``."""

    def base(self, name: str, problems: Problems) -> Data | None:
        """The data of the edition to extend."""

    def rows(self, name: str, entry: Keyed, place: str, problems: Problems) -> list[Placed] | None:
        """The entries of a spreadsheet."""


class Patcher:
    """Makes the list ``key``. Where a part cannot be read, the list is ``None``."""

    def __init__(self, key: str, shape: ListOf, reader: Reader, sources: Sources) -> None:
        self.key, self.shape, self.reader, self.sources = key, shape, reader, sources
        self.problems = reader.problems

    def whole(self, value: object, place: str) -> list[Placed] | None:
        """A list or a spreadsheet as its entries, with their copies."""
        entries = None if value is UNREAD else self._entries(value, self.shape, place)
        return None if entries is None else self._with_copies(_with_ids(entries, []), place)

    def patch(self, entries: list[Placed] | None, patches: dict[str, Data]) -> list[Placed] | None:
        steps = {"remove": self._remove, "change": self._change, "add": self._add}
        for verb, step in steps.items():
            if (patch := patches[verb].get(self.key, UNREAD)) is not UNREAD:
                patched = step(entries, patch, f"{verb}.{self.key}")
                entries = None if entries is None else patched
        return entries

    def _entries(self, value: object, shape: ListOf, place: str) -> list[Placed] | None:
        name = value.strip() if isinstance(value, str) and self.key in form.LISTS else ""
        if name.lower().endswith(_SPREADSHEETS):
            name = self.reader.text(name, place) or ""
            return (
                self.sources.rows(name, keys_of(shape.item), place, self.problems) if name else None
            )
        if name.lower().endswith(_WORKBOOKS):
            self.problems.add(place, f"{show(name)} is a workbook; save its sheet as CSV")
        elif not isinstance(value, list | tuple):
            self.problems.add(place, f"expected a list, not {show(value)}")
        elif self._fits(len(value), place):
            return [Placed(place_of(place, i, _label(e)), e) for i, e in enumerate(value)]
        return None

    def _fits(self, length: int, place: str) -> bool:
        return length <= MAX_ENTRIES or self.reader.fits(length, self.shape.size, place)

    def _with_copies(self, entries: list[Placed], place: str) -> list[Placed] | None:
        if not self._fits(sum(map(self._count, entries)), place):
            return None
        return [copy for entry in entries for copy in self._copies(entry)]

    def _count(self, entry: Placed) -> int:
        copies = whole(get(entry.value, "copies")) if self.key in form.DECKS else None
        return copies if type(copies) is int and 1 < copies <= MAX_ENTRIES else 1

    def _copies(self, entry: Placed) -> Iterator[Placed]:
        first, count = _written_id(entry), self._count(entry)
        if count == 1 or not first:
            yield entry
            return
        rest = _without(entry.value, "id", "copies")
        for number in range(1, count + 1):
            copy = first if number == 1 else f"{first}-{number}"
            yield Placed(entry.place, Items([("id", copy), *rest]))

    def _known(self, written: object, names: "_Names", place: str) -> str | None:
        """The folded id of the entry that has this id, or else this name."""
        name = self.reader.name(written, None, place)
        if name is None or "" in names.ids:  # then they could not all be read
            return None
        if fold(name) in names.ids:
            return fold(name)
        if fold(name) in names.named:
            meant = self.reader.only(name, names.named[fold(name)], place)
            return meant and fold(meant)
        hint = self.problems.hint(fold(name), names.ids)
        self.problems.add(place, f"there is no {show(name)} among the {self.key}{hint}")
        return None

    def _remove(self, entries: list[Placed] | None, ids: object, place: str) -> list[Placed] | None:
        names = _Names(entries)
        if not isinstance(ids, list | tuple):
            self.problems.add(place, f"expected a list of ids, not {show(ids)}")
            return entries
        if not self._fits(len(ids), place):
            return None
        gone = {self._known(name, names, place_of(place, i)) for i, name in enumerate(ids)}
        return [entry for entry in entries or () if _id_of(entry) not in gone]

    def _change(
        self, entries: list[Placed] | None, by_id: object, place: str
    ) -> list[Placed] | None:
        names, changes = _Names(entries), dict[str, Placed]()
        for written, keys in self.reader.pairs(by_id, place) or ():
            name = self._known(written, names, place)
            inner = f"{place}.{visible(str(written)[:MAX_TEXT]) if name else '?'}"
            if name in changes:
                self.problems.add(place, f"{show(written)} is given twice")
            elif name and self.reader.pairs(keys, inner) is not None:
                changes[name] = Placed(inner, keys)
        changed = [self._changed(entry, changes.get(_id_of(entry))) for entry in entries or ()]
        return self._with_copies(changed, place)

    def _changed(self, entry: Placed, change: Placed | None) -> Placed:
        if change is None:
            return entry
        # A name or a text can be cleared. Any other empty value is a key left out.
        new = [
            (key, value)
            for key, value in change.value.items()
            if not is_empty(value) or (isinstance(value, str) and word_of(key) in _OF_ANY_ENTRY[1:])
        ]
        old = _without(entry.value, *(word_of(key) for key, _ in new))
        tag = self.shape.item.tag if isinstance(self.shape.item, OneOf) else None
        if tag and word_of(get(change.value, tag)) not in ("", word_of(get(entry.value, tag))):
            old = [(key, value) for key, value in old if word_of(key) in _OF_ANY_ENTRY]
        return Placed(change.place, Items(old + new))

    def _add(self, entries: list[Placed] | None, more: object, place: str) -> list[Placed] | None:
        added = self._entries(more, form.ADDED[self.key], place)
        if added is None or not self._fits(sum(map(self._count, added)), place):
            return None
        names, first = _Names(entries), list(entries or ())
        followers: dict[str | None, list[Placed]] = {}
        for entry in _with_ids(added, first):
            after, anchor = get(entry.value, "after"), None
            if not is_empty(after) and after is not UNREAD:
                anchor = self._known(after, names, key_place(entry.place, "after"))
            is_table = isinstance(entry.value, Mapping)
            value = Items(_without(entry.value, "after")) if is_table else entry.value
            copies = [*self._copies(Placed(entry.place, value))]
            followers.setdefault(anchor, []).extend(copies)
            names.add(copies)
        ordered, left = [], [*first, *followers.pop(None, ())][::-1]
        while left:
            ordered.append(left.pop())
            left += followers.pop(_id_of(ordered[-1]), [])[::-1]
        return ordered


def _label(entry: object) -> object:
    id = get(entry, "id")
    return get(entry, "name") if is_empty(id) else id


def _written_id(entry: Placed) -> str:
    """An entry's id, or a resource's name. It is empty if there is none to read."""
    name = entry.value if isinstance(entry.value, str) else get(entry.value, "id")
    return tidy(name) if isinstance(name, str) and len(name) <= 4 * MAX_TEXT else ""


def _id_of(entry: Placed) -> str:
    return fold(_written_id(entry))


class _Names:
    """What a list's entries go by. The id "" stands for one that cannot be read."""

    def __init__(self, entries: list[Placed] | None) -> None:
        self.ids = {"": ""} if entries is None else {}
        """The ids, by their folded spelling."""
        self.named: dict[str, list[str]] = {}
        self.add(entries or [])

    def add(self, entries: list[Placed]) -> None:
        self.ids |= {_id_of(entry): _written_id(entry) for entry in entries}
        for name, ids in by_name((_written_id(e), get(e.value, "name")) for e in entries).items():
            self.named.setdefault(name, []).extend(ids)


def _with_ids(entries: list[Placed], others: list[Placed]) -> list[Placed]:
    """An entry without an id gets one from its name, with a number if that would not be unique."""
    stems = {
        index: hyphenated(tidy(name))
        for index, entry in enumerate(entries)
        if is_empty(get(entry.value, "id"))
        and isinstance(name := get(entry.value, "name"), str)
        and 0 < len(name.strip()) <= 4 * MAX_TEXT
    }
    if not stems:
        return entries
    taken, done = {*map(_id_of, others + entries)}, [*entries]
    uses = Counter(map(fold, stems.values()))
    numbers = {stem: count(1) for stem in uses}
    for index, stem in stems.items():
        id = stem
        while fold(id) in taken or (id == stem and uses[fold(stem)] > 1):
            id = f"{stem}-{next(numbers[fold(stem)])}"
        taken.add(fold(id))
        entry = entries[index]
        done[index] = Placed(entry.place, Items([("id", id), *_without(entry.value, "id")]))
    return done


def _without(table: Mapping[object, object], *words: str) -> list[tuple[object, object]]:
    dropped = set(words)
    return [(key, value) for key, value in table.items() if word_of(key) not in dropped]
