"""Strict cattrs hooks, between the model's values and JSON-ready data.

Nothing is coerced either way: a value of the wrong type, or an unknown key, is a ``Misfit``.
"""

import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import partial
from types import NoneType
from typing import Any, Final, Literal, TypeAlias, get_args, get_origin

from cattrs import ClassValidationError, Converter
from cattrs.cols import namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from nookopoly.model._plain import plain
from nookopoly.model.edition import Edition
from nookopoly.model.limits import MAX_TEXT
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.storage import form
from nookopoly.storage.misfit import Misfit, advice, expected, missing, show

Hook: TypeAlias = Callable[..., Any]
"""Takes a value. When reading, cattrs also passes its type, which these hooks know already."""

_converter: Final = Converter()
_edition: Final[ContextVar[Edition | None]] = ContextVar("edition")
"""The edition whose cards are being read. A converter for each would take too long to build."""


def read(data: object, hint: Any, edition: Edition | None = None) -> Any:
    before = _edition.set(edition)
    try:
        return _converter.structure(data, hint)
    finally:
        _edition.reset(before)


def write(value: object, hint: Any) -> Any:
    return _converter.unstructure(value, hint)


def as_object(data: object) -> dict[Any, Any]:
    """A copy of the data, which must be an object."""
    if not isinstance(data, Mapping):
        raise expected("an object", data)
    return dict(data)


def take(data: dict[Any, Any], key: str) -> Any:
    if key not in data:
        raise missing(key)
    return data.pop(key)


# Either way


def _number(value: object, _: object = None) -> int:
    number = plain(value)
    if type(number) is not int:
        raise expected("a whole number", value)
    if abs(number) > form.MAX_NUMBER:
        raise Misfit("", f"{show(number)} is too large for JavaScript to hold exactly")
    return number


def _text(value: object, _: object = None) -> str:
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
    (inner,) = set(get_args(hint)) - {NoneType}
    hook = hook_for(inner)
    return lambda value, *hint: None if value is None else hook(value, *hint)


def _items(hook_for: Callable[[Any], Hook], result: Hook, hint: Any) -> Hook:
    hook = hook_for(get_args(hint)[0])

    def convert(values: object, *hint: object) -> object:
        if not isinstance(values, list) and type(values) is not tuple:
            raise expected("a list", values)
        done = []
        try:
            for value in values:
                done.append(hook(value, *hint))
        except Misfit as misfit:
            raise misfit.within(f"[{len(done)}]") from None
        return result(done)

    return convert


# Reading


def _read_key(value: object, _: object) -> bytes:
    if not re.fullmatch(form.KEY_PATTERN, text := _text(value)):
        raise Misfit("", "expected 64 lower-case hexadecimal digits")
    return bytes.fromhex(text)


def _read_card(cls: type) -> Hook:
    key, noun = form.CARDS[cls]
    cached = f"{key} by id"

    def read_card(value: object, _: object) -> object:
        edition, card_id = _edition.get(), _text(value)
        assert edition is not None
        cards = edition._cache.get(cached)
        if cards is None:
            cards = edition._cache[cached] = {card.id: card for card in getattr(edition, key)}
        if card_id not in cards:
            raise Misfit("", f"the edition has no {noun} {show(card_id)}{advice(card_id, cards)}")
        return cards[card_id]

    return read_card


def _read_object(cls: Any) -> Hook:
    keys = dict.fromkeys(form.keys_of(cls))
    fields: Hook = (
        namedtuple_dict_structure_factory(cls, _converter)
        if form.is_named_tuple(cls)
        else make_dict_structure_fn(cls, _converter, _cattrs_use_alias=True)
    )

    def read_object(value: object, _: object) -> object:
        data = as_object(value)
        for key in data:
            if key not in keys:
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


def _read_union(hint: Any) -> Hook:
    members = {cls.__name__: cls for cls in get_args(hint)}

    def read_member(value: object, _: object) -> object:
        data = as_object(value)
        if Token in members.values():  # a token has no tag, so that it looks the same everywhere
            return _converter.structure(data, Token if "value" in data else TokenKind)
        tag = take(data, "type")
        try:
            cls = members[_one_of(members, tag)]
        except Misfit as misfit:
            raise misfit.within(".type") from None
        return _converter.structure(data, cls)

    return read_member


# Writing


def _only(cls: type, hook: Hook) -> Hook:
    def write_instance(value: object) -> object:
        if type(value) is not cls:
            raise expected("bytes" if cls is bytes else f"a {cls.__name__}", value)
        return hook(value)

    return write_instance


def _write_object(cls: Any) -> Hook:
    fields: Hook = (
        namedtuple_dict_unstructure_factory(cls, _converter)
        if form.is_named_tuple(cls)
        else make_dict_unstructure_fn(cls, _converter, _cattrs_use_alias=True)
    )
    if cls in form.TAGGED:
        return _only(cls, lambda value: {"type": cls.__name__, **fields(value)})
    return _only(cls, fields)


def _write_union(hint: Any) -> Hook:
    members = get_args(hint)

    def write_member(value: object) -> object:
        if type(value) not in members:
            raise expected(" or ".join(f"a {cls.__name__}" for cls in members), value)
        return _converter.unstructure(value)

    return write_member


def _register(matches: Callable[[Any], bool], reader: Hook, writer: Hook) -> None:
    """Give two factories of hooks. Of those that match a type, the last registered is used."""
    _converter.register_structure_hook_factory(matches, lambda hint: reader(hint))
    _converter.register_unstructure_hook_factory(matches, lambda hint: writer(hint))


_reader, _writer = _converter.get_structure_hook, _converter.get_unstructure_hook
_register(form.is_object, _read_object, _write_object)
_register(form.CARDS.__contains__, _read_card, lambda cls: _only(cls, lambda c: _text(c.id)))
_register(form.is_union, _read_union, _write_union)
_register(form.is_optional, partial(_optional, _reader), partial(_optional, _writer))
_register(lambda hint: get_origin(hint) is Literal, _choice, _choice)
_register(
    lambda hint: get_origin(hint) is tuple,
    partial(_items, _reader, tuple),
    partial(_items, _writer, list),
)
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
