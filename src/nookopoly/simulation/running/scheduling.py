"""Sharing games out in chunks, and gathering them until all are played, an error or Ctrl-C."""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, Final

from nookopoly.simulation.running.counting import Totals, added, nothing
from nookopoly.simulation.running.games import Chunk, compile_ahead, play_chunk
from nookopoly.simulation.running.jobs import GameRow, Job
from nookopoly.simulation.running.pickling import JobCall
from nookopoly.simulation.running.workers import Pool, WorkerError

CHUNK_SECONDS: Final = 0.3
"""Long enough that sending a chunk costs next to nothing, and short enough for a lively bar."""
FIRST_GUESS: Final = 8
"""The workers that an executor is taken to have, until more of them have answered."""
LAST_GUESS: Final = 128
GRACE_SECONDS: Final = 1.0
"""How long an interrupt waits for chunks that are under way on the caller's executor."""
PATIENCE_SECONDS: Final = 4.0
"""How long our own workers have to hand in their games. Only a blocked bot needs so long."""


class Schedule:
    """The games of a job, as they come in. The sizes of chunks never show in the results."""

    def __init__(self, job: Job, games: int, count: Callable[[int], object]) -> None:
        self._job, self._games, self._count = job, games, count
        self._started = 0
        self._size = 1
        self._outcomes: list[tuple[GameRow, ...]] = []
        # Both change in one assignment, so that an interrupt cannot set them apart.
        self._kept = 0, [nothing(variant.edition) for variant in job.variants]
        self._stopped = False
        self._workers: set[object] = set()
        self._pending: dict[Future[Chunk], range] = {}
        self._done: SimpleQueue[Future[Chunk]] = SimpleQueue()

    def results(self) -> tuple[list[tuple[GameRow, ...]], list[Totals]]:
        """The outcomes in order, and the counts in each variant."""
        count, totals = self._kept
        return sorted(self._outcomes[:count]), totals

    def play(self, workers: int, executor: Executor | None) -> None:
        """Play until done or interrupted."""
        with suppress(KeyboardInterrupt):
            if executor is not None:
                task: Any = JobCall(self._job, by_value=True)
                if isinstance(executor, ProcessPoolExecutor):
                    task = JobCall(self._job).parcel
                with self._noting_interrupt():
                    self._share(partial(executor.submit, task), workers if workers > 1 else None)
                    self._collect(GRACE_SECONDS)
            elif workers > 1:
                compile_ahead(self._job)
                with Pool(self._job, min(workers, self._games)) as pool, self._noting_interrupt():
                    try:
                        self._share(pool.submit, pool.size)
                    finally:
                        pool.interrupt()
                        self._collect(PATIENCE_SECONDS)
            else:
                while self._has_more():
                    self._keep(play_chunk(self._job, *self._next_chunk(1)))

    def _has_more(self) -> bool:
        return self._started < self._games and not self._stopped

    def _next_chunk(self, shares: int) -> tuple[int, int]:
        """Chunks shrink toward the end, so that all workers finish together."""
        start = self._started
        self._started += max(min(self._size, (self._games - start) // shares), 1)
        return start, self._started

    def _keep(self, chunk: Chunk) -> None:
        self._outcomes += chunk.outcomes
        totals = [added(pair) for pair in zip(self._kept[1], chunk.totals, strict=True)]
        self._kept = len(self._outcomes), totals
        self._stopped |= chunk.interrupted
        self._size = int(CHUNK_SECONDS * len(chunk.outcomes) / max(chunk.seconds, 1e-4))
        if len(self._workers) < LAST_GUESS:
            self._workers.add(chunk.worker)
        self._count(len(chunk.outcomes))

    def _share(self, submit: Callable[[int, int], "Future[Chunk]"], workers: int | None) -> None:
        """Keep two chunks in flight for each worker, so that none waits for the next."""
        try:
            while self._has_more() or (self._pending and not self._stopped):
                window = 2 * max(workers or FIRST_GUESS, len(self._workers))
                if self._has_more() and len(self._pending) < window:
                    games = self._next_chunk(window)
                    self._pending[future := submit(*games)] = range(*games)
                    future.add_done_callback(self._done.put)
                else:
                    self._gather()
        except WorkerError:
            raise
        except BrokenExecutor as error:  # from submit
            if not self._pending:  # It was broken before it was given to us.
                raise
            if not self._stopped:  # Ctrl-C can break a worker that is starting.
                raise self._death(error, *self._pending.values()) from error
        finally:
            self._stopped = True
            for future in self._pending:
                future.cancel()

    def _gather(self) -> None:
        try:
            future = self._done.get(timeout=0.1)
        except Empty:
            return
        games = self._pending.pop(future)
        if self._stopped and (future.cancelled() or future.exception()):
            return  # Ctrl-C can break others' workers, and of several errors the first is told.
        error = future.exception()
        if isinstance(error, KeyboardInterrupt):
            self._stopped = True
        elif isinstance(error, BrokenExecutor):
            raise self._death(error, games, *self._pending.values()) from error
        elif error is not None and type(error).__name__ == "KilledWorker":  # Dask's
            raise self._death(error, games) from error
        else:
            self._keep(future.result())

    def _collect(self, seconds: float) -> None:
        """After a stop, take in what comes in time."""
        deadline = monotonic() + seconds
        while self._pending and (monotonic() < deadline or not self._done.empty()):
            self._gather()

    def _death(self, error: BaseException, *chunks: range) -> WorkerError:
        first, last = min([c.start for c in chunks]), max([c.stop for c in chunks]) - 1
        return WorkerError(
            f"A worker process died in one of the games {first} to {last}, with seed="
            f"{self._job.seed} ({type(error).__name__}). If a bot is the cause, workers=2 without "
            "an executor names the game."
        )

    @contextmanager
    def _noting_interrupt(self) -> Iterator[None]:
        """Only note the first Ctrl-C: raised inside an executor, it could leave a lock held."""
        usual = signal.default_int_handler
        is_main = threading.current_thread() is threading.main_thread()
        if not is_main or signal.getsignal(signal.SIGINT) is not usual:
            yield
            return

        def note(*_: object) -> None:
            self._stopped = True
            signal.signal(signal.SIGINT, usual)

        signal.signal(signal.SIGINT, note)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)
