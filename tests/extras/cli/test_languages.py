"""The terminal's game in other languages."""

import os
import re
from itertools import chain, repeat

import pytest

import nookopoly as nk
from nookopoly.testing import position
from tests.cli.helpers import isolate, run, saved
from tests.cli.test_effects import CLASSIC
from tests.extras.words.made_up import NAMES, escaped, made_up
from tests.helpers import columns

FISH = [("fish", "dark-blue", 9), ("fish", "light-blue", 2), ("fish", "orange", 5)]
# Every command, dialog and slip.
TOUR = [
    *("9", "1", "?", "b", "s", "l", "u", "9", "1 1", "a", "h", "2", "", "1", "u"),
    *("t", "9", "2", "9", "99b", "1b", "9", "99b", "1b", "1", "1", "y", "2", "y", "", "1"),
    *("t", "3", "1", "9", "1b", "y", "1", "w", "t", "2", "1", "", "y", "2", "y", "", "1"),
]


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    isolate(tmp_path, monkeypatch)


def seated(edition=None):
    first = {"name": NAMES[0], "tokens": FISH * 2, "open_cards": ["fishing-contest"]}
    second = {"name": NAMES[1], "tokens": [("bug", "red", 5), ("bug", "red", 7)]}
    nk.save(position(first, second, {"name": NAMES[2]}, cranny="fish", edition=edition), "1")
    return ["play", "--resume", "1", "--language"]


def some_choice(screen):
    """The seat that is waited for, or else a menu's first key. It reads no word."""
    last = re.split(r"> .*\n", screen[-4000:])[-1]
    keys = re.findall(r"^ +(\w)  (.*)$", last, re.MULTILINE)
    passed = [key for key, label in keys if label.endswith(tuple(NAMES))]
    return "" if "Ентер фор" in last else (passed + [key for key, _ in keys] + [""])[0]


@pytest.mark.parametrize("path", ["standard", CLASSIC])
def test_no_word_escapes_the_catalogue(path, tmp_path):
    rules = nk.to_dict(nk.load_edition(path))
    edition = nk.edition_from_dict(rules | {"rules": rules["rules"] | {"max_turns": 30}})
    typed = chain(TOUR, repeat(some_choice, 400))
    result = run(*seated(edition), made_up(tmp_path, edition), typed=typed)
    assert saved("1").state.is_over
    assert {nk.Accept, nk.Withdraw} <= {type(move.action) for move in saved("1").moves}
    assert escaped(result.out + result.err) == {"nookopoly", "replay"}


def test_wide_characters_fit_the_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    nk.save(position({"name": "あ" * 12, "tokens": FISH}, {"name": "い" * 12}, cranny="fish"), "1")
    typed = ["\uff11", "\uff11\u3001\uff12", "?", "l"]
    result = run("play", "--resume", "1", "--language", "ja-JP", typed=typed, tty=True)
    lines = re.sub(r"\x1b\[\d*\w", "", result.out).splitlines()
    assert max(map(columns, lines)) in (39, 40)
    assert len(saved("1")) == 2


LOST = "lost.mo: No such file" if os.name == "posix" else "--language: lost.mo: "
"""Windows words the cause itself, in its own language."""


@pytest.mark.parametrize(("given", "cause"), [("xx", "nb"), ("lost.mo", LOST)])
def test_a_language_that_is_not_there_is_a_misuse(given, cause):
    result = run("play", "--language", given)
    assert (result.code, result.out, cause in result.err) == (2, "", True)
