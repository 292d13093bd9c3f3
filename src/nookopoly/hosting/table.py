"""A game with people and bots seated at it."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import accumulate, count
from random import Random
from typing import Any, Final, Literal, SupportsIndex, final

from attrs import evolve, frozen

from nookopoly import core
from nookopoly.arguments import shown, unexpected, whole_number
from nookopoly.bots.basic import Bot
from nookopoly.bots.house import House, additions, check_house, house_name
from nookopoly.bots.playing import ask
from nookopoly.core.model.events import Notice
from nookopoly.core.model.luck import Draws
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.value import Immutable
from nookopoly.core.record import Played
from nookopoly.core.rules.adjusting import is_at_rest
from nookopoly.core.rules.randomness import words
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.hosting import seating
from nookopoly.hosting.clock import Clock
from nookopoly.hosting.history import History, events_of
from nookopoly.hosting.meta import frozen_meta
from nookopoly.hosting.revelations import is_surprise

NOTICES: Final = 64
"""The notices that a table keeps."""


@final
@frozen
class Update:
    """All that a seat, or a spectator, may be sent."""

    version: int
    """The table's. Send it back with the next move, and as the next ``since``."""
    view: core.View
    """The game now."""
    events: tuple[core.Event, ...]
    """What has happened since the version asked for, redacted."""
    reset: bool
    """Whether an undo came between. The events then start over, from the first move."""
    notices: tuple[Notice, ...]
    """The undos and handovers since that version, out of the table's last 64."""
    places: tuple[int, ...]
    """For each notice, how many of the events came before it."""

    @property
    def log(self) -> list[core.Event | Notice]:
        """The events and the notices, in the order in which they happened."""
        log: list[core.Event | Notice] = [*self.events]
        for earlier, (notice, place) in enumerate(zip(self.notices, self.places, strict=True)):
            log.insert(place + earlier, notice)
        return log


