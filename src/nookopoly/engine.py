"""Which engine plays: the compiled rules where they can, and else the Python ones."""

import warnings
from functools import cache
from importlib import import_module
from inspect import currentframe
from itertools import takewhile
from traceback import walk_stack
from typing import Final, Literal

from attrs import frozen

from nookopoly.compiled.reach import beyond_reach
from nookopoly.core import Edition, GameState, View
from nookopoly.errors import SetupError
from nookopoly.extras import how_to_install

__all__ = ["Engine"]


@frozen
class Engine:
    """Which rules played, and why. That changes only how long an answer takes, or its error."""

    name: Literal["compiled", "python"]
    reason: str
    """An English sentence, which may be reworded."""

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}"


COMPILED: Final = Engine("compiled", "Numba works, and the compiled rules can play this game.")
ONE_GAME: Final = Engine("python", "A single game is always played in Python.")
_told: set[Engine] = set()


class EngineError(SetupError, ImportError):
    """What was asked for needs the compiled rules, and they cannot run here."""


def engine_for(*games: Edition | GameState | View) -> Engine:
    """The engine that plays all of these valid editions, and goes on from these positions."""
    for game in games:
        if obstacle := beyond_reach(game):
            return Engine("python", f"The compiled rules cannot play a game with {obstacle}.")
    return _best_engine()


@cache
def _best_engine() -> Engine:
    try:
        if import_module("numba").config.DISABLE_JIT:
            return Engine("python", "Numba, of the extra fast, is turned off by NUMBA_DISABLE_JIT.")
        import_module("nookopoly.compiled.games")
    except Exception as error:  # A Numba that does not fit its NumPy or LLVM raises all kinds.
        if isinstance(error, ModuleNotFoundError) and error.name == "numba":
            return Engine("python", f"Numba is not installed. {how_to_install('fast')}")
        cause = f"{type(error).__name__}: {error}".partition("\n")[0]
        return Engine("python", f"Numba, of the extra fast, refuses to import ({cause}).")
    return COMPILED


def announced(engine: Engine) -> Engine:
    """Warn of the Python rules where compiled ones were wanted, once in a process for a reason."""
    if engine.name == "python" and engine not in _told:
        _told.add(engine)
        callers = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(currentframe()))
        ours = [*takewhile(lambda module: module.startswith("nookopoly."), callers)]
        message = f"The Python rules play, which is about 100 times slower. {engine.reason}"
        warnings.warn(message, stacklevel=len(ours) + 1)
    return engine


def require_compiled(who: str) -> None:
    """Refuse what has no Python version, unless the compiled rules can run."""
    if (engine := engine_for()).name == "python":
        raise EngineError(f"{who} needs the compiled rules. {engine.reason}")
