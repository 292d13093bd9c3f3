"""The shapes of data: the one description that reading, writing and the schemas all work from.

``form`` spells out those of an edition file, and :func:`shape_of` finds those of Python types.
"""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import field, frozen

from nookopoly.core.model.limits import MAX_TEXT, Name, Range
from nookopoly.editions.spelling import word_of

Data: TypeAlias = dict[str, Any]
"""A table of an edition's file, as JSON data."""


@frozen(eq=False, slots=False)
class Plain:
    """What has no parts and no bounds: a boolean, ``None`` or bytes."""

    hint: Any


@frozen(eq=False, slots=False)
class Number:
    bounds: Range | None = None


@frozen(eq=False, slots=False)
class Text:
    name: Name | None = None
    limit: int = MAX_TEXT


@frozen(eq=False, slots=False)
class Choice:
    """One of a few words. ``refused`` says why some others, which exist elsewhere, will not do."""

    values: tuple[Any, ...]
    refused: Mapping[str, str] = field(factory=dict)
    hint: Any = None

    @cached_property
    def words(self) -> dict[str, str]:
        """The values, by their ``word_of``."""
        return _words(self.values)


@frozen(eq=False, slots=False)
class ListOf:
    of: Any
    """The items' shape, or their type: that is looked into only when asked, as types may nest."""
    size: Range | None = None

    @cached_property
    def item(self) -> "Shape":
        return self.of if isinstance(self.of, Shape) else shape_of(self.of)


@frozen(eq=False, slots=False)
class MapOf:
    key: "Shape"
    item: "Shape"
    size: Range | None = None


@frozen(eq=False, slots=False)
class Keyed:
    """Fixed keys. ``hint`` is the attrs class or named tuple that has them as fields, if any."""

    name: str
    keys: dict[str, "Shape"]
    required: frozenset[str]
    hint: Any = None

    @cached_property
    def words(self) -> dict[str, str]:
        """The keys, by their ``word_of``."""
        return _words(self.keys)


@frozen(eq=False, slots=False)
class OneOf:
    """A union. Its tables differ in the value of ``tag``, or else in a key that only one needs."""

    members: list["Shape"]
    name: str = ""
    tag: str | None = None
    refused: Mapping[str, str] = field(factory=dict)
    hint: Any = None

    @cached_property
    def tables(self) -> dict[str, Keyed]:
        """The tables, by the word or the key that tells each from the others."""
        tables = [member for member in self.members if isinstance(member, Keyed)]
        shared = frozenset.intersection(*(table.required for table in tables))
        found: dict[str, Keyed] = {}
        for table in tables:
            choice = table.keys[self.tag] if self.tag else None
            words = choice.values if isinstance(choice, Choice) else table.required - shared
            found.update(dict.fromkeys(words, table))
        return found

    @cached_property
    def common(self) -> Keyed:
        """For an entry that fits no table: it allows what any allows, and needs what all need."""
        tables = self.tables.values()
        keys = {key: shape for table in tables for key, shape in table.keys.items()}
        if self.tag:
            keys[self.tag] = Choice(tuple(self.tables), self.refused)
        return Keyed(self.name, keys, frozenset.intersection(*(t.required for t in tables)))


Shape: TypeAlias = Plain | Number | Text | Choice | ListOf | MapOf | Keyed | OneOf


@cache
def shape_of(hint: Any) -> Shape:
    """The shape of a type. A class has a key for each argument, so caches are left out."""
    mark = None
    if get_origin(hint) is Annotated:
        hint, mark = get_args(hint)
    origin, args = get_origin(hint), get_args(hint)
    if hint is int:
        return Number(mark)
    if hint is str:
        return Text(mark)
    if origin is Literal:
        return Choice(args, hint=hint)
    if origin is tuple:
        return ListOf(args[0], mark)
    if origin is Mapping:
        return MapOf(Text(Name()), shape_of(args[1]), mark)
    if origin in (Union, UnionType):
        return OneOf([shape_of(arg) for arg in args], hint=hint)
    if isinstance(hint, type) and (attrs.has(hint) or issubclass(hint, tuple)):
        return table_of(hint)
    return Plain(hint)


@cache
def table_of(cls: Any) -> Keyed:
    """The shape of an attrs class or a named tuple. A field with a default may be left out."""
    hints = get_type_hints(cls, include_extras=True)
    required = set(hints)
    if attrs.has(cls):
        fields = [field for field in attrs.fields(cls) if field.init]
        hints = {field.alias: hints[field.name] for field in fields}
        required = {field.alias for field in fields if field.default is attrs.NOTHING}
    keys = {key: shape_of(hint) for key, hint in hints.items()}
    return Keyed(cls.__name__, keys, frozenset(required), hint=cls)


def keys_of(shape: Shape) -> Keyed:
    """All the keys that a table, or any table of a union, may have."""
    table = shape.common if isinstance(shape, OneOf) else shape
    assert isinstance(table, Keyed)
    return table


def without_none(shape: Shape) -> Shape:
    """The shape of an optional value when it is there. Any other shape is returned as it is."""
    if not isinstance(shape, OneOf) or NoneType not in get_args(shape.hint):
        return shape
    return shape_of(Union[tuple(arg for arg in get_args(shape.hint) if arg is not NoneType)])  # noqa: UP007


def _words(words: Iterable[str]) -> dict[str, str]:
    return {word_of(word): word for word in words}
