"""The loops of the learned policy, which only ``learned`` calls.

They are apart from the other kernels so that only those who use this policy wait for them.
"""

from typing import Annotated, Final

import numpy as np
from numpy.typing import NDArray

from nookopoly.compiled.expert.network import Layer, Network, log_odds, weigh
from nookopoly.compiled.expert.option_features import OptionFeatures, describe_option
from nookopoly.compiled.expert.options import (
    LONGEST_PLAN,
    MOST_OPTIONS,
    Options,
    list_options,
    write_plan,
)
from nookopoly.compiled.expert.table_features import LONG, Standing, TableFeatures, describe_table
from nookopoly.compiled.greedy import moves as greedy
from nookopoly.compiled.kernels import Memory
from nookopoly.compiled.policy import FlatPolicy
from nookopoly.compiled.rules.engine import apply
from nookopoly.compiled.rules.randomness import below
from nookopoly.compiled.rules.state import FLIGHT, JAIL, MARKET, NOBODY, SKILL, State, Tally
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.jit import kernel
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Single, Struct, at, clear, local, row
from nookopoly.compiled.terms import NO_MOVE, Numbers

HASTY: Final = 0
PATIENT: Final = 1
RELENTING: Final = 2
"""The places of the greedy policies that stand for rivals."""
RELENTS: Final = 11
"""In a ``LONG`` game, a patient rival gives in on one turn in so many."""
WEIGHING: Final = 8
"""The actions that take as long as the network does for one option, or for the table."""


class Lesson(Struct):
    """A choice that was made, to learn from."""

    table: TableFeatures
    option: OptionFeatures
    chosen: Single
    """The log odds of the option taken."""
    best: Single
    game: Single
    seat: Single


class Thought(Struct):
    options: Options
    odds: Annotated[Array[float], MOST_OPTIONS]
    blurred: Annotated[Array[float], MOST_OPTIONS]
    standing: Standing
    plan: Annotated[Array[int], LONGEST_PLAN]


@compiled
def _has_options(game: State) -> bool:
    return game.phase in (MARKET, FLIGHT, SKILL, JAIL)


@compiled
def _temper(game: State, tables: Tables, patient: bool) -> int:
    if not patient:
        return HASTY
    return RELENTING if game.turn >= LONG * tables.seats and not game.turn % RELENTS else PATIENT


@compiled
def _judge(game: State, tables: Tables, network: Network, thought: Thought, lesson: Lesson) -> int:
    """Fill in the odds of the options, and give the place of the best."""
    sums = local(Layer)
    describe_table(game, tables, thought.standing, lesson.table)
    weigh(sums, network.first_bias, lesson.table, network.table)
    for place in range(thought.options.count):
        describe_option(game, tables, thought.standing, thought.options.items[place], lesson.option)
        thought.odds[place] = log_odds(network, sums, lesson.option)
    return _highest(thought.odds, thought.options.count)


@compiled
def _explore(game: State, thought: Thought, noise: float) -> int:
    """The best option once luck is added to the odds. Now and then it adds ten times as much."""
    step = noise / (100 if below(game, 20) == 0 else 1000)
    for place in range(thought.options.count):
        thought.blurred[place] = thought.odds[place] + step * below(game, 1000)
    return _highest(thought.blurred, thought.options.count)


@compiled
def _highest(values: Array[float], count: int) -> int:
    best = 0
    for place in range(1, count):
        if values[place] > values[best]:
            best = place
    return best


@kernel("the expert's network", "i8(u1[:, ::1], u1[:, ::1], u1[:, ::1], i8[:, ::1], f8[::1])")
def rate(
    games: Memory, edition: Memory, weights: Memory, plans: Numbers, odds: NDArray[np.float64]
) -> int:
    """Fill in the plans and log odds of the first game's options, and give their number."""
    game, tables, thought = at(State, games, 0), at(Tables, edition, 0), local(Thought)
    if not _has_options(game):
        return 0
    list_options(game, tables, thought.options)
    _judge(game, tables, at(Network, weights, 0), thought, local(Lesson))
    for place in range(thought.options.count):
        odds[place] = thought.odds[place]
        write_plan(game, tables, thought.options.items[place], row(plans, place))
    return thought.options.count


@kernel(
    "the expert's search",
    "UniTuple(i8, 2)(u1[:, ::1], u1[:, ::1], u1[:, ::1], u1[:, ::1], "
    "i8[::1], i8[::1], b1[::1], i8, i8, f8[::1], f8, u1[:, ::1])",
)
def play(
    games: Memory,
    edition: Memory,
    weights: Memory,
    policies: Memory,
    plan: Numbers,
    learners: Numbers,
    patient: NDArray[np.bool_],
    judge: int,
    last_turn: int,
    odds: NDArray[np.float64],
    noise: float,
    lessons: Memory,
) -> tuple[int, int]:
    """Follow a legal plan in each game and play on. Give the work done and the lessons filled in.

    ``learners`` has for each game a bit for each seat that the network plays. The ``policies``
    play the rest, who are ``patient`` in some games. From ``last_turn`` on, a game stops at the
    next options of the seat ``judge``, whose best goes into ``odds``. While there is room in
    ``lessons``, each choice is made with ``noise`` and kept.
    """
    tables, network = at(Tables, edition, 0), at(Network, weights, 0)
    thought, unread, unkept, work, kept = local(Thought), local(Tally), local(Lesson), 0, 0
    clear(unread, 1)
    for index in range(len(games)):
        game, planned = at(State, games, index), 0
        while planned < len(plan) and plan[planned] != NO_MOVE:
            thought.plan[planned] = plan[planned]
            planned += 1
        while True:
            for place in range(planned):
                apply(game, tables, unread, thought.plan[place])
            work += planned
            if game.to_act == NOBODY:
                break
            if not (learners[index] >> game.to_act & 1 and _has_options(game)):
                rules = at(FlatPolicy, policies, _temper(game, tables, patient[index]))
                thought.plan[0], planned = greedy.choose(game, tables, rules), 1
                continue
            list_options(game, tables, thought.options)
            stops, keeps = game.turn >= last_turn and game.to_act == judge, kept < len(lessons)
            lesson, best = at(Lesson, lessons, kept) if keeps else unkept, 0
            if stops or keeps or thought.options.count > 1:
                best = _judge(game, tables, network, thought, lesson)
                work += WEIGHING * (thought.options.count + 1)
            if stops:
                odds[index] = thought.odds[best]
                break
            if keeps:
                lesson.best, lesson.game, lesson.seat = thought.odds[best], index, game.to_act
                best, kept = _explore(game, thought, noise), kept + 1
                lesson.chosen, option = thought.odds[best], thought.options.items[best]
                describe_option(game, tables, thought.standing, option, lesson.option)
            planned = write_plan(game, tables, thought.options.items[best], thought.plan)
    return work, kept
