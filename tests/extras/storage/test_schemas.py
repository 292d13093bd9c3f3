"""Real games fit the shipped JSON Schemas, and wrong data does not."""

import json
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from jsonschema import Draft202012Validator

import nookopoly as nk
from nookopoly import testing
from tests.depth import sized
from tests.storage.helpers import (
    GONE,
    RED_FRUIT,
    adjusted_tables,
    edited,
    hosted,
    moments,
    one_of_each,
    table,
    through_json,
    tiny_games,
    wander,
)
from tests.storage.schema import ROOTS

TESTS = Path(__file__).parents[2]


@cache
def validator(name):
    return Draft202012Validator(nk.json_schema(name))


@pytest.mark.parametrize("name", ROOTS)
def test_each_is_a_valid_schema(name):
    Draft202012Validator.check_schema(nk.json_schema(name))


@pytest.mark.parametrize("moment", moments())
def test_states_and_views_fit_in_every_phase(moment):
    state = moments()[moment]
    validator("state").validate(through_json(state))
    for seat in (None, 0, 1):
        validator("view").validate(through_json(nk.observe(state, seat)))


def test_whole_games_fit():
    standard = wander(nk.new_game(2, seed=2))
    assert standard.state.is_over
    things = {thing for thing in one_of_each().values() if isinstance(thing, nk.Action | nk.Event)}
    for record in (standard.branch(sized(len(standard))), tiny_games()[0]):
        validator("record").validate(through_json(record))
        things.update(event for _, _, events in record.replay() for event in events)
    things |= {nk.redact(thing, None) for thing in things if isinstance(thing, nk.Event)}
    for thing in things:
        validator("action" if isinstance(thing, nk.Action) else "event").validate(
            through_json(thing)
        )


def test_what_a_host_stores_and_sends_fits():
    game = hosted()
    for name, value in [
        ("table", game),
        ("save", game),
        ("record", game.record),
        ("state", game.state),
        ("update", game.update(0)),
        ("score", nk.score_sheet(tiny_games()[0].state)[0]),
        ("token", RED_FRUIT),
        ("token", RED_FRUIT.kind),
        ("refusal", nk.why_illegal(table(), nk.Roll(1))),
    ]:
        for edition in (True, False):
            data = nk.to_dict(value, edition=edition)
            validator(name).validate(data)
            assert not validator(name).is_valid(data | {"more": 1})


@pytest.mark.parametrize("name", ["mid-debt", "forced-dice"])
def test_saved_files_fit(name):
    validator("save").validate(json.loads((TESTS / f"fixtures/v1/{name}.json").read_bytes()))


def test_edition_files_fit():
    examples = [*(TESTS.parent / "examples" / "editions").glob("*.toml")]
    assert examples
    for file in (files("nookopoly.editions") / "standard.toml", *examples):
        validator("edition").validate(tomllib.loads(file.read_text("utf-8")))


def test_an_entry_with_a_name_needs_no_id():
    card = {"name": "Paper Kite", "cost": 1, "miles": 1}
    for data in {"decorations": [card]}, {"add": {"decorations": [card]}}:
        validator("edition").validate({"extends": "standard", **data})
    del card["name"]
    assert not validator("edition").is_valid({"extends": "standard", "decorations": [card]})


@settings(max_examples=sized(25))
@given(testing.editions())
def test_generated_editions_fit(edition):
    validator("edition").validate(through_json(edition))


SOUND = {
    "action": nk.Sell(0, RED_FRUIT),
    "event": nk.LeftJail(0, "fee"),
    "state": moments()["offer"],
    "view": nk.observe(moments()["offer"], 1),
    "record": nk.Record(table(), [nk.Roll(0)]),
    "save": table(),
    "edition": nk.standard_edition(),
}


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("action", "player", "0"),
        ("action", "player", 0.5),
        ("action", "player", True),
        ("action", "player", 2**53),
        ("action", "type", "Buy"),
        ("action", "dice", None),
        ("action", "token.value", GONE),
        ("action", "token.color", "x" * 201),
        ("event", "by", "bail"),
        ("event", "type", GONE),
        ("state", "version", 2),
        ("state", "key", "secret"),
        ("state", "phase.resume.type", "GameOver"),
        ("state", "players.0.skill", 1),
        ("state", "edition", {"extends": "standard"}),
        ("view", "edition", "standard"),
        ("view", "players.1.tokens.0.value", 2),
        ("view", "piles", []),
        ("record", "moves.0.dice", 6),
        ("record", "start", GONE),
        ("save", "type", "View"),
        ("edition", "rules.jail_fee", -1),
        ("edition", "rules.jail_fees", 1),
        ("edition", "rules.markers", GONE),
        ("edition", "spaces", []),
        ("edition", "spaces.0.id", 0),
        ("edition", "spaces.1.color", GONE),
        ("edition", "miles_cards.0.bells", 5),
        ("edition", "miles_cards.0.tokens", {}),
        ("edition", "miles_cards.0.tokens.fossil", "4"),
    ],
)
def test_the_schema_and_the_reader_both_refuse_wrong_data(name, path, value):
    data = edited(SOUND[name], {path: value})
    assert not validator(name).is_valid(data)
    with pytest.raises(nk.NookopolyError):
        getattr(nk, f"{name.replace('save', 'state')}_from_dict")(data)


def test_numpy_scalars_never_reach_the_data():
    face = nk.Dice(np.int8(1), np.str_("bug"))
    record = nk.Record(table()).play(nk.Roll(np.int64(0)), dice=face).branch(np.int64(1))
    (move,) = nk.to_dict(record)["moves"]
    assert [*map(type, move["dice"].values()), type(move["action"]["player"])] == [int, str, int]
    assert type(nk.action_from_dict({"type": "Roll", "player": np.uint8(0)}).player) is int


def test_a_game_with_adjustments_fits():
    table = adjusted_tables()[-1]
    things = {"table": table, "record": table.record, "state": table.state}
    for name, thing in (things | {"update": table.update(1)}).items():
        validator(name).validate(nk.to_dict(thing))
    assert not validator("action").is_valid(nk.to_dict(table.record.moves[0].action))
