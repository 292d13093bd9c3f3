"""Saved games, by path or in open files, read however they were saved again."""

import io
import os
from contextlib import suppress
from typing import Any, Final

from nookopoly.editions.files import content_of, name_of, text_of
from nookopoly.editions.problems import Problems
from nookopoly.errors import EditionError, FormatError
from nookopoly.history import Record
from nookopoly.hosting import Table
from nookopoly.model.state import GameState
from nookopoly.storage import atomic, dicts, json_text
from nookopoly.storage.problems import show
from nookopoly.words.characters import printable

MAX_FILE_BYTES: Final = 64_000_000


def save(game: object, target: Any) -> None:
    if not isinstance(game, GameState | Record | Table):
        raise FormatError(f"Cannot save {show(game)}: expected a state, a record or a table")
    if _is_open(target, "write"):
        _write(dicts.write(game), target)
    else:
        atomic.replace(_path(target), _encoded(dicts.write(game)))


def load(source: Any) -> GameState | Record | Table:
    if not _is_open(source, "read"):
        with open(_path(source), "rb") as file:  # noqa: PTH123 (a Path drops a last "/")
            return load(file)
    name = printable(name_of(source))
    try:
        return dicts.read_game(json_text.parse(_text(_content(source), name)))
    except FormatError as error:
        is_toml = name.lower().endswith(".toml") and "not valid JSON" in str(error)
        raise FormatError(f"{name}: {dicts.AN_EDITION if is_toml else error}") from None


def _is_open(file: object, method: str) -> bool:
    return hasattr(file, method) and not isinstance(file, os.PathLike)


def _path(path: Any) -> str:
    with suppress(TypeError, UnicodeError):
        if b"\0" not in (name := os.fsencode(path)) and name:
            return os.fsdecode(name)
    raise FormatError(f"path: expected the path of a file, or an open file, not {show(path)}")


def _too_large() -> str:
    return f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes"


def _encoded(data: object, *, ascii_only: bool = False) -> bytes:
    text = json_text.laid_out(data, ascii_only=ascii_only)
    raw = text.encode("utf-8", "backslashreplace")  # as JSON escapes half a character
    if len(raw) > MAX_FILE_BYTES:
        raise FormatError(f"Cannot save this game: {_too_large()}; save only its state")
    return raw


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


def _content(file: Any) -> bytes:
    try:
        raw = content_of(file, MAX_FILE_BYTES)
    except UnicodeError:
        raise FormatError('the file is not in the encoding it was opened in; use "rb"') from None
    if len(raw) > MAX_FILE_BYTES:
        raise FormatError(_too_large())
    return raw


def _text(raw: bytes, name: str) -> str:
    try:
        return text_of(raw, Problems(name))
    except EditionError as error:
        raise FormatError(error.problems[0].replace("file:", "the file", 1)) from None
