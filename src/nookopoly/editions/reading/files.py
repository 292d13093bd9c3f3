"""From a file, however it was saved, to its text."""

import json
import os
from pathlib import Path
from typing import IO, Any, Final, TypeAlias

from nookopoly.editions.problems import Misfit, Problems

File: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]

MAX_FILE_BYTES: Final = 4_000_000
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


def read_text(source: Any, problems: Problems) -> str:
    """The text of an edition's file or spreadsheet, by its path or open."""
    with problems.stopping():
        try:
            if not isinstance(source, str | os.PathLike):
                return text_of(source, MAX_FILE_BYTES)
            with Path(os.fsdecode(source)).open("rb") as file:
                return text_of(file, MAX_FILE_BYTES)
        except (OSError, ValueError) as error:
            problems.stop("file", f"cannot be read: {getattr(error, 'strerror', None) or error}")


def refuse_other_formats(suffix: str, problems: Problems) -> None:
    """Of a file that does not parse, say what its suffix shows it to be."""
    if suffix in _OTHER_FORMATS and "cannot be read" not in problems.found[0]:
        Problems(problems.source).stop("file", _OTHER_FORMATS[suffix])


def text_of(file: Any, limit: int) -> str:
    """What an open file holds, if at most so many bytes, with a line feed for every line ending."""
    raw = bytearray()
    try:
        while len(raw) <= limit and (chunk := file.read(max(len(raw), 16_384))):
            raw += chunk.encode("utf-8") if isinstance(chunk, str) else chunk
    except UnicodeError:
        problem = 'is not in the encoding that it was opened in; open it as "rb"'
        raise Misfit("file", problem) from None
    if len(raw) > limit:
        raise Misfit("file", f"is larger than the limit of {limit:,} bytes")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        is_cut = error.end == len(error.object)
        raise Misfit("file", "is cut off, or " * is_cut + _NOT_UNICODE) from None
    if "\0" in text:
        raise Misfit("file", _NOT_UNICODE)
    # Some tools add a second byte order mark, or end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise Misfit("file", "is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")
