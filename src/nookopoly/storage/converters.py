"""Strict cattrs hooks, between the model's values and JSON-ready data.

Nothing is coerced either way: a value of the wrong type, or an unknown key, is a ``Misfit``.
"""

import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import cache, lru_cache, partial, reduce
from operator import or_
from types import NoneType
from typing import Any, Final, TypeAlias, get_args

from cattrs import ClassValidationError, Converter
from cattrs.cols import namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from nookopoly.arguments import whole_number
from nookopoly.core import Edition, Token, TokenKind
from nookopoly.core.model.adjustments import counters_of
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.limits import MAX_AMOUNT, MAX_TEXT
from nookopoly.editions.problems import Misfit
from nookopoly.editions.shapes import Choice, Keyed, ListOf, MapOf, OneOf, shape_of, table_of
from nookopoly.storage import conventions
from nookopoly.storage.problems import advice, expected, missing, show

Hook: TypeAlias = Callable[..., Any]
"""Takes a value. When reading, cattrs may also pass its type, which these hooks know already."""

_TOKENS_KEPT: Final = 1024
_edition: Final[ContextVar[Edition]] = ContextVar("edition")
"""That of the game being read. A converter for each edition would take too long to build."""
_converter: Final = Converter()
_reader: Final[Callable[[Any], Hook]] = cache(_converter.get_structure_hook)
_writer: Final[Callable[[Any], Hook]] = cache(_converter.get_unstructure_hook)


def read(data: object, hint: Any) -> Any:
    return _reader(hint)(data)


def read_with(edition: Edition, data: object, hint: Any) -> Any:
    """For data that holds cards of this edition, by their ids."""
    before = _edition.set(edition)
    try:
        return read(data, hint)
    finally:
        _edition.reset(before)


def write(value: object, hint: Any) -> Any:
    return _writer(hint)(value)


def as_object(data: object, _: object = None) -> dict[Any, Any]:
    """A copy of the data, which must be an object."""
    if type(data) is not dict and not isinstance(data, Mapping):
        raise expected("an object", data)
    return dict(data)


def take(data: dict[Any, Any], key: str) -> Any:
    if key not in data:
        raise missing(key)
    return data.pop(key)


# Either way


def _number(value: object, _: object = None) -> int:
    if type(value) is int and 0 <= value <= MAX_AMOUNT:
        return value
    number = whole_number("", value, error=lambda _, what, given: expected(what, given))
    if abs(number) > conventions.MAX_NUMBER:
        raise Misfit("", f"{show(number)} is too large for JavaScript to hold exactly")
    return number


def _text(value: object, _: object = None) -> str:
    if type(value) is str and len(value) <= MAX_TEXT:
        return value
    if not isinstance(value, str):
        raise expected("text", value)
    if len(value) > MAX_TEXT:
        raise Misfit("", f"has {len(value):,} characters; the limit is {MAX_TEXT}")
    return str.__str__(value)


def _flag(value: object, _: object = None) -> bool:
    if type(value) is not bool:
        raise expected("true or false", value)
    return value


def _choice(hint: Any) -> Hook:
    return partial(_one_of, get_args(hint))


def _one_of(words: Any, value: object, _: object = None) -> str:
    word = _text(value)
    if word not in words:
        raise Misfit("", f"{show(word)} is unknown{advice(word, words)}")
    return word


def _optional(hook_for: Callable[[Any], Hook], hint: Any) -> Hook:
    hook = hook_for(reduce(or_, [arg for arg in get_args(hint) if arg is not NoneType]))
    return lambda value, _=None: None if value is None else hook(value)


def _items(hint: Any, *, reading: bool) -> Hook:
    item = get_args(hint)[0]
    hook = _reader(item) if reading else _writer(item)

    def convert(values: object, _: object = None) -> object:
        if type(values) is not tuple and not isinstance(values, list):
            raise expected("a list", values)
        done = []
        try:
            for value in values:
                done.append(hook(value))
        except Misfit as misfit:
            raise misfit.within(f"[{len(done)}]") from None
        return tuple(done) if reading else done

    return convert


def _counters(value: object, _: object = None) -> dict[str, int]:
    counters = {}
    for name, number in as_object(value).items():
        try:
            counters[_text(name)] = _number(number)
        except Misfit as misfit:
            raise misfit.within(f"[{show(name)}]") from None
    return counters


# Reading


def _read_key(value: object, _: object = None) -> bytes:
    if not re.fullmatch(conventions.KEY_PATTERN, text := _text(value)):
        raise Misfit("", "expected 64 lower-case hexadecimal digits")
    return bytes.fromhex(text)


def _read_counters(value: object, _: object = None) -> object:
    return counters_of(_counters(value))


def _read_card(cls: type) -> Hook:
    key, noun = conventions.CARDS[cls]
    cards_of = per_edition(lambda edition: {card.id: card for card in getattr(edition, key)})

    def read_card(value: object, _: object = None) -> object:
        cards = cards_of(_edition.get())
        if type(value) is str and value in cards:
            return cards[value]
        if (card_id := _text(value)) not in cards:
            raise Misfit("", f"the edition has no {noun} {show(card_id)}{advice(card_id, cards)}")
        return cards[card_id]

    return read_card


