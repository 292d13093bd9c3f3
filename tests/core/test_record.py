"""A record gives any ply, undo and branching, however long it is."""

import copy
import gc
import pickle
from functools import cache

import pytest

import nookopoly as nk
from nookopoly import Move, Record
from tests.depth import sized
from tests.storage.helpers import endless_record, table, wander


@cache
def game():
    """A record, and its states as ``apply`` gives them."""
    record = wander(nk.new_game(3, seed=5), moves=200)
    states = [record.start]
    for move in record.moves:
        states.append(nk.apply(states[-1], move.action, dice=move.dice))
    return record, states


def test_a_record_takes_moves_or_bare_actions():
    roll = Move(nk.Roll(0), nk.Dice(1, "bug"))
    record = Record(table(), iter([roll, nk.Fly(0, 8)]))
    assert record.moves == (roll, Move(nk.Fly(0, 8), None))
    assert (record.start, len(record), record.state.players[0].position) == (table(), 2, 8)
    assert record == Record(table()).play(nk.Roll(0), dice=roll.dice).play(nk.Fly(0, 8))


def test_an_illegal_move_is_refused_with_its_index():
    with pytest.raises(nk.IllegalAction, match=r"^moves\[1\]: Wait for Ada") as caught:
        Record(table(), [Move(nk.Roll(0), nk.Dice(1, "bug")), nk.Fly(1, 8)])
    assert caught.value.code == "not_your_turn"
    with pytest.raises(nk.IllegalAction, match="Expected an action"):
        Record(table(), ["roll"])
    with pytest.raises(nk.IllegalAction, match="no face 7"):
        Record(table()).play(nk.Roll(0), dice=nk.Dice(7, "bug"))
    with pytest.raises(TypeError, match="Expected a GameState"):
        Record(nk.observe(table(), 0))


def test_it_gives_the_state_after_any_number_of_moves():
    record, states = game()
    assert [record.state_at(n) for n in range(201)] == states
    assert record.state == states[-1]


def test_replay_tells_what_each_move_did():
    record, states = game()
    steps = [
        (m, *nk.step(s, m.action, dice=m.dice)) for m, s in zip(record.moves, states, strict=False)
    ]
    assert [*record.replay()] == steps


@pytest.mark.parametrize("n", [0, 1, 63, 64, 65, 128, 199, 200])
def test_a_branch_is_the_first_moves_and_plays_on(n):
    record, states = game()
    branch = record.branch(n)
    assert (branch.moves, branch.state, len(branch)) == (record.moves[:n], states[n], n)
    assert branch == record.undo(200 - n) == Record(record.start, record.moves[:n])
    for move in record.moves[n:]:
        branch = branch.play(move.action, dice=move.dice)
    assert (branch, hash(branch)) == (record, hash(record))
    assert branch.state_at(130) == states[130]


def test_branches_do_not_disturb_each_other():
    trunk = Record(table())
    near, far = (trunk.play(nk.Roll(0), dice=nk.Dice(n, "bug")) for n in (2, 4))
    assert [r.state.players[0].position for r in (trunk, near, far)] == [3, 5, 7]
    assert near != far
    assert near.undo() == far.undo() == trunk


def test_records_that_end_alike_differ_by_their_moves():
    free = Record(table(), [nk.Roll(0)])
    ((_, _, (rolled, *_)),) = free.replay()
    forced = Record(table(), [Move(nk.Roll(0), rolled.dice)])
    assert free.state == forced.state
    assert free != forced
    assert free != free.moves


@pytest.mark.parametrize("method", [Record.state_at, Record.branch, Record.undo])
def test_a_number_of_moves_must_be_one_that_it_has(method):
    record, _ = game()
    for n in (-1, 201):
        with pytest.raises(IndexError, match=f"from 0 to 200, not {n}"):
            method(record, n)
    for n in (1.0, True, "1"):
        with pytest.raises(TypeError, match="The number of moves must be"):
            method(record, n)


def test_it_is_immutable():
    record, _ = game()
    for name in ("start", "moves", "state", "other"):
        with pytest.raises(AttributeError):
            setattr(record, name, None)
    assert copy.copy(record) is copy.deepcopy(record) is record


def test_a_notebook_shows_it_as_a_page():
    assert "Ada" in Record(table(), [nk.Roll(0)])._repr_html_()


def live_states():
    gc.collect()
    return sum(type(thing) is nk.GameState for thing in gc.get_objects())


def test_a_long_record_needs_no_recursion_and_few_states(tmp_path, monkeypatch):
    before, moves = live_states(), sized(50_000)
    record = endless_record(moves)
    assert live_states() - before < moves // 50
    assert repr(record).startswith(f"<Record of {moves} moves: 4 players, turn ")

    nk.save(record, tmp_path / "long.json")
    loaded = nk.load(tmp_path / "long.json")
    assert (loaded, hash(loaded), loaded.state) == (record, hash(record), record.state)
    assert pickle.loads(pickle.dumps(record)) == record
    assert sum(state.ply == n + 1 for n, (_, state, _) in enumerate(loaded.replay())) == moves

    applied = []
    monkeypatch.setattr(
        "nookopoly.core.record.apply", lambda *a, **k: applied.append(a) or nk.apply(*a, **k)
    )
    assert (record.state_at(7_337).ply, record.undo().state.ply) == (7_337, moves - 1)
    assert 0 < len(applied) < 2 * 64

    del record, loaded, applied[:]
    assert live_states() <= before
