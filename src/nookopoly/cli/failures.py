"""The ways in which a command stops early, and their exit codes."""

import errno
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import Final, NoReturn

from nookopoly.render import printable

FAILED: Final = 1
BROKEN_PIPE: Final = 141


class Failure(Exception):
    """The work cannot be done. The message is for the user, and may have several lines."""


class Misuse(Exception):
    """The arguments make no sense. The message follows the command's usage."""


class Quit(Exception):
    """A player quit, or the input ended."""


class Signalled(KeyboardInterrupt):
    """Ctrl-C, a hang-up or a request to terminate."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


def explain(error: Exception) -> str:
    """What went wrong, without Python's decorations."""
    if not isinstance(error, OSError):
        return str(error)
    place = "" if error.filename is None else f"{printable(os.fsdecode(error.filename))}: "
    return f"{place}{error.strerror or error}"


def is_broken_pipe(error: BaseException) -> bool:
    """Whether the reader of the output left. Windows calls that an invalid argument."""
    invalid = isinstance(error, OSError) and (error.errno, error.filename) == (errno.EINVAL, None)
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _stop(number: int, _: FrameType | None) -> NoReturn:
    raise Signalled(number)


@contextmanager
def signals_handled(handler: Callable[[int, FrameType | None], object] = _stop) -> Iterator[None]:
    """Treat a hang-up and a request to terminate like Ctrl-C, unless they are being ignored."""
    with ExitStack() as restore:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Windows has no hang-up, and only the main thread gets signals.
            with suppress(KeyError, ValueError):
                number = signal.Signals[name]
                if signal.getsignal(number) not in (signal.SIG_IGN, None):
                    restore.callback(signal.signal, number, signal.signal(number, handler))
        yield


@contextmanager
def undisturbed() -> Iterator[None]:
    """Hold back those signals until the block is done."""
    held: list[int] = []
    with signals_handled(lambda number, _: held.append(number)):
        yield
    if held:
        raise Signalled(held[0])
