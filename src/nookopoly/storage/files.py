"""Saved files: writing them atomically, and reading them however they were saved again."""

import errno
import json
import os
import re
import secrets
import shutil
import stat
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any, Final

from nookopoly.editions.files import text_of
from nookopoly.editions.limits import MAX_DIGITS, MAX_NESTING
from nookopoly.editions.problems import Problems, printable
from nookopoly.errors import EditionError, FormatError
from nookopoly.model.state import GameState
from nookopoly.storage import dicts
from nookopoly.storage.misfit import show
from nookopoly.storage.record import Record

MAX_FILE_BYTES: Final = 64_000_000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)  # closed or not, so scanned once
_NO_BRACKET = re.compile(r"[^\[\]{}]+")
_LONG_NUMBER = re.compile(rf"(?<![0-9])[0-9]{{{MAX_DIGITS + 1}}}")
_DEPTH: Final = {"[": 1, "{": 1, "]": -1, "}": -1}
_on_one_line: Final = json.JSONEncoder(ensure_ascii=False).encode


def save(game: object, path: object) -> None:
    target = _path(path)
    if not isinstance(game, GameState | Record):
        raise FormatError(f"Cannot save {show(game)}: expected a state or a record")
    data = dicts.write(game)
    # A record has checked its own moves, but a state may have been made by attrs.evolve.
    state, written = (game.start, data["start"]) if isinstance(game, Record) else (game, data)
    try:
        loaded = dicts.read_state(written)
    except FormatError as error:
        raise FormatError(f"Cannot save an impossible game: {error}") from None
    if loaded != state:
        raise FormatError("Cannot save this game: it would load as another")
    raw = (_laid_out(data, "\n") + "\n").encode("utf-8")
    if len(raw) > MAX_FILE_BYTES:
        raise FormatError(f"Cannot save this game: {_too_large()}; save only its state")
    try:
        _replace(Path(os.path.realpath(target)), raw)
    except OSError as error:
        # Name the user's file, not the temporary one.
        raise OSError(error.errno, error.strerror or str(error), str(target)) from error


def load(path: object) -> GameState | Record:
    source = _path(path)
    with source.open("rb") as file:
        raw = file.read(MAX_FILE_BYTES + 1)
    try:
        return dicts.read_game(_parse(raw))
    except FormatError as error:
        is_toml = source.suffix.lower() == ".toml" and "not valid JSON" in str(error)
        problem = dicts.AN_EDITION if is_toml else error
        raise FormatError(f"{printable(str(source))}: {problem}") from None


def _path(path: Any) -> Path:
    with suppress(TypeError, UnicodeError):
        if b"\0" not in (name := os.fsencode(path)) and name:
            return Path(os.fsdecode(name))
    raise FormatError(f"path: expected the path of a file, not {show(path)}")


def _too_large() -> str:
    return f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes"


def _laid_out(value: object, line: str) -> str:
    """JSON with a line for each field, and for each player, pile, card or move of a list."""
    inner = line + "  "
    if isinstance(value, dict) and "version" in value:
        fields = [f'{inner}"{key}": {_laid_out(item, inner)}' for key, item in value.items()]
        return f"{{{','.join(fields)}{line}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return f"[{','.join([inner + _on_one_line(item) for item in value])}{line}]"
    return _on_one_line(value)


def _replace(target: Path, raw: bytes) -> None:
    """Write beside the target and rename, so that a reader finds the old file or the new."""
    mode = _mode_for(target)
    temporary = target.parent / f".nookopoly-{secrets.token_hex(8)}.tmp"
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no old file, or the file system has no modes
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _mode_for(target: Path) -> int:
    """The permissions of the old file. A rename would also replace what may not be written to."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return 0o666  # less the umask
    if not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else errno.EINVAL, "Not a regular file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return stat.S_IMODE(mode)


def _parse(raw: bytes) -> object:
    if len(raw) > MAX_FILE_BYTES:
        raise FormatError(_too_large())
    # No JSON ends in such bytes. They may be half a letter, which would pass for another encoding.
    whole = raw.rstrip(bytes(range(0x80, 0x100)))
    try:
        text = text_of(whole + b"?" if 0 < len(whole) < len(raw) else raw, Problems(""))
    except EditionError as error:
        raise FormatError(error.problems[0].replace("file:", "the file", 1)) from None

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
