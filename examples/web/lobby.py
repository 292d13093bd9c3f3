"""All the games on the server, and the secret keys to their seats."""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import Sequence

import nookopoly as nk

from . import store
from .settings import Settings
from .store import Seat
from .table import Refused, Table

log = logging.getLogger(__name__)
ABANDONED_AFTER = 30 * 24 * 3600


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


class Lobby:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._tables: list[Table] = []
        self._seats: dict[str, tuple[Table, int]] = {}  # by digest
        self._creating = asyncio.Lock()

    def load(self) -> None:
        """Take up the stored games. A damaged file is reported and left as it is."""
        for path in sorted(self.settings.folder.glob("*.json")):
            try:
                table = Table(path, *store.read(path), self.settings)
                table.saved_at = path.stat().st_mtime
            except (OSError, ValueError) as error:
                log.error("Skipping %s: %s", path, error)
            else:
                self._open(table)

    async def create(self, names: Sequence[str], bots: Sequence[str | None]) -> list[str | None]:
        """Start a game, and give the key of each person's seat. Only their digests are kept."""
        if not {*bots} <= {None, *self.settings.bots}:
            raise Refused(422, "unknown_bot", f"The bots are: {', '.join(self.settings.bots)}.")
        if None not in bots:
            raise Refused(422, "no_person", "At least one seat needs a person.")
        # With no seed, the library draws one that nobody can guess.
        record = nk.Record(nk.new_game(names, edition=self.settings.edition))
        keys = [None if bot else secrets.token_urlsafe(24) for bot in bots]
        seats = [Seat(digest=k and _digest(k), bot=bot) for k, bot in zip(keys, bots, strict=True)]
        path = self.settings.folder / f"{secrets.token_hex(8)}.json"
        table = Table(path, record, tuple(seats), self.settings)
        async with self._creating:
            if len(self._tables) >= self.settings.max_games:
                await self._make_room()
            await table.save(table.record, table.seats)
            self._open(table)
        return keys

    def find(self, key: str) -> tuple[Table, int]:
        """The table and the seat that a key opens."""
        if found := self._seats.get(_digest(key)):
            return found
        raise Refused(401, "unknown_link", "This link opens no seat. Was all of it copied?")

    async def close(self) -> None:
        for table in [*self._tables]:
            await table.close()

    def _open(self, table: Table) -> None:
        table.open()
        self._tables.append(table)
        self._seats |= {s.digest: (table, n) for n, s in enumerate(table.seats) if s.digest}

    async def _make_room(self) -> None:
        """Delete the oldest game that is over or abandoned."""
        long_ago = time.time() - ABANDONED_AFTER
        spent = [t for t in self._tables if t.record.state.is_over or t.saved_at < long_ago]
        if not spent:
            raise Refused(503, "server_full", "This server is full. Try again when a game ends.")
        table = min(spent, key=lambda table: table.saved_at)
        self._tables.remove(table)
        self._seats = {digest: at for digest, at in self._seats.items() if at[0] is not table}
        await table.close()
        try:
            table.path.unlink()
        except OSError as error:
            log.error("Cannot delete %s: %s", table.path, error)
