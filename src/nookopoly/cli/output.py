"""Where a result goes: standard output or a file."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from nookopoly.cli.failures import Misuse, undisturbed
from nookopoly.storage import atomic


def is_same_file(one: Path, other: Path | None) -> bool:
    with suppress(OSError):
        return other is not None and one.samefile(other)
    return False


def format_of(args: Namespace, formats: Sequence[str]) -> str:
    """The format that was asked for, or else that of the output's suffix, or else the first."""
    suffix = "" if args.output is None else args.output.suffix[1:].casefold()
    suffix = "html" if suffix == "htm" else suffix
    return str(args.format or (suffix if suffix in formats else formats[0]))


def spare(args: Namespace, *inputs: Path | None) -> None:
    """Refuse to write over a file that the command reads."""
    for option in "output", "plot":
        path = getattr(args, option, None)
        if path and not _is_stream(path) and any(is_same_file(path, read) for read in inputs):
            raise Misuse(f"--{option} would overwrite {path}, which is being read")


def check_output(path: Path | None) -> None:
    """Fail before the work is done if its result could not be written. Change no file."""
    if path is not None and not _is_stream(path):
        with atomic.naming(path):
            if path.exists():
                path.open("ab").close()
            TemporaryFile(dir=os.path.dirname(os.path.realpath(path))).close()  # noqa: PTH120


def write(content: str | bytes, path: Path | None, *, encoding: str | None = None) -> None:
    """Write to a file, text in UTF-8, or else print. A write that fails leaves the old file whole.

    :param encoding: That of a format which has its own, whatever the console's is.
    """
    data = content
    if isinstance(data, str):
        data = data.encode(encoding or "utf-8", "backslashreplace")
    if path is not None and _is_stream(path):
        with atomic.naming(path), path.open("ab") as file, undisturbed():
            file.write(data)
    elif path is not None:
        with undisturbed():
            atomic.replace(str(path), data)
    elif isinstance(content, str) and not (encoding and _takes_bytes()):
        sys.stdout.write(content)
    else:
        sys.stdout.flush()
        while data:  # an unbuffered stream may take only a part
            data = data[sys.stdout.buffer.write(data) :]


def _takes_bytes() -> bool:
    return not sys.stdout.isatty() and hasattr(sys.stdout, "buffer")


def _is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or an open descriptor, none of which can be replaced."""
    is_descriptor = path.as_posix().startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
    return is_descriptor or (path.exists() and not path.is_file() and not path.is_dir())
