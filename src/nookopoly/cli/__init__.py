"""The ``nookopoly`` command. It reaches the game by the public API alone."""

import os
import signal
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

from nookopoly import NookopolyError
from nookopoly.cli import console
from nookopoly.cli.commands import listing
from nookopoly.cli.failures import BROKEN_PIPE, FAILED, Failure, Signalled, explain, is_broken_pipe
from nookopoly.render import printable

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or else the program's, and return its exit code."""
    console.prepare()
    try:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = _note
                return listing.run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt as stop:
        return 128 + (stop.number if isinstance(stop, Signalled) else signal.SIGINT)
    except (Failure, ModuleNotFoundError, NookopolyError, OSError) as error:
        if is_broken_pipe(error):
            return BROKEN_PIPE
        console.warn(*map(printable, f"nookopoly: {explain(error)}".split("\n")))
        return FAILED
    finally:
        _drop_unwritten()


def _note(message: object, *_: object, **__: object) -> None:
    """Show a warning without the line of code that it came from."""
    console.warn(f"nookopoly: {printable(str(message))}")


def _drop_unwritten() -> None:
    """Python flushes once more as it exits, and would complain of what could not be written."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
