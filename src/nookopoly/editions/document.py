"""Reading the top level of an edition: its version, what it extends, and the names it declares."""

from collections.abc import Callable, Mapping
from typing import Any

from nookopoly.editions import form, validity
from nookopoly.editions.problems import Problems, show
from nookopoly.editions.reader import UNREAD, Data, Reader
from nookopoly.editions.shapes import Table, table_of
from nookopoly.editions.spelling import Items, word_of
from nookopoly.model._plain import plain
from nookopoly.model.dice import WILD

_TOP = table_of(form.ExtendingFile)
_HEADINGS = {key: shape for key, shape in _TOP.keys.items() if isinstance(shape, Table)}
_HOMES = {word: key for key, table in {"": _TOP, **_HEADINGS}.items() for word in table.words}
"""The heading that each key belongs under."""


def read_document(value: object, problems: Problems, standard: Callable[[], Data]) -> Data:
    """The clean and complete data of a valid edition, or an error with all of its problems."""
    if not isinstance(value, Mapping):
        problems.stop("", f"expected a table of keys and values, not {show(value)}")
    _check_format(value, problems)
    reader = Reader(problems)
    items = _sort_out(value, problems)
    words = [word_of(key) for key, _ in items]
    unknown = [word for word in words if word not in _HOMES][: len(_TOP.words)]
    meant = (problems.nearest(word, _TOP.words) for word in unknown)
    extends = "extends" in words or "extends" in meant
    shape, base = (_TOP, standard()) if extends else (table_of(form.CompleteFile), {})
    fix = "" if extends else '; to change only a part of the game, start with extends = "standard"'
    given = reader.match(items, shape, "", if_missing=fix)

    data: Data = {}
    places = {key: key if key in given else f"inherited {key}" for key in shape.keys}
    for key, item in shape.keys.items():
        found = given.get(key, base.get(key, UNREAD))
        if found is UNREAD:
            data[key] = None
        elif isinstance(item, Table):
            data[key] = reader.table(found, item, places[key], base.get(key))
        else:
            data[key] = reader.value(found, item, places[key])
        _declare(reader, key, data[key])
    validity.check(data, places, problems)
    if problems.found:
        raise problems.error()
    return data


def _check_format(data: Mapping[Any, Any], problems: Problems) -> None:
    """Another format, or a newer one, may differ in anything, so nothing else is said about it."""
    if word_of(data.get("type")) in ("gamestate", "record"):
        problems.stop("", "this is a saved game, not an edition")
    for key, value in data.items():
        version = plain(value) if word_of(key) == "version" else None
        if type(version) is int and version > form.VERSION:
            problems.stop(
                "version",
                f"{show(version)} is a newer file format than this nookopoly reads "
                f"({form.VERSION}); upgrade nookopoly",
            )


def _sort_out(data: Mapping[Any, Any], problems: Problems) -> list[tuple[Any, Any]]:
    """The top-level items, with each key that is under the wrong heading reported and moved."""
    tables: dict[str, list[tuple[Any, Any]]] = {"": []}
    for key, value in data.items():
        word = word_of(key)
        if word in _HEADINGS and word not in tables and isinstance(value, Mapping):
            tables[word] = list(value.items())
        else:
            tables[""].append((key, value))
    kept: dict[str, list[tuple[Any, Any]]] = {heading: [] for heading in tables}
    strays = []
    for heading, items in tables.items():
        for key, value in items:
            home = _HOMES.get(word_of(key), heading)
            if home == heading:
                kept[heading].append((key, value))
                continue
            where = f"under [{home}]" if home else "at the top level, above the first [heading]"
            problems.add(heading, f"{show(key)} belongs {where}")
            strays.append((home, key, value))
    taken = {(heading, word_of(key)) for heading, items in kept.items() for key, _ in items}
    for home, key, value in strays:
        if (home, word_of(key)) not in taken:
            kept.setdefault(home, []).append((key, value))
    return [(heading, Items(items)) for heading, items in kept.items() if heading] + kept[""]


def _declare(reader: Reader, key: str, items: Any) -> None:
    """Note the names that later keys may refer to."""
    if key == "resources":
        names = [None] if items is None else items
        reader.declare("resource", names)
        reader.declare("face", [*names, WILD])
    elif key == "spaces":
        spaces = [space or {} for space in items or [None]]
        reader.declare("space", [space.get("id") for space in spaces])
        reader.declare("island", [s.get("id") for s in spaces if s.get("kind") in ("island", None)])
