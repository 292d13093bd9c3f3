"""Simulations in compiled code, against the same games replayed by the rules in Python."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, random_bot
from nookopoly.simulation import compare, compare_bots, simulate, sweep, tournament
from nookopoly.testing import position
from tests.analysis.helpers import FISH
from tests.cli.helpers import isolate, run
from tests.simulation.helpers import SHORT, edition

NAMES = ["greedy", "random", "greedy"]
TABLES = ["games", "turn_order", "skills", "summary", "landings", "islands", "cards"]
TABLES += ["decorations", "seats"]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"edition": edition(decoration_limit=2, max_turns=50), "skills_by_lot": True},
        {"start": position({"position": 30, "bells": 50}, {"open_cards": ["ramp"]}, {})},
    ],
    ids=["standard", "by lot", "from a position"],
)
def test_every_table_is_what_python_counts_in_the_same_games(options):
    fast = simulate(NAMES, 6, **options)
    moves = (move.action for game in range(6) for move in fast.record(game).moves)
    is_by_lot = "skills_by_lot" in options
    choices = (move for move in moves if not (is_by_lot and isinstance(move, nk.ChooseSkill)))
    slow = simulate({name: lambda *_: next(choices) for name in "abc"}, 6, **options)
    assert next(choices, None) is None
    for table in TABLES:
        found, expected = (
            [{k: v for k, v in row.items() if not k.startswith("bot")} for row in one.rows(table)]
            for one in (fast, slow)
        )
        assert json.loads(json.dumps(found)) == expected
    assert fast.rows("bots")[0]["win_rate"] > fast.rows("bots")[1]["win_rate"]
    with pytest.raises(ValueError, match="choose from") as refusal:
        fast.rows("others")
    offered = re.findall(r"\w+", str(refusal.value).partition("choose from")[2])
    assert {*offered} == {*TABLES, "bots", "events", "turns"}


def test_names_ask_for_compiled_code_in_every_experiment(monkeypatch):
    monkeypatch.setattr("nookopoly.simulation.running.games.play_on", None)
    assert sweep(NAMES, {"rules.markers": [0, 5]}, 3, edition=SHORT).engine.name == "compiled"
    assert compare(NAMES, None, SHORT, 3).after.games == 3
    assert [*tournament(["random", "greedy"], 40).ratings] == ["greedy_bot", "random_bot"]
    assert compare_bots("greedy", "random", 40).rows()[0]["low"] > 0
    kept = simulate(NAMES, 2, edition=SHORT, keep="turns")
    assert len(kept.rows("turns")) == 3 * sum(row["turns"] for row in kept.rows())


def test_the_games_do_not_depend_on_how_they_are_shared_out():
    with ThreadPoolExecutor(2) as pool:
        assert simulate(NAMES, 700, executor=pool) == simulate(NAMES, 700)


def test_what_is_not_compiled_is_played_in_python_and_says_why():
    odd = edition(max_turns=9, tie_break=["bells"])
    both = compare(NAMES, SHORT, odd, 3)
    assert both == compare([greedy_bot, random_bot, greedy_bot], SHORT, odd, 3)
    assert (both.engine.name, both.before.engine) == ("python", both.engine)
    assert "a tie-break" in both.engine.reason
    offering = nk.apply(position({"tokens": [FISH]}, {}), nk.Offer(0, 1, [FISH]))
    assert "an open offer" in simulate(NAMES[:2], 1, start=offering).engine.reason


def test_the_command_line_asks_with_fast(tmp_path, monkeypatch):
    isolate(tmp_path, monkeypatch)
    assert run("simulate", *NAMES, "--games=20", "--fast").out == f"{simulate(NAMES, 20)}\n"
