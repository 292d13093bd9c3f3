"""A game with people and bots seated at it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import Any, Final, NamedTuple, Self, SupportsIndex, final

from attrs import frozen

from nookopoly.arguments import plain, shown, unexpected
from nookopoly.bots.basic import Bot
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.history import Record
from nookopoly.hosting import seating
from nookopoly.hosting.clock import Clock
from nookopoly.hosting.meta import frozen_meta
from nookopoly.hosting.surprises import is_surprise
from nookopoly.knowledge import observe, redact
from nookopoly.model.actions import Action, CompleteCard, Offer
from nookopoly.model.events import Event
from nookopoly.model.public import check_seat
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.words.refusals import malformed, refusal

_RECENT: Final = 64
"""Moves whose events a table passes on to the next. Those of older ones are played again."""


@final
@frozen
class Update:
    """All that a seat, or a spectator, may be sent."""

    version: int
    """The table's. Send it back with the next move, and as the next ``since``."""
    view: View
    """The game now."""
    events: tuple[Event, ...]
    """What has happened since the version asked for, redacted."""
    reset: bool
    """Whether an undo came between. The events then start over, from the first move."""


class _Step(NamedTuple):
    seat: int
    events: tuple[Event, ...]


@final
class Table:
    """A game with people and bots seated at it. Like a state, a table holds every secret.

    It is immutable, hashable and picklable, and does no I/O: each change gives the next table.

    :param bots: For the seats that no person has, a bot or a built-in bot's name.
    :param meta: The host's own JSON data. It is stored with the table, and sent to no seat.
    :raises SetupError: For a bad seat, bot or ``meta``.
    """

    __slots__ = ("__weakref__", "_clock", "_meta", "_recent", "_record", "_seating")

    def __init__(
        self,
        record: Record,
        bots: Mapping[int, Bot | str] | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> None:
        if type(record) is not Record:
            raise unexpected("a Record, such as Record(new_game(2))", record)
        self._record, self._clock = record, Clock(len(record))
        self._seating, self._meta = seating.seated(record.state, bots), frozen_meta(meta)
        self._recent: tuple[_Step, ...] = ()

    @property
    def record(self) -> Record:
        """The game so far, without the moves that were undone."""
        return self._record

    @property
    def state(self) -> GameState:
        """The game now."""
        return self._record.state

    @property
    def bots(self) -> dict[int, Bot | str]:
        """A new dict of the bots by seat, as they were given. A loaded table has their names."""
        return {seat: bot for seat, bot in enumerate(self._seating) if bot is not None}

    @property
    def meta(self) -> dict[str, Any]:
        """A new copy of the host's own data. To change it, use :meth:`with_meta`."""
        meta: dict[str, Any] = json.loads(self._meta)
        return meta

    @property
    def version(self) -> int:
        """Starts at ``len(record)``, and rises by one with each move, undo and handover."""
        return self._clock.version

    def submit(self, seat: SupportsIndex, action: Action, version: SupportsIndex) -> "Table":
        """The table after a person's move. No request takes effect twice.

        :param seat: Who sends it, as the host has made sure. Never take it from the action.
        :param version: The one at which they chose. An older one is refused, except for an
            :class:`Offer` or :class:`CompleteCard` that is still legal, if the seat has not moved
            and nothing was undone since.
        :raises IllegalAction: If the seat, the version or the rules refuse it, in that order.
        """
        sender = self._person(seat)
        if isinstance(action, Action) and check_seat(self.state, action.player) != sender:
            raise refusal("not_your_seat")
        if (seen := _version(version)) == self.version:
            return self._after(sender, *self._record.step(action))
        missed = self._clock.moves_since(seen)
        if (
            type(action) in (Offer, CompleteCard)
            and missed is not None
            and all(step.seat != sender for step in self._last(missed))
        ):
            with suppress(IllegalAction):
                return self._after(sender, *self._record.step(action))
        raise refusal("stale_version")

    def advance(
        self, limit: SupportsIndex | None = None, *, bots: Mapping[str, Bot] | None = None
    ) -> "Table":
        """The table after the bots have moved, until play waits for a person or the game ends.

        A bot is asked whenever play waits for its seat: for an offer, a debt and the last call too.
        Its luck follows from the game's key, so neither a limit nor saving changes the game.

        :param limit: The most moves to make.
        :param bots: Your own bots by name, for a table that was loaded.
        :raises BotError: If a bot raises an exception or moves illegally.
        :raises SetupError: For a bad limit, or a name that no bot has.
        """
        most = plain(limit)
        if most is not None and (type(most) is not int or most < 0):
            raise SetupError(f"The limit must be a number of moves or None, not {shown(limit)}.")
        if bots is not None and not isinstance(bots, Mapping):
            raise SetupError(f"bots must map names to bots, not {shown(bots)}.")
        table = self
        for _ in count() if most is None else range(most):
            seat = table.state.to_act
            if seat is None or (bot := self._seating[seat]) is None:
                break
            player = seating.found(bot, bots or {})
            table = table._after(seat, *seating.ask(player, table._record, seat))
        return table

    def update(self, seat: SupportsIndex | None, since: SupportsIndex = 0) -> Update:
        """All that a seat may be sent. ``None`` is a spectator.

        Its cost grows with the moves since that version, not with those before.

        :raises IllegalAction: For a seat or a version that this table has never had.
        """
        view, seen = observe(self.state, seat), _version(since)
        if not 0 <= seen <= self.version:
            raise refusal("no_such_version", given=shown(seen), last=self.version)
        missed = self._clock.moves_since(seen)
        steps = self._last(len(self._record) if missed is None else missed)
        events = [redact(event, view.viewer) for step in steps for event in step.events]
        return Update(self.version, view, tuple(events), reset=missed is None)

    def hand_over(self, seat: SupportsIndex, bot: Bot | str | None) -> "Table":
        """The table with a bot in this seat, or with ``None`` a person. Who may ask is up to you.

        :raises IllegalAction: If there is no such seat.
        :raises SetupError: For a bad bot.
        """
        seats = [*self._seating]
        seats[check_seat(self.state, seat, "seat")] = seating.checked(bot)
        table = self._but(self._record, self._clock.after_handover(), self._recent)
        table._seating = tuple(seats)
        return table

    def undo(self, seat: SupportsIndex, version: SupportsIndex | None = None) -> "Table":
        """The table without the last move. Every earlier version is then stale.

        That move must be this seat's, and have shown it nothing new: no roll, draw, token
        received or debt's outcome. A game that is over stays over.

        :param version: If given, it must be the table's, so that a request sent twice undoes once.
        :raises IllegalAction: If the move cannot be taken back.
        """
        sender = self._person(seat)
        if version is not None and _version(version) != self.version:
            raise refusal("stale_version")
        if reason := self._why_no_undo(sender):
            raise refusal(reason)
        return self._but(self._record.undo(), self._clock.after_undo(), self._recent[:-1])

    def can_undo(self, seat: SupportsIndex) -> bool:
        """Whether :meth:`undo` would work for this seat. Only that seat should be told."""
        sender = check_seat(self.state, seat, "seat")
        return self._seating[sender] is None and not self._why_no_undo(sender)

    def with_meta(self, meta: Mapping[str, Any]) -> "Table":
        """The table with other data of the host's. No seat can tell, so the version stays."""
        table = self._but(self._record, self._clock, self._recent)
        table._meta = frozen_meta(meta)
        return table

    def _person(self, seat: SupportsIndex) -> int:
        sender = check_seat(self.state, seat, "seat")
        if self._seating[sender] is not None:
            raise refusal("bot_plays")
        return sender

    def _why_no_undo(self, seat: int) -> str | None:
        if not self._record:
            return "nothing_to_undo"
        if self.state.is_over:
            return "undo_after_end"
        (last,) = self._last(1)
        if last.seat != seat:
            return "undo_of_another"
        return "undo_after_surprise" if any(is_surprise(e, seat) for e in last.events) else None

    def _last(self, moves: int) -> tuple[_Step, ...]:
        """The last so many steps."""
        steps, tail = self._recent, self._record
        if moves > len(steps):
            if skipped := len(tail) - moves:
                tail = Record(tail.state_at(skipped), tail.moves[skipped:])
            steps = tuple([_Step(move.action.player, events) for move, _, events in tail.replay()])
            self._recent = steps
        return steps[len(steps) - moves :]

    def _after(self, seat: int, record: Record, events: tuple[Event, ...]) -> "Table":
        recent = (*self._recent[1 - _RECENT :], _Step(seat, events))
        return self._but(record, self._clock.after_move(), recent)

    def _but(self, record: Record, clock: Clock, recent: tuple[_Step, ...]) -> "Table":
        table = object.__new__(Table)
        table._record, table._clock, table._recent = record, clock, recent
        table._seating, table._meta = self._seating, self._meta
        return table

    def __eq__(self, other: object) -> bool:
        if type(other) is not Table:
            return NotImplemented
        return stored(self) == stored(other) and self._record == other._record

    def __hash__(self) -> int:
        return hash((self._record, self._clock))

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild, (self._record, stored(self), self._seating)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Table at version {self.version}: {self.state._summary()}>"


def _version(given: object) -> int:
    number = plain(given)
    if type(number) is not int:
        raise malformed("version", "a whole number", given)
    return number


@final
@frozen
class Stored:
    """What a table's stored form holds besides its record."""

    bots: tuple[str | None, ...]
    """For each seat, a bot's name or ``None``."""
    meta: dict[str, Any]
    clock: Clock


def stored(table: Table) -> Stored:
    names = [None if bot is None else seating.stored_name(bot) for bot in table._seating]
    return Stored(tuple(names), table.meta, table._clock)


def rebuild(record: Record, rest: Stored, bots: seating.Seating | None = None) -> Table:
    """A table from its stored form.

    :raises SetupError: If no table can be like that. The message starts with the field.
    """
    if len(rest.bots) != len(record.state.players):
        raise SetupError(f"bots: expected one entry for each of {len(record.state.players)} seats")
    if not rest.clock.fits(len(record)):
        raise SetupError(f"clock: these versions cannot come of {len(record)} moves")
    table = Table(record, meta=rest.meta)
    table._seating, table._clock = bots or rest.bots, rest.clock
    return table
