"""Making users' text safe to show."""

import re
from typing import Final

_UNSAFE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # controls and line breaks
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # controls of the writing direction
    r"\ud800-\udfff\ufffe\uffff]"  # what UTF-8 or XML cannot hold
)


def printable(text: str) -> str:
    r"""Users' text as one line that is safe for a terminal.

    Control characters (and so escape sequences), line breaks, controls of the writing direction and
    lone surrogates become visible escapes such as ``\x1b``. All else stays, so a second call
    changes nothing.
    """
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
