"""Trying plans in the same sampled games: by the compiled rules, or else by the Python ones.

Work is counted in actions of the compiled rules, of which a core applies about 8 million a second.
A review shares its work among its many trials by a budget.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Final, NamedTuple, TypeAlias

from nookopoly import core
from nookopoly.arguments import shown
from nookopoly.bots import greedy_bot
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.bots.search.rollout import Future
from nookopoly.bots.search.win_formula import win_chance
from nookopoly.core.model.view import Position
from nookopoly.core.rules.randomness import key_from
from nookopoly.core.rules.scoring import win_shares
from nookopoly.engine import is_compiled
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.weights import averages_of

Shares: TypeAlias = list[list[float]]
"""By seat and trial: the share of the win."""

HORIZON: Final = 0.4
"""The laps that each player makes under the Python rules, before a formula judges the position."""
GROUP: Final = 16
"""Compiled play-outs in a trial that the Python rules begin."""
MOST_EFFORT: Final = 1000
_NO_LIMIT: Final = 2**62
# What things take, in compiled actions.
_SAMPLE, _LOAD, _PYTHON_TURN, _PYTHON_SAMPLE = 100, 5_000, 500, 7_000


def seed_for(seed: object, purpose: str) -> int:
    return int.from_bytes(key_from(seed, f"analysis {purpose}".encode())[:8], "little")


def checked_effort(effort: float) -> float:
    try:
        if not isinstance(effort, bool) and 0 < effort <= MOST_EFFORT:
            return float(effort)
    except (TypeError, ValueError):
        pass
    raise SetupError(f"effort must be above 0 and at most {MOST_EFFORT}, not {shown(effort)}.")


class Trials:
    """Plans to try from a position that is not over. An empty plan leaves all to greedy play.

    A trial deals afresh all that the game does not show, but a state keeps its hands.

    :param to_the_end: Whether the Python rules, too, play each trial to its end.
    """

    def __init__(
        self, game: Position, plans: Sequence[Plan] = ((),), to_the_end: bool = False
    ) -> None:
        self.game, self.plans = game, plans
        settled = _settled(_world(game, 0), ()) if type(game.phase) is core.OfferPhase else game
        if is_compiled(settled):
            from nookopoly.compiled.futures import Futures

            self._futures, self._way = Futures(settled), self._compiled
            each = trial = _SAMPLE + self._futures.play_outs([()], 4, 0).steps // 4
            if settled is not game or not all(_is_plain(game, plan) for plan in plans):
                self._way, trial = self._mixed, _LOAD + GROUP * each
        else:
            laps = 3 * HORIZON if game.is_ending else HORIZON
            self._turns = round(laps * averages_of(game.edition).lap * len(game.players)) + 1
            self._way, turns = self._interpreted, self._turns
            if to_the_end:
                end = Future(settled, Random(0)).after((), _NO_LIMIT, _NO_LIMIT)
                assert end is not None
                self._turns, turns = _NO_LIMIT, end.turn - game.turn
            each = trial = _PYTHON_SAMPLE + _PYTHON_TURN * turns
        self.weight = each * len(plans)
        """The work of playing each plan out once."""
        self._cost = trial * len(plans)

    def run(self, count: int, seed: int) -> list[Shares]:
        """The outcome of each plan, in the same ``count`` trials."""
        return self._way(count, seed)

    def spend(self, work: float, seed: int, least: int = 4) -> list[Shares]:
        """As many trials as the work allows."""
        return self.run(max(int(work / self._cost), least), seed)

    def _compiled(self, count: int, seed: int) -> list[Shares]:
        rewards = self._futures.play_outs(self.plans, count, seed).rewards
        outcomes: list[Shares] = rewards.transpose(0, 2, 1).tolist()
        return outcomes

    def _mixed(self, count: int, seed: int) -> list[Shares]:
        """The Python rules do what the compiled ones cannot, such as a trade, and hand over."""
        from nookopoly.compiled.futures import Futures

        def shares(state: core.GameState, luck: int) -> Sequence[float]:
            if state.is_over:
                return win_shares(state)
            means: list[float] = (
                Futures(state).play_outs([()], GROUP, luck).rewards[0].mean(0).tolist()
            )
            return means

        rng, rows = Random(seed), []
        for _ in range(count):
            world, luck = _world(self.game, rng.getrandbits(64)), rng.getrandbits(64)
            rows.append([shares(_settled(world, plan), luck) for plan in self.plans])
        return _by_plan(rows)

    def _interpreted(self, count: int, seed: int) -> list[Shares]:
        rng, rows = Random(seed), []
        for _ in range(count):
            future = Future(self.game, Random(rng.getrandbits(64)))
            rows.append([self._judged(future, plan) for plan in self.plans])
        return _by_plan(rows)

    def _judged(self, future: Future, plan: Plan) -> Sequence[float]:
        try:
            state = future.after(plan, 0, _NO_LIMIT)
        except IllegalAction:  # An effect took another course in this sample.
            if len(plan) < 2:
                raise
            return self._judged(future, plan[:-1])
        assert state is not None
        state = future.after(plan + _answer(state), self._turns, _NO_LIMIT)
        assert state is not None
        if state.is_over:
            return win_shares(state)
        return [win_chance(state, seat) for seat in range(len(state.players))]


def _is_plain(game: Position, plan: Plan) -> bool:
    """Whether the compiled rules know a plan's actions."""
    return not any(
        action.player != game.to_act
        or isinstance(action, core.Offer | core.Accept | core.Decline | core.Withdraw)
        or (isinstance(action, core.CompleteCard) and action.tokens)
        for action in plan
    )


