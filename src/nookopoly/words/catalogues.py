"""Finding and reading gettext's compiled catalogues."""

import gettext
import io
import os
import re
import struct
import warnings
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Final

from nookopoly.arguments import printable, safe_line, shown
from nookopoly.errors import NookopolyError

KNOWN: Final = {"en": "English", "ja": "日本語", "nb": "Norsk bokmål"}
_ALIASES: Final = {"no": "nb"}
_TAG: Final = re.compile(
    r"([a-z]{2,3})((?:-[a-z\d]{2,8}\b)*)(?:[-.@][-\w.@]*)?", re.ASCII | re.IGNORECASE
)
"""A language, its script and region, and what else a locale's name may hold."""
_BYTE_ORDERS: Final = {b"\xde\x12\x04\x95": "<", b"\x95\x04\x12\xde": ">"}
_MOST_BYTES: Final = 10_000_000


class Catalogue:
    """The messages of one file."""

    def __init__(self, data: bytes) -> None:
        _check_layout(data)
        self._messages = gettext.GNUTranslations(io.BytesIO(data))
        self.language, rest = _parts(self._messages.info().get("language", ""))
        self.tag = self.language + rest

    def find(self, context: str, english: str, count: int | None = None) -> str:
        """The translation, safe for a terminal, or "" for none. Only a plural has a count."""
        key = f"{context}\x04{english}"  # pgettext cannot tell "missing" from "as in English"
        try:
            if count is None:
                found = self._messages.gettext(key)
            else:
                found = self._messages.ngettext(key, key, count)
        except (ArithmeticError, RecursionError, TypeError):  # from the plural formula
            return ""
        return "" if found == key else "\n".join(map(safe_line, found.split("\n")))


def _check_layout(data: bytes) -> None:
    """Refuse texts that overlap, for gettext would make a copy of each."""
    if len(data) > _MOST_BYTES:
        raise ValueError(f"it is larger than the limit of {_MOST_BYTES:,} bytes")
    order = _BYTE_ORDERS.get(data[:4])
    if order is None:
        raise ValueError("it is not a .mo file, as `msgfmt` or `pybabel compile` makes of a .po")
    count, *tables = struct.unpack_from(f"{order}3I", data, 8)
    for table in tables:
        entries = struct.iter_unpack(f"{order}2I", data[table : table + 8 * count])
        if sum(length for length, _ in entries) > len(data):
            raise ValueError("it is damaged")


def _parts(tag: str) -> tuple[str, str]:
    """Such as ``zh`` and ``-TW``, for ``zh_TW.UTF-8``. Both are empty for what is no tag."""
    found = _TAG.fullmatch(tag.replace("_", "-"))
    language, rest = (found[1].lower(), found[2]) if found else ("", "")
    return _ALIASES.get(language, language), rest


def by_tag(tag: str) -> tuple[Catalogue, ...]:
    language, _ = _parts(tag)
    if language not in KNOWN:
        raise NookopolyError(
            f"There is no language {shown(tag)}: the known ones are {', '.join(KNOWN)}. "
            "Give a catalogue of your own as a Path."
        )
    return _shipped(language)


@cache
def _shipped(language: str) -> tuple[Catalogue, ...]:
    if language == "en":
        return ()
    return (Catalogue((files("nookopoly.words") / "locale" / f"{language}.mo").read_bytes()),)


def by_path(path: os.PathLike[str]) -> tuple[Catalogue, ...]:
    """A user's catalogue, and behind it the shipped one for its language, if there is one."""
    status = Path(path).stat()
    return _own(Path(path).absolute(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _own(path: Path, *_version: int) -> tuple[Catalogue, ...]:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    try:
        own = Catalogue(data)
    except Exception as error:  # gettext lets through whatever the bytes lead to
        why = printable(f"The catalogue {path} cannot be read, so English is used: {error}")
        warnings.warn(why, stacklevel=2)
        return ()
    return (own, *_shipped(own.language)) if own.language in KNOWN else (own,)
