"""Sharing games out in batches, and gathering them until all are played or Ctrl-C."""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Final

from nookopoly.simulation.games import Batch, Job, Outcome, added, play_batch
from nookopoly.simulation.workers import Parcel, interrupts_held, own_pool

BATCH_SECONDS: Final = 0.2
"""Long enough that sending a batch costs next to nothing, and short enough for a lively bar."""
WINDOW: Final = 256
"""Batches in flight on an executor of unknown size."""
GRACE_SECONDS: Final = 1.0
"""How long an interrupt waits for batches that are under way on the caller's executor."""


class Run:
    """The games of a job, as they come in. The sizes of batches never show in the results."""

    def __init__(self, job: Job, games: int, count: Callable[[int], object]) -> None:
        self._job, self._games, self._count = job, games, count
        self._started = 0
        self._size = 1
        self._outcomes: list[tuple[Outcome, ...]] = []
        # Both change in one assignment, so that an interrupt cannot set them apart.
        self._kept = 0, [[0] * len(edition.spaces) for edition in job.editions]
        self._stopped = False

    def results(self) -> tuple[list[tuple[Outcome, ...]], list[list[int]]]:
        """The outcomes in order, and the landings in each edition."""
        count, landings = self._kept
        return sorted(self._outcomes[:count]), landings

    def play(self, workers: int, executor: Executor | None) -> None:
        """Play until done or interrupted."""
        with suppress(KeyboardInterrupt):
            if executor is not None:
                # Others, such as Dask's, have their own ways to carry a function, or need none.
                pickles = isinstance(executor, ProcessPoolExecutor)
                task = Parcel.of(self._job) if pickles else partial(play_batch, self._job)
                self._share(executor.submit, task, max(WINDOW, 2 * workers))
            elif workers > 1:
                parcel = Parcel.of(self._job)
                with own_pool(min(workers, self._games)) as (pool, stop):
                    self._share(interrupts_held()(pool.submit), parcel, 2 * workers, stop)
            else:
                while self._has_more():
                    self._keep(play_batch(self._job, *self._next_batch(1)))

    def _has_more(self) -> bool:
        return self._started < self._games and not self._stopped

    def _next_batch(self, window: int) -> tuple[int, int]:
        """Batches shrink toward the end, so that all workers finish together."""
        start = self._started
        self._started += max(min(self._size, (self._games - start) // window), 1)
        return start, self._started

    def _keep(self, batch: Batch) -> None:
        self._outcomes += batch.outcomes
        landings = [added(pair) for pair in zip(self._kept[1], batch.landings, strict=True)]
        self._kept = len(self._outcomes), landings
        self._stopped |= batch.interrupted
        self._size = int(BATCH_SECONDS * len(batch.outcomes) / max(batch.seconds, 1e-4))
        self._count(len(batch.outcomes))

    def _share(
        self,
        submit: Callable[..., "Future[Batch]"],
        task: Callable[[int, int], Batch],
        window: int,
        stop_workers: Callable[[], None] | None = None,
    ) -> None:
        pending: set[Future[Batch]] = set()
        done: SimpleQueue[Future[Batch]] = SimpleQueue()

        def gather() -> None:
            try:
                future = done.get(timeout=0.1)
            except Empty:
                return
            pending.discard(future)
            if isinstance(future.exception(), KeyboardInterrupt):
                self._stopped = True
            elif not (self._stopped and future.exception()):  # Ctrl-C can break others' workers
                self._keep(future.result())

        with self._noting_interrupt():
            try:
                while self._has_more() or (pending and not self._stopped):
                    if self._has_more() and len(pending) < window:
                        pending.add(future := submit(task, *self._next_batch(window)))
                        future.add_done_callback(done.put)
                    else:
                        gather()
            finally:
                for future in pending:
                    future.cancel()
            if stop_workers:  # Our own then hand in at once, so all are waited for.
                stop_workers()
            deadline = monotonic() + (inf if stop_workers else GRACE_SECONDS)
            while pending and (monotonic() < deadline or not done.empty()):
                with suppress(CancelledError):
                    gather()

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
