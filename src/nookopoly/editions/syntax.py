"""From TOML or JSON text to data.

The standard parsers recurse on nesting, and take quadratic time on dotted keys and long numbers.
So the limits are checked first, on the text's outline: the text with its strings and comments
blanked out.
"""

import json
import re
import tomllib
from typing import NoReturn

from nookopoly.editions.limits import MAX_DIGITS, MAX_NESTING, MAX_VALUES, TOO_MANY_VALUES
from nookopoly.editions.problems import Problems, visible
from nookopoly.editions.spelling import Items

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
_BRACKET = re.compile(r"[\[\]{}]")
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MAX_NESTING}}}")
_LONG_NUMBER = re.compile(rf"(?<![0-9_])[0-9_]{{{MAX_DIGITS + 1}}}")
_WORDS_OF_A_KEY = re.compile(
    r"(?:(?P<heading>^[ \t]*+\[\[?)|^|[{,.])[ \t]*+"
    r"(?P<key>[^\W\d][\w \t\-\u2010-\u2015]*+)(?=(?(heading)[\].]|[=.]))",
    re.MULTILINE,
)
_BARE_KEY = re.compile(r"[\w-]+", re.ASCII)


def parse(text: str, problems: Problems, *, named_json: bool) -> object:
    """The data of a text, which is JSON if it starts with a brace or its file is so named."""
    outline = _outline(text)
    _check_limits(text, outline, problems)
    # Odd spaces, such as no-break ones, come along with text that is copied from a page.
    spaces = [(m.span(), " " * len(m[0])) for m in _ODD_SPACES.finditer(outline)]
    text, outline = _replace(text, spaces), _replace(outline, spaces)
    if named_json or text.lstrip().startswith("{"):
        return _parse_json(text, problems)
    return _parse_toml(text, outline, problems)


def _outline(text: str) -> str:
    return _STRING_OR_COMMENT.sub(lambda m: (" " if m[0][0] == "#" else '"') * len(m[0]), text)


def _check_limits(text: str, outline: str, problems: Problems) -> None:
    def stop(found: re.Match[str], problem: str) -> NoReturn:
        line = text.count("\n", 0, found.start()) + 1
        problems.stop(f"line {line}", problem)

    # This is only a quick bound. The reader counts exactly.
    if max(map(outline.count, ",=.[]{}")) > 2 * MAX_VALUES:
        problems.stop("file", TOO_MANY_VALUES)
    too_deep = f"is nested deeper than the limit of {MAX_NESTING}"
    depth = 0
    for bracket in _BRACKET.finditer(outline):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            stop(bracket, too_deep)
    if key := _DEEP_KEY.search(outline):
        stop(key, too_deep)
    if number := _LONG_NUMBER.search(outline):
        stop(number, f"has a number longer than the limit of {MAX_DIGITS} digits")


def _replace(text: str, changes: list[tuple[tuple[int, int], str]]) -> str:
    parts, done = [], 0
    for (start, end), new in changes:
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def _parse_json(text: str, problems: Problems) -> object:
    try:
        return json.loads(text, object_pairs_hook=Items)
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        at = (error.lineno, error.colno) if text[error.pos :].strip() else None
        problems.stop(*_explain(text, "JSON", reason, at))


def _parse_toml(text: str, outline: str, problems: Problems) -> object:
    # TOML wants quotes round a key with spaces or accents. Adding them changes no valid file.
    keys = ((m.span("key"), m["key"].strip()) for m in _WORDS_OF_A_KEY.finditer(outline))
    quoted = [(span, f'"{key}"') for span, key in keys if not _BARE_KEY.fullmatch(key)]
    try:
        return tomllib.loads(_replace(text, quoted) + "\n")
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+), column (\d+)", place)
        at = (int(found[1]), int(found[2])) if found else None
        problems.stop(*_explain(text, "TOML", reason, at))


def _explain(text: str, language: str, reason: str, at: tuple[int, int] | None) -> tuple[str, str]:
    """The place and the problem for a parser's complaint, at a line and column or at the end."""
    problem = f"not valid {language} ({visible(reason[:200])})"
    if at is None:
        last = text.rstrip().count("\n") + 1
        return f"line {last}", f"{problem} at the end of the text"
    number, column = at
    line = text.split("\n", number)[number - 1]
    near = visible(line[max(column - 80, 0) : column + 40].strip())
    return f"line {number}, column {column}", f"{problem}. It reads: {near}" if near else problem
