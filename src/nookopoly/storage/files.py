"""The JSON files of saved games, by path or open, read however they were saved again."""

import io
import json
import os
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, Final

from nookopoly.editions.problems import Misfit
from nookopoly.editions.reading.files import text_of
from nookopoly.editions.reading.syntax import parse_json
from nookopoly.errors import FormatError
from nookopoly.storage import atomic
from nookopoly.storage.problems import show

MAX_FILE_BYTES: Final = 64_000_000


def write(data: object, target: Any) -> None:
    if _is_open(target, "write"):
        _write(data, target)
    else:
        atomic.replace(_path(target), _encoded(data))


def opened(source: Any) -> AbstractContextManager[Any]:
    """A file that was open already stays open."""
    if _is_open(source, "read"):
        return nullcontext(source)
    return open(_path(source), "rb")  # noqa: PTH123 (a Path drops a last "/")


def read(file: Any) -> object:
    try:
        return parse_json(text_of(file, MAX_FILE_BYTES), _without_repeats)
    except Misfit as misfit:
        place = "the file" if misfit.place == "file" else f"{misfit.place}:"
        raise FormatError(f"{place} {misfit.problem}") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise FormatError(f"an object has the key {show(key)} twice")
    return data


def _is_open(file: object, method: str) -> bool:
    return hasattr(file, method) and not isinstance(file, os.PathLike)


def _path(path: Any) -> str:
    with suppress(TypeError, UnicodeError):
        if b"\0" not in (name := os.fsencode(path)) and name:
            return os.fsdecode(name)
    raise FormatError(f"path: expected the path of a file, or an open file, not {show(path)}")


def _encoded(data: object, *, ascii_only: bool = False) -> bytes:
    text = _lines(data, "\n", json.JSONEncoder(ensure_ascii=ascii_only).encode) + "\n"
    raw = text.encode("utf-8", "backslashreplace")  # as JSON escapes half a character
    if len(raw) > MAX_FILE_BYTES:
        raise FormatError(
            f"Cannot save this game: the file is larger than the limit of {MAX_FILE_BYTES:,} "
            "bytes; save only its state"
        )
    return raw


def _lines(value: object, line: str, encode: Callable[[object], str]) -> str:
    """JSON with a line for each field, and for each player, pile, card or move of a list."""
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


def _write(data: object, file: Any) -> None:
    try:
        file.write(b"")
    except TypeError:  # It takes text. With escapes, every name survives its encoding.
        in_utf_8 = str(getattr(file, "encoding", None)).lower() in ("utf-8", "utf8")
        file.write(_encoded(data, ascii_only=not in_utf_8).decode("utf-8"))
    else:
        rest = _encoded(data)
        while isinstance(file, io.RawIOBase) and rest:  # which may take only a part
            rest = rest[file.write(rest) :]
        if rest:
            file.write(rest)
    if hasattr(file, "flush"):
        file.flush()
