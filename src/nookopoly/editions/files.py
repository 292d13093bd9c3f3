"""From a file, however it was saved, to its text."""

import json
import os
import sys
import warnings
from pathlib import Path
from typing import Any, Final

from nookopoly.editions.code_pages import foreign_at
from nookopoly.editions.limits import MAX_FILE_BYTES
from nookopoly.editions.problems import Problems, show

_SPREADSHEET: Final = (
    "is a spreadsheet; an edition is a TOML or JSON file, which may name a CSV file for each list, "
    'as in decorations = "decorations.csv". `nookopoly init FOLDER` writes one to begin with'
)
_OTHER_FORMATS: Final = {
    **dict.fromkeys((".yaml", ".yml"), "is YAML; an edition is a TOML or JSON file"),
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"), _SPREADSHEET),
}


def name_of(source: Any) -> str:
    """What to call a path or an open file."""
    name = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    return os.fsdecode(name) if isinstance(name, str | os.PathLike) else "the open file"


def content_of(source: Any, limit: int) -> bytes:
    """The bytes of a path or an open file. Reading stops once they are more than ``limit``."""
    if isinstance(source, str | os.PathLike):
        with Path(os.fsdecode(source)).open("rb") as file:
            return content_of(file, limit)
    raw = bytearray()
    while len(raw) <= limit and (chunk := source.read(max(len(raw), 16_384))):
        raw += chunk.encode("utf-8") if isinstance(chunk, str) else chunk
    return bytes(raw)


def read_text(source: Any, problems: Problems) -> str:
    try:
        raw = content_of(source, MAX_FILE_BYTES)
    except (OSError, ValueError) as error:
        if isinstance(error, UnicodeError) and hasattr(source, "read"):
            problems.stop("file", 'is not in the encoding that it was opened in; open it as "rb"')
        problems.stop("file", f"cannot be read: {getattr(error, 'strerror', None) or error}")
    if len(raw) > MAX_FILE_BYTES:
        problems.stop("file", f"is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return text_of(raw, problems)


def refuse_other_formats(suffix: str, problems: Problems) -> None:
    """Of a file that does not parse, say what its suffix shows it to be."""
    if suffix in _OTHER_FORMATS and "cannot be read" not in problems.found[0]:
        Problems(problems.source).stop("file", _OTHER_FORMATS[suffix])


def text_of(raw: bytes, problems: Problems) -> str:
    """A file's content as text, with a line feed for every line ending."""
    text = _decode(raw, problems)
    if text is None or "\0" in text:
        problems.stop("file", "is not plain text, or is damaged; save it as plain text in UTF-8")
    # Some tools add a second byte order mark, or end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        problems.stop("file", "is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes, problems: Problems) -> str | None:
    # A file of either format starts with ASCII, which is all that JSON's detection relies on.
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or b"\0" in raw:
            return None
        line = raw.count(b"\n", 0, error.start) + 1
    # A Western letter in valid UTF-8 is no accident: the file is a mix, and would be misread.
    if not raw.decode("utf-8", "ignore").encode("cp1252", "ignore").isascii():
        problems.stop(f"line {line}", "is not UTF-8, as other parts are; save the file as UTF-8")
    try:
        text = raw.decode("cp1252")
    except UnicodeDecodeError:
        return None
    if (start := foreign_at(text)) is not None:
        _warn_of_code_page(text, start, problems.source)
    return text


def _warn_of_code_page(text: str, start: int, source: str) -> None:
    line, sample = text.count("\n", 0, start) + 1, text[start : start + 12].split('"')[0].split()[0]
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("nookopoly."):
        frame, level = frame.f_back, level + 1  # the warning is about the caller's line
    warnings.warn(
        f"{source}: line {line} reads {show(sample)}, so the file is neither UTF-8 nor Western "
        "text, and its names are garbled; save it as UTF-8",
        UnicodeWarning,
        stacklevel=level,
    )
