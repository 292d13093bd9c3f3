"""The commands sweep, tournament and compare-bots, and what simulate shares with them."""

import csv
import io
import json

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.simulation import compare_bots, simulate, sweep, tournament
from tests.cli.helpers import edition, run

BOTS = [greedy_bot, random_bot]


def short(command, *options):
    return run(command, "greedy", "random", *options, "--games", 4, "--edition", edition())


def loaded():
    return {"games": 4, "edition": nk.load_edition("short.toml")}


def test_each_command_prints_the_library_s_result():
    printed = short("sweep", "--vary", "rules.starting_bells", "0..20..10", "--skills-by-lot")
    expected = sweep(BOTS, {"rules.starting_bells": [0, 10, 20]}, skills_by_lot=True, **loaded())
    assert printed == (0, f"{expected}\n", "")
    assert short("tournament", "--players", 3).out == f"{tournament(BOTS, players=3, **loaded())}\n"
    assert short("compare-bots").out == f"{compare_bots(*BOTS, **loaded())}\n"
    expected = compare_bots(*BOTS, against=[greedy_bot], **loaded())
    assert json.loads(short("compare-bots", "greedy", "--format=json").out) == expected.to_dict()
    assert short("tournament", "--format=csv").out.startswith("bot,rating,low,high\n")


def test_values_are_json_or_words():
    varied = ["--vary", "dice.number", "[1,2],[3,4]", "--vary", "dice.cranny.0", "wild, fish"]
    settings = json.loads(short("sweep", *varied, "--format=json").out)["settings"]
    assert settings[1:3] == [
        {"dice.number": [1, 2], "dice.cranny.0": "fish"},
        {"dice.number": [3, 4], "dice.cranny.0": "wild"},
    ]


def test_values_may_be_negative():
    result = short("sweep", "--vary", "chance_cards.wasps.steps", " -2..-1", "--format=json")
    assert [[*one.values()] for one in json.loads(result.out)["settings"]] == [[-2], [-1]]


def test_asking_for_a_log_keeps_it():
    rows = [*csv.DictReader(io.StringIO(short("simulate", "--table=events", "--format=csv").out))]
    ends = [json.loads(row["scores"]) for row in rows if row["event"] == "GameEnded"]
    assert ends == [[g["score_0"], g["score_1"]] for g in simulate(BOTS, **loaded()).rows()]


def test_a_saved_game_is_played_on():
    record = play_game(BOTS, seed=0, edition=nk.load_edition(edition())).branch(5)
    nk.save(record, "game.json")
    expected = simulate(BOTS[::-1], 3, start=record.state)
    assert run("simulate", "random", "--start", "game.json", "--games", 3).out == f"{expected}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sweep"], "give --vary"),
        (["sweep", "--vary", "rules.markers", "5..1"], "needs a list"),
        (["sweep", "--vary", "skills.x.amount", "1"], "nothing is called 'x'"),
        (["tournament", "greedy"], "2 to 100"),
        (["simulate", "--panel", "turns"], "goes with --plot"),
        (["simulate", "--fast", "search"], "only greedy, patient and random"),
        (["simulate", "--start", "a.json", "--edition", "b.toml"], "its own edition"),
    ],
)
def test_wrong_arguments_are_named(arguments, message):
    result = run(*arguments)
    assert (result.code, message in result.err) == (2, True)
