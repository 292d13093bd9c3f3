"""``review``, and the hint of ``play``."""

from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from tests.analysis.helpers import finished, last_visit, without_fast
from tests.cli.helpers import resume, run

QUICK = "review", "game.json", "--effort", "0.02"


@pytest.fixture(autouse=True)
def record(monkeypatch, _isolated):
    without_fast(monkeypatch)
    nk.save(record := finished(last_visit(), nk.Buy(0, "doormat")), "game.json")
    return record


def test_a_record_and_a_table_are_reviewed_alike(record):
    result = run(*QUICK)
    assert (result.code, result.err) == (0, "")
    assert "Better: Buy Fountain" in result.out
    nk.save(Table(record), "game.json")
    assert run(*QUICK) == result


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
