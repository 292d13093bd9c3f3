"""Worker processes: getting a job to them, and stopping them cleanly."""

import _thread
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing.connection import wait
from typing import Any

from attrs import frozen

from nookopoly.errors import SetupError
from nookopoly.simulation.games import Batch, Job, play_batch

_ADVICE = (
    "Define it with def or class at the top level of a module that they can import, or use "
    "workers=1."
)


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@frozen
class Parcel:
    """A job that is pickled once, and unpickled where a failure can be explained.

    A process pool that fails to unpickle a task only says that a worker died.
    """

    names: tuple[str, ...]
    bots: tuple[bytes, ...]
    rest: bytes

    @classmethod
    def of(cls, job: Job) -> "Parcel":
        bots = [_carry(pickle.dumps, *pair) for pair in zip(job.bots, job.names, strict=True)]
        return cls(job.names, tuple(bots), pickle.dumps((job.editions, job.seed)))

    def __call__(self, start: int, stop: int) -> Batch:
        global _playing
        try:
            _playing = True
            if _stopping:
                raise KeyboardInterrupt
            return play_batch(_unpack(self), start, stop)
        finally:
            _playing = False


@lru_cache(maxsize=1)
def _unpack(parcel: Parcel) -> Job:
    bots = [_carry(pickle.loads, *pair) for pair in zip(parcel.bots, parcel.names, strict=True)]
    return Job(tuple(bots), parcel.names, *pickle.loads(parcel.rest))


def _carry(convert: Callable[[Any], Any], bot: object, name: str) -> Any:
    try:
        return convert(bot)
    except Exception as error:
        raise SetupError(
            f"The bot {name!r} cannot be sent to worker processes ({error}). {_ADVICE}"
        ) from error


@contextmanager
def own_pool(workers: int) -> Iterator[tuple[ProcessPoolExecutor, Callable[[], None]]]:
    """A process pool, and a function that makes its workers hand in what they have finished."""
    listener, alarm = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(listener,))
    with listener, alarm, pool:
        try:
            yield pool, lambda: alarm.send_bytes(b"stop")
        finally:
            alarm.send_bytes(b"stop")


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Hold Ctrl-C back. A worker that starts meanwhile inherits this, and so can start in peace."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The state of a worker process.
_playing = False
_stopping = False


def _start_worker(listener: Any) -> None:
    signal.signal(signal.SIGINT, _stop_playing)
    threading.Thread(target=_watch, args=(listener,), daemon=True).start()
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _stop_playing(*_: object) -> None:
    """Break off the game in hand, once. An idle worker lives on, for the pool to shut down."""
    global _stopping
    first, _stopping = not _stopping, True
    if first and _playing:
        raise KeyboardInterrupt


def _watch(listener: Any) -> None:
    """Pass on the parent's word to stop, and do not outlive the parent."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([listener, parent.sentinel])
    _thread.interrupt_main()
    parent.join()
    os._exit(1)
