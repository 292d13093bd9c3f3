"""Resource tokens.

They are named tuples, so that hands compare, sort and bisect without running Python code.
"""

from collections.abc import Iterable
from typing import NamedTuple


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
