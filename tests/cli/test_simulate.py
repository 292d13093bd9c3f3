import csv
import io
import json
import sys
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, random_bot
from nookopoly.simulation import compare, simulate
from tests.cli.helpers import edition, files, run

BOTS = [greedy_bot, random_bot]
OWN = """\
import os, shutil

def first(view, rng):
    print("thinking")
    return view.actions[0]

def broken(view, rng):
    raise KeyError("\\x1b[2J")

def tidy(view, rng):
    shutil.rmtree("gone", ignore_errors=True)
    return view.actions[0]

def fatal(view, rng):
    os._exit(1)

games = 0
def impatient(view, rng):
    global games
    games += view.turn < 2 and len(view.actions) == 1 and view.cranny is None
    if games > 3:
        raise KeyboardInterrupt
    return view.actions[0]
"""


@pytest.fixture(autouse=True)
def _own_bots(_isolated, monkeypatch):
    Path("mybots.py").write_text(OWN)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield
    sys.modules.pop("mybots", None)


def short(*options, bots=("greedy", "random"), **more):
    return run("simulate", *bots, "--games", 6, "--edition", edition(), *options, **more)


def expected(**options):
    return simulate(BOTS, 6, edition=nk.load_edition("short.toml"), **options)


def test_the_table_and_json_are_the_librarys():
    assert short("--seed", 4) == (0, f"{expected(seed=4)}\n", "")
    assert json.loads(short("--format", "json").out) == expected().to_dict()
    assert json.loads(short("--format", "json", "--table", "games").out) == expected().rows()


@pytest.mark.pool
def test_workers_change_nothing():
    assert short("--workers", 2) == short()


def test_greedy_bots_fill_the_seats():
    data = json.loads(short("--format=json", bots=["random"]).out)
    assert data["players"] == ["random_bot", "greedy_bot", "greedy_bot", "greedy_bot"]


def test_csv_is_chosen_by_the_suffix():
    assert short("-o", "out.csv") == (0, "", "6 of 6 games hit the turn limit.\n")
    rows = [*csv.DictReader(io.StringIO(Path("out.csv").read_text()))]
    assert [row["bot"] for row in rows] == ["greedy_bot", "random_bot"]
    assert sum(float(row["wins"]) for row in rows) == 6


def test_two_editions_are_compared():
    other = edition("other.toml", max_turns=4)
    result = short("--compare", other)
    assert result.out == f"{compare(BOTS, *map(nk.load_edition, ['short.toml', other]), 6)}\n"
    assert "\nsummary,turns,6.0,4.0,-2.0," in short("--compare", other, "--format", "csv").out


def test_csv_keeps_text_as_text_and_is_utf_8_on_any_console():
    names = ["=1+1", "+1", "-1", "@a", '<b>&",', "Åse"]
    data = nk.to_dict(nk.load_edition(edition()))
    for space, name in zip(data["spaces"], names, strict=False):
        space["name"] = name
    Path("odd.json").write_text(json.dumps(data))
    command = ["simulate", "--games=1", "--edition=odd.json", "--format=csv", "--table=landings"]
    printed = run(*command, encoding="latin-1").out.encode("latin-1")
    rows = [*csv.DictReader(io.StringIO(printed.decode("utf-8-sig")))]
    assert [row["name"] for row in rows[:6]] == ["'=1+1", "'+1", "'-1", "'@a", '<b>&",', "Åse"]
    assert printed.startswith(b"\xef\xbb\xbfspace,")


def test_a_bot_of_ones_own_plays_and_its_prints_stay_out_of_the_result():
    result = short("--format", "json", bots=["mybots:first", "random"])
    assert json.loads(result.out)["players"] == ["first", "random_bot"]
    assert "thinking" in result.err


def test_a_failing_bot_is_named_and_the_old_output_is_kept():
    Path("out.csv").write_text("old")
    result = short("-o", "out.csv", bots=["mybots.py:broken", "random"])
    assert (result.code, Path("out.csv").read_text()) == (1, "old")
    assert result.err.startswith("nookopoly: broken in seat")
    assert "To repeat it" in result.err


@pytest.mark.pool
def test_a_dead_worker_is_explained():
    result = short("--workers", 2, bots=["mybots:fatal", "random"])
    assert (result.code, "worker process died" in result.err) == (1, True)


def test_ctrl_c_reports_the_finished_games():
    result = short("--format", "json", bots=["mybots:impatient", "random"])
    data = json.loads(result.out)
    assert (result.code, data["interrupted"], data["requested"]) == (130, True, 6)
    assert 1 <= data["games"] <= 3


def test_a_result_that_cannot_be_written_is_printed():
    Path("gone").mkdir()
    result = short("-o", "gone/out.json", bots=["mybots:tidy", "random"])
    assert (result.code, json.loads(result.out)["games"]) == (1, 6)
    assert "out.json: No such file" in result.err


def test_a_missing_extra_is_named_before_any_game_is_played(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = short("--plot=plot.png")
    assert (result.code, result.out, files()) == (1, "", ["mybots.py", "short.toml"])
    assert "needs matplotlib," in result.err
    assert '".[simulation]"' in result.err
