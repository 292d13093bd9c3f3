"""From a file, however it was saved, to its text."""

import json
import os
from pathlib import Path
from typing import Any, Final

from nookopoly.editions.limits import MAX_FILE_BYTES
from nookopoly.editions.problems import Problems

_NOT_UNICODE: Final = (
    'is not plain text in UTF-8 or UTF-16; save it as UTF-8 (a spreadsheet as "CSV UTF-8" in Excel)'
)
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
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        problems.stop("file", "is cut off, or " * (error.end == len(error.object)) + _NOT_UNICODE)
    if "\0" in text:
        problems.stop("file", _NOT_UNICODE)
    # Some tools add a second byte order mark, or end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        problems.stop("file", "is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")
