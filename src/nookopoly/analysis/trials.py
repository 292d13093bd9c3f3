"""Playing plans out to the end of the game, for as long as some work allows.

Work is counted in an engine's own actions, never in seconds. A core applies about 10 million
compiled ones a second, or 60,000 in Python.
"""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, inf
from random import Random
from typing import Final, TypeAlias

from nookopoly.arguments import shown
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.bots.search.play_outs import Figures, Played, play_outs
from nookopoly.bots.search.rollout import Future
from nookopoly.core import OfferPhase
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.view import Position
from nookopoly.core.rules.randomness import key_from
from nookopoly.engine import Engine, announced, engine_for
from nookopoly.errors import SetupError

Shares: TypeAlias = list[Sequence[float]]
"""By seat and trial: the share of the win."""

MOST_EFFORT: Final = 1000
ENOUGH: Final = 2000
"""The trials after which the Python rules stop, whatever work is left."""
_SAMPLING: Final = 15
"""The Python actions that take as long as dealing a sample does."""
_WITH_EFFECTS: Final = 1.6
"""What a Python action counts as in an edition with effects, which greedy play has to weigh."""


def seed_for(seed: object, purpose: str) -> int:
    return int.from_bytes(key_from(seed, f"analysis {purpose}".encode())[:8], "little")


def checked_effort(effort: float) -> float:
    try:
        if not isinstance(effort, bool) and 0 < effort <= MOST_EFFORT:
            return float(effort)
    except (TypeError, ValueError):
        pass
    raise SetupError(f"effort must be above 0 and at most {MOST_EFFORT}, not {shown(effort)}.")


def engine_to_analyze(*games: Position) -> Engine:
    """An open offer is answered in Python on either engine."""
    answered = [Future(g, 0, 0).after(()) if type(g.phase) is OfferPhase else g for g in games]
    return announced(engine_for(*filter(None, answered)))


class Trials:
    """Plans to try from a position that is not over. An empty plan leaves all to greedy play."""

    def __init__(self, game: Position, engine: Engine, plans: Sequence[Plan] = ((),)) -> None:
        self.plans, self._game, self._engine = plans, game, engine
        self._is_python = engine.name == "python"
        self._price = _WITH_EFFECTS if lookups_of(game.edition).has_effects else 1

    @cached_property
    def weight(self) -> float:
        """About the work of one trial."""
        return self._run(2, Random(0))[1] / 2

    def spend(self, work: float, seed: int, least: int, effort: float = 1) -> list[Shares]:
        """The outcome of each plan, in the same trials: as many as the work allows, or ``least``.

        :param effort: Multiplies the work.
        """
        rng, left = Random(seed), work * effort
        most = max(ceil(ENOUGH * effort), least) if self._is_python else inf
        figures: list[Figures] = [[] for _ in self.plans]
        count, spent = least, 0.0
        while count > 0:
            more, cost = self._run(count, rng)
            for old, new in zip(figures, more, strict=True):
                old += new
            # Games differ in length, so a round leaves a part of the work for the next to judge by.
            done, spent = len(figures[0]), spent + cost
            count = int(min(0.7 * (left - spent) * done / spent, most - done))
        return [[*zip(*rows, strict=True)] for rows in figures]

    def _run(self, count: int, rng: Random) -> Played:
        figures, work = play_outs(self._game, self._engine, self.plans, count, rng)
        return figures, self._price * work + _SAMPLING * count if self._is_python else work
