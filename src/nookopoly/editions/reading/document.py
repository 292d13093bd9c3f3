"""Reading the top level of an edition: its version, what it extends, and the names it declares."""

from collections.abc import Mapping
from typing import Any

from nookopoly.core import WILD, Edition
from nookopoly.editions import form
from nookopoly.editions.checks import validity
from nookopoly.editions.checks.worst_case import past_limits
from nookopoly.editions.problems import Problems, show
from nookopoly.editions.reading.convert import build
from nookopoly.editions.reading.patching import Patcher, Sources
from nookopoly.editions.reading.reader import UNREAD, Reader
from nookopoly.editions.shapes import Data, ListOf, keys_of
from nookopoly.editions.spelling import Items, by_name, fold, whole, word_of

_TOP = form.EXTENDING_FILE
_HEADINGS = {key: keys_of(_TOP.keys[key]) for key in ("dice", "rules")}
_HOMES = {word: key for key, table in {"": _TOP, **_HEADINGS}.items() for word in table.words}
"""The heading that each key belongs under."""


def read_document(value: object, problems: Problems, sources: Sources) -> Edition:
    """A valid edition, or an error with all of its problems."""
    if not isinstance(value, Mapping):
        problems.stop("", f"expected a table of keys and values, not {show(value)}")
    _check_format(value, problems)
    reader = Reader(problems)
    given, base = _top_level(value, reader, sources)
    patches = {verb: _patch(given.get(verb, UNREAD), verb, reader) for verb in form.PATCHES}

    data: Data = {}
    places: dict[str, list[str]] = {}
    for key, shape in form.COMPLETE_FILE.keys.items():
        place = key if key in given else f"inherited {key}"
        found = given.get(key, base.get(key, UNREAD))
        if isinstance(shape, ListOf):
            patcher = Patcher(key, shape, reader, sources)
            entries = patcher.whole(found, place)
            if key in given and entries is not None and base.get(key):
                _warn_of_loss(key, len(entries), len(base[key]), problems)
            entries = patcher.patch(entries, patches)
            data[key] = None if entries is None else reader.entries(entries, shape, place)
            places[key] = [entry.place for entry in entries or ()]
        elif found is UNREAD:
            data[key] = None
        elif key in _HEADINGS:
            table = _HEADINGS[key] if "extends" in given else keys_of(shape)
            data[key], places[key] = reader.table(found, table, place, base.get(key)), [place]
        else:
            data[key] = reader.value(found, shape, place)
        _declare(reader, key, data[key])
    for place, problem in validity.check(data, places):
        problems.add(place, problem)
    if problems.found:
        raise problems.error()
    edition = build(data)
    for place, problem in past_limits(edition, places):  # these need every number
        problems.add(place, problem)
    if problems.found:
        raise problems.error()
    return edition


def _top_level(value: Mapping[Any, Any], reader: Reader, sources: Sources) -> tuple[Data, Data]:
    """The values that are given, by their proper keys, and those to fall back on."""
    problems = reader.problems
    items = _sort_out(value, problems)
    words = [word_of(key) for key, _ in items]
    unknown = [word for word in words if word not in _HOMES][: len(_TOP.words)]
    meant = (problems.nearest(word, _TOP.words) for word in unknown)
    empty: Data = {key: [] for key in form.LISTS if key not in form.COMPLETE_FILE.required}
    if "extends" not in words and "extends" not in meant:
        fix = '; to change only a part of the game, start with extends = "standard"'
        return reader.match(items, form.ASSEMBLED_FILE, "", if_missing=fix), empty
    given = reader.match(items, _TOP, "")
    named = given.setdefault("extends", UNREAD)
    name = None if named is UNREAD else reader.name(named, None, "extends")
    base = sources.base(name, problems) if name else None
    return given, {} if base is None else empty | base


def _patch(value: object, verb: str, reader: Reader) -> Data:
    """What stands under ``remove``, ``change`` or ``add``, by the key of its list."""
    pairs = None if value is UNREAD else reader.pairs(value, verb)
    return reader.match(pairs or (), form.PATCHES[verb], verb)


def _warn_of_loss(key: str, kept: int, inherited: int, problems: Problems) -> None:
    if key in form.LISTS and 2 * kept < inherited:
        problems.warnings.append(
            f"{key}: this list of {kept:,} replaces all {inherited:,} that would be inherited; "
            f'to keep the others, use "change" or "add"'
        )


def _check_format(data: Mapping[Any, Any], problems: Problems) -> None:
    """Another format, or a newer one, may differ in anything, so nothing else is said about it."""
    if word_of(data.get("type")) in ("gamestate", "record", "table"):
        problems.stop("", "this is a saved game, not an edition")
    for key, value in data.items():
        version = whole(value) if word_of(key) == "version" else None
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
        reader.spaces = by_name((space.get("id"), space.get("name")) for space in spaces)
        reader.declare("island", [s.get("id") for s in spaces if s.get("kind") in ("island", None)])
        islands = [space for space in spaces if space.get("kind") in ("island", None)]
        reader.declare("color", [island.get("color") for island in islands])
        for island in islands:  # a color goes by its first spelling
            if island.get("color"):
                island["color"] = reader.declared["color"][fold(island["color"])]
        reader.finish_spaces()
