"""Where a result goes: standard output or a file."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from nookopoly.cli.failures import Misuse, undisturbed


def is_same_file(one: Path, other: Path | None) -> bool:
    with suppress(OSError):
        return other is not None and one.samefile(other)
    return False


def format_of(args: Namespace, formats: Sequence[str]) -> str:
    """The format that was asked for, or else that of the output's suffix, or else the first."""
    suffix = "" if args.output is None else args.output.suffix[1:].casefold()
    suffix = "html" if suffix == "htm" else suffix
    return str(args.format or (suffix if suffix in formats else formats[0]))


def check_output(path: Path | None, *inputs: Path | None) -> None:
    """Fail before the work is done if its result could not be written. Change no file."""
    if path is None:
        return
    if any(is_same_file(path, source) for source in inputs):
        raise Misuse(f"--output would overwrite {path}, which is being read")
    try:
        path.touch(exist_ok=False)
        path.unlink()
    except FileExistsError:
        if not path.is_fifo():  # opening it would end its reader's input
            path.open("ab").close()


def write(text: str, path: Path | None, *, encoding: str | None = None) -> None:
    """Write to a file in UTF-8, or else print.

    :param encoding: That of a format which has its own, whatever the console's is.
    """
    data = text.encode(encoding or "utf-8", "backslashreplace")
    if path is not None:
        try:
            with path.open("wb") as file, undisturbed():
                file.write(data)
        except OSError as error:
            raise OSError(error.errno, error.strerror, path) from None
    elif encoding and not sys.stdout.isatty() and hasattr(sys.stdout, "buffer"):
        sys.stdout.flush()
        while data:  # an unbuffered stream may take only a part
            data = data[sys.stdout.buffer.write(data) :]
    else:
        sys.stdout.write(text)
