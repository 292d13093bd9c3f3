"""What a ``Table`` leaves to its host: a lock, a file, a pace for the bots, and who is there."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import nookopoly as nk
from nookopoly.analysis import Review
from nookopoly.bots import BotError
from nookopoly.hosting import Table, warm_up

from . import folder
from .keys import Digests
from .settings import Settings
from .speech import Refused

log = logging.getLogger(__name__)
# Bots think in threads of their own, so no request and no save queues behind them.
_thinkers = ThreadPoolExecutor(2, "bot")


class Room:
    def __init__(self, path: Path, table: Table, settings: Settings) -> None:
        self.path, self.table, self.settings = path, table, settings
        self.saved_at = self.asked_at = time.time()
        self.review: asyncio.Future[Review] | None = None
        """Made once, when someone asks."""
        self._seen = [time.monotonic()] * len(table.state.players)
        self._changed = asyncio.Condition()  # its lock lets in one change at a time
        self._closed = False
        self._bots: asyncio.Task[None] | None = None

    @property
    def digests(self) -> Digests:
        return Digests.of(self.table.meta)

    async def admit(self, invitation: str, key: str) -> None:
        """Give an invitation's seat its key. Of two who come at once, the second is refused."""
        async with self._changed:
            seat = self.digests.invited(invitation, key)
            if self.digests.keys[seat] is None:
                meta = self.table.meta | self.digests.with_key(seat, key).meta
                await self._keep(self.table.with_meta(meta))

    async def move(self, seat: int, action: nk.Action, version: int) -> None:
        """Play an action that was chosen at a version."""
        async with self._changed:
            too_long = self.table.state.ply >= self.settings.max_ply_for_offers
            if isinstance(action, nk.Offer) and too_long:
                raise Refused(409, "too_long")
            await self._keep(self.table.submit(seat, action, version))

    async def undo(self, seat: int, version: int) -> None:
        async with self._changed:
            await self._keep(self.table.undo(seat, version))

    async def hand_over(self, asker: int, seat: int, *, to_bot: bool) -> None:
        """A person may give up or take back their own seat, and give up that of one who is away."""
        if not 0 <= seat < len(self._seen):
            raise Refused(404, "unknown_seat", "This game has no such seat.")
        async with self._changed:
            if seat != asker and not to_bot:
                raise Refused(403, "not_your_seat", "Only its own person can take a seat back.")
            if seat != asker and not self.is_away(seat):
                raise Refused(409, "not_away", player=self.table.state.players[seat].name)
            bot = self.settings.stand_in() if to_bot else None
            await self._keep(self.table.hand_over(seat, bot))

    async def save(self, table: Table) -> None:
        if self._closed:
            raise Refused(503, "not_saved")
        try:
            await asyncio.to_thread(folder.write, table, self.path)
        except OSError as error:
            log.error("Cannot save %s: %s", self.path, error)
            raise Refused(503, "not_saved") from None

    async def _keep(self, table: Table) -> None:
        """The disk comes first, so nobody sees a move that a restart could take back."""
        if table.version == self.table.version:  # a handover that changed nothing
            return
        await self.save(table)
        self.table, self.saved_at = table, time.time()
        self._changed.notify_all()

    def bot_of(self, seat: int | None) -> str | None:
        """The name of the bot that plays a seat."""
        bot = None if seat is None else self.table.bots.get(seat)
        return bot if bot is None or isinstance(bot, str) else bot.__name__

    def is_away(self, seat: int) -> bool:
        silence = time.monotonic() - self._seen[seat]
        return seat not in self.table.bots and silence >= self.settings.away_after

    async def greet(self, seat: int) -> None:
        """Note a sign of a seat's person."""
        self._seen[seat] = time.monotonic()
        async with self._changed:
            self._changed.notify_all()

    @property
    def tag(self) -> str:
        """Differs whenever there is something new to show."""
        marks = ["a" if self.is_away(seat) else "p" for seat in range(len(self._seen))]
        return f"{self.table.version}{''.join(marks)}{'c' * warm_up(self.table.state.edition)}"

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
            if self.review:
                self.review.cancel()
            self._changed.notify_all()

    async def _run_bots(self) -> None:
        while True:
            async with self._changed:
                await self._changed.wait_for(lambda: self.bot_of(self.table.state.to_act))
            await asyncio.sleep(self.settings.pace)
            if name := self.bot_of(self.table.state.to_act):
                try:
                    await self._let_move(name)
                except (BotError, Refused):
                    log.exception("The %s bot of %s failed, and will try again", name, self.path)
                    await asyncio.sleep(1)

    async def _let_move(self, name: str) -> None:
        before, bots = self.table, self.settings.bots
        think = partial(before.advance, 1, bots=bots)
        if name not in bots:  # A stored game's may have been removed, or be unable to play here.
            think = partial(before.hand_over, before.state.to_act or 0, self.settings.stand_in())
        after = await asyncio.get_running_loop().run_in_executor(_thinkers, think)
        async with self._changed:
            if self.table is before:  # or someone moved, or came back, while it thought
                await self._keep(after)
