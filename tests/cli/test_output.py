"""``-o`` and ``--plot`` destroy no file."""

import errno
import os
import shlex
from pathlib import Path
from unittest import mock

import pytest

import nookopoly as nk
from tests.cli.helpers import run
from tests.words.helpers import compiled


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*.*") if path.is_file()}


@pytest.fixture(autouse=True)
def _files(monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    run("init", "box")
    Path("box/house.toml").write_text('extends = "edition.toml"\nrules.max_turns = 2')
    Path("spared_bot.py").write_text("def first(view, rng):\n    return view.actions[0]\n")
    Path("own.mo").write_bytes(compiled({}))
    os.link("box/skills.csv", "linked.csv")
    nk.save(nk.Record(nk.new_game(2, seed=1)), "game.json")


@pytest.mark.parametrize(
    "command",
    [
        "simulate --edition box -o box/decorations.csv",
        "simulate --edition box -o box/edition.toml",
        "simulate --edition box -o linked.csv",
        "simulate --compare box/house.toml -o box/edition.toml",
        "simulate --start game.json -o game.json",
        "simulate spared_bot:first -o spared_bot.py",
        "sweep --vary rules.markers 1,2 --edition box/house.toml -o box/spaces.csv",
        "tournament greedy random --edition box -o box/../box/triggers.csv",
        "compare-bots greedy random --edition box -o box/skills.csv",
        "replay game.json --language own.mo -o own.mo",
        "review game.json --language own.mo -o own.mo",
        "review game.json -o game.json",
    ],
)
def test_no_file_that_was_read_is_written_over(command):
    before, result = contents(), run(*shlex.split(command))
    assert (result.code, "would overwrite" in result.err, contents()) == (2, True, before)


@pytest.mark.parametrize(
    "command",
    [
        "replay game.json -o old.html",
        "review game.json --effort 0.01 -o old.html",
        "simulate --edition box/house.toml --games 1 -o old.html",
    ],
)
def test_a_write_that_fails_leaves_the_old_file(command):
    Path("old.html").write_text("old")
    before = contents()
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
        result = run(*shlex.split(command))
    assert (result.code, "old.html: No space left" in result.err, contents()) == (1, True, before)
    assert run(*shlex.split(command)).code == 0
    assert Path("old.html").read_text("utf-8") != "old"


def test_check_takes_the_folder_that_init_made():
    assert run("check", "box").out.startswith("box: no problems")
    assert "a folder with no edition.toml" in run("check", ".").out
