"""Letting one thread at a time at a batch."""

import os
from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import Any, TypeVar, cast

from nookopoly.errors import SetupError

_Method = TypeVar("_Method", bound=Callable[..., Any])


class Turnstile:
    """A lock that does not wait for a thread which a fork has left behind."""

    def __init__(self) -> None:
        self._lock, self._process = RLock(), os.getpid()

    def __enter__(self) -> None:
        while not self._lock.acquire(timeout=0.2):
            if self._process != os.getpid():
                raise SetupError("This process was forked while a thread was using this batch.")
        self._process = os.getpid()

    def __exit__(self, *_: object) -> None:
        self._lock.release()


def alone(method: _Method) -> _Method:
    """Decorates all that touches a batch's games, so that a second thread waits its turn."""

    @wraps(method)
    def waiting(batch: Any, *arguments: object, **options: object) -> object:
        with batch._lock:
            return method(batch, *arguments, **options)

    return cast("_Method", waiting)
