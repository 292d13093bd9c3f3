"""The games' files: for one server at a time, and for no other user, as they hold every secret."""

import json
import logging
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import nookopoly as nk
from nookopoly.hosting import Table

from .keys import Digests

log = logging.getLogger(__name__)


def hold(folder: Path) -> ExitStack:
    """Keep other servers out, until the result is closed or this process ends, however it ends.

    An open transaction of SQLite's is the standard library's one lock that works on every system.
    Nothing else in this process may open its file: on POSIX, closing that would drop the lock.

    :raises OSError: If another server has the folder, or it cannot be written to.
    """
    folder.mkdir(0o700, parents=True, exist_ok=True)
    path = folder / "server.lock"
    _create(path)
    with ExitStack() as held:
        try:
            # Of two that start at once, one must wait a moment for the other to step back.
            lock = sqlite3.connect(path, timeout=0.2, check_same_thread=False)
            held.enter_context(closing(lock))
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE; PRAGMA user_version=1")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise OSError(f"Cannot lock {path}: {error}") from None
            raise OSError(
                f"Another server is using {folder}. Stop it, or choose another folder."
            ) from None
        for file in *folder.glob("*.json"), *folder.glob(".nookopoly-*.tmp"):  # killed saves too
            _hide(file)
        return held.pop_all()


def read(path: Path) -> Table:
    """A stored game, which is played again to check it."""
    table = nk.load(path)
    if isinstance(table, Table) and len(Digests.of(table.meta).keys) == len(table.state.players):
        return table
    raise ValueError("It is no table with a digest for each seat.")


def skim(path: Path) -> Digests:
    """What opens a stored game, if possible without the time that it takes to play it again."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        return Digests.of(json.loads(path.read_bytes())["meta"])
    return Digests.of(read(path).meta)


def write(table: Table, path: Path) -> None:
    """``nk.save`` keeps a file's mode, in its draft too. So the file is made private first."""
    is_new = _create(path)
    _hide(path)
    try:
        nk.save(table, path)
    except OSError:
        if is_new:
            path.unlink()
        raise


def _create(path: Path) -> bool:
    """Make an empty, private file, unless there is one."""
    try:
        path.touch(0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True


def _hide(path: Path) -> None:
    try:
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
    except OSError as error:
        log.error("Cannot make %s private: %s", path, error)
