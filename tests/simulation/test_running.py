"""Sharing games out, and interrupting them."""

import multiprocessing
import os
import signal
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.bots import BotError, SearchBot, greedy_bot, play_game, random_bot
from nookopoly.simulation import compare, simulate
from nookopoly.simulation.running import WINDOW
from tests.simulation.helpers import BOTS, SHORT, crasher, edition, everything, output, python

MIXED = [greedy_bot, random_bot, SearchBot(20)]


@pytest.fixture(scope="module")
def alone():
    return simulate(MIXED, 12, edition=SHORT)


@pytest.fixture(scope="module")
def spawned():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("workers", [3, "all"])
def test_any_number_of_workers_gives_the_same_results(alone, workers):
    before, handler = set(multiprocessing.active_children()), signal.getsignal(signal.SIGINT)
    assert everything(simulate(MIXED, 12, edition=SHORT, workers=workers)) == everything(alone)
    assert set(multiprocessing.active_children()) == before
    assert signal.getsignal(signal.SIGINT) is handler


def test_spawned_processes_give_the_same_results_and_are_left_running(alone, spawned):
    assert simulate(MIXED, 12, edition=SHORT, executor=spawned) == alone
    assert compare(MIXED, SHORT, SHORT, 12, executor=spawned).after == alone


def test_threads_give_the_same_results_and_need_no_pickling(alone):
    bots = dict(zip(alone.bots, [lambda *args: greedy_bot(*args), *MIXED[1:]], strict=True))
    with ThreadPoolExecutor(2) as pool:
        inner = pool.submit(simulate, bots, 12, edition=SHORT, executor=pool)
        assert inner.result() == alone


def test_only_so_many_batches_are_in_flight():
    class Stalled(Executor):
        """Finishes nothing until the window is full, and then reports Ctrl-C."""

        def __init__(self):
            self.futures = []

        def submit(self, *call):
            self.futures.append(Future())
            assert len(self.futures) <= WINDOW
            if len(self.futures) == WINDOW:
                self.futures[0].set_exception(KeyboardInterrupt())
            return self.futures[-1]

    executor = Stalled()
    result = simulate(BOTS, 10**9, executor=executor)
    assert all(future.cancelled() for future in executor.futures[1:])
    assert str(result).startswith("Interrupted after 0 of 1,000,000,000 games")
    assert result.to_dict()["summary"][0]["mean"] is None


def test_a_bot_s_error_crosses_processes_and_says_how_to_repeat_it(spawned):
    with pytest.raises(BotError, match="Lost my way") as caught:
        simulate([crasher, crasher], 5, executor=spawned)
    error = caught.value
    assert f"seed={error.seed} and first_player=0" in error.__notes__[0]
    with pytest.raises(BotError) as again:
        play_game([crasher, crasher], seed=error.seed, first_player=0)
    assert str(again.value) == str(error)


def test_a_lambda_cannot_go_to_processes(spawned):
    for options in ({"workers": 2}, {"executor": spawned}):
        with pytest.raises(nk.SetupError, match=r"'<lambda>' cannot be sent.*workers=1"):
            simulate([greedy_bot, lambda view, rng: view.actions[0]], 2, **options)


def test_a_notebook_s_function_cannot_go_to_spawned_processes():
    script = """
import multiprocessing, nookopoly.simulation
multiprocessing.set_start_method("spawn")
def my_bot(view, rng): return view.actions[0]
try:
    nookopoly.simulation.simulate([my_bot] * 2, 1, workers=2)
except nookopoly.SetupError as error:
    print(error)
"""
    assert output(python("-c", script)).startswith("The bot 'my_bot' cannot be sent")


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


@pytest.mark.parametrize(
    ("method", "workers", "send"),
    [("spawn", 1, os.killpg), ("spawn", 2, os.killpg), ("fork", 2, os.kill)],
    ids=["alone", "terminal", "parent only"],
)
def test_ctrl_c_keeps_the_finished_games_even_of_a_bot_that_hangs(method, workers, send):
    with python(Path(__file__).with_name("interruptible.py"), method, workers) as process:
        stuck = [process.stdout.readline() for _ in range(workers)]
        send(process.pid, signal.SIGINT)
        assert output(process).startswith(f"Interrupted after {5 * workers} of 1,000,000,000")
    assert stuck == ["stuck\n"] * workers
