"""All the games on the server: which are in memory, and which one a key or an invitation is for."""

import asyncio
import logging
import secrets
import time
from collections.abc import Sequence
from pathlib import Path

import nookopoly as nk
from nookopoly.hosting import Table

from . import folder
from .keys import Digests, digest, key_for
from .room import Room
from .settings import Settings
from .speech import Refused

log = logging.getLogger(__name__)
DORMANT_AFTER = 30 * 24 * 3600
"""Seconds without a change, after which a game does not count, and is read only when asked for."""
IN_USE_FOR = 600
"""Seconds after a request, for which even a dormant game stays in memory."""


def _is_dormant(saved_at: float) -> bool:
    return time.time() - saved_at >= DORMANT_AFTER


class Lobby:
    """Has its folder to itself until it is closed.

    :raises OSError: If another lobby has the folder, in this process or any other.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.editions = settings.editions()
        self._paths: dict[str, Path] = {}  # of every game, by its keys' and invitations' digests
        self._rooms: dict[Path, Room] = {}  # the games in memory
        self._door = asyncio.Lock()  # rooms open and close one at a time, so no file has two
        self._closed = False
        self._held = folder.hold(settings.folder)

    def load(self) -> None:
        """Take up the stored games. A damaged file is reported, and its content left as it is."""
        for path in sorted(self.settings.folder.glob("*.json")):
            try:
                if _is_dormant(path.stat().st_mtime):
                    self._list(path, folder.skim(path))
                else:
                    self._open(path, folder.read(path))
            except (OSError, ValueError) as error:
                log.error("Skipping %s: %s", path, error)

    async def create(
        self, names: Sequence[str], bots: Sequence[str | None], edition: str | None
    ) -> dict[str, list[str | None]]:
        """Start a game. Each person gets an invitation, but one who plays only bots gets a key."""
        if not {*bots} <= {None, *self.settings.bots}:
            raise Refused(422, "unknown_bot", f"The bots are: {', '.join(self.settings.bots)}.")
        if None not in bots:
            raise Refused(422, "no_person")
        if len({*names}) < len(names):
            raise Refused(422, "bad_setup", say="web.same_names")
        chosen = self.settings.edition if edition is None else self.editions.get(edition)
        if chosen is None:
            raise Refused(422, "unknown_edition", f"The editions are: {', '.join(self.editions)}.")
        # With no seed, the library draws one that nobody can guess.
        record = nk.Record(nk.new_game(names, edition=chosen))
        tokens = [None if bot else secrets.token_urlsafe(24) for bot in bots]
        none: list[str | None] = [None] * len(bots)
        keys, invitations = (tokens, none) if bots.count(None) == 1 else (none, tokens)
        digests = Digests([k and digest(k) for k in keys], [i and digest(i) for i in invitations])
        seated = {seat: self.settings.bot(name) for seat, name in enumerate(bots) if name}
        table = Table(record, seated, meta=digests.meta)
        path = self.settings.folder / f"{secrets.token_hex(8)}.json"
        async with self._door:
            await self._tidy()
            await self._make_space()
            await Room(path, table, self.settings).save(table)
            self._open(path, table)
        return {"keys": keys, "invitations": invitations}

    async def find(self, key: str) -> tuple[Room, int]:
        """The room and the seat that a key opens."""
        room = await self.room_of(key)
        return room, room.digests.seat_of(key)

    async def accept(self, invitation: str, secret: str) -> str:
        """Trade an invitation for a key. After that, it works only with the same secret."""
        room, key = await self.room_of(invitation), key_for(invitation, secret)
        await room.admit(invitation, key)
        self._list(room.path, room.digests)
        return key

    async def room_of(self, token: str) -> Room:
        """The game of a key or an invitation, from the disk if need be."""
        if self._path_of(token) not in self._rooms:
            async with self._door:
                await self._tidy()
                if (path := self._path_of(token)) not in self._rooms:
                    try:
                        self._open(path, await asyncio.to_thread(folder.read, path))
                    except (OSError, ValueError) as error:
                        log.error("Cannot read %s: %s", path, error)
                        raise Refused(503, "not_read") from None
        room = self._rooms[self._path_of(token)]
        room.asked_at = time.time()
        return room

    async def close(self) -> None:
        """Let the last save finish, and only then let go of the folder."""
        async with self._door:
            self._closed = True
            for room in self._rooms.values():
                await room.close()
            self._held.close()

    def _path_of(self, token: str) -> Path:
        if path := self._paths.get(digest(token)):
            return path
        raise Refused(401, "unknown_link")

    def _list(self, path: Path, digests: Digests) -> None:
        self._paths |= {each: path for each in digests.keys + digests.invitations if each}

    def _open(self, path: Path, table: Table) -> None:
        room = Room(path, table, self.settings)
        room.saved_at = path.stat().st_mtime
        room.open()
        self._rooms[path] = room
        self._list(path, room.digests)

    async def _tidy(self) -> None:
        """Before a room opens, close those that are dormant and not in use."""
        if self._closed:  # the folder may be another server's by now
            raise Refused(503, "not_saved")
        for room in [*self._rooms.values()]:
            if _is_dormant(room.saved_at) and time.time() - room.asked_at >= IN_USE_FOR:
                await self._rooms.pop(room.path).close()

    async def _make_space(self) -> None:
        """If too many games count, delete the oldest of them that is over."""
        counted = [room for room in self._rooms.values() if not _is_dormant(room.saved_at)]
        if len(counted) < self.settings.max_games:
            return
        over = [room for room in counted if room.table.state.is_over]
        if not over:
            raise Refused(503, "server_full")
        path = min(over, key=lambda room: room.saved_at).path
        await self._rooms.pop(path).close()
        self._paths = {each: at for each, at in self._paths.items() if at != path}
        try:
            path.unlink()
        except OSError as error:
            log.error("Cannot delete %s: %s", path, error)