def _read_object(cls: Any) -> Hook:
    keys = table_of(cls).keys
    known = frozenset(keys)
    fields: Hook = (
        namedtuple_dict_structure_factory(cls, _converter)
        if issubclass(cls, tuple)
        else make_dict_structure_fn(cls, _converter, _cattrs_use_alias=True)
    )

    def read_object(value: object, _: object = None) -> object:
        data = value if type(value) is dict else as_object(value)
        if not known.issuperset(data):
            key = next(key for key in data if key not in keys)
            raise Misfit("", f"unknown key {show(key)}{advice(key, keys)}")
        try:
            return fields(data, cls)
        except ClassValidationError as errors:
            for error, note in errors.group_exceptions()[0]:
                key = note.name.lstrip("_")
                if key not in data:
                    raise missing(key) from None
                if isinstance(error, Misfit):
                    raise error.within(f".{key}") from None
            raise

    return read_object


def _read_token(cls: type) -> Hook:
    """A state is mostly tokens, of which few differ."""
    read = _read_object(cls)
    known = lru_cache(_TOKENS_KEPT, typed=True)(lambda **fields: read(fields))

    def read_token(value: Any, _: object = None) -> object:
        try:
            return known(**value) if type(value) is dict else read(value)
        except TypeError:  # it holds what cannot be looked up
            return read(value)

    return read_token


def _read_union(hint: Any) -> Hook:
    members = {cls.__name__: cls for cls in get_args(hint)}

    def read_member(value: object, _: object = None) -> object:
        if "str" in members and not isinstance(value, Mapping):
            if not isinstance(value, str):
                raise expected("an object or text", value)
            return _text(value)
        data = as_object(value)
        if "Token" in members:  # a token has no tag, so that it looks the same everywhere
            is_kind = "TokenKind" in members and "value" not in data
            return _converter.structure(data, TokenKind if is_kind else Token)
        tag = take(data, "type")
        try:
            cls = members[_one_of(members, tag)]
        except Misfit as misfit:
            raise misfit.within(".type") from None
        return _reader(cls)(data)

    return read_member


# Writing


def _only(cls: type, hook: Hook) -> Hook:
    def write_instance(value: object) -> object:
        if type(value) is not cls:
            raise expected("bytes" if cls is bytes else f"a {cls.__name__}", value)
        return hook(value)

    return write_instance


def _write_card(cls: type) -> Hook:
    return _only(cls, lambda card: _text(card.id))


def _write_object(cls: Any) -> Hook:
    always: dict[str, Any] = dict.fromkeys(
        conventions.ALWAYS_WRITTEN.get(cls, ()), override(omit_if_default=False)
    )
    fields: Hook = (
        namedtuple_dict_unstructure_factory(cls, _converter, True)  # omit defaults
        if issubclass(cls, tuple)
        else make_dict_unstructure_fn(
            cls, _converter, _cattrs_use_alias=True, _cattrs_omit_if_default=True, **always
        )
    )
    is_tagged, name = cls in conventions.TAGGED, cls.__name__

    def write_object(value: object) -> object:
        if type(value) is not cls:
            raise expected(f"a {name}", value)
        return {"type": name, **fields(value)} if is_tagged else fields(value)

    return write_object


def _write_token(cls: Any) -> Hook:
    write = _write_object(cls)
    known = lru_cache(_TOKENS_KEPT, typed=True)(lambda *fields: write(cls(*fields)))

    def write_token(value: Any) -> object:
        try:
            return known(*value).copy() if type(value) is cls else write(value)
        except TypeError:
            return write(value)

    return write_token


def _write_union(hint: Any) -> Hook:
    members = dict.fromkeys(get_args(hint))

    def write_member(value: object) -> object:
        if type(value) in members:
            return _writer(type(value))(value)
        if str in members and isinstance(value, str):
            return _text(value)
        raise expected(" or ".join(f"a {cls.__name__}" for cls in members), value)

    return write_member


def _register(matches: Callable[[Any], bool], reader: Hook, writer: Hook) -> None:
    """Give two factories of hooks. Of those that match a type, the last registered is used."""
    _converter.register_structure_hook_factory(matches, lambda hint: reader(hint))
    _converter.register_unstructure_hook_factory(matches, lambda hint: writer(hint))


def _shaped(kind: type) -> Callable[[Any], bool]:
    return lambda hint: isinstance(shape_of(hint), kind)


_register(_shaped(Keyed), _read_object, _write_object)
_register((Token, TokenKind).__contains__, _read_token, _write_token)
_register(conventions.CARDS.__contains__, _read_card, _write_card)
_register(_shaped(OneOf), _read_union, _write_union)
_register(
    lambda hint: _shaped(OneOf)(hint) and NoneType in get_args(hint),
    partial(_optional, _reader),
    partial(_optional, _writer),
)
# The owner of a plain object checks it.
_register(lambda hint: hint == dict[str, Any], lambda _: as_object, lambda _: as_object)
_register(_shaped(MapOf), lambda _: _read_counters, lambda _: _counters)
_register(_shaped(Choice), _choice, _choice)
_register(_shaped(ListOf), partial(_items, reading=True), partial(_items, reading=False))
_SIMPLE: Final[dict[type, tuple[Hook, Hook]]] = {
    int: (_number, _number),
    str: (_text, _text),
    bool: (_flag, _flag),
    bytes: (_read_key, _only(bytes, bytes.hex)),
    Edition: (lambda *_: _edition.get(), _only(Edition, lambda edition: edition.fingerprint)),
}
for _cls, (_read, _write) in _SIMPLE.items():
    _converter.register_structure_hook(_cls, _read)
    _converter.register_unstructure_hook(_cls, _write)
