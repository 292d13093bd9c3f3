"""What a simulation reports."""

import json
import pickle
from collections import Counter
from functools import partial

import pytest

import nookopoly as nk
from nookopoly.bots import SearchBot, greedy_bot, play_game, random_bot
from nookopoly.simulation import compare, simulate
from tests.simulation.helpers import BOTS, SHORT, edition, everything, output, python

BY_NAME = {"greedy_bot": greedy_bot, "random_bot": random_bot}


@pytest.fixture(scope="module")
def result():
    return simulate(BOTS, 24, seed=1, edition=SHORT)


@pytest.fixture(scope="module")
def records(result):
    """The same games, played again from their rows."""
    return [
        play_game(
            [BY_NAME[row[f"bot_{seat}"]] for seat in range(3)],
            seed=row["seed"],
            edition=SHORT,
            first_player=0,
        )
        for row in result.rows()
    ]


def test_each_row_tells_of_a_game_that_can_be_played_again(result, records):
    for number, (row, record) in enumerate(zip(result.rows(), records, strict=True)):
        state, winners = record.state, nk.winners(record.state)
        facts = (row["game"], row["turns"], row["plies"], row["truncated"])
        assert facts == (number, state.turn, state.ply, state.truncated)
        for seat, player in enumerate(state.players):
            assert row[f"score_{seat}"] == nk.scores(state)[seat]
            assert row[f"win_{seat}"] == (seat in winners) / len(winners)
            assert row[f"skill_{seat}"] == (player.skill and player.skill.id)
    assert 0 < result.truncated == sum(record.state.truncated for record in records) < 24
    assert any(len(nk.winners(record.state)) > 1 for record in records)


def test_landings_are_the_ends_of_moves_by_roll_flight_or_card(result, records):
    events = [e for record in records for _, _, events in record.replay() for e in events]
    moves = [e for e in events if isinstance(e, nk.Moved) and e.by in ("roll", "flight", "card")]
    counts = Counter(move.end for move in moves)
    for space, row in enumerate(result.rows("landings")):
        assert (row["id"], row["landings"]) == (SHORT.spaces[space].id, counts[space])
        assert (row["per_game"], row["share"]) == (counts[space] / 24, counts[space] / len(moves))


@pytest.mark.parametrize(
    ("table", "key"), [("bots", "bot"), ("turn_order", "order"), ("skills", "skill")]
)
def test_win_rates_and_scores_are_means_over_seats(result, table, key):
    rows = result.rows(table)
    assert sum(row["wins"] for row in rows) == pytest.approx(24)
    for row in rows:
        seats = [seat for seat in result.rows("seats") if seat[key] == row[key]]
        assert row["seats"] == len(seats)
        assert row["win_rate"] == pytest.approx(sum(seat["win"] for seat in seats) / len(seats))
        assert row["score"] == pytest.approx(sum(seat["score"] for seat in seats) / len(seats))
        assert row["low"] <= row["win_rate"] <= row["high"]


def test_the_summary(result, records):
    summary = {row["measure"]: row for row in result.rows("summary")}
    scores = [nk.scores(record.state) for record in records]
    for measure, values in {
        "turns": [record.state.turn for record in records],
        "plies": [len(record) for record in records],
        "score": [score for game in scores for score in game],
        "winning_score": [max(game) for game in scores],
        "truncated": [record.state.truncated for record in records],
    }.items():
        row = summary[measure]
        assert row["low"] < row["mean"] == pytest.approx(sum(values) / len(values))
        assert (row["min"], row["max"]) == (min(values), max(values))


def test_every_bot_has_every_seat_equally_often_and_no_fixed_neighbor():
    result = simulate(dict.fromkeys("abcd", random_bot), 40, edition=edition(max_turns=1))
    seats = Counter((seat["bot"], seat["order"]) for seat in result.rows("seats"))
    assert list(seats.values()) == [10] * 16
    assert {row["bot_1"] for row in result.rows() if row["bot_0"] == "a"} == set("bcd")


def test_more_games_extend_a_simulation_and_another_seed_shares_none(result):
    assert simulate(BOTS, 4, seed=1, edition=SHORT).rows() == result.rows()[:4]
    seeds = [row["seed"] for row in simulate(BOTS, 4, seed=2, edition=SHORT).rows() + result.rows()]
    assert len(set(seeds)) == 28
    assert max(seeds) < 10**15


def test_equal_bots_share_a_name_and_different_bots_never_do():
    def names(*bots):
        return [row["bot"] for row in simulate(bots, 1, edition=edition(max_turns=1)).rows("bots")]

    lambdas = [lambda view, rng: view.actions[0], lambda view, rng: view.actions[-1]]
    assert names(*lambdas, lambdas[0]) == ["<lambda>", "<lambda> #2"]
    assert names(greedy_bot, partial(greedy_bot)) == ["greedy_bot", "greedy_bot #2"]
    assert names(SearchBot(1), SearchBot(2), SearchBot(1)) == [
        "SearchBot(steps=1)",
        "SearchBot(steps=2)",
    ]


