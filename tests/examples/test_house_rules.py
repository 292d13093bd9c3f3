"""The example's house rules do what they say, at a table that is stored between all moves."""

import inspect
import json
import runpy
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.testing import position
from tests.core.rules.helpers import AT, bells, token, tokens

EXAMPLE = Path(__file__).parents[2] / "examples" / "house_rules.py"
RULES = runpy.run_path(str(EXAMPLE))
NAMES = ["jackpot", "swap_places", "token_cap", "fish_boom"]
PARKING = AT["free-parking"]


def stored_and_loaded(table):
    text = json.dumps(nk.to_dict(table, edition=False))
    return nk.table_from_dict(json.loads(text), table.state.edition).with_house(table.house)


@pytest.mark.parametrize("name", NAMES)
def test_each_plays_the_same_at_a_table_that_is_stored_and_loaded_between_all_moves(name):
    assert len(inspect.getsourcelines(RULES[name])[0]) <= 15
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 45}})
    start = nk.Record(nk.new_game(3, seed=5, edition=edition))
    first = table = Table(start, dict.fromkeys(range(3), "greedy"), house=RULES[name])
    while not table.state.is_over:
        table = stored_and_loaded(table).advance(1)
    assert table == first.advance()
    assert any(move.by_house and move.action.player is not None for move in table.record.moves)


def table_with(name, *seats, **options):
    """Seat 0 is sure to roll 1 or 2, and stands where either leads to a Free Parking."""
    data = nk.to_dict(nk.standard_edition())
    data["spaces"].insert(PARKING, {"id": "second", "kind": "free_parking"})
    data |= {"dice": {"number": [1, 2], "cranny": ["fish"]}, "chance_cards": []}
    seats = {"position": PARKING - 1, **seats[0]}, *seats[1:]
    return Table(nk.Record(position(*seats, edition=data, **options)), house=RULES[name])


def play(table, *actions):
    for action in actions:
        table = stored_and_loaded(table).submit(action.player, action, table.version)
    return table


def test_the_jackpot_takes_a_fee_and_pays_it_out():
    table = play(
        table_with("jackpot", {}, {"position": "jail", "in_jail": True}, current=1),
        nk.PayJailFee(1),
    )
    assert table.state.counters == {"Jackpot": 5}
    state = play(table, nk.Roll(1), nk.EndTurn(1), nk.Roll(0)).state
    assert (bells(state), state.counters) == ([15, 5], {})


def test_places_are_swapped_with_the_furthest_player():
    table = play(table_with("swap_places", {}, {"position": 25}, {"position": 30}), nk.Roll(0))
    landed = table.record.state_at(1).players[0].position
    assert [player.position for player in table.state.players] == [30, 25, landed]


def test_the_cap_takes_the_lowest_of_the_commonest_kind():
    kept = tokens("red bug 6 7", "pink bug 4 5", "brown bug 2 3", "red fruit 6 7")
    table = table_with("token_cap", {"tokens": [*kept, token("red bug 5")]}, {}, cranny="fish")
    assert play(table, nk.EndTurn(0)).state.players[0].tokens == kept


def test_fish_sell_for_more_until_the_round_is_over():
    fish = token("dark-blue fish 10")
    table = play(table_with("fish_boom", {"tokens": [fish] * 2}, {}), nk.Roll(0), nk.Sell(0, fish))
    assert (bells(table.state), table.state.counters) == ([22, 10], {"Fish boom": 2})
    table = play(table, nk.EndTurn(0), nk.Roll(1), nk.EndTurn(1))
    table = play(table.adjust(nk.Adjust(0, to="go")), nk.Roll(0), nk.Sell(0, fish))
    assert (bells(table.state), table.state.counters) == ([32, 10], {})


def test_it_runs(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert 'Adjustment, "Free Parking": ' in capsys.readouterr().out
