"""Resource tokens.

They are named tuples, so that hands compare, sort and bisect without running Python code.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeGuard, cast

from nookopoly.arguments import plain


class TokenKind(NamedTuple):
    """The public side of a token: which island it comes from."""

    resource: str
    color: str


class Token(NamedTuple):
    """A token with its value, which only its holder may see. Equal tokens are interchangeable."""

    resource: str
    color: str
    value: int

    @property
    def kind(self) -> TokenKind:
        """The token without its value."""
        return kind_of(self)


def kind_of(token: Token | TokenKind) -> TokenKind:
    """The public side of a token, whether its value is known or not."""
    return TokenKind(token.resource, token.color)


def kinds_of(tokens: Iterable[Token | TokenKind]) -> tuple[TokenKind, ...]:
    """Bundles are sorted by kind first, so the order of their kinds tells nothing of the values."""
    return tuple(map(kind_of, tokens))


def is_token(value: object) -> TypeGuard[Token]:
    return (
        type(value) is Token
        and type(value.value) is int
        and type(value.resource) is str
        and type(value.color) is str
    )


def is_kind(value: object) -> TypeGuard[TokenKind]:
    return type(value) is TokenKind and type(value.resource) is str and type(value.color) is str


# Converters for actions. What they cannot convert they pass on, for the rules to refuse.


def plain_token(value: Token) -> Token:
    return cast("Token", _plain(value))


def sorted_tokens(values: Iterable[Token]) -> tuple[Token, ...]:
    return cast("tuple[Token, ...]", _bundle(values))


def sorted_kinds(values: Iterable[TokenKind]) -> tuple[TokenKind, ...]:
    return cast("tuple[TokenKind, ...]", _bundle(values))


def listed_kinds(values: Iterable[TokenKind]) -> tuple[TokenKind, ...]:
    return cast("tuple[TokenKind, ...]", _bundle(values, sort=False))


def _plain(value: object) -> Any:
    if is_token(value) or is_kind(value):
        return value
    if type(value) is Token or type(value) is TokenKind:
        return type(value)(*map(plain, value))
    return plain(value)


def _bundle(values: Any, sort: bool = True) -> object:
    if isinstance(values, str | bytes | Token | TokenKind):
        return values
    try:
        iterator = iter(values)
    except TypeError:
        return values
    items = [*map(_plain, iterator)]
    with suppress(TypeError, ValueError):
        if sort:
            items.sort()
    return tuple(items)
