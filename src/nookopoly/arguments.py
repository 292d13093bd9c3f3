"""The guards on what callers pass: look-alikes become plain values, and the rest is named."""

import operator
import reprlib
from contextlib import suppress
from numbers import Integral
from typing import Any, Final, SupportsIndex, cast

_SHORT: Final = reprlib.Repr()
_SHORT.maxother = 100  # room for a token, or an action that holds one
_LONGEST_ID: Final = 200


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
