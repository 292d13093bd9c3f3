"""Compiling: when it is first needed, with a word to the user, and only once."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, wraps
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from numba.core import event

# Numba's annotations cover only a part of what is used here, and llvmlite has none.
numba: Any = import_module("numba")
extending: Any = import_module("numba.extending")
cgutils: Any = import_module("numba.core.cgutils")
ir: Any = import_module("llvmlite.ir")

F = TypeVar("F", bound=Callable[..., Any])

# Nothing allocates or divides by 0, so there is no need to count references or check divisions.
_OPTIONS: Final = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """Decorates a function that only compiled code calls."""
    dispatcher = numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)
    resolve = dispatcher.get_call_template
    # Numba would compile it anew for each constant that it is called with.
    dispatcher.get_call_template = lambda given, named: resolve(
        tuple(map(numba.types.unliteral, given)), named
    )
    return cast("F", dispatcher)


def kernel(signature: str) -> Callable[[F], F]:
    """Decorates a function that Python calls, with arguments of just these types."""

    def decorate(function: F) -> F:
        build = cache(lambda: _build(function, signature))
        return cast("F", wraps(function)(lambda *arguments: build()(*arguments)))

    return decorate


def _build(function: Callable[..., Any], signature: str) -> Any:
    # Numba's cache looks only at the kernel's own file, but is filed under the kernel's name.
    function.__qualname__ = f"{function.__name__}_{_source_digest()}"
    built = numba.njit(nogil=True, **_OPTIONS)(function)
    with event.install_listener("numba:compile", _Announcer()):
        try:
            _compile_with_cache(built, signature)
        except (RuntimeError, OSError):  # no folder can be written, or the disk is full
            _say("the compiled rules cannot be kept. Set NUMBA_CACHE_DIR to a folder for them.")
            built = numba.njit(signature, nogil=True, **_OPTIONS)(function)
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
    def on_start(self, _: object) -> None:
        _say("compiling the rules, which takes up to half a minute. It is done only once.")

    def on_end(self, _: object) -> None:
        pass


@cache
def _say(message: str) -> None:
    print(f"nookopoly: {message}", file=sys.stderr, flush=True)
