"""A file for each game: its record, and who sits where."""

import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel

import nookopoly as nk


class Seat(BaseModel, frozen=True):
    digest: str | None
    """The SHA-256 of the key in its person's link, or ``None`` if it never had a person."""
    bot: str | None
    """The bot that plays it now, if any."""


class _File(BaseModel, hide_input_in_errors=True):
    seats: tuple[Seat, ...]
    record: dict[str, Any]


def write(path: Path, record: nk.Record, seats: tuple[Seat, ...]) -> None:
    """Write beside the file and rename, so that a kill leaves the old game or the new one."""
    draft = path.with_suffix(".tmp")
    with draft.open("w", encoding="utf-8") as file:
        file.write(_File(seats=seats, record=nk.to_dict(record)).model_dump_json())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read(path: Path) -> tuple[nk.Record, tuple[Seat, ...]]:
    """Raises ``ValueError`` for a damaged file, and ``OSError`` for an unreadable one."""
    saved = _File.model_validate_json(path.read_bytes())
    record = nk.record_from_dict(saved.record)
    if len(saved.seats) != len(record.state.players):
        raise ValueError("The seats do not match the players.")
    return record, saved.seats
