"""The JSON text of a saved file: laid out for people, and parsed within limits."""

import json
import re
from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from typing import Final

from nookopoly.editions.limits import MAX_DIGITS, MAX_NESTING
from nookopoly.errors import FormatError
from nookopoly.storage.problems import show

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)  # closed or not, so scanned once
_NO_BRACKET = re.compile(r"[^\[\]{}]+")
_LONG_NUMBER = re.compile(rf"(?<![0-9])[0-9]{{{MAX_DIGITS + 1}}}")
_DEPTH: Final = {"[": 1, "{": 1, "]": -1, "}": -1}


def laid_out(data: object, *, ascii_only: bool) -> str:
    """JSON with a line for each field, and for each player, pile, card or move of a list."""
    return _lines(data, "\n", json.JSONEncoder(ensure_ascii=ascii_only).encode) + "\n"


def _lines(value: object, line: str, encode: Callable[[object], str]) -> str:
    inner = line + "  "
    if isinstance(value, dict) and "version" in value:
        fields = [
            f"{inner}{encode(k)}: {encode(item) if k == 'meta' else _lines(item, inner, encode)}"
            for k, item in value.items()
        ]
        return f"{{{','.join(fields)}{line}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return f"[{','.join([inner + encode(item) for item in value])}{line}]"
    return encode(value)


def parse(text: str) -> object:
    # The parser recurses on nesting, and takes quadratic time on long numbers.
    outline = _STRING.sub('"', text)
    depths = accumulate(map(_DEPTH.__getitem__, _NO_BRACKET.sub("", outline)))
    if MAX_NESTING + 1 in depths:
        raise FormatError(f"the file is nested deeper than the limit of {MAX_NESTING}")
    if _LONG_NUMBER.search(outline):
        raise FormatError(f"the file has a number longer than the limit of {MAX_DIGITS} digits")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        opened, closed = (sum(map(outline.count, side)) for side in ("[{", "]}"))
        if opened > closed and not re.search(r"[,\]}]", _STRING.sub("", text[error.pos :])):
            raise FormatError(f"{place}: the file is cut off") from None
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        raise FormatError(f"{place}: not valid JSON ({reason})") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise FormatError(f"an object has the key {show(key)} twice")
    return data
