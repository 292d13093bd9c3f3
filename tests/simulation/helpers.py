"""Short editions, and bots that worker processes can import."""

import os
import subprocess
import sys
from pathlib import Path

import nookopoly as nk
from nookopoly.bots import greedy_bot, random_bot

ROOT = Path(__file__).parents[2]
BOTS = [greedy_bot, random_bot, random_bot]


def edition(name="Short", **rules):
    return nk.edition_from_dict({"extends": "standard", "name": name, "rules": rules})


SHORT = edition(decoration_limit=1, max_turns=30)


def everything(result):
    return result.to_dict(), result.rows("games")


def crasher(view, rng):
    raise RuntimeError("Lost my way.")


def python(*arguments):
    """Start a Python in a process group of its own."""
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def output(process):
    """What a process printed. It must end well, and without a word on stderr."""
    try:
        out, err = process.communicate(timeout=120)
    finally:
        process.kill()
    assert (process.returncode, err) == (0, "")
    return out
