"""No copy, thread, size or platform leads a batch's memory astray."""

import copy
import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import cloudpickle
import numpy as np
import pyspiel
import pytest

import nookopoly as nk
from nookopoly.adapters import gymnasium, openspiel, pettingzoo, vector  # noqa: F401 (registers)
from nookopoly.analysis import win_chances
from nookopoly.batch import Batch, memory
from nookopoly.bots import ExpertBot, play_game
from nookopoly.simulation import simulate
from tests.extras.batch.test_batch import INTERPRETED, SHORT, either_rules, states_of


def out_of_band(batch, wrap):
    buffers = []
    data = pickle.dumps(batch, 5, buffer_callback=buffers.append)
    return pickle.loads(data, buffers=map(wrap, buffers))


COPIES = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    **{f"protocol {n}": lambda b, n=n: pickle.loads(pickle.dumps(b, n)) for n in range(6)},
    "cloudpickle": lambda batch: pickle.loads(cloudpickle.dumps(batch)),
    "shared buffers": lambda batch: out_of_band(batch, lambda buffer: buffer),
    "read-only buffers": lambda batch: out_of_band(batch, bytes),
}


def played(batch, steps=30):
    for _ in range(steps):
        batch.step(batch.masks.argmax(1))
    return batch.final_scores.tolist(), batch.play_out("random").plies.tolist(), states_of(batch)


@either_rules
@pytest.mark.parametrize("way", COPIES)
def test_a_copy_has_games_of_its_own_and_goes_on_alike(way, edition):
    batch = Batch(3, seed=1, edition=edition)
    batch.step(batch.masks.argmax(1))
    before, twin = states_of(batch), COPIES[way](batch)
    ended = played(twin)
    assert states_of(batch) == before
    assert played(batch) == ended


def test_what_a_user_hangs_on_a_batch_is_copied_as_anything_else():
    batch = Batch(2)
    batch.owner, batch.policy = {"batch": batch}, lambda: 7
    for twin in copy.deepcopy(batch), COPIES["cloudpickle"](batch):
        assert (twin.owner["batch"], twin.policy()) == (twin, 7)


@pytest.mark.parametrize("way", ["copy", "deepcopy", "cloudpickle"])
def test_a_copy_of_the_vector_environment_has_games_of_its_own(way):
    games = vector.env(2, opponents=lambda _, masks: masks.argmax(1))
    actions = games.reset(seed=[1, 2])[1]["action_mask"].argmax(1)
    seen = COPIES[way](games).step(actions)[0]
    assert games.step(actions)[0].tolist() == seen.tolist()


@pytest.mark.posix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_process_forked_in_the_middle_of_a_call_is_refused_and_does_not_sleep(monkeypatch):
    batch, inside, forked = Batch(2), threading.Event(), threading.Event()
    monkeypatch.setattr(batch, "_deal", lambda _: (inside.set(), forked.wait()))

    def child():
        with pytest.raises(nk.SetupError, match="forked"):
            batch.state(0)

    with ThreadPoolExecutor(1) as pool:
        pool.submit(batch.reset)
        inside.wait()
        process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
        process.start()
        forked.set()
    process.join(60)
    assert process.exitcode == 0


def test_a_compiled_batch_names_the_extra_where_it_cannot_be_unpickled(request):
    data = pickle.dumps(Batch(2))
    request.getfixturevalue("without_fast")
    with pytest.raises(nk.SetupError, match=r"\[fast\]"):
        pickle.loads(data)


@either_rules
def test_of_two_threads_with_the_same_roll_the_second_is_refused(edition, monkeypatch):
    batch, meeting = Batch(2, seed=1, edition=edition), threading.Barrier(2)
    roll, checked = batch.masks.argmax(1), batch._checked

    def check_and_wait(*arguments):
        actions = checked(*arguments)
        with suppress(threading.BrokenBarrierError):
            meeting.wait(0.2)  # Only two that got past the check together could meet here.
        return actions

    monkeypatch.setattr(batch, "_checked", check_and_wait)
    with ThreadPoolExecutor(2) as pool:
        errors = [job.exception() for job in [pool.submit(batch.step, roll) for _ in range(2)]]
    assert {*map(type, errors)} == {type(None), nk.IllegalAction}
    assert [state.ply for state in states_of(batch)] == [1, 1]


@either_rules
def test_a_batch_too_large_for_memory_is_refused_by_name(edition, monkeypatch):
    with pytest.raises(nk.SetupError, match=r"size 2,000,000,000 needs [\d,.]+ GB"):
        Batch(2_000_000_000, edition=edition)
    monkeypatch.setattr(memory, "_installed", lambda: 10**6)  # though the system would promise it
    with pytest.raises(nk.SetupError, match="size 1,000 needs"):
        vector.env(1000, edition=edition)


def test_all_works_where_numpys_integers_have_32_bits(monkeypatch):
    """As with NumPy 1 on Windows."""

    def results():
        games = vector.env(3, opponents="greedy")
        games.reset(seed=[1, 2, 3])
        simulated = simulate(["greedy"] * 2, 2, edition=SHORT)
        return [
            Batch(3, seed=0).seeds.tolist(),
            played(Batch(3, seed=0, edition=SHORT)),
            played(Batch(3, seed=0, edition=INTERPRETED)),
            games.step(games.action_masks().argmax(1))[0].tolist(),
            win_chances(nk.new_game(2, seed=0), effort=0.01),
            (simulated, simulated.record(0)),
            play_game([ExpertBot(500), "greedy"], seed=0),
        ]

    def narrowed(make, place_of_type):
        def made(*given, **options):
            array = make(*given, **options)
            is_typed = len(given) > place_of_type or "dtype" in options
            is_ours = sys._getframe(1).f_globals["__name__"].startswith("nookopoly")
            is_default = is_ours and not is_typed and array.dtype == np.int64
            fits = is_default and (abs(array) < 2**31).all()  # Larger values get 64 bits there too.
            return array.astype(np.int32) if fits else array

        return made

    expected = results()
    for name, place in {"arange": 3, "full": 2, "array": 1}.items():
        monkeypatch.setattr(np, name, narrowed(getattr(np, name), place))
    assert results() == expected


def test_every_batch_and_environment_names_its_engine():
    assert Batch(1).engine.name == vector.env().engine.name == "compiled"
    assert "a tie-break" in vector.env(edition=INTERPRETED).engine.reason
    singles = gymnasium.env().unwrapped, pettingzoo.env(), pyspiel.load_game("nookopoly")
    assert [each.engine.name for each in singles] == ["python"] * 3