def test_a_bot_in_every_seat_wins_exactly_its_share():
    (row,) = simulate([random_bot] * 4, 3, edition=SHORT).rows("bots")
    assert (row["low"], row["win_rate"], row["high"]) == (0.25, 0.25, 0.25)


def test_a_result_is_json_ready_and_pickles(result):
    assert json.loads(json.dumps(everything(result), allow_nan=False)) == list(everything(result))
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_game_takes_a_small_row(result):
    more = simulate(BOTS, 48, seed=1, edition=SHORT)
    assert len(pickle.dumps(more)) - len(pickle.dumps(result)) < 24 * 100


def test_it_prints_in_plain_ascii(result):
    text, (greedy, _) = str(result), result.rows("bots")
    assert text.startswith("24 games of 'Short', 3 players, seed 1\n")
    assert f"{greedy['win_rate']:.1%}  {greedy['low']:.1%} to {greedy['high']:.1%}" in text
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 80


def test_users_text_stays_text():
    name = '<b>&"$x$\x1b[2J'
    bots, odd = {name: greedy_bot, "Åse": random_bot}, edition(name[:8], max_turns=2)
    for shown in (simulate(bots, 1, edition=odd), compare(bots, odd, odd, 1)):
        assert '<b>&"$x$\\x1b[2J' in str(shown)
        page = shown._repr_html_()
        assert page.count("&lt;b&gt;&amp;&quot;<span>$</span>x<span>$</span>") >= 2
        assert "\x1b" not in str(shown) + page


def test_a_comparison_pairs_the_games_of_two_simulations(result):
    longer = edition("Longer", decoration_limit=2, max_turns=60)
    both = compare(BOTS, SHORT, longer, 24, seed=1)
    assert both.before == result
    pairs = list(zip(both.before.rows(), both.after.rows(), strict=True))
    assert all((a["seed"], a["bot_0"]) == (b["seed"], b["bot_0"]) for a, b in pairs)
    (turns,) = [row for row in both.rows() if row["key"] == "turns"]
    assert turns["change"] == pytest.approx(sum(b["turns"] - a["turns"] for a, b in pairs) / 24)
    assert 0 < turns["low"] < turns["change"] < turns["high"]
    assert next(line for line in str(both).splitlines() if line.startswith("Turns")).endswith("*")
    assert json.loads(json.dumps(both.to_dict(), allow_nan=False))["changes"] == both.rows()


def test_an_edition_does_not_differ_from_itself():
    both = compare(BOTS, SHORT, SHORT, 6)
    assert {row["change"] for row in both.rows()} == {0}
    assert not any(line.endswith("*") for line in str(both).splitlines())


def test_a_skill_of_one_edition_alone_has_no_change():
    skills = [{"id": "new", "name": "Novel", "effect": "discount", "amount": 1}]
    other = nk.edition_from_dict({**nk.to_dict(SHORT), "skills": skills})
    both = compare(BOTS, SHORT, other, 3)
    (row,) = [row for row in both.rows() if row["key"] == "new"]
    assert (row["before"], row["change"]) == (None, None)
    assert "Novel" in str(both)


@pytest.mark.parametrize(
    "options",
    [
        {"games": 0},
        {"games": 2.0},
        {"games": True},
        {"workers": -1},
        {"workers": None},
        {"seed": None},
        {"edition": "mine.toml"},
        {"executor": object()},
        {"bots": greedy_bot},
        {"bots": {1: greedy_bot, 2: greedy_bot}},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_bad_argument_is_named(options):
    with pytest.raises(nk.SetupError, match=next(iter(options)).rstrip("s")):
        simulate(**{"bots": BOTS, **options})


@pytest.mark.parametrize("table", ["order", "", 0, ["bots"]])
def test_an_unknown_table_is_refused(result, table):
    with pytest.raises(ValueError, match="turn_order"):
        result.rows(table)


def test_the_table_of_games_is_the_default(result):
    assert result.rows() == result.rows(None) == result.rows("games")


@pytest.mark.parametrize("games", [2, 3])
def test_no_interval_holds_what_cannot_be(games):
    both = compare(BOTS, SHORT, edition(max_turns=10), games)
    rates = [row for row in both.rows() if row["table"] != "summary" or row["key"] == "truncated"]
    ends = [end for row in rates for end in (row["low"], row["high"]) if end is not None]
    assert (min(ends), max(ends)) == (-1, 1)
    assert both.before.rows("summary")[0]["low"] >= 0


def test_only_tables_and_plots_need_an_extra():
    script = """
import sys
sys.modules.update(dict.fromkeys(["pandas", "matplotlib", "numpy", "tqdm", "ipykernel"]))
from nookopoly.simulation import simulate
from tests.simulation.helpers import BOTS, SHORT
result = simulate(BOTS, 2, edition=SHORT)
print(result, result._repr_html_())
for call in (result.to_pandas, result.plot):
    try:
        call()
    except ImportError as error:
        print(error)
"""
    out = output(python("-c", script))
    assert out.startswith("2 games")
    for package in ("pandas", "matplotlib"):
        assert f"needs {package}, which is not installed" in out
