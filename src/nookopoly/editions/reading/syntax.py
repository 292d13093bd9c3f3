"""From TOML or JSON text to data.

The standard parsers recurse on nesting, and take quadratic time on dotted keys and long numbers.
So the limits are checked first, on the text's outline: the text with its strings and comments
blanked out.
"""

import json
import re
import tomllib
from collections.abc import Callable
from itertools import accumulate, compress, count, islice
from typing import Any, Final

from nookopoly.editions.problems import Misfit, visible
from nookopoly.editions.spelling import Items

MAX_NESTING: Final = 32
"""Brackets within brackets, or parts of a dotted TOML key."""
MAX_DIGITS: Final = 100
"""Digits in a row, outside strings."""
MAX_VALUES: Final = 100_000
"""Items of all lists of an edition, and of all cards' ``tokens``, together."""
TOO_MANY_VALUES: Final = f"is past the limit of {MAX_VALUES:,} values in all"

# A string need not be closed, so that none is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|(?!""")")*+"{0,5}'
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'''.*?(?:'{3,5}|\Z)"
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_ODD_SPACES = re.compile(r"(?:[^\S \t\n]|[\u200b\ufeff])++")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
_NO_BRACKET = re.compile(r"[^\[\]{}]+")
_DEPTH: Final = {"[": 1, "{": 1, "]": -1, "}": -1}
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MAX_NESTING}}}")
_LONG_NUMBER = re.compile(rf"(?<![0-9_])[0-9_]{{{MAX_DIGITS + 1}}}")
_WORDS_OF_A_KEY = re.compile(
    r"(?:(?P<heading>^[ \t]*+\[\[?)|^|[{,.])[ \t]*+"
    r"(?P<key>[^\W\d][\w \t\-\u2010-\u2015]*+)(?=(?(heading)[\].]|[=.]))",
    re.MULTILINE,
)
_BARE_KEY = re.compile(r"[\w-]+", re.ASCII)


def parse(text: str, *, named_json: bool = False) -> object:
    """The data of an edition's text: JSON if it starts with a brace or its file is so named."""
    outline = _STRING_OR_COMMENT.sub(lambda m: (" " if m[0][0] == "#" else '"') * len(m[0]), text)
    # This is only a quick bound. The reader counts exactly.
    if max(map(outline.count, ",=.[]{}")) > 2 * MAX_VALUES:
        raise Misfit("file", TOO_MANY_VALUES)
    # Odd spaces, such as no-break ones, come along with text that is copied from a page.
    spaces = [(m.span(), " " * len(m[0])) for m in _ODD_SPACES.finditer(outline)]
    text, outline = _replace(text, spaces), _replace(outline, spaces)
    if named_json or text.lstrip().startswith("{"):
        return parse_json(text, Items)
    return _parse_toml(text, outline)


def parse_json(text: str, as_object: Callable[[list[tuple[str, Any]]], object]) -> object:
    """The data of any JSON from outside. ``as_object`` makes each object of its pairs."""
    outline = _JSON_STRING.sub('"', text)
    _check_limits(outline, outline)
    try:
        return json.loads(text, object_pairs_hook=as_object)
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        opened, closed = (sum(map(outline.count, side)) for side in ("[{", "]}"))
        if opened > closed and not re.search(r"[,\]}]", _JSON_STRING.sub("", text[error.pos :])):
            reason = "the file is cut off"
        at = (error.lineno, error.colno) if text[error.pos :].strip() else None
        raise _complaint(text, "JSON", reason, at) from None


def _check_limits(outline: str, text: str) -> None:
    """``text`` has its line breaks where the outline would."""

    def past(found: re.Match[str], problem: str) -> Misfit:
        line = text.count("\n", 0, found.start()) + 1
        return Misfit(f"line {line}", problem)

    too_deep = f"is nested deeper than the limit of {MAX_NESTING}"
    depths = accumulate(map(_DEPTH.__getitem__, _NO_BRACKET.sub("", outline)))
    for index in compress(count(), map(MAX_NESTING.__lt__, depths)):  # no loop in Python
        raise past(next(islice(_BRACKET.finditer(outline), index, None)), too_deep)
    if key := _DEEP_KEY.search(outline):
        raise past(key, too_deep)
    if number := _LONG_NUMBER.search(outline):
        raise past(number, f"has a number longer than the limit of {MAX_DIGITS} digits")


def _replace(text: str, changes: list[tuple[tuple[int, int], str]]) -> str:
    parts, done = [], 0
    for (start, end), new in changes:
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def _parse_toml(text: str, outline: str) -> object:
    _check_limits(outline, text)
    # TOML wants quotes round a key with spaces or accents. Adding them changes no valid file.
    keys = ((m.span("key"), m["key"].strip()) for m in _WORDS_OF_A_KEY.finditer(outline))
    quoted = [(span, f'"{key}"') for span, key in keys if not _BARE_KEY.fullmatch(key)]
    try:
        return tomllib.loads(_replace(text, quoted) + "\n")
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+), column (\d+)", place)
        at = (int(found[1]), int(found[2])) if found else None
        raise _complaint(text, "TOML", reason, at) from None


def _complaint(text: str, language: str, reason: str, at: tuple[int, int] | None) -> Misfit:
    """A parser's complaint, at a line and column or at the end."""
    problem = f"not valid {language} ({visible(reason[:200])})"
    if at is None:
        last = text.rstrip().count("\n") + 1
        return Misfit(f"line {last}", f"{problem} at the end of the text")
    number, column = at
    line = text.split("\n", number)[number - 1]
    near = visible(line[max(column - 80, 0) : column + 40].strip())
    return Misfit(f"line {number}, column {column}", problem, near)
