"""Making text safe to show, and the plain spelling of a word."""

import re
from typing import Final

_NEVER: Final = (
    r"\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u202d\u202e"  # overrides of the writing direction, which turn letters round
    r"\ud800-\udfff\ufffe\uffff"  # what UTF-8 or XML cannot hold
)
_DIRECTION_MARKS: Final = r"\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069"
_UNSAFE_OF_USERS: Final = re.compile(f"[{_NEVER}{_DIRECTION_MARKS}]")
_UNSAFE: Final = re.compile(f"[{_NEVER}]")
SEPARATORS: Final = re.compile(r"[\s_\-\u2010-\u2015]+")
"""What may stand between the words of an id."""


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


def hyphenated(name: str) -> str:
    """A name as the built-in editions would spell its id: ``Light Blue`` as ``light-blue``."""
    return SEPARATORS.sub("-", name.strip().lower())
