"""A field that is added to a stored class changes nothing that is stored until it is used."""

import pytest
from attrs import field, frozen

import nookopoly as nk
from nookopoly.editions.problems import Misfit
from nookopoly.storage import converters


@frozen
class Grown:
    old: int
    count: int = 0
    draws: tuple[nk.Token | str, ...] = field(default=(), converter=tuple)
    resume: nk.RollPhase | nk.JailPhase | None = None


def test_a_default_is_left_out_and_restored():
    assert converters.write(Grown(1), Grown) == {"old": 1}
    assert converters.read({"old": 1}, Grown) == Grown(1)


def test_any_other_value_is_stored():
    value = Grown(0, 2, [nk.Token("fish", "red", 3), "wasps"], nk.JailPhase())
    data = {
        "old": 0,
        "count": 2,
        "draws": [{"resource": "fish", "color": "red", "value": 3}, "wasps"],
        "resume": {"type": "JailPhase"},
    }
    assert converters.write(value, Grown) == data
    assert converters.read(data, Grown) == value


@pytest.mark.parametrize(
    ("draw", "problem"),
    [
        (3, "expected an object or text, not 3"),
        ({"resource": "fish", "color": "red"}, '"value" is missing'),
    ],
)
def test_a_draw_is_a_token_or_an_id(draw, problem):
    with pytest.raises(Misfit) as caught:
        converters.read({"old": 1, "draws": [draw]}, Grown)
    assert (caught.value.place, caught.value.problem) == (".draws[0]", problem)


def test_the_defaults_that_the_first_release_wrote_are_still_written():
    offer = {"give": [], "ask": [], "give_bells": 0, "ask_bells": 0}
    assert nk.to_dict(nk.Offer(0, 1)) == {"type": "Offer", "player": 0, "partner": 1, **offer}
    assert nk.to_dict(nk.CompleteCard(0, "x"))["tokens"] == []
    assert converters.write(nk.Dice(3), nk.Dice) == {"number": 3, "cranny": None}
    assert converters.write(nk.Move(nk.Roll(0)), nk.Move).keys() == {"action", "dice"}


def test_a_record_stores_the_draws_that_were_named():
    start = nk.new_game(2, seed=1, first_player=0)
    token = start.piles[3][-1]
    record = nk.Record(start).play(nk.Roll(0), dice=nk.Dice(3, "fish"), draws=[token])
    data = nk.to_dict(record.play(nk.EndTurn(0)))
    assert [move.get("draws") for move in data["moves"]] == [[nk.to_dict(token)], None]
    assert nk.record_from_dict(data).state.players[0].tokens == (token,)
