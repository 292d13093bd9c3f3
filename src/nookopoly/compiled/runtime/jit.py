"""Kernels, which Python calls: compiled when first needed, with a word to the user, and kept."""

import atexit
import hashlib
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, wraps
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from numba.core import event

from nookopoly.compiled import WARMING

# Numba's annotations cover only a part of what is used here, and llvmlite has none.
numba: Any = import_module("numba")
extending: Any = import_module("numba.extending")
cgutils: Any = import_module("numba.core.cgutils")
ir: Any = import_module("llvmlite.ir")

F = TypeVar("F", bound=Callable[..., Any])

# Nothing allocates or divides by 0, so there is no need to count references or check divisions.
_OPTIONS: Final = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "nogil": True}
_lock: Any = import_module("numba.core.compiler_lock").global_compiler_lock
_built: dict[object, Any] = {}

atexit.register(_lock.acquire)  # LLVM crashes if the process ends while a thread is compiling.
if hasattr(os, "register_at_fork"):
    # A child has no thread to finish what is being compiled, and would wait for it for ever.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def kernel(part: str, signature: str) -> Callable[[F], F]:
    """Decorates a function that Python calls, with arguments of just these types.

    :param part: What the user is told is being compiled.
    """

    def decorate(function: F) -> F:
        @wraps(function)
        def call(*arguments: object) -> object:
            if function not in _built:
                with _lock:
                    _built[function] = _built.get(function) or _build(function, part, signature)
            return _built[function](*arguments)

        return cast("F", call)

    return decorate


def _build(function: Callable[..., Any], part: str, signature: str) -> Any:
    # Numba's cache looks only at the kernel's own file, but is filed under the kernel's name.
    function.__qualname__ = f"{function.__name__}_{_source_digest()}"
    built = numba.njit(**_OPTIONS)(function)
    try:
        with event.install_listener("numba:compile", _Announcer(part)):
            _compile_with_cache(built, signature)
    except (RuntimeError, OSError):  # no folder can be written, or the disk is full
        _say("compiled code cannot be kept. Set NUMBA_CACHE_DIR to a folder for it.")
        built = numba.njit(signature, **_OPTIONS)(function)
    built.disable_compile()
    return built


def _compile_with_cache(built: Any, signature: str) -> None:
    built.enable_caching()
    folder = Path(built.stats.cache_path)
    try:
        built.compile(signature)
    except Exception:
        if built.stats.cache_misses:
            raise
        _remove(folder.glob(f"*{built.py_func.__qualname__}*"))  # It is there, but damaged.
        built.compile(signature)
    if built.stats.cache_misses:
        _remove(path for path in folder.glob("*.nb?") if _source_digest() not in path.name)


@cache
def _source_digest() -> str:
    """Of all that becomes machine code. What comes from elsewhere is data in ``Tables``."""
    digest = hashlib.sha256(repr(numba.config.BOUNDSCHECK).encode())
    ours = [e for e in files("nookopoly").iterdir() if e.name.startswith(("compiled", "weights."))]
    for source in _sources(ours):
        digest.update(source)
    return digest.hexdigest()[:16]


def _sources(entries: Iterable[Traversable]) -> Iterator[bytes]:
    """On disk or in a zip file, and as bytecode where a package has no source."""
    for entry in sorted(entries, key=lambda entry: entry.name):
        if entry.is_dir() and entry.name != "__pycache__":
            yield from _sources(entry.iterdir())
        elif entry.name.endswith((".py", ".pyc")):
            yield entry.read_bytes()


def _remove(paths: Iterable[Path]) -> None:
    for path in [*paths]:
        with suppress(OSError):
            path.unlink()


class _Announcer(event.Listener):
    def __init__(self, part: str) -> None:
        self._part = part

    def on_start(self, _: object) -> None:
        if all(thread.name != WARMING for thread in threading.enumerate()):
            _say(f"compiling {self._part}. That takes some seconds, and is kept for later runs.")

    def on_end(self, _: object) -> None:
        pass


@cache
def _say(message: str) -> None:
    print(f"nookopoly: {message}", file=sys.stderr, flush=True)
