"""Files of format version 1 open for good. Never write these fixtures again."""

import json
from pathlib import Path

import pytest

import nookopoly as nk
from tests.storage.helpers import BROWN_FRUIT, PINK_BUG, RED_FRUIT, tiny_edition, wander

FOLDER = Path(__file__).parents[1] / "fixtures" / "v1"


def opened(name):
    return nk.load(FOLDER / f"{name}.json")


def data_of(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


def bells(state):
    return [player.bells for player in state.players]


@pytest.mark.parametrize(
    "name", ["new-game", "mid-debt", "mid-offer", "forced-dice", "custom-edition", "table"]
)
def test_version_1_is_still_written_as_it_was(name):
    assert nk.to_dict(opened(name)) == data_of(name)


def test_a_new_game_is_that_of_its_seed():
    state = nk.new_game(["Ada", "Bo", "Åse"], seed=7, first_player=2)
    assert wander(opened("new-game")) == wander(state)


def test_a_debt_is_raised_and_the_collection_goes_on():
    state = opened("mid-debt")  # Ada's birthday: Bo has no Bells for it, and Cy comes next
    assert nk.legal_actions(state) == (nk.Sell(1, BROWN_FRUIT), nk.Sell(1, RED_FRUIT))
    state = nk.apply(nk.apply(state, nk.Sell(1, RED_FRUIT)), nk.PayDebt(1))
    assert bells(state) == [10 + 2 + 2, 6 - 2, 10 - 2]
    assert (state.phase, state.to_act) == (nk.MarketPhase(), 0)


def test_an_offer_is_accepted_and_play_resumes():
    state = nk.apply(opened("mid-offer"), nk.Accept(0))  # a red fruit, for a bug and 3 Bells
    assert [p.tokens for p in state.players] == [(RED_FRUIT,), (PINK_BUG, BROWN_FRUIT), ()]
    assert bells(state) == [10 - 3, 3, 10]
    assert (state.phase, state.to_act) == (nk.RollPhase(), 0)


def test_a_record_replays_its_forced_dice():
    record = opened("forced-dice")
    rolls = [move.dice for move in record.moves if type(move.action) is nk.Roll]
    assert rolls == [nk.Dice(3, "bug"), nk.Dice(4, "wild"), None]
    # Ada finds 5 Bells and sells a 4. Bo flies to the jail and sells a 6. Cy funds a ramp for 5.
    state = record.undo().state
    assert bells(state) == [10 + 5 + 4, 6, 10 - 5]
    assert [player.position for player in state.players] == [3 + 3, 8, 0]


def test_a_whole_game_of_a_custom_edition_replays_to_its_end():
    record = opened("custom-edition")
    assert record.start.edition == tiny_edition()
    assert (record.state.is_over, record.state.truncated) == (True, False)
    # Flag 1 and the catch; flags 4 and 5, the cabin and the paid loan.
    assert nk.scores(record.state) == (2 + 5, 8 + 10 + 9 + 0)


def test_every_message_is_still_read_and_written_as_it_was():
    messages, classes = data_of("messages"), set()
    readers = {
        "actions": nk.action_from_dict,
        "events": nk.event_from_dict,
        "views": nk.view_from_dict,
    }
    for key, read in readers.items():
        values = [*map(read, messages[key])]
        assert [*map(nk.to_dict, values)] == messages[key]
        classes.update(map(type, values))
    assert len(classes) == 13 + 29 + 1  # every action and event of release 1.0, and the view


def test_a_table_goes_on_from_its_version_and_has_no_notices():
    table = opened("table")  # a roll, an end of turn, its undo, and one handover sent twice
    assert (table.version, table.bots, table.meta) == (5, {1: "greedy"}, {"room": "Bo's"})
    assert (table.update(0).reset, table.update(0).notices) == (True, ())
    assert table.submit(0, nk.EndTurn(0), 5).advance().state.turn == 2
