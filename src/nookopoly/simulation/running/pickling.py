"""Getting a job to another process."""

import pickle
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from importlib import import_module
from typing import Any

from attrs import evolve, frozen

from nookopoly.errors import SetupError
from nookopoly.simulation.running.games import Chunk, play_chunk
from nookopoly.simulation.running.jobs import Job


class JobCall:
    """A job to call with the first game and the one after the last. It travels as a parcel.

    :param by_value: Whether to try cloudpickle first, as the executors of clusters do.
    """

    __name__ = "nookopoly"  # for an executor's dashboard

    def __init__(self, job: Job, *, by_value: bool = False) -> None:
        self.job, self._by_value = job, by_value

    def __call__(self, start: int, stop: int) -> Chunk:
        return play_chunk(self.job, start, stop)

    @cached_property
    def parcel(self) -> "Parcel":
        picklers = [pickle.dumps]
        with suppress(ImportError):
            picklers.insert(not self._by_value, import_module("cloudpickle").dumps)
        job = self.job
        sent = map(partial(_pickled, picklers), (job.house, *job.bots), _names(job))
        return Parcel(tuple(sent), pickle.dumps(evolve(job, bots=(), house=None)))

    def __reduce__(self) -> tuple[object, ...]:
        return Parcel, (self.parcel.callables, self.parcel.rest)


@frozen
class Parcel:
    """A job that is pickled once, and unpickled once, where a failure can be explained.

    A process pool that fails to unpickle a task only says that a worker died.
    """

    callables: tuple[tuple[bytes, ...], ...]
    """For the house and then each bot, the pickles to try."""
    rest: bytes

    @property
    def job(self) -> Job:
        return _opened(self, threading.get_ident())

    def __call__(self, start: int, stop: int) -> Chunk:
        return play_chunk(self.job, start, stop)


def _pickled(picklers: Iterable[Callable[[Any], bytes]], bot: Any, name: str) -> tuple[bytes, ...]:
    """A worker may or may not find what is in ``__main__``, so that goes in both forms."""
    forms, failure = [], None
    for dumps in picklers:
        try:
            forms.append(dumps(bot))
        except Exception as error:
            failure = error
        if forms and b"__main__" not in forms[-1]:
            break
    if not forms:
        raise _unsendable(name, failure) from failure
    return tuple(forms)


@lru_cache(maxsize=8)
def _opened(parcel: Parcel, thread: int) -> Job:
    """Each thread of a worker has bots of its own."""
    job: Job = pickle.loads(parcel.rest)
    house, *bots = map(_unpickled, parcel.callables, _names(job))
    return evolve(job, bots=tuple(bots), house=house)


def _names(job: Job) -> list[str]:
    return ["house", *[f"bot {name!r}" for name in job.names]]


def _unpickled(forms: tuple[bytes, ...], name: str) -> Any:
    for form in forms:
        try:
            return pickle.loads(form)
        except Exception as error:
            failure = error
    raise _unsendable(name, failure) from failure


def _unsendable(name: str, error: Exception | None) -> SetupError:
    return SetupError(
        f"The {name} cannot be sent to worker processes ({error}). A lambda or a notebook's "
        "function needs cloudpickle, from the extra simulation. Or define it at the top level of a "
        "module that they can import, or use workers=1."
    )
