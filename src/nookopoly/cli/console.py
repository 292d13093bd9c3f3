"""The screen and the keyboard. All text passes through here, and so stays text."""

import io
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from nookopoly.arguments import printable, safe_line
from nookopoly.cli.failures import Quit
from nookopoly.render.characters import clip, columns, wrap

_CLEAR: Final = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback last: clearing the screen may add to it
# A Japanese keyboard gives wide digits, letters and commas.
_TYPED: Final = {code + 0xFEE0: code for code in range(33, 127)} | dict.fromkeys(
    map(ord, ",\uff0c\u3001"), ord(" ")
)


def prepare() -> None:
    """Make the standard streams take any character, and stand in for any that is closed."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # it has been read from already
                stream.reconfigure(errors="backslashreplace")


def size() -> os.terminal_size:
    """The terminal's size. A pipe has the usual width, and no height to fill."""
    return shutil.get_terminal_size() if sys.stdout.isatty() else os.terminal_size((80, 0))


def say(*lines: str, bold: bool = False, indent: int = 2) -> None:
    """Print lines. On a terminal, a long one is wrapped between words, with this indent."""
    width = max(size().columns, 2 * indent + 1) if sys.stdout.isatty() else sys.maxsize
    for line in map(safe_line, lines):
        if columns(line) > width:
            line = _wrapped(line, width, indent)
        if bold and _takes_escapes() and not os.environ.get("NO_COLOR"):
            line = f"\x1b[1m{line}\x1b[0m"
        print(line)


def _wrapped(line: str, width: int, indent: int) -> str:
    """By columns, so that wide characters fit too. What stands within the indent stays there."""
    head = line[: len(clip(line, indent, dots=""))]
    rest = line[len(head) :].lstrip(" ")
    head = line.removesuffix(rest)
    room = max(width - max(columns(head), indent), 2)
    return head + f"\n{' ' * indent}".join(wrap([rest], room))


def option(key: str, label: str) -> None:
    """Print a line of a menu."""
    say(f"{' ' * (5 - columns(key))}{key}  {label}", indent=7)


def warn(*lines: str) -> None:
    """Print lines on standard error, if anyone is still there to read them."""
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        print(*map(safe_line, lines), sep="\n", file=sys.stderr, flush=True)


def ask(prompt: str) -> str:
    """The next line of input, tidied. ``q`` quits at any prompt, as the end of input does."""
    line = ""
    try:
        print(f"{safe_line(prompt)}> ", end="", flush=True)
        line = sys.stdin.readline()
    except UnicodeError:  # the input cannot be in the encoding that it is said to be in
        raise Quit from None
    finally:
        if not (line.endswith("\n") and sys.stdin.isatty() and sys.stdout.isatty()):
            with suppress(OSError):
                print(printable(line.strip()))
    answer = " ".join(line.lstrip("\ufeff").translate(_TYPED).casefold().split())
    if not line or answer in ("q", "quit", "exit"):
        raise Quit
    return answer


def clear() -> None:
    """Hide all that was printed, as far as the output allows."""
    if _takes_escapes():
        print(_CLEAR, end="", flush=True)
    elif sys.platform == "win32" and sys.stdout.isatty():
        sys.stdout.flush()
        os.system("cls")
    else:
        print("\n" * size().lines)


def _takes_escapes() -> bool:
    usual = sys.platform != "win32" or "WT_SESSION" in os.environ
    return sys.stdout.isatty() and os.environ.get("TERM", "xterm" if usual else "dumb") != "dumb"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"
