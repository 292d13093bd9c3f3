"""The types of ``form``, as plain values to look things up in."""

from collections.abc import Iterable
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    get_args,
    get_origin,
    get_type_hints,
)

from nookopoly.editions.form import Name, Range
from nookopoly.editions.spelling import word_of


class Choice(NamedTuple):
    words: dict[str, str]
    """The words to choose from, by their ``word_of``."""


class ListOf(NamedTuple):
    item: "Shape"
    size: Range


class MapOf(NamedTuple):
    key: "Shape"
    item: "Shape"
    size: Range


class Table(NamedTuple):
    keys: dict[str, "Shape"]
    required: frozenset[str]
    words: dict[str, str]
    """The keys, by their ``word_of``."""


class OneOf(NamedTuple):
    """Tables told apart by the value of ``tag``, or with no tag by a key that only one needs."""

    tag: str | None
    tables: dict[str, Table]
    common: Table
    """For an entry that fits none: it allows what any allows, and needs what all need."""


Shape: TypeAlias = Range | Name | Choice | ListOf | MapOf | Table | OneOf | None
"""A ``Range`` is a whole number, and ``None`` is any text."""


def shape_of(hint: Any) -> Shape:
    mark = None
    if get_origin(hint) is Annotated:
        hint, mark = get_args(hint)
    origin, args = get_origin(hint), get_args(hint)
    if hint is int or hint is str:
        return mark
    if origin is Literal:
        return Choice(_words(args))
    if origin is UnionType:
        return _one_of([table_of(arg) for arg in args])
    if isinstance(mark, Range) and origin is list:
        return ListOf(shape_of(args[0]), mark)
    if isinstance(mark, Range) and origin is dict:
        return MapOf(shape_of(args[0]), shape_of(args[1]), mark)
    return table_of(hint)


@cache
def table_of(form: Any) -> Table:
    required = form.__required_keys__
    keys = {
        key: shape_of(hint if key in required or not form.__total__ else get_args(hint)[0])
        for key, hint in get_type_hints(form, include_extras=True).items()
    }
    return Table(keys, required, _words(keys))


def _one_of(tables: list[Table]) -> OneOf:
    keys = {key: shape for table in tables for key, shape in table.keys.items()}
    shared = frozenset.intersection(*(table.required for table in tables))
    tag = next((key for key in keys if key in shared and isinstance(keys[key], Choice)), None)
    by_word: dict[str, Table] = {}
    for table in tables:
        choice = table.keys[tag] if tag else None
        words = choice.words.values() if isinstance(choice, Choice) else table.required - shared
        by_word.update(dict.fromkeys(words, table))
    if tag:
        keys[tag] = Choice(_words(by_word))
    return OneOf(tag, by_word, Table(keys, shared, _words(keys)))


def _words(words: Iterable[str]) -> dict[str, str]:
    return {word_of(word): word for word in words}
