"""Replacing a file so that a reader finds the old one or the new, whatever happens."""

import errno
import os
import re
import secrets
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Final

_DRAFT: Final = re.compile(r"\.nookopoly-[0-9a-f]{16}(?P<locked>\.locked)?\.tmp")
"""The name of a file that is being written. Release 1.0 took no lock on its drafts."""
_ACCESS_LIST: Final = "system.posix_acl_access"
_PAUSES: Final = (0.01,) * 10 + (0.1,) * 19
_STALE_SECONDS: Final = 3600
_NAMES_PER_SAVE: Final = 1000
_sweep_in: Final[dict[Path, int]] = {}
"""For each large folder, the saves until it is listed again, so that a save's cost is bounded."""


def replace(name: str, raw: bytes) -> None:
    """Write a draft beside the file, and rename it."""
    with naming(name):
        _replace(name, raw)


@contextmanager
def naming(name: str | Path) -> Iterator[None]:
    """Let an error name the user's file, where it would name a draft or nothing."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), name) from error


def _replace(name: str, raw: bytes) -> None:
    if os.path.basename(name) in ("", ".", ".."):  # noqa: PTH119 (a Path drops a last "/")
        raise OSError(errno.EISDIR, "Names a folder, not a file")
    target = Path(os.path.realpath(name))
    old = _writable(target)
    _sweep(target.parent)
    draft = target.parent / f".nookopoly-{secrets.token_hex(8)}.locked.tmp"
    mode = stat.S_IMODE(old.st_mode) & 0o700 if old else 0o666  # less the umask
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            _lock(file.fileno(), writing=True)
            if old:
                _inherit(file.fileno(), target, old)
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":  # which renames no open file
                file.close()
                _replace_when_free(draft, target)
            else:
                draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace_when_free(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, as in an editor or a virus scanner."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    raise OSError(errno.EACCES, "Another program has the file open, or it may not be replaced")


def _writable(target: Path) -> os.stat_result | None:
    """The old file, if there is one. A rename would also replace what may not be written to."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        code = errno.EISDIR if stat.S_ISDIR(old.st_mode) else errno.EINVAL
        raise OSError(code, "Not a regular file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return old


def _inherit(draft: int, target: Path, old: os.stat_result) -> None:
    """Take over the group, owner, mode and access list, as far as the system allows each."""
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.fchown(draft, owner, group)
        with suppress(OSError):
            os.fchmod(draft, stat.S_IMODE(old.st_mode))
    if sys.platform == "linux":
        with suppress(OSError):
            os.setxattr(draft, _ACCESS_LIST, os.getxattr(target, _ACCESS_LIST))


def _lock(descriptor: int, *, writing: bool) -> bool | None:
    """Whether the file is now locked until it is closed, or ``None`` where there are no locks."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return None
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX if writing else fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return False if isinstance(error, BlockingIOError) else None
    return True


def _sweep(folder: Path) -> None:
    """Remove the drafts of saves that were killed."""
    wait = _sweep_in.pop(folder, 0) - 1
    if wait < 0:
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208 (a Path for each is slow)
            wait = len(names) // _NAMES_PER_SAVE
            for match in filter(None, map(_DRAFT.fullmatch, names)):
                with suppress(OSError):
                    if _is_abandoned(folder / match[0], takes_lock=bool(match["locked"])):
                        (folder / match[0]).unlink()
    if wait > 0:
        _sweep_in[folder] = wait


def _is_abandoned(draft: Path, *, takes_lock: bool) -> bool:
    """A save holds its lock from before the first byte. Where that tells nothing, age decides."""
    found = draft.lstat()
    if not stat.S_ISREG(found.st_mode):
        return False
    with draft.open("rb") as file:
        free = _lock(file.fileno(), writing=False)
    if free and takes_lock and found.st_size:
        return True
    return free is not False and time.time() - found.st_mtime > _STALE_SECONDS
