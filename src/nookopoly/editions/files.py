"""From a file, however it was saved, to its text."""

import json
from pathlib import Path

from nookopoly.editions.limits import MAX_FILE_BYTES
from nookopoly.editions.problems import Problems


def read_text(path: str, problems: Problems) -> str:
    raw = b""
    try:
        with Path(path).open("rb") as file:
            while len(raw) <= MAX_FILE_BYTES and (chunk := file.read(max(len(raw), 16_384))):
                raw += chunk
    except (OSError, ValueError) as error:
        problems.stop("file", f"cannot be read: {getattr(error, 'strerror', None) or error}")
    if len(raw) > MAX_FILE_BYTES:
        problems.stop("file", f"is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return text_of(raw, problems)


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
        return raw.decode("cp1252")
    except UnicodeDecodeError:
        return None
