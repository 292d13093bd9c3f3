"""Sharing games out, and interrupting them."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from types import SimpleNamespace

import pytest

import nookopoly as nk
from nookopoly.bots import BotError, SearchBot, greedy_bot, play_game, random_bot
from nookopoly.simulation import WorkerError, compare, simulate
from nookopoly.simulation.running.jobs import Job
from nookopoly.simulation.running.scheduling import FIRST_GUESS
from nookopoly.simulation.running.workers import Pool
from tests.simulation.helpers import BOTS, SHORT, crasher, edition, everything, output, python

MIXED = [greedy_bot, random_bot, SearchBot(20)]


@pytest.fixture(scope="module")
def alone():
    return simulate(MIXED, 12, edition=SHORT)


@pytest.fixture(scope="module")
def spawned():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.pool
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("workers", [3, "all"])
def test_any_number_of_workers_gives_the_same_results(alone, workers):
    before, handler = set(multiprocessing.active_children()), signal.getsignal(signal.SIGINT)
    assert everything(simulate(MIXED, 12, edition=SHORT, workers=workers)) == everything(alone)
    assert set(multiprocessing.active_children()) == before
    assert signal.getsignal(signal.SIGINT) is handler


@pytest.mark.pool
def test_spawned_processes_give_the_same_results_and_are_left_running(alone, spawned):
    assert simulate(MIXED, 12, edition=SHORT, executor=spawned) == alone
    assert compare(MIXED, SHORT, SHORT, 12, executor=spawned).after == alone


def test_threads_give_the_same_results_and_need_no_pickling(alone):
    bots = dict(zip(alone.bots, [lambda *args: greedy_bot(*args), *MIXED[1:]], strict=True))
    with ThreadPoolExecutor(2) as pool:
        inner = pool.submit(simulate, bots, 12, edition=SHORT, executor=pool)
        assert inner.result() == alone


def test_only_so_many_chunks_are_in_flight():
    class Stalled(Executor):
        """Finishes nothing until the window is full, and then reports Ctrl-C."""

        def __init__(self):
            self.futures = []

        def submit(self, *call):
            self.futures.append(Future())
            assert len(self.futures) <= 2 * FIRST_GUESS
            if len(self.futures) == 2 * FIRST_GUESS:
                self.futures[0].set_exception(KeyboardInterrupt())
            return self.futures[-1]

    executor = Stalled()
    result = simulate(BOTS, 10**9, executor=executor)
    assert all(future.cancelled() for future in executor.futures[1:])
    assert str(result).startswith("Interrupted after 0 of 1,000,000,000 games")
    assert result.to_dict()["summary"][0]["mean"] is None


@pytest.mark.pool
def test_a_bot_s_error_crosses_processes_and_says_how_to_repeat_it(spawned):
    with pytest.raises(BotError, match="Lost my way") as caught:
        simulate([crasher, crasher], 5, executor=spawned)
    error = caught.value
    assert f"seed={error.seed} and first_player=0" in error.__notes__[0]
    with pytest.raises(BotError) as again:
        play_game([crasher, crasher], seed=error.seed, first_player=0)
    assert str(again.value) == str(error)


def test_a_bot_that_cannot_be_pickled_is_named(spawned, monkeypatch):
    monkeypatch.setitem(sys.modules, "cloudpickle", None)
    with pytest.raises(nk.SetupError, match=r"'<lambda>' cannot be sent.*cloudpickle.*workers=1"):
        simulate([greedy_bot, lambda view, rng: view.actions[0]], 2, executor=spawned)


def test_a_notebook_s_function_needs_cloudpickle_for_spawned_processes():
    script = """
import multiprocessing, sys, nookopoly.simulation
sys.modules["cloudpickle"] = None
multiprocessing.set_start_method("spawn")
def my_bot(view, rng): return view.actions[0]
try:
    nookopoly.simulation.simulate([my_bot] * 2, 1, workers=2)
except nookopoly.SetupError as error:
    print(error)
