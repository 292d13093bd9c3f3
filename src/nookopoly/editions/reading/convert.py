"""Between an ``Edition`` and clean data in the file form."""

from typing import Any

import attrs

from nookopoly.arguments import plain
from nookopoly.core import Edition, Effect, MilesCard, Skill
from nookopoly.core.model.limits import MAX_DEPTH
from nookopoly.editions import form
from nookopoly.editions.reading.syntax import MAX_VALUES
from nookopoly.editions.shapes import (
    Data,
    Keyed,
    ListOf,
    MapOf,
    OneOf,
    Shape,
    keys_of,
    without_none,
)
from nookopoly.editions.spelling import Items


def build(data: Data) -> Edition:
    """The edition of valid data."""
    shapes = form.COMPLETE_FILE.keys
    lists: Data = {
        key: tuple(_entry(cls, entry, form.LISTS[key].item) for entry in data[key] or ())
        for key, cls in form.CLASSES.items()
    }
    return Edition(
        name=data["name"] or "Unnamed",
        resources=tuple(data["resources"]),
        dice=_built(data["dice"], shapes["dice"]),
        rules=_built(data["rules"], shapes["rules"]),
        **lists,
    )


def _entry(cls: Any, entry: Data, shape: Shape) -> object:
    fields = ({"amount": 0} if cls is Skill else {}) | _fields(entry, shape)
    fields.pop("copies", None)
    return cls(**fields | {"name": entry.get("name") or entry["id"]})


def _fields(table: Data, shape: Shape) -> Data:
    shapes = keys_of(shape).keys
    return {key: _built(value, shapes[key]) for key, value in table.items()}


def _built(value: Any, shape: Shape) -> Any:
    if not isinstance(value, list | dict):
        return value
    shape = without_none(shape)
    if isinstance(shape, ListOf):
        return tuple([_built(item, shape.item) for item in value])
    assert isinstance(value, dict)
    if isinstance(shape, MapOf):
        return tuple(sorted(value.items()))
    return _class_of(shape)(**_fields(value, shape))


def _class_of(shape: Shape) -> Any:
    """The class of a table that is no entry of a list."""
    return keys_of(shape).hint or Effect


def write(edition: Edition) -> Data:
    """The edition in the file form. What is wrong with it is kept, for the reader to report."""
    writer, data = _Writer(), {"version": form.VERSION}
    for key, shape in form.COMPLETE_FILE.keys.items():
        field = attrs.fields_dict(Edition).get(key)
        if field and not _is_default(value := getattr(edition, key), field.default):
            data[key] = writer.value(value, shape, form.CLASSES.get(key), 0)
    return data


class _Writer:
    """It stops where the reader would, for a value that was made in Python may be of any size."""

    def __init__(self) -> None:
        self.tables = 0

    def value(self, value: Any, shape: Shape | None, cls: Any, depth: int) -> Any:
        if isinstance(value, list | tuple):
            if isinstance(shape, MapOf):
                return _as_table(list(value))
            if isinstance(shape, ListOf) and self.tables <= MAX_VALUES and depth <= MAX_DEPTH:
                return [self.value(item, shape.item, cls, depth) for item in value]
            return list(value)
        shape = shape and without_none(shape)
        if isinstance(shape, Keyed | OneOf) and isinstance(value, cls or _class_of(shape)):
            return self.table(value, shape, depth)
        return plain(value)

    def table(self, value: Any, shape: Keyed | OneOf, depth: int) -> Data:
        """A value's fields, without those that are at their default and may be left out."""
        self.tables += 1
        keys = keys_of(shape).keys
        needed, data = _needed(value, shape), {}
        for field in sorted(attrs.fields(type(value)), key=lambda field: field.kw_only):
            key, item = field.name, plain(getattr(value, field.name))
            default = 0 if key == "amount" else field.default  # a skill's has none
            if key in needed or not _is_default(item, default):
                data[key] = self.value(item, keys.get(key), None, depth + 1)
        return data


def _needed(value: Any, shape: Keyed | OneOf) -> frozenset[str]:
    if isinstance(shape, Keyed):
        return shape.required
    if isinstance(value, MilesCard):
        is_bare = _is_default(value.tokens, ()) and _is_default(plain(value.any_tokens), 0)
        return frozenset(["bells"] if is_bare else [])
    tag = getattr(value, shape.tag or "")
    return (shape.tables.get(tag, shape.common) if isinstance(tag, str) else shape.common).required


def _is_default(value: object, default: object) -> bool:
    if isinstance(value, list | tuple):
        return default == tuple(value)
    return type(value) is type(default) and value == default


def _as_table(pairs: list[Any]) -> object:
    """Pairs of a key and a value as a table. Anything else stays as it is."""
    try:
        table = dict(pairs)
    except (TypeError, ValueError):
        return pairs
    return table if len(table) == len(pairs) else Items(pairs)
