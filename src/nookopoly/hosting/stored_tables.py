"""The dicts of a table and of an update."""

from itertools import pairwise
from typing import Any

from attrs import frozen

from nookopoly.core import Event, Record
from nookopoly.core.model.events import Notice
from nookopoly.editions.loading import GivenEdition
from nookopoly.editions.problems import Misfit
from nookopoly.errors import SetupError
from nookopoly.hosting.clock import Clock
from nookopoly.hosting.seating import SeatedBot
from nookopoly.hosting.table import NOTICES, Stored, Table, Update, rebuild, stored
from nookopoly.storage import converters, dicts
from nookopoly.storage.conventions import WEB_FILE_KEYS
from nookopoly.storage.dicts import from_javascript
from nookopoly.storage.problems import need, one_for_each, reported_as


@frozen
class _WebSeat:
    digest: str | None
    bot: str | None


@frozen
class _WebFile:
    """What the browser example of release 1.0 stored beside a record, with no heading."""

    seats: tuple[_WebSeat, ...]


def write(value: Table | Update, embed: bool) -> dict[str, Any]:
    if isinstance(value, Table):
        rest = converters.write(stored(value), Stored)
        return {**dicts.heading(value), **rest, "record": dicts.write(value.record, embed)}
    return {
        "version": value.version,
        "view": dicts.write(value.view),
        "events": converters.write(value.events, tuple[Event, ...]),
        "reset": value.reset,
        "notices": converters.write(value.notices, tuple[Notice, ...]),
        "places": [*value.places],
    }


def table_from_dict(data: object, edition: GivenEdition = None) -> Table:
    """The table that :func:`to_dict` wrote. It has its bots' and house's names, and imports none.

    :param edition: As for :func:`state_from_dict`.
    :raises FormatError: As :func:`record_from_dict`, or if its seats or versions do not fit.
    """
    with reported_as("table"):
        fields = converters.as_object(from_javascript(data))
        is_web_file = fields.keys() == WEB_FILE_KEYS
        fields = fields if is_web_file else dicts.body(fields, "Table")
        record = dicts.read_record(converters.take(fields, "record"), edition, "table.record")
        rest = _of_web_file(fields, record) if is_web_file else converters.read(fields, Stored)
        _check(rest, record)
        try:
            named = [None if name is None else SeatedBot(name, name) for name in rest.bots]
            return rebuild(record, rest, tuple(named), rest.house)
        except SetupError as error:
            raise Misfit("", str(error)) from None


def _of_web_file(fields: dict[str, Any], record: Record) -> Stored:
    seats = converters.read(fields, _WebFile).seats
    meta = {"digests": [seat.digest for seat in seats]}
    return Stored(bots=tuple([seat.bot for seat in seats]), clock=Clock(len(record)), meta=meta)


def _check(rest: Stored, record: Record) -> None:
    one_for_each(rest.bots, record.state.players, "seat", ".bots")
    moves = len(record)
    need(rest.clock.fits(moves), ".clock", f"these versions cannot come of {moves} moves")
    marks = (0, *(notice.version for notice in rest.notices), rest.clock.version + 1)
    places = [0, *(notice.moves for notice in rest.notices), moves]
    need(
        len(rest.notices) <= NOTICES
        and all(earlier < later for earlier, later in pairwise(marks))
        and places == sorted(places)
        and all(notice.player in range(len(rest.bots)) for notice in rest.notices),
        ".notices",
        "these do not fit the table's seats, versions and moves",
    )
