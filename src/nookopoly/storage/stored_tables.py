"""What a table's dict holds besides its heading and its record."""

from typing import Any

from attrs import frozen

from nookopoly.errors import SetupError
from nookopoly.history import Record
from nookopoly.hosting.clock import Clock
from nookopoly.hosting.table import Stored, Table, rebuild, stored
from nookopoly.model.notices import Notice
from nookopoly.storage import converters
from nookopoly.storage.problems import Misfit, expected


@frozen
class Seated:
    bots: tuple[str | None, ...]
    clock: Clock
    notices: tuple[Notice, ...] = ()


@frozen
class _WebSeat:
    digest: str | None
    bot: str | None


@frozen
class _WebFile:
    """What the browser example of release 1.0 stored beside a record, with no heading."""

    seats: tuple[_WebSeat, ...]


def write(table: Table) -> dict[str, Any]:
    rest = stored(table)
    seated = Seated(rest.bots, rest.clock, rest.notices)
    return {**converters.write(seated, Seated), "meta": rest.meta}


def read(record: Record, fields: dict[str, Any]) -> Table:
    meta = converters.take(fields, "meta")
    if not isinstance(meta, dict):
        raise expected("an object", meta, ".meta")
    seated: Seated = converters.read(fields, Seated)
    try:
        return rebuild(record, Stored(seated.bots, meta, seated.clock, seated.notices))
    except SetupError as error:
        raise Misfit("", str(error)) from None


def is_web_file(fields: dict[str, Any]) -> bool:
    return fields.keys() == {"seats", "record"}


def read_web_file(record: Record, fields: dict[str, Any]) -> Table:
    seats = converters.read(fields, _WebFile).seats
    meta = {"digests": [seat.digest for seat in seats]}
    rest = {"bots": [seat.bot for seat in seats], "clock": {"version": len(record)}, "meta": meta}
    return read(record, rest)
