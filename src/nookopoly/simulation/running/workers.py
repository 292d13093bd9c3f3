"""Worker processes of our own: starting them, stopping them, and explaining their death."""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, Final

from nookopoly.errors import NookopolyError
from nookopoly.simulation.running.games import Chunk, play_chunk
from nookopoly.simulation.running.jobs import Job
from nookopoly.simulation.running.pickling import JobCall, Parcel

WINDOWS_WORKERS: Final = 61
"""The most that a process pool may have there."""


class WorkerError(NookopolyError, BrokenProcessPool):
    """A worker process died. The message names its game, or the games that it may have played."""


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool(AbstractContextManager["Pool"]):
    """Processes that play one job. Leaving it kills any that has not handed in its games."""

    def __init__(self, job: Job, workers: int) -> None:
        self.size = min(workers, WINDOWS_WORKERS) if sys.platform == "win32" else workers
        self._job = job
        self._context: Any = multiprocessing.get_context()
        self._method = self._context.get_start_method()
        task = JobCall(job) if self._method == "fork" else JobCall(job).parcel
        self._processes: list[BaseProcess] = []
        self._unfinished: set[Future[Chunk]] = set()
        self._games = self._context.RawArray("q", [-1] * self.size)  # what each is playing
        self._listener, self._alarm = self._context.Pipe(duplex=False)
        context: Any = copy(self._context)
        context.Process = self._new_process  # An executor does not tell which its processes are.
        setup = (task, self._listener, self._games)
        self._executor = ProcessPoolExecutor(self.size, context, _start_worker, setup)

    def submit(self, start: int, stop: int) -> "Future[Chunk]":
        # A fork server would pass the hold on to all the processes that the user starts later.
        with _interrupts_held(self._method != "forkserver"):
            future = self._executor.submit(_play, start, stop)
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        return future

    def interrupt(self) -> None:
        """Make the workers hand in what they have finished."""
        self._alarm.send_bytes(b"stop")

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._unfinished:
            for process in self._processes:
                if process.is_alive():
                    process.kill()
        with self._listener, self._alarm:
            self._executor.shutdown()
        if isinstance(error, WorkerError):
            # The pool itself ends the others.
            endings = [process.exitcode for process in self._processes]
            for code, game in zip(endings, self._games, strict=False):
                if code != -signal.SIGTERM and game >= 0:
                    death = f"A worker process died, with exit code {code}."
                    raise WorkerError(f"{death} {self._job.whereabouts(game)}") from None

    def _new_process(self, **options: Any) -> BaseProcess:
        name = f"nookopoly-{len(self._processes)}"
        self._processes.append(self._context.Process(name=name, **options))
        return self._processes[-1]


@contextmanager
def _interrupts_held(wanted: bool) -> Iterator[None]:
    """Hold Ctrl-C back. A worker that starts meanwhile inherits this, and so can start in peace."""
    if not wanted or not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The state of a worker process.
_task: JobCall | Parcel
_announce: Callable[[int], None]
_playing = False
_stopping = False


def _start_worker(task: JobCall | Parcel, listener: Any, games: Any) -> None:
    global _task, _announce
    place = int(multiprocessing.current_process().name.rpartition("-")[2])
    _task, _announce = task, lambda game: games.__setitem__(place, game)
    signal.signal(signal.SIGINT, _stop_playing)
    threading.Thread(target=_watch, args=(listener,), daemon=True).start()
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _play(start: int, stop: int) -> Chunk:
    global _playing
    try:
        _playing = True
        if _stopping:
            raise KeyboardInterrupt
        return play_chunk(_task.job, start, stop, _announce)
    finally:
        _playing = False
        _announce(-1)


def _stop_playing(*_: object) -> None:
    """Break off the game in hand, once. An idle worker lives on, for the pool to shut down."""
    global _stopping
    first, _stopping = not _stopping, True
    if first and _playing:
        raise KeyboardInterrupt


def _watch(listener: Any) -> None:
    """Pass on the parent's word to stop, and do not outlive the parent."""
    parent, main = multiprocessing.parent_process(), threading.main_thread().ident
    assert parent is not None
    assert main is not None
    wait([listener, parent.sentinel])
    if hasattr(signal, "pthread_kill"):
        signal.pthread_kill(main, signal.SIGINT)  # A real signal also ends a sleep or a wait.
    else:
        _thread.interrupt_main()
    parent.join()
    os._exit(1)
