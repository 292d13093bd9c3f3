"""``review``, and the hint of ``play``."""

import re
import sys
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from tests.analysis.helpers import finished, last_visit
from tests.cli.helpers import resume, run

QUICK = "review", "game.json", "--effort", "0.02"


@pytest.fixture(autouse=True)
def record(without_fast, _isolated):
    nk.save(record := finished(last_visit(), nk.Buy(0, "doormat")), "game.json")
    return record


@pytest.mark.filterwarnings("default")
def test_a_record_and_a_table_are_reviewed_alike_and_the_slow_rules_are_named_once(record):
    result = run(*QUICK)
    assert (result.code, result.err.count("\n")) == (0, 1)
    assert result.err.startswith("nookopoly: The Python rules play")
    assert "Better: Buy Fountain" in result.out
    nk.save(Table(record), "game.json")
    assert run(*QUICK) == (0, result.out, "")


def test_the_progress_bar_needs_no_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm.auto", None)
    shown = [int(n) for n in re.findall(r"\r *(\d+)%\|", run(*QUICK, "--progress").err)]
    assert (shown[0], shown[-1], sorted({*shown})) == (0, 100, shown)


def test_the_page_has_the_curve_and_the_mistake():
    assert run(*QUICK, "-o", "game.html").out == ""
    page = Path("game.html").read_text("ascii")
    assert "<aside" in page
    assert "Better: Buy Fountain" in page


@pytest.mark.parametrize(
    ("options", "named"), [(["--effort", "nan"], "effort"), (["-o", "game.json"], "overwrite")]
)
def test_wrong_arguments_are_named(options, named, record):
    result = run("review", "game.json", *options)
    assert (result.code, nk.load("game.json")) == (2, record)
    assert named in result.err


def test_a_hint_lists_the_moves_and_makes_none():
    start = last_visit(bo={"name": "Cog (greedy)"})
    result, state = resume(start, "i", "q")
    assert "100%: Buy Fountain (40 miles) for 30 Bells\n50%: Buy Doormat" in result.out
    assert state == start


def test_a_hint_says_first_what_is_waited_for(while_compiling):
    result, _ = resume(last_visit(bo={"name": "Cog (greedy)"}), "i", "q")
    assert re.search("Working out a hint.*\n.*being compiled.*\nYour chance", result.out)
