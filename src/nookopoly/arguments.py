"""The guards on what callers pass: look-alikes become plain values, the rest is named in an
error, and text is made safe to show."""

import operator
import re
import reprlib
from collections.abc import Callable
from contextlib import suppress
from math import inf
from numbers import Integral
from typing import Any, Final, SupportsIndex, TypeAlias, cast

from nookopoly.errors import SetupError

Complaint: TypeAlias = Callable[[str, str, object], Exception]
"""Makes an error of an argument's name, what it must be, and what it is."""

SURROGATE: Final = re.compile(r"[\ud800-\udfff]")
_SHORT: Final = reprlib.Repr()
_SHORT.maxother = 100  # room for a token, or an action that holds one
_LONGEST_ID: Final = 200
_NEVER: Final = (
    r"\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u202d\u202e"  # overrides of the writing direction, which turn letters round
    r"\ud800-\udfff\ufffe\uffff"  # what UTF-8 or XML cannot hold
)
_DIRECTION_MARKS: Final = r"\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069"
_UNSAFE_OF_USERS: Final = re.compile(f"[{_NEVER}{_DIRECTION_MARKS}]")
_UNSAFE: Final = re.compile(f"[{_NEVER}]")


def plain(value: object) -> Any:
    """Any integer but a boolean, such as NumPy's, as an ``int``, and any string as a ``str``.

    All else is passed on unchanged, for the caller to refuse with a clear error.
    """
    if type(value) is int:
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Integral) and not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    return value


def plain_int(value: SupportsIndex) -> int:
    return cast("int", plain(value))


def is_text(value: object, limit: int) -> bool:
    """Whether it is a string that a file can hold: not too long, and with no half a character."""
    return type(value) is str and len(value) <= limit and not SURROGATE.search(value)


def must_be(kind: type[Exception]) -> Complaint:
    return lambda name, expected, value: kind(f"{name} must be {expected}, not {shown(value)}.")


bad_argument: Final = must_be(SetupError)


def whole_number(
    name: str,
    value: object,
    least: float = -inf,
    most: float = inf,
    error: Complaint = bad_argument,
    what: str = "a whole number",
) -> int:
    """The integer that a value stands for, if it is within the bounds."""
    number = plain(value)
    if type(number) is int and least <= number <= most:
        return number
    bounds = f" from {least:,} to {most:,}" if most < inf else f" of {least:,} or more"
    raise error(name, what + bounds * (least > -inf), value)


def whole_index(name: str, value: object, least: int, most: int) -> int:
    """The same with the errors of a list: a ``TypeError``, or else an ``IndexError``."""
    number = whole_number(name, value, error=must_be(TypeError))
    return whole_number(name, number, least, most, must_be(IndexError))


def shown(value: object) -> str:
    """A short ``repr`` of anything. An id is never cut, as that might hide the mistake in it."""
    if type(value) is str and len(value) <= _LONGEST_ID:
        return repr(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    try:
        return _SHORT.repr(value)
    except ValueError:  # a huge number inside
        return f"that {type(value).__name__}"


def unexpected(expected: str, *given: object) -> TypeError:
    """The error for the wrong kind of object altogether."""
    names = " and ".join(type(value).__name__ for value in given)
    return TypeError(f"Expected {expected}, not {names}.")


def printable(text: str) -> str:
    r"""Users' text as one line that is safe for a terminal.

    Control characters (and so escape sequences), line breaks, controls of the writing direction and
    lone surrogates become visible escapes such as ``\x1b``. All else stays, so a second call
    changes nothing.
    """
    return _UNSAFE_OF_USERS.sub(_escape, text)


def safe_line(sentence: str) -> str:
    """As :func:`printable`, but a translator's direction marks stay.

    Nothing tells those from a user's, so users' text goes through ``printable`` on its way in.
    """
    return _UNSAFE.sub(_escape, sentence)


def _escape(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()
