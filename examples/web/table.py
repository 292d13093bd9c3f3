"""One game in progress: its moves, its bots, and who is there."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

import nookopoly as nk
from nookopoly.bots import greedy_bot

from . import store
from .settings import Settings
from .store import Seat

log = logging.getLogger(__name__)
# Bots think in threads of their own, so no request and no save queues behind them.
_thinkers = ThreadPoolExecutor(2, "bot")


class Refused(Exception):
    """A request that is not carried out, with a sentence for the player."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


class Table:
    def __init__(
        self, path: Path, record: nk.Record, seats: tuple[Seat, ...], settings: Settings
    ) -> None:
        self.path, self.record, self.seats, self.settings = path, record, seats, settings
        self.events = [events for _, _, events in record.replay()]
        """What each move led to, not yet redacted."""
        self.saved_at = time.time()
        self._seen = [time.monotonic()] * len(seats)
        self._changed = asyncio.Condition()  # its lock lets in one change at a time
        self._closed = False
        self._bots: asyncio.Task[None] | None = None

    async def move(self, seat: int, ply: int, action: nk.Action, *, bot: str | None = None) -> None:
        """Play an action for a seat's person or ``bot``, who chose it at this ``ply``."""
        if action.player != seat:
            raise Refused(403, "not_your_seat", "You can move only for your own seat.")
        async with self._changed:
            if self.seats[seat].bot != bot:
                raise Refused(409, "bot_plays", "A bot has your seat. Take it back first.")
            if ply != self.record.state.ply:
                raise Refused(409, "stale_ply", "The game has moved on. Look, and choose again.")
            if isinstance(action, nk.Offer) and ply >= self.settings.max_ply_for_offers:
                raise Refused(409, "too_long", "This game is too long for any more offers.")
            _, events = nk.step(self.record.state, action)
            await self.save(self.record.play(action), self.seats)
            self.events.append(events)
            self._changed.notify_all()

    async def hand_over(self, asker: int, seat: int, *, to_bot: bool) -> None:
        """A person may give up or take back their own seat, and give up that of one who is away."""
        if not 0 <= seat < len(self.seats):
            raise Refused(404, "unknown_seat", "This game has no such seat.")
        async with self._changed:
            if seat != asker and not to_bot:
                raise Refused(403, "not_your_seat", "Only its own person can take a seat back.")
            if seat != asker and not self.is_away(seat):
                name = self.record.state.players[seat].name
                raise Refused(409, "not_away", f"{name} is still playing.")
            seats, stand_in = [*self.seats], next(iter(self.settings.bots))
            seats[seat] = Seat(digest=seats[seat].digest, bot=stand_in if to_bot else None)
            await self.save(self.record, tuple(seats))
            self._changed.notify_all()

    async def save(self, record: nk.Record, seats: tuple[Seat, ...]) -> None:
        """The disk comes first, so nobody sees a move that a restart could take back."""
        if self._closed:
            raise Refused(503, "not_saved", "The server is closing this game, so nothing changed.")
        try:
            await asyncio.to_thread(store.write, self.path, record, seats)
        except OSError as error:
            log.error("Cannot save %s: %s", self.path, error)
            raise Refused(503, "not_saved", "The server cannot save, so nothing changed.") from None
        self.record, self.seats, self.saved_at = record, seats, time.time()

    def is_away(self, seat: int) -> bool:
        silence = time.monotonic() - self._seen[seat]
        return self.seats[seat].bot is None and silence >= self.settings.away_after

    async def greet(self, seat: int) -> None:
        """Note a sign of a seat's person."""
        self._seen[seat] = time.monotonic()
        async with self._changed:
            self._changed.notify_all()

    @property
    def tag(self) -> str:
        """Differs whenever there is something new to show."""
        marks = [
            "b" if s.bot else "a" if self.is_away(n) else "p" for n, s in enumerate(self.seats)
        ]
        return f"{self.record.state.ply}{''.join(marks)}"

    async def wait(self, tag: str) -> None:
        """Wait for news, but not so long that the waiting person would seem to be away."""
        with suppress(TimeoutError):
            async with asyncio.timeout(min(self.settings.away_after / 3, 20)), self._changed:
                await self._changed.wait_for(lambda: self._closed or self.tag != tag)

    def open(self) -> None:
        self._bots = asyncio.create_task(self._run_bots())

    async def close(self) -> None:
        """Let a save finish, stop the bots, and release all who wait."""
        async with self._changed:
            self._closed = True
            if self._bots:
                self._bots.cancel()
            self._changed.notify_all()

    async def _run_bots(self) -> None:
        """Move whenever play waits for a bot."""
        rng, loop = Random(), asyncio.get_running_loop()
        while True:
            async with self._changed:
                await self._changed.wait_for(self._bot_to_act)
            await asyncio.sleep(self.settings.pace)
            state, name = self.record.state, self._bot_to_act()
            if name is None or state.to_act is None:
                continue
            bot = self.settings.bots.get(name, greedy_bot)  # a stored game's may have been removed
            try:
                view = nk.observe(state, state.to_act)
                action = await loop.run_in_executor(_thinkers, bot, view, rng)
                await self.move(state.to_act, state.ply, action, bot=name)
            except Exception:
                # No fault if someone moved out of turn, or took the seat back, while it thought.
                if (state, name) == (self.record.state, self._bot_to_act()):
                    log.exception("The %s bot of %s failed, and will try again", name, self.path)
                    await asyncio.sleep(1)

    def _bot_to_act(self) -> str | None:
        seat = self.record.state.to_act
        return None if seat is None else self.seats[seat].bot
