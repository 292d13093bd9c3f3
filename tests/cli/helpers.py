"""Running the command: in this process, where it is quick, or as a real one."""

import io
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import nookopoly as nk
from nookopoly.cli import main
from nookopoly.testing import position

CLEAR = "\x1b[H\x1b[2J\x1b[3J"
COMMAND = [sys.executable, "-m", "nookopoly"]
ODD_NAMES = ['<b>&"', "Åse", "=1+1", "\x1b[31mRed\nline"]


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Screen(io.TextIOWrapper):
    def __init__(self, encoding, tty):
        super().__init__(io.BytesIO(), encoding, newline="\n", write_through=True)
        self.isatty = lambda: tty

    def raw(self):
        return self.buffer.getvalue()


class Keyboard:
    """Each answer is a line, or a function that is given the output so far and returns one."""

    def __init__(self, answers, screen):
        self.answers, self.screen = iter(answers), screen

    def isatty(self):
        return False

    def close(self):
        """A forked worker closes its input."""

    def readline(self):
        answer = next(self.answers, None)
        if callable(answer):
            answer = answer(self.screen.raw().decode(self.screen.encoding))
        return "" if answer is None else f"{answer}\n"


def first_choice(screen):
    """Answer as a person would who reads only the screen."""
    last = re.split(r"> .*\n", screen)[-1]
    if last.endswith("Who is there> "):
        return re.search(r"(\d)  I am [^,\n]*$", last, re.MULTILINE)[1]
    key = re.search(r"^ +(\w)  ", last, re.MULTILINE)
    return key[1] if key and not last.endswith("You give> ") else ""


def isolate(folder, monkeypatch):
    """Work in an empty folder, with a home and a temporary folder beside it."""
    for name in ("work", "home", "temp"):
        (folder / name).mkdir()
    monkeypatch.chdir(folder / "work")
    monkeypatch.setattr(tempfile, "tempdir", str(folder / "temp"))
    monkeypatch.setattr(sys, "path", [*sys.path])
    home = str(folder / "home")
    settings = {"HOME": home, "USERPROFILE": home, "TERM": "xterm", "COLUMNS": "200", "LINES": "24"}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NO_COLOR", raising=False)


def run(*argv, typed=(), tty=False, encoding="utf-8"):
    out, err = Screen(encoding, tty), Screen(encoding, tty)
    with mock.patch.multiple(sys, stdin=Keyboard(typed, out), stdout=out, stderr=err):
        code = main([str(argument) for argument in argv])
    return Result(code, *(screen.raw().decode(encoding, "replace") for screen in (out, err)))


def start(*argv, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *argv], **pipes | options)


def resume(game, *typed, **options):
    """Play on from a state or record. Give the result and the state that was left on disk."""
    nk.save(game, "game.json")
    return run("play", "--resume", "game.json", typed=typed, **options), saved().state


def saved(path="game.json"):
    game = nk.load(path)
    return game if isinstance(game, nk.Record) else nk.Record(game)


def against_bot(ada, **others):
    return position({"name": "Ada", **ada}, {"name": "Cog (greedy)"}, **others)


def edition(name="short.toml", title="Short", **rules):
    lines = ['extends = "standard"', f'name = "{title}"', "[rules]"]
    lines += [f"{key} = {value}" for key, value in ({"max_turns": 6} | rules).items()]
    Path(name).write_text("\n".join(lines), "utf-8")
    return name


def files():
    return sorted(path.name for path in Path().iterdir())