"""
    assert output(python("-c", script)).startswith("The bot 'my_bot' cannot be sent")


def test_an_executor_gets_few_tasks_however_long_the_games_take(monkeypatch):
    tasks = []

    class Counting(ThreadPoolExecutor):
        def submit(self, task, start, stop):
            tasks.append(stop - start)
            return super().submit(task, start, stop)

    monkeypatch.setattr("nookopoly.simulation.running.scheduling.CHUNK_SECONDS", 1e6)
    with Counting(2) as pool:
        simulate(BOTS, 1000, edition=edition(max_turns=1), executor=pool)
    assert sum(tasks) == 1000
    assert len(tasks) < 120


def test_an_executor_of_unknown_size_comes_to_be_used_in_full():
    class Endless(Executor):
        """Has a new worker for each task, and finishes the oldest task when no more come."""

        def __init__(self):
            self.waiting, self.finished = [], 0

        def submit(self, task, start, stop):
            self.waiting.append((Future(), task(start, start + 1)._replace(worker=start)))
            future = self.waiting[-1][0]
            if len(self.waiting) == 100:
                future.set_exception(KeyboardInterrupt())
            elif len(self.waiting) == 2 * max(FIRST_GUESS, self.finished):
                oldest, chunk = self.waiting.pop(0)
                self.finished += 1
                oldest.set_result(chunk)
            return future

    assert simulate(BOTS, 10**9, edition=edition(max_turns=1), executor=Endless()).games == 50


def fatal(view, rng):
    if view.ply == 0 and rng.random() < 0.1:
        os._exit(7)
    return view.actions[0]


@pytest.mark.pool
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_worker_s_death_names_a_game_that_kills(monkeypatch):
    with pytest.raises(WorkerError, match=r"exit code 7\. This was game") as caught:
        simulate([fatal] * 2, 200, edition=SHORT, workers=2)
    assert isinstance(caught.value, BrokenProcessPool)
    assert isinstance(caught.value, nk.NookopolyError)
    seed = int(str(caught.value).partition("seed=")[2].split()[0])
    with monkeypatch.context() as patch:
        patch.setattr(os, "_exit", sys.exit)
        with pytest.raises(BotError, match="SystemExit: 7"):
            play_game([fatal] * 2, seed=seed, edition=SHORT, first_player=0)
    with ProcessPoolExecutor(1) as pool, pytest.raises(WorkerError, match="one of the games"):
        simulate([fatal] * 2, 200, edition=SHORT, executor=pool)


class Stuck:
    """Blocks in the first process that asks it, and raises in the other."""

    def __init__(self, mark, deaf):
        self.mark, self.deaf = mark, deaf

    def __call__(self, view, rng):
        if self.deaf:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.mark.mkdir()
        threading.Event().wait()


@pytest.mark.pool
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("deaf", [pytest.param(False, marks=pytest.mark.posix), True])
def test_an_error_does_not_wait_for_a_blocked_bot(tmp_path, monkeypatch, deaf):
    monkeypatch.setattr(
        "nookopoly.simulation.running.scheduling.PATIENCE_SECONDS", 0.2 if deaf else 1e6
    )
    before = set(multiprocessing.active_children())
    with pytest.raises(BotError, match="FileExistsError"):
        simulate([Stuck(tmp_path / "mark", deaf)] * 2, 10, workers=2)
    assert set(multiprocessing.active_children()) == before


@pytest.mark.posix
def test_later_processes_of_a_fork_server_hear_ctrl_c():
    script = """
import multiprocessing, signal
from nookopoly.simulation import simulate
from tests.simulation.helpers import BOTS, SHORT
multiprocessing.set_start_method("forkserver")
simulate(BOTS, 2, edition=SHORT, workers=2)
with multiprocessing.Pool(1) as pool:
    print(pool.apply(signal.pthread_sigmask, (signal.SIG_BLOCK, ())))
"""
    assert output(python("-c", script)) == "set()\n"


def test_a_pool_on_windows_has_at_most_61_workers(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("nookopoly.simulation.running.workers.sys", SimpleNamespace(platform="win32"))
        with Pool(Job(bots=(), names=(), policies=(), variants=(), players=2, seed=0), 100) as pool:
            assert pool.size == 61


def test_an_interrupt_keeps_the_games_that_are_finished_in_both_editions():
    other, starts = edition("Other", max_turns=9), []

    def impatient(view, rng):
        starts.extend([view] * (view.ply == 0))
        if len(starts) == 8:  # the fourth game, in its second edition
            raise KeyboardInterrupt
        return random_bot(view, rng)

    cut = compare({"a": impatient, "b": impatient}, SHORT, other, 100)
    whole = compare({"a": random_bot, "b": random_bot}, SHORT, other, 3)
    assert (cut.interrupted, whole.interrupted) == (True, False)
    assert str(cut).startswith("Interrupted after 3 of 100 games")
    for table in ("games", "landings"):
        assert cut.before.rows(table) == whole.before.rows(table)
        assert cut.after.rows(table) == whole.after.rows(table)


@pytest.mark.posix
@pytest.mark.parametrize(
    ("method", "workers", "send"),
    [("spawn", 1, "killpg"), ("spawn", 2, "killpg"), ("fork", 2, "kill")],
    ids=["alone", "terminal", "parent only"],
)
def test_ctrl_c_keeps_the_finished_games_even_of_a_bot_that_hangs(method, workers, send):
    with python(Path(__file__).with_name("interruptible.py"), method, workers) as process:
        stuck = [process.stdout.readline() for _ in range(workers)]
        getattr(os, send)(process.pid, signal.SIGINT)
        assert output(process).startswith(f"Interrupted after {5 * workers} of 1,000,000,000")
    assert stuck == ["stuck\n"] * workers
