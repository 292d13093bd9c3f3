"""Between an ``Edition`` and data in the file form."""

from collections.abc import Callable
from typing import Any, Final

import attrs

from nookopoly.editions import form
from nookopoly.editions.document import read_document
from nookopoly.editions.problems import Problems
from nookopoly.editions.reader import Data
from nookopoly.editions.shapes import ListOf, OneOf, Shape, table_of
from nookopoly.editions.spelling import Items, fold
from nookopoly.model._plain import plain
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill, Space
from nookopoly.model.dice import DiceFaces
from nookopoly.model.edition import Edition, Rules

_LISTS: Final[dict[str, Any]] = {
    "spaces": Space,
    "skills": Skill,
    "chance_cards": ChanceCard,
    "miles_cards": MilesCard,
    "decorations": Decoration,
}


def read(value: object, problems: Problems, standard: Callable[[], Edition]) -> Edition:
    """The valid edition that ``value`` describes, or an error with all of its problems."""
    data = read_document(value, problems, lambda: write(standard()))
    colors: dict[str, str] = {}
    for space in data["spaces"]:
        if "color" in space:
            space["color"] = colors.setdefault(fold(space["color"]), space["color"])
    lists: Data = {
        key: tuple(
            cls(**_frozen(entry) | {"name": entry.get("name") or entry["id"]})
            for entry in data[key] or ()
        )
        for key, cls in _LISTS.items()
    }
    edition = Edition(
        name=data["name"] or "Unnamed",
        resources=tuple(data["resources"]),
        dice=DiceFaces(**_frozen(data["dice"])),
        rules=Rules(**data["rules"]),
        **lists,
    )
    edition._cache["valid"] = True
    return edition


def _frozen(table: Data) -> Data:
    frozen = dict(table)
    for key, value in table.items():
        if isinstance(value, list | dict):
            frozen[key] = tuple(sorted(value.items()) if isinstance(value, dict) else value)
    return frozen


def write(edition: Edition) -> Data:
    """The edition in the file form. What is wrong with it is kept, for :func:`read` to report."""
    data = {"version": form.VERSION, **_fields(edition)}
    shapes = table_of(form.CompleteFile).keys
    for key, cls in _LISTS.items():
        shape = shapes[key]
        if isinstance(data[key], list) and isinstance(shape, ListOf):
            data[key] = [_entry(e, shape.item) if isinstance(e, cls) else e for e in data[key]]
    for key, cls in (("dice", DiceFaces), ("rules", Rules)):
        if isinstance(data[key], cls):
            data[key] = _fields(data[key])
    return data


def _fields(value: Any) -> Data:
    given = ((a.name, getattr(value, a.name)) for a in attrs.fields(type(value)) if a.init)
    return {key: list(item) if isinstance(item, tuple) else plain(item) for key, item in given}


def _entry(entry: Any, shape: Shape) -> Data:
    """An entry's fields, without those that are at their default and may be left out."""
    data = _fields(entry)
    needed: frozenset[str] = frozenset()
    if isinstance(entry, MilesCard):
        data["tokens"] = _counts(data["tokens"])
        needed = frozenset(["bells"] if _is_default(data["tokens"], ()) else [])
    elif isinstance(shape, OneOf) and shape.tag and isinstance(tag := data[shape.tag], str):
        needed = shape.tables.get(tag, shape.common).required
    return {
        a.name: data[a.name]
        for a in attrs.fields(type(entry))
        if a.name in needed or not _is_default(data[a.name], a.default)
    }


def _is_default(value: object, default: object) -> bool:
    if isinstance(value, list):
        return not value and default == ()
    return type(value) is type(default) and value == default


def _counts(pairs: Any) -> object:
    """Pairs of a resource and a count as a table. Anything else stays as it is."""
    if not (isinstance(pairs, list) and pairs):
        return pairs
    try:
        table = dict(pairs)
    except (TypeError, ValueError):
        return pairs
    return table if len(table) == len(pairs) else Items(pairs)
