"""What a host stores and sends: tables, games without their edition, updates and the like."""

import hashlib
import io
import json
import re
import sys
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.render import frames
from nookopoly.testing import position
from tests.storage.helpers import GONE, RED_FRUIT, edited, hosted, table, through_json, tiny_edition

FORMS = [
    (lambda game: game.state, nk.state_from_dict),
    (lambda game: game.record, nk.record_from_dict),
    (lambda game: game, nk.table_from_dict),
]


def refused(message):
    return pytest.raises(nk.FormatError, match=re.escape(message))


def saved_and_loaded(game):
    nk.save(game, file := io.BytesIO())
    file.seek(0)
    return nk.load(file)


@pytest.mark.parametrize(("part", "read"), FORMS)
def test_a_game_without_its_edition_is_read_with_that_edition_only(part, read):
    tiny, game = tiny_edition(), part(hosted(tiny_edition()))
    text = json.dumps(nk.to_dict(game, edition=False))
    assert f'"edition": "{tiny.fingerprint}"' in text
    assert "spaces" not in text
    assert read(json.loads(text), edition=tiny) == game
    for other in (None, nk.standard_edition()):
        with refused(f'the fingerprint of "Standard", not "{tiny.fingerprint}"'):
            read(json.loads(text), edition=other)
    standard = part(hosted())
    assert read(nk.to_dict(standard, edition=False)) == standard


@pytest.mark.parametrize(("part", "read"), FORMS)
def test_an_embedded_edition_must_be_the_one_given(part, read):
    game = part(hosted(tiny_edition()))
    assert read(through_json(game)) == read(through_json(game), tiny_edition()) == game
    with refused('the fingerprint of "Standard", not'):
        read(through_json(game), nk.standard_edition())
    with refused("The edition must be an Edition, its data"):
        read(through_json(game), "tiny.toml")


@pytest.mark.parametrize("sort_keys", [False, True])
def test_games_share_the_edition_that_is_given(sort_keys):
    text = json.dumps(nk.to_dict(hosted(tiny_edition()).state), sort_keys=sort_keys)
    assert nk.state_from_dict(json.loads(text), tiny_edition()).edition is tiny_edition()


def test_a_game_without_its_edition_is_checked_as_closely():
    data = nk.to_dict(table(), edition=False)
    data["players"][0]["tokens"] = []
    with refused('a "pink" "bug" token worth 4 is missing'):
        nk.state_from_dict(data)


def test_a_loaded_table_goes_on_as_the_saved_one():
    game = hosted()
    assert game.version > len(game.record) + 1  # an undo and a handover
    loaded = saved_and_loaded(game)
    assert (loaded, loaded.version, loaded.meta) == (game, game.version, game.meta)
    assert loaded.bots == {1: "random", 2: "greedy"}
    for since in range(game.version + 1):
        assert loaded.update(0, since) == game.update(0, since)
    assert loaded.hand_over(0, "random").advance(30) == game.hand_over(0, "random").advance(30)


def test_any_meta_that_a_table_takes_is_saved():
    deep, number = {}, 1
    for _ in range(100):
        try:
            game = Table(nk.Record(table()), meta={"version": deep, '"\ud800': number})
        except nk.SetupError:
            break
        deep = {"version": deep}
    assert saved_and_loaded(game) == game
    for _ in range(2000):
        try:
            game = Table(nk.Record(table()), meta={"n": (number := number * 2)})
        except nk.SetupError:
            break
    assert saved_and_loaded(game) == game


def test_a_bot_is_stored_by_name_and_nothing_is_imported():
    def cautious(view, _):
        return view.actions[0]

    data = through_json(Table(nk.Record(table()), {1: cautious}))
    assert data["bots"] == [None, "cautious", None]
    data["bots"][1] = "this:s"
    assert nk.table_from_dict(data).bots == {1: "this:s"}
    assert "this" not in sys.modules


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("version", 2, "table.version: the format is version 2"),
        ("bots", [None], "needs one entry for each seat: 3, not 1"),
        ("bots.1", 7, "table.bots[1]: expected text, not 7"),
        ("clock.version", 0, "these versions cannot come of"),
        ("clock.version", "9", "table.clock.version: expected a whole number"),
        ("meta", [], "table.meta: expected an object, not a list"),
        ("meta.room", float("nan"), "must be JSON data"),
        ("meta", GONE, 'table: "meta" is missing'),
        ("seats", [], 'table: unknown key "seats"'),
        ("record.moves.0.action.player", 1, "table.record.moves[0]: "),
        ("record.start.turn", -1, "table.record.start.turn: must be at least 0"),
    ],
)
def test_a_wrong_table_is_refused(path, value, message):
    with refused(message):
        nk.table_from_dict(edited(hosted(), {path: value}))


def test_a_file_of_the_first_browser_example_is_a_table():
    path = Path(__file__).parents[1] / "fixtures/v1/web-example.json"
    game = nk.load(path)
    first, third = (hashlib.sha256(key).hexdigest() for key in (b"first", b"third"))
    assert game.meta == {"digests": [first, None, third]}
    assert (game.bots, game.version) == ({1: "search", 2: "greedy"}, 2)
    assert [move.action for move in game.record.moves] == [nk.Roll(0), nk.EndTurn(0)]
    assert saved_and_loaded(game) == game
    data = json.loads(path.read_bytes())
    del data["seats"][0]["bot"]
    with refused('table.seats[0]: "bot" is missing'):
        nk.table_from_dict(data)


def test_an_update_holds_its_view_and_its_redacted_events():
    game = Table(nk.Record(position({}, {})).play(nk.Roll(0), dice=nk.Dice(3, "fruit")))
    own, other = (through_json(game.update(seat)) for seat in (0, 1))
    assert [*other] == ["version", "view", "events", "reset", "notices", "places"]
    assert (other["version"], other["reset"]) == (1, False)
    assert nk.view_from_dict(other["view"]) == nk.observe(game.state, 1)
    assert ["value" in sent["events"][-1]["token"] for sent in (own, other)] == [True, False]


def test_a_token_a_score_and_a_refusal():
    assert nk.to_dict(RED_FRUIT) == {"resource": "fruit", "color": "red", "value": 6}
    assert nk.to_dict(RED_FRUIT.kind) == {"resource": "fruit", "color": "red"}
    state = position({"name": "Ada", "decorations": ["doormat"]}, {})
    miles = state.players[0].decorations[0].miles
    assert through_json(nk.score_sheet(state)[0]) == {
        "name": "Ada",
        "decorations": ["doormat"],
        "completed_cards": [],
        "unpaid_cards": [],
        "decoration_miles": miles,
        "card_miles": 0,
        "penalties": 0,
        "total": miles,
    }
    with refused("give its items one by one"):
        nk.to_dict(nk.score_sheet(state))
    error = nk.why_illegal(state, nk.Roll(1))
    assert "Ada" in error.params.values()
    assert through_json(error) == {
        "code": "not_your_turn",
        "reason": error.reason,
        "params": error.params,
        "sentence": str(error),
    }


def test_a_frame_is_sent_as_a_view():
    state = position({}, {})
    after, events = nk.step(state, nk.Roll(0), dice=nk.Dice(3, "fruit"))
    *_, frame = frames(nk.observe(state, None), [nk.redact(event, None) for event in events])
    assert nk.to_dict(frame) == nk.to_dict(nk.observe(after, None))
