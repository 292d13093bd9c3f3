"""All the games on the server, and the secret keys to their seats."""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import Sequence
from pathlib import Path

import nookopoly as nk
from nookopoly.hosting import Table

from .room import Room
from .settings import Settings
from .speech import Refused

log = logging.getLogger(__name__)
ABANDONED_AFTER = 30 * 24 * 3600


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _read(path: Path) -> Table:
    """A stored game. Its ``meta`` has the digest of each seat's key, or ``None`` for a bot's."""
    table = nk.load(path)
    if (
        isinstance(table, Table)
        and isinstance(digests := table.meta.get("digests"), list)
        and len(digests) == len(table.state.players)
        and all(isinstance(digest, str | None) for digest in digests)
    ):
        return table
    raise ValueError("It is no table with a digest for each seat.")


class Lobby:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.editions = settings.editions()
        self._rooms: list[Room] = []
        self._seats: dict[str, tuple[Room, int]] = {}  # by digest
        self._creating = asyncio.Lock()

    def load(self) -> None:
        """Take up the stored games. A damaged file is reported and left as it is."""
        for path in sorted(self.settings.folder.glob("*.json")):
            try:
                room = Room(path, _read(path), self.settings)
                room.saved_at = path.stat().st_mtime
            except (OSError, ValueError) as error:
                log.error("Skipping %s: %s", path, error)
            else:
                self._open(room)

    async def create(
        self, names: Sequence[str], bots: Sequence[str | None], edition: str | None
    ) -> list[str | None]:
        """Start a game, and give the key of each person's seat. Only their digests are kept."""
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
        keys = [None if bot else secrets.token_urlsafe(24) for bot in bots]
        seated = {seat: self.settings.bot(name) for seat, name in enumerate(bots) if name}
        table = Table(record, seated, meta={"digests": [key and _digest(key) for key in keys]})
        path = self.settings.folder / f"{secrets.token_hex(8)}.json"
        room = Room(path, table, self.settings)
        async with self._creating:
            if len(self._rooms) >= self.settings.max_games:
                await self._make_space()
            await room.save(table)
            self._open(room)
        return keys

    def find(self, key: str) -> tuple[Room, int]:
        """The room and the seat that a key opens."""
        if found := self._seats.get(_digest(key)):
            return found
        raise Refused(401, "unknown_link")

    async def close(self) -> None:
        for room in [*self._rooms]:
            await room.close()

    def _open(self, room: Room) -> None:
        room.open()
        self._rooms.append(room)
        digests = room.table.meta["digests"]
        self._seats |= {digest: (room, seat) for seat, digest in enumerate(digests) if digest}

    async def _make_space(self) -> None:
        """Delete the oldest game that is over or abandoned."""
        long_ago = time.time() - ABANDONED_AFTER
        spent = [r for r in self._rooms if r.table.state.is_over or r.saved_at < long_ago]
        if not spent:
            raise Refused(503, "server_full")
        room = min(spent, key=lambda room: room.saved_at)
        self._rooms.remove(room)
        self._seats = {digest: at for digest, at in self._seats.items() if at[0] is not room}
        await room.close()
        try:
            room.path.unlink()
        except OSError as error:
            log.error("Cannot delete %s: %s", room.path, error)