def _world(game: Position, seed: int) -> core.GameState:
    return core.sample(game, seed=seed) if isinstance(game, core.View) else core.reseed(game, seed)


def _settled(state: core.GameState, plan: Plan) -> core.GameState:
    """The state after a plan, with no offer open."""
    for action in plan:
        state = core.apply(state, action)
    for action in _answer(state):
        state = core.apply(state, action)
    return state


def _answer(state: core.GameState) -> Plan:
    if type(state.phase) is not core.OfferPhase:
        return ()
    return (greedy_bot(core.observe(state, state.to_act), Random(0)),)


def _by_plan(rows: list[list[Sequence[float]]]) -> list[Shares]:
    """Turn shares by trial, plan and seat round."""
    return [[[*seat] for seat in zip(*plan, strict=True)] for plan in zip(*rows, strict=True)]


class Stage(NamedTuple):
    name: str
    work: int
    """In millions of compiled actions."""
    most: float
    """The part of that which one position may take."""
    least: int
    """The fewest trials of a position, whatever they take."""


CURVE: Final = Stage("curve", 20, 1 / 60, 4)
LUCK: Final = Stage("luck", 10, 1 / 12, 4)
SCREEN: Final = Stage("screen", 26, 1 / 20, 4)
SIFT: Final = Stage("sift", 20, 1 / 8, 8)
CONFIRM: Final = Stage("confirm", 20, 1 / 4, 16)
TOTAL: Final = sum([stage.work for stage in (CURVE, LUCK, SCREEN, SIFT, CONFIRM)])


class Budget:
    def __init__(self, seed: int, effort: float, count: Callable[[int], object]) -> None:
        self.seed, self.effort, self._count = seed, effort, count

    def work(self, stage: Stage) -> float:
        return 1e6 * stage.work * self.effort

    def spend(
        self, stage: Stage, jobs: Sequence[Trials], *, alike: bool = False
    ) -> Iterator[list[Shares]]:
        """The outcomes of each job. Each stage has its own samples, and unless ``alike`` each job.

        Every plan gets about as many play-outs.
        """
        weight, told = sum([job.weight for job in jobs]), 0
        for place, job in enumerate(jobs):
            seed = seed_for(self.seed, stage.name if alike else f"{stage.name} {place}")
            work = self.work(stage) * min(job.weight / weight, stage.most)
            outcomes = job.spend(work, seed, stage.least)
            due = stage.work * (place + 1) // len(jobs)
            self._count(due - told)
            told = due
            yield outcomes
        if not jobs:
            self._count(stage.work)
