"""Adjustments and counters in files."""

import pickle

import pytest

import nookopoly as nk
from nookopoly.bots import play_game
from nookopoly.hosting import Table
from tests.storage.helpers import RED_FRUIT, adjusted_tables, edited, table, through_json

SLIP = nk.Adjust(1, bells=2, lose=[RED_FRUIT.kind], counters={"pot": 3}, why="A slip")
RECORD = nk.Record(table(), [nk.Move(SLIP, by_house=True), nk.Roll(0)])


def test_the_forms():
    assert through_json(SLIP) == {
        "type": "Adjust",
        "player": 1,
        "bells": 2,
        "counters": {"pot": 3},
        "why": "A slip",
        "lose": [{"resource": "fruit", "color": "red"}],
    }
    assert through_json(RECORD)["moves"] == [
        {"action": through_json(SLIP), "dice": None, "by_house": True},
        {"action": {"type": "Roll", "player": 0}, "dice": None},
    ]
    assert through_json(RECORD.state)["counters"] == {"pot": 3}


def test_a_game_without_them_is_stored_without_a_trace_of_them():
    record = play_game(["greedy"] * 2, seed=1, house=lambda state, events: None)
    assert record == play_game(["greedy"] * 2, seed=1)
    for data in map(through_json, [Table(record), record.state, nk.observe(record.state, 0)]):
        assert not any(
            key in str(data) for key in ("'house", "by_house", "counters", "extra_miles")
        )


def test_all_of_it_comes_back_without_the_house(tmp_path):
    record = adjusted_tables()[-1].record
    assert {move.by_house for move in record.moves if type(move.action) is nk.Adjust} == {
        False,
        True,
    }
    for game in record, record.state, adjusted_tables()[-1]:
        nk.save(game, tmp_path / "game.json")
        assert nk.load(tmp_path / "game.json") == pickle.loads(pickle.dumps(game)) == game
    assert [record.state_at(n + 1) for n in range(len(record))] == [
        s for _, s, _ in record.replay()
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"moves.0.action.bells": -1}, "moves[0]: Bo has only 0 Bells to lose."),
        ({"moves.0.action.lose.0.value": 6}, 'unknown key "value"'),
        ({"moves.0.action.counters.pot": 1.0}, 'counters["pot"]: expected a whole number'),
        ({"moves.0.action.why": "w" * 201}, "the limit is 200"),
        ({"moves.0.dice": {"number": 1}}, "moves[0]: Dice can be given only with a Roll."),
        ({"moves.1.by_house": True}, "moves[1]: The move of a house must be an Adjust"),
        ({"start.counters": [["pot", 1]]}, "counters: expected an object"),
        ({"start.counters": {" ": 1}}, 'counters[" "]: is no name for a counter'),
        ({"start.counters": {"pot": 2**51 + 1}}, 'counters["pot"]: must be at most'),
        ({"start.counters": dict.fromkeys(map(str, range(65)), 1)}, "counters: the limit is 64"),
    ],
)
def test_what_no_adjustment_could_do_is_refused(changes, problem):
    with pytest.raises(nk.FormatError) as caught:
        nk.record_from_dict(edited(RECORD, changes))
    assert problem in str(caught.value)
