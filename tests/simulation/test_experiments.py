"""Sweeps, tournaments and comparing two bots."""

import json
from collections import Counter

import pytest

import nookopoly as nk
from nookopoly.bots import greedy_bot, random_bot
from nookopoly.simulation import compare, compare_bots, simulate, sweep, tournament
from tests.simulation.helpers import BOTS, SHORT, edition

BLINK = edition(max_turns=1)


def miser(view, rng):
    return view.actions[-1]


def test_a_sweep_plays_the_same_games_in_each_setting():
    result = sweep(BOTS, {"rules.starting_bells": range(0, 31, 30)}, 6, edition=SHORT)
    poor, rich = (edition(decoration_limit=1, max_turns=30, starting_bells=n) for n in (0, 30))
    both = compare(BOTS, poor, rich, 6)
    assert result.simulations == (both.before, both.after)
    (row,) = [r for r in result.rows() if (r["rules.starting_bells"], r["key"]) == (30, "turns")]
    (change,) = [r for r in both.rows() if r["key"] == "turns"]
    assert (row["value"], row["change"]) == (change["after"], change["change"])
    assert (row["change_low"], row["change_high"]) == (change["low"], change["high"])
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["rows"] == result.rows()
    assert str(result).splitlines()[4].startswith("30  ")
    assert max(map(len, str(result).splitlines())) <= 90


def test_a_path_reaches_any_value_and_every_combination_is_played():
    values = {
        "skills.saver.amount": [1, 9],
        "decorations.miles=40.miles": [45],
        "decorations.miles=40.cost": [33],
        "spaces.1.tokens": [(5, 6)],
        "dice.cranny.0": ["wild", "fish"],
        "rules.tie_break": [["bells"]],
    }
    result = sweep(BOTS, values, 1, edition=BLINK)
    editions = [simulation.edition for simulation in result.simulations]
    pairs = [(one.skills[3].amount, one.dice.cranny[0]) for one in editions]
    assert pairs == [(1, "wild"), (1, "fish"), (9, "wild"), (9, "fish")]
    last = editions[-1]
    assert (last.spaces[1].tokens, last.rules.tie_break) == ((5, 6), ("bells",))
    grades = Counter((card.cost, card.miles) for card in last.decorations)
    assert grades == {(5, 10): 5, (10, 20): 10, (20, 30): 11, (33, 45): 9}


def swept(path, value, base=BLINK):
    return sweep(BOTS, {path: [value]}, 1, edition=base).simulations[0].edition


@pytest.mark.parametrize(
    ("entries", "key", "default"),
    [
        ("miles_cards", "penalty", 0),
        ("miles_cards", "bells", 0),
        ("chance_cards", "amount", 0),
    ],
)
def test_a_selector_finds_entries_at_their_default(entries, key, default):
    found = getattr(swept(f"{entries}.{key}={default}.text", "Found"), entries)
    expected = [getattr(entry, key) == default for entry in getattr(BLINK, entries)]
    assert [entry.text == "Found" for entry in found] == expected
    assert 0 < sum(expected) < len(expected)


def test_a_path_reaches_defaults_at_any_depth():
    parts = [{"effect": "collect", "amount": 2}, {"effect": "nothing"}]
    added = {
        "miles_cards": [{"id": "any", "any_tokens": 2}, {"id": "fee", "bells": 5}],
        "chance_cards": [{"id": "both", "effect": "sequence", "do": parts}],
    }
    base = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 1}, "add": added})
    assert swept("miles_cards.fee.penalty", 3, base).miles_card("fee").penalty == 3
    assert swept("miles_cards.any.tokens.fish", 1, base).miles_card("any").tokens == (("fish", 1),)
    assert swept("skills.saver.meta.tag", "x", base).skill("saver").meta == (("tag", "x"),)
    card = swept("chance_cards.both.do.amount=0.effect", "roll", base).chance_card("both")
    assert [part.effect for part in card.do] == ["collect", "roll"]


