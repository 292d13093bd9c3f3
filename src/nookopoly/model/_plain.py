"""Converters that turn look-alikes, such as NumPy scalars, into plain Python values.

What they cannot convert they pass on unchanged, for the rules to refuse with a clear error.
"""

import operator
from collections.abc import Iterable
from contextlib import suppress
from numbers import Integral
from typing import Any, SupportsIndex, TypeGuard, cast

from nookopoly.model.tokens import Token, TokenKind


def plain(value: object) -> Any:
    """Any integer but a boolean as an ``int``, any string as a ``str``, and so inside tokens."""
    if type(value) is int:
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if type(value) is Token or type(value) is TokenKind:
        return type(value)(*map(plain, value))
    if isinstance(value, Integral) and not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    return value


def is_token(value: object) -> TypeGuard[Token]:
    return (
        type(value) is Token
        and type(value.value) is int
        and type(value.resource) is str
        and type(value.color) is str
    )


def is_kind(value: object) -> TypeGuard[TokenKind]:
    return type(value) is TokenKind and type(value.resource) is str and type(value.color) is str


def plain_int(value: SupportsIndex) -> int:
    return cast("int", plain(value))


def plain_token(value: Token) -> Token:
    return cast("Token", plain(value))


def sorted_tokens(values: Iterable[Token]) -> tuple[Token, ...]:
    return cast("tuple[Token, ...]", _bundle(values))


def sorted_kinds(values: Iterable[TokenKind]) -> tuple[TokenKind, ...]:
    return cast("tuple[TokenKind, ...]", _bundle(values))


def _bundle(values: Any) -> object:
    if isinstance(values, str | bytes | Token | TokenKind):
        return values
    try:
        iterator = iter(values)
    except TypeError:
        return values
    items = [item if is_token(item) or is_kind(item) else plain(item) for item in iterator]
    with suppress(TypeError, ValueError):
        items.sort()
    return tuple(items)
