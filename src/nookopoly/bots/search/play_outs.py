"""Trying plans in the same sampled games, on either engine: for the search, and for analysis."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import inf
from random import Random
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias

from nookopoly import core
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.bots.search.race import Results, race
from nookopoly.bots.search.rollout import Future
from nookopoly.core.model.view import Position
from nookopoly.core.rules.scoring import win_shares
from nookopoly.engine import Engine

if TYPE_CHECKING:
    from nookopoly.compiled.futures import Futures

Figures: TypeAlias = list[Sequence[float]]
"""By sample, what a plan's play-out came to: by default, each seat's share of the win."""

# What things take as long as, in compiled actions.
SAMPLING: Final = 40
COPYING: Final = 10
LOADING: Final = 5_000
GROUP: Final = 16
"""The compiled play-outs that go on from a plan which only the Python rules could follow."""


class Played(NamedTuple):
    figures: list[Figures]
    """By plan."""
    work: float
    """In actions of the engine."""


class PlayOuts:
    """Greedy play after each of some plans, from a position that is not over.

    A sample deals afresh all that a view does not show. From a state it keeps the hands. An empty
    plan leaves all to greedy play, which also answers an open offer.

    :param turns: With ``judge``, how the Python rules cut a game short, and what they make of it.
    """

    def __init__(
        self,
        game: Position,
        engine: Engine,
        *,
        turns: float = inf,
        judge: Callable[[core.GameState], Sequence[float]] = win_shares,
    ) -> None:
        self._game, self._engine = game, engine
        self._turns, self._judge = turns, judge

    @cached_property
    def _futures(self) -> "Futures":
        """The position as the compiled rules hold it."""
        from nookopoly.compiled.futures import Futures

        return Futures(self._game)

    def run(self, plans: Sequence[Plan], count: int, rng: Random, limit: float = inf) -> Played:
        """Play each plan out in so many samples.

        :param limit: The most actions that the Python rules may apply. The sample that would pass
            it is left out, with all after it, and the work is then infinite.
        """
        figures: list[Figures] = [[] for _ in plans]
        work = 0.0
        if self._engine.name == "compiled" and all(_is_plain(self._game, plan) for plan in plans):
            parts = self._compiled(plans, count, rng.getrandbits(64))
        else:
            parts = self._begun_in_python(plans, count, rng, limit)
        for part in parts:
            work += part.work
            for old, new in zip(figures, part.figures, strict=True):
                old += new
        return Played(figures, work)

    def best(self, plans: Sequence[Plan], work: int, rng: Random, batch: int) -> Plan:
        """The winner of a :func:`race` by each play-out's first figure. The favorite is first."""

        def trial(alive: Sequence[int], count: int, left: float) -> tuple[list[Results], float]:
            figures, cost = self.run([plans[place] for place in alive], count, rng, left)
            return [[row[0] for row in rows] for rows in zip(*figures, strict=True)], cost

        return plans[race([plan[0] for plan in plans], trial, work, batch)]

    def _compiled(self, plans: Sequence[Plan], count: int, seed: int) -> Iterator[Played]:
        for samples in self._futures.samples(count, seed):
            ends = [self._futures.after(samples, plan) for plan in plans]
            setup = len(samples.memory) * (SAMPLING + COPYING * len(plans))
            yield Played([rows.tolist() for rows, _ in ends], setup + sum(n for _, n in ends))

    def _begun_in_python(
        self, plans: Sequence[Plan], count: int, rng: Random, limit: float
    ) -> Iterator[Played]:
        """If the engine is compiled, only the plans are followed here, as for a trade."""
        turns = self._turns if self._engine.name == "python" else 0
        for _ in range(count):
            future = Future(self._game, seed := rng.getrandbits(64), turns)
            ends = [future.after(plan, limit) for plan in plans]
            if not all(ends):
                yield Played([[] for _ in plans], inf)
                return
            judged = [self._judged(state, seed) for state in ends if state]
            limit -= future.steps
            yield Played([[row] for row, _ in judged], future.steps + sum(n for _, n in judged))

    def _judged(self, state: core.GameState, seed: int) -> tuple[Sequence[float], float]:
        if self._engine.name == "python":
            return self._judge(state), 0
        if state.is_over:
            return self._judge(state), LOADING
        [rows], work = PlayOuts(state, self._engine).run([()], GROUP, Random(seed))
        return [sum(column) / GROUP for column in zip(*rows, strict=True)], LOADING + work


def _is_plain(game: Position, plan: Plan) -> bool:
    """Whether the compiled rules know the position and a plan's actions."""
    return type(game.phase) is not core.OfferPhase and not any(
        action.player != game.to_act
        or isinstance(action, core.Offer)
        or (isinstance(action, core.CompleteCard) and action.tokens)
        for action in plan
    )