@final
class Table(Immutable):
    """A game with people and bots seated at it. Like a state, a table holds every secret.

    It is immutable, hashable and picklable, and does no I/O: each change gives the next table.

    :param bots: For the seats that no person has, a bot or a built-in bot's name.
    :param meta: The host's own JSON data. It is stored with the table, and sent to no seat.
    :param house: Your own rules: a function ``(state, events)`` that gives :class:`Adjust` values.
    :raises SetupError: For a bad seat, bot, ``meta`` or house.
    """

    __slots__ = ("__weakref__", "_clock", "_history", "_house", "_meta", "_notices", "_seating")

    def __init__(
        self,
        record: core.Record,
        bots: Mapping[int, Bot | str] | None = None,
        meta: Mapping[str, Any] | None = None,
        *,
        house: House | None = None,
    ) -> None:
        if type(record) is not core.Record:
            raise unexpected("a Record, such as Record(new_game(2))", record)
        self._history, self._clock = History(record), Clock(len(record))
        self._seating, self._meta = seating.seated(record.state, bots), frozen_meta(meta)
        self._house: House | str | None = check_house(house)
        self._notices: tuple[Notice, ...] = ()

    @property
    def record(self) -> core.Record:
        """The game so far, without the moves that were undone."""
        return self._history.record

    @property
    def state(self) -> core.GameState:
        """The game now."""
        return self._history.record.state

    @property
    def bots(self) -> dict[int, Bot | str]:
        """A new dict of the bots by seat, as they were given. A loaded table has their names."""
        return {seat: bot.given for seat, bot in enumerate(self._seating) if bot}

    @property
    def house(self) -> House | str | None:
        """The house, if there is one. A loaded table has its name."""
        return self._house

    @property
    def meta(self) -> dict[str, Any]:
        """A new copy of the host's own data. To change it, use :meth:`with_meta`."""
        meta: dict[str, Any] = json.loads(self._meta)
        return meta

    @property
    def version(self) -> int:
        """Starts at ``len(record)``, and rises by one with every move or other change."""
        return self._clock.version

    def submit(self, seat: SupportsIndex, action: core.Action, version: SupportsIndex) -> "Table":
        """The table after a person's move. No request takes effect twice.

        :param seat: Who sends it, as the host has made sure. Never take it from the action.
        :param version: The one at which they chose. An older one counts if the action is still
            legal, the seat has not moved, nothing was undone, and either the action is an
            :class:`Offer` or a :class:`CompleteCard`, or every move since completed a card.
            What the house added does not count.
        :raises IllegalAction: If the seat, the version or the rules refuse it, in that order.
        :raises HouseError: If the house fails.
        :raises SetupError: If the table was loaded, and has not been given its house again.
        """
        sender = self._person(seat)
        if isinstance(action, core.Action) and check_seat(self.state, action.player) != sender:
            raise refusal("not_your_seat")
        missed = self._clock.moves_since(_version(version))
        if missed == 0:
            return self._after(action, *core.step(self.state, action))
        any_time = type(action) in (core.Offer, core.CompleteCard)
        moves = [move for move, _, _ in self._history.last(missed or 0) if not move.by_house]
        if missed is not None and all(
            (any_time or type(move.action) is core.CompleteCard)
            and (type(move.action) is core.Adjust or move.action.player != sender)
            for move in moves
        ):
            with suppress(IllegalAction):
                return self._after(action, *core.step(self.state, action))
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
        :raises HouseError: If the house fails.
        :raises SetupError: For a bad limit, a name that no bot or house has, or a bot that cannot
            play here.
        """
        moves = count() if limit is None else range(whole_number("The limit", limit, 0))
        if bots is not None and not isinstance(bots, Mapping):
            raise SetupError(f"bots must map names to bots, not {shown(bots)}.")
        table = self
        for _ in moves:
            seat = table.state.to_act
            if seat is None or (bot := self._seating[seat]) is None:
                break
            player = seating.found(bot.given, bots or {})
            rng = Random(words(table.state._key, b"table", table.state.ply, 1)[0])  # a one-way hash
            view = core.observe(table.state, seat)
            action, made = ask(player, view, rng, None, partial(core.step, table.state))
            table = table._after(action, *made)
        return table

    def adjust(self, adjustment: core.Adjust, *, draws: Draws = ()) -> "Table":
        """The table after your own adjustment, which no undo crosses. Take none from a client.

        :raises IllegalAction: As :func:`~nookopoly.adjust`.
        :raises SetupError: If the table was loaded, and has not been given its house again.
        """
        given_house(self)
        move = core.Move(adjustment, None, draws)
        return self._plus((move, *core.adjust(self.state, adjustment, draws=move.draws)))

    def update(self, seat: SupportsIndex | None, since: SupportsIndex = 0) -> Update:
        """All that a seat may be sent. ``None`` is a spectator.

        Its cost grows with the moves since that version, not with those before.

        :raises IllegalAction: For a seat or a version that this table has never had.
        """
        view, seen = core.observe(self.state, seat), _version(since)
        if not 0 <= seen <= self.version:
            raise refusal("no_such_version", given=shown(seen), last=self.version)
        missed = self._clock.moves_since(seen)
        return self._update(view, 0 if missed is None else len(self.record) - missed, seen)

    def hand_over(self, seat: SupportsIndex, bot: Bot | str | None) -> "Table":
        """The table with a bot in this seat, or with ``None`` a person. Who may ask is up to you.

        If they have the seat already, the version stays.

        :raises IllegalAction: If there is no such seat.
        :raises SetupError: For a bad bot.
        """
        player = check_seat(self.state, seat, "seat")
        table = self._but(self._history, self._clock)
        table._seating = seating.with_bot(self._seating, player, bot)
        if not seating.is_same(self._seating[player], table._seating[player]):
            table._clock = self._clock.after_no_move()
            table._note(player, "to_person" if bot is None else "to_bot")
        return table

    def undo(self, seat: SupportsIndex, version: SupportsIndex | None = None) -> "Table":
        """The table without the last move and what the house added. Older versions are then stale.

        That move must be this seat's, and all of it have shown nothing new: no roll, draw, token
        received or debt's outcome. An offer and its answer stand, and a game that is over stays
        over.

        :param version: If given, no move or undo may have followed it, so that a request sent
            twice undoes once.
        :raises IllegalAction: If the move cannot be taken back.
        """
        sender = self._person(seat)
        if version is not None and self._clock.moves_since(_version(version)) != 0:
            raise refusal("stale_version")
        if reason := self._why_no_undo(sender):
            raise refusal(reason)
        moves = len(self._history.last_move())
        table = self._but(self._history.undo(moves), self._clock.after_undo())
        table._note(sender, "undo")
        return table

    def can_undo(self, seat: SupportsIndex) -> bool:
        """Whether :meth:`undo` would work for this seat. Only that seat should be told."""
        sender = check_seat(self.state, seat, "seat")
        return self._seating[sender] is None and not self._why_no_undo(sender)

    def with_meta(self, meta: Mapping[str, Any]) -> "Table":
        """The table with other data of the host's. The version rises, but no move goes stale.

        :raises SetupError: For what is no JSON data, or is past a limit.
        """
        if (text := frozen_meta(meta)) == self._meta:
            return self
        table = self._but(self._history, self._clock.after_no_move())
        table._meta = text
        return table

    def with_house(self, house: House | None) -> "Table":
        """The table with this house, or none. The version rises if its name is another.

        :raises SetupError: For what is no function.
        """
        table = self._but(self._history, self._clock)
        table._house = check_house(house)
        if house_name(house) != house_name(self._house):
            table._clock = self._clock.after_no_move()
        return table

    def _person(self, seat: SupportsIndex) -> int:
        sender = check_seat(self.state, seat, "seat")
        if self._seating[sender] is not None:
            raise refusal("bot_plays")
        return sender

    def _why_no_undo(self, seat: int) -> str | None:
        if not (steps := self._history.last_move()):
            return "nothing_to_undo"
        if self.state.is_over:
            return "undo_after_end"
        action = steps[0][0].action
        if type(action) is core.Adjust or action.player != seat:
            return "undo_of_another"
        if isinstance(action, core.Offer | core.Accept | core.Decline | core.Withdraw):
            return "undo_of_trade"
        news = (is_surprise(e, seat, move.by_house) for move, _, events in steps for e in events)
        return "undo_after_surprise" if any(news) else None

    def _update(self, view: core.View, moves: int, version: int) -> Update:
        """With the events after so many moves, and the notices after a version."""
        steps = self._history.last(len(self.record) - moves)
        events = tuple([core.redact(event, view.viewer) for event in events_of(steps)])
        notices = tuple([notice for notice in self._notices if notice.version > version])
        counts = [0, *accumulate(len(told) for _, _, told in steps)]
        places = tuple([counts[max(notice.moves - moves, 0)] for notice in notices])
        return Update(self.version, view, events, version < self._clock.undone, notices, places)

    def _note(self, seat: int, kind: Literal["undo", "to_bot", "to_person"]) -> None:
        """Only for a table that is being made."""
        moves = len(self.record)
        kept = [evolve(old, moves=min(old.moves, moves)) for old in self._notices[1 - NOTICES :]]
        self._notices = (*kept, Notice(self.version, seat, kind, moves))

    def _after(
        self, action: core.Action, state: core.GameState, events: tuple[core.Event, ...]
    ) -> "Table":
        """The table after an action that has been made, and after what the house adds to it."""
        house, table = given_house(self), self._plus((core.Move(action), state, events))
        if house is not None and is_at_rest(state):
            heard = events_of(self._history.since(lambda _, after: is_at_rest(after))) + events
            this_turn = self._history.since(lambda _, after: after.turn < state.turn)
            made = sum([move.by_house for move, _, _ in this_turn])
            for step in additions(house, action, state, heard, made):
                table = table._plus(step)
        return table

    def _plus(self, step: Played) -> "Table":
        return self._but(self._history.plus(step), self._clock.after_move())

    def _but(self, history: History, clock: Clock) -> "Table":
        table = object.__new__(Table)
        table._history, table._clock, table._house = history, clock, self._house
        table._seating, table._meta, table._notices = self._seating, self._meta, self._notices
        return table

    def __eq__(self, other: object) -> bool:
        if type(other) is not Table:
            return NotImplemented
        return stored(self) == stored(other) and self.record == other.record

    def __hash__(self) -> int:
        return hash((self.record, self._clock))

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild, (self.record, stored(self), self._seating, self._house)

    def __repr__(self) -> str:
        return f"<Table at version {self.version}: {self.state._summary()}>"


def given_house(table: Table) -> House | None:
    """The table's house, without which it cannot move."""
    if isinstance(table._house, str):
        raise SetupError(
            f"This table has the house {shown(table._house)}, and a file holds only its name. "
            "Give it again, as in with_house(my_house), or go on with_house(None)."
        )
    return table._house


def _version(given: object) -> int:
    return whole_number("version", given, error=malformed)


@final
@frozen(kw_only=True)
class Stored:
    """What a table's stored form holds besides its record."""

    bots: tuple[str | None, ...]
    clock: Clock
    notices: tuple[Notice, ...] = ()
    meta: dict[str, Any]
    house: str | None = None


def stored(table: Table) -> Stored:
    names = tuple([bot.name if bot else None for bot in table._seating])
    clock, notices, house = table._clock, table._notices, house_name(table._house)
    return Stored(bots=names, clock=clock, notices=notices, meta=table.meta, house=house)


def rebuild(
    record: core.Record, rest: Stored, bots: seating.Seating, house: House | str | None
) -> Table:
    table = Table(record)
    table._house = house
    table._seating, table._clock, table._notices = bots, rest.clock, rest.notices
    table._meta = frozen_meta(rest.meta, limit=math.inf)  # whatever was stored opens
    return table
