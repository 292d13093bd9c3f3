"""The ``nookopoly`` command. It uses the public API alone, so it is a front end to copy."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from nookopoly import NookopolyError
from nookopoly.cli import arguments, console
from nookopoly.cli.failures import BROKEN_PIPE, FAILED, Failure, Signalled, explain

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or else the program's, and return its exit code."""
    console.prepare()
    try:
        try:
            return arguments.run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt as stop:
        return 128 + (stop.number if isinstance(stop, Signalled) else signal.SIGINT)
    except BrokenPipeError:
        return BROKEN_PIPE
    except (Failure, NookopolyError, OSError) as error:
        console.warn(*f"nookopoly: {explain(error)}".split("\n"))
        return FAILED
    finally:
        _drop_unwritten()


def _drop_unwritten() -> None:
    """Python flushes once more as it exits, and would complain of what could not be written."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
