"""Games between bots under a house."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import nookopoly as nk
from nookopoly.bots import play_game
from nookopoly.hosting import Table
from nookopoly.simulation import compare, compare_bots, simulate, sweep, tournament
from tests.helpers import fickle

SHORT = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 12}})
PAIR = ["greedy"] * 2


def bonus(state, events):
    if any(type(event) is nk.LastCallStarted for event in events):
        yield nk.Adjust(1, miles=1000, counters={"=bonus": 1}, why="=1+1")


def refund(state, events):
    """Gives back each token that is sold, so that a greedy bot would sell for ever."""
    for event in events:
        if type(event) is nk.TokenSold:
            yield nk.Adjust(event.player, gain=[event.token.kind])


def test_play_game_calls_a_house_just_as_a_table_does():
    def scribe(state, events):
        yield nk.Adjust(counters={"events": len(events)})
        yield from fickle(state, events)

    record = play_game(PAIR, seed=3, house=scribe)
    table = Table(nk.Record(record.start), dict(enumerate(PAIR)), house=scribe)
    assert table.advance().record == record == nk.Record(record.start, record.moves)


def test_a_house_cannot_keep_a_turn_going_and_the_error_says_how_to_repeat_it():
    for play, note in (play_game, "seed=1"), (simulate, "the house, seed="):
        with pytest.raises(nk.HouseError, match=r"Sell of .*'refund' passed the") as caught:
            play([lambda view, rng: view.actions[0]] * 2, seed=1, house=refund)
        assert note in caught.value.__notes__[0]
    with pytest.raises(nk.SetupError, match="house must be a function"):
        simulate(PAIR, house="refund")


def test_a_simulation_plays_by_it_and_says_so():
    result = simulate(PAIR, 4, edition=SHORT, house=bonus, keep=["events", "turns"])
    assert [row["win_rate"] for row in result.rows("turn_order")] == [0, 1]
    assert (result.engine.name, result.to_dict()["house"]) == ("python", "bonus")
    assert "house 'bonus'" in str(result)
    record = simulate(PAIR, 4, edition=SHORT, house=bonus).record(3)
    seed = result.rows()[3]["seed"]
    assert record == result.record(3)
    assert record == play_game(PAIR, seed=seed, edition=SHORT, first_player=0, house=bonus)
    row = [row for row in result.rows("events") if row["event"] == "Adjusted"][3]
    assert (row["why"], row["counters_=bonus"]) == ("=1+1", 1)
    assert record.moves[row["ply"]].by_house
    assert len(result.rows("turns")) == 4 * 12 * 2


def test_a_pickle_leaves_it_behind_and_never_repeats_a_game_without_it():
    result = pickle.loads(pickle.dumps(simulate(PAIR, 1, edition=SHORT, house=lambda *_: ())))
    assert "house '<lambda>'" in str(result)
    with pytest.raises(nk.NookopolyError, match="a pickle does not hold their house"):
        result.record(0)


@pytest.mark.pool
def test_every_experiment_and_every_worker_has_it():
    rivals, options = ["greedy", "random"], {"games": 2, "house": bonus}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = [simulate(PAIR, edition=SHORT, executor=pool, **options)]
    results += [
        compare(PAIR, SHORT, SHORT, **options).after,
        compare_bots(*rivals, against=["random"], edition=SHORT, **options).before,
        *sweep(PAIR, {"rules.jail_fee": [1]}, edition=SHORT, **options).simulations,
        tournament(rivals, players=2, edition=SHORT, **options),
    ]
    assert all(row["score_1"] > 900 for result in results for row in result.rows("games"))