@pytest.mark.parametrize(
    ("values", "error", "message"),
    [
        ({}, nk.SetupError, "must be a dict"),
        (["rules.markers"], nk.SetupError, "must be a dict"),
        ({"rules.markers": 3}, nk.SetupError, "needs a list"),
        ({"rules.markers": []}, nk.SetupError, "needs a list"),
        ({"rules.markers": range(10**12)}, nk.SetupError, "at most 1,000"),
        ({"skills.savr.amount": [1]}, nk.SetupError, "'savr'. There are: haggler"),
        ({"rules.markers.x": [1]}, nk.SetupError, "nothing is called 'x'"),
        ({"miles_cards.penalty=99.miles": [1]}, nk.SetupError, "nothing is called 'penalty=99'"),
        ({"triggers.toll.amount": [1]}, nk.SetupError, "nothing is called 'toll'"),
        ({"rules.marker": [1]}, nk.EditionError, "markers"),
        ({"rules.markers": [1, -1]}, nk.EditionError, "With rules.markers = -1"),
        ({"rules.max_players": [2]}, nk.SetupError, "seats 2"),
    ],
)
def test_a_sweep_refuses_what_it_cannot_vary(values, error, message):
    with pytest.raises(error, match=message):
        sweep(BOTS, values)


def test_a_tournament_gives_every_bot_every_seat_equally_often():
    result = tournament(dict.fromkeys("abcdefg", random_bot), 70, players=3, edition=BLINK)
    seats = result.rows("seats")
    assert set(Counter((seat["bot"], seat["order"]) for seat in seats).values()) == {10}
    assert len({(seat["game"], seat["bot"]) for seat in seats}) == 210
    assert {row["bot_1"] for row in result.rows("games") if row["bot_0"] == "a"} >= set("bcd")


def test_a_tournament_rates_the_better_bot_higher():
    result = tournament([miser, greedy_bot, random_bot], 30, players=2, edition=SHORT)
    assert [*result.ratings][::2] == ["greedy_bot", "miser"]
    assert result.ratings["greedy_bot"].low > 0 > result.ratings["miser"].high
    assert sum(rating.value for rating in result.ratings.values()) == pytest.approx(0, abs=1e-6)
    assert result.to_dict()["ratings"] == result.rows()
    assert str(result).splitlines()[3].startswith("greedy_bot")
    assert len(result.record(7).start.players) == 2


def test_fewer_bots_than_seats_take_several_each():
    result = tournament([greedy_bot, miser], 4, edition=BLINK)
    assert [row["seats"] for row in result.rows("bots")] == [8, 8]


@pytest.mark.parametrize(
    ("bots", "players", "message"),
    [
        ([greedy_bot] * 5, 4, "2 to 100 different"),
        ([greedy_bot, miser] * 60, 4, "2 to 100 different"),
        (BOTS, 10**9, "seats 2 to 4"),
        (BOTS, "4", "players must be"),
    ],
)
def test_a_tournament_refuses_what_it_cannot_rate(bots, players, message):
    with pytest.raises(nk.SetupError, match=message):
        tournament(bots, players=players)


def test_an_unchanged_bot_gains_nothing():
    result = compare_bots(lambda *call: greedy_bot(*call), greedy_bot, 8, edition=SHORT)
    assert {row["change"] for row in result.rows()} == {0}
    assert result.before.bots == ("greedy_bot",) * 4
    assert str(result).endswith("These games do not show which wins more often.")


def test_two_bots_take_the_same_seat_on_the_same_seed():
    result = compare_bots(greedy_bot, miser, 24, against=[random_bot, random_bot], edition=SHORT)
    old, new = (simulate([bot, *BOTS[1:]], 24, edition=SHORT) for bot in (miser, greedy_bot))
    assert (result.before, result.after) == (old, new)
    rates = [side.rows("bots")[0]["win_rate"] for side in (old, new)]
    first = result.rows()[0]
    assert (first["key"], first["before"], first["after"]) == ("win_rate", *rates)
    assert 0 < first["low"] < first["change"] == rates[1] - rates[0]
    assert str(result).endswith("The new bot wins more often.")


def test_one_rival_fills_the_table():
    two = edition(max_turns=1, max_players=2)
    assert compare_bots(miser, greedy_bot, 1, against=random_bot, edition=two).after.bots == (
        "miser",
        "random_bot",
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: compare_bots(greedy_bot, None),
        lambda: compare_bots(greedy_bot, miser, against=3),
        lambda: compare_bots(greedy_bot, miser, against=[]),
        lambda: compare_bots(greedy_bot, miser, edition="mine.toml"),
        lambda: sweep(BOTS, {"rules.markers": [1]}, edition=[]),
        lambda: simulate(BOTS, keep=True),
        lambda: simulate(BOTS, keep=["moves"]),
        lambda: simulate(BOTS, start=3),
    ],
)
def test_a_wrong_argument_is_refused_before_any_game(call):
    with pytest.raises(nk.SetupError):
        call()
