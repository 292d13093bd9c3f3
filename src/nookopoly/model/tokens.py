"""Resource tokens.

They are named tuples, so that hands compare, sort and bisect without running Python code.
"""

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
        return TokenKind(self.resource, self.color)
