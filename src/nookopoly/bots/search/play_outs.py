"""Trying plans in the same sampled games, each to its end, on either engine."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import Final, TypeAlias

from nookopoly import core
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.bots.search.rollout import Future
from nookopoly.core.model.view import Position
from nookopoly.core.rules.scoring import win_shares
from nookopoly.engine import Engine

Figures: TypeAlias = list[Sequence[float]]
"""By sample, each seat's share of the win."""
Played: TypeAlias = tuple[list[Figures], float]
"""The figures by plan, and the work that they took, in actions of the engine."""

# What things take as long as, in compiled actions.
SAMPLING: Final = 40
COPYING: Final = 10
LOADING: Final = 5_000
GROUP: Final = 16
"""The compiled play-outs that go on from a plan which only the Python rules could follow."""


def play_outs(
    game: Position, engine: Engine, plans: Sequence[Plan], count: int, rng: Random
) -> Played:
    """Greedy play after each plan, in so many samples of a position that is not over.

    A sample deals afresh all that a view does not show. From a state it keeps the hands. An empty
    plan leaves all to greedy play, which also answers an open offer.
    """
    if engine.name == "compiled" and all(_is_plain(game, plan) for plan in plans):
        parts = _compiled(game, plans, count, rng.getrandbits(64))
    else:
        parts = (_begun_in_python(game, engine, plans, rng.getrandbits(64)) for _ in range(count))
    figures, works = zip(*parts, strict=True)
    by_plan = [[row for rows in each for row in rows] for each in zip(*figures, strict=True)]
    return by_plan, sum(works)


def _compiled(game: Position, plans: Sequence[Plan], count: int, seed: int) -> Iterator[Played]:
    from nookopoly.compiled.futures import Futures

    futures = Futures(game)
    for samples in futures.samples(count, seed):
        ends = [futures.after(samples, plan) for plan in plans]
        setup = len(samples.memory) * (SAMPLING + COPYING * len(plans))
        yield [rows.tolist() for rows, _ in ends], setup + sum(n for _, n in ends)


def _begun_in_python(game: Position, engine: Engine, plans: Sequence[Plan], seed: int) -> Played:
    """One sample. If the engine is compiled, only the plans are followed here, as for a trade."""
    future = Future(game, seed, inf if engine.name == "python" else 0)
    ends = [_finished(end, engine, seed) for plan in plans if (end := future.after(plan))]
    return [[row] for row, _ in ends], future.steps + sum(n for _, n in ends)


def _finished(state: core.GameState, engine: Engine, seed: int) -> tuple[Sequence[float], float]:
    if state.is_over:
        return win_shares(state), LOADING * (engine.name == "compiled")
    [rows], work = play_outs(state, engine, [()], GROUP, Random(seed))
    return [sum(column) / GROUP for column in zip(*rows, strict=True)], LOADING + work


def _is_plain(game: Position, plan: Plan) -> bool:
    """Whether the compiled rules know the position and a plan's actions."""
    return type(game.phase) is not core.OfferPhase and not any(
        action.player != game.to_act
        or isinstance(action, core.Offer)
        or (isinstance(action, core.CompleteCard) and action.tokens)
        for action in plan
    )
