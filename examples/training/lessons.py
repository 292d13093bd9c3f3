"""Games in compiled code between a network and the greedy policy, and what there is to learn."""

from functools import lru_cache

import numpy as np

from nookopoly.compiled.expert.learned import judge
from nookopoly.compiled.expert.network import Network
from nookopoly.compiled.expert.option_features import OptionFeatures, describe_option
from nookopoly.compiled.expert.options import next_action
from nookopoly.compiled.expert.survey import Survey, survey_of
from nookopoly.compiled.expert.table_features import Standing, TableFeatures
from nookopoly.compiled.games import flat_policies
from nookopoly.compiled.greedy import moves as greedy
from nookopoly.compiled.kernels import FlatPolicy
from nookopoly.compiled.rules.engine import apply
from nookopoly.compiled.rules.randomness import below
from nookopoly.compiled.rules.state import FLIGHT, JAIL, MARKET, NOBODY, SKILL, State, Tally
from nookopoly.compiled.runtime.jit import kernel
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Single, Struct, allocate, at, clear, local

INPUTS = (TableFeatures.dtype.itemsize + OptionFeatures.dtype.itemsize) // 4
_survey_of = lru_cache(128)(survey_of)  # Training has more editions in use than a player.


class Lesson(Struct):
    """A choice that was made."""

    table: TableFeatures
    option: OptionFeatures
    chosen: Single
    """The log odds of the option taken."""
    best: Single
    game: Single
    seat: Single


def play(weights, games, learners, noise=0.0, lessons=None):
    """Play games to the end, and give the number of lessons filled in.

    :param learners: For each game, a bit for each seat that the network plays.
    :param lessons: While there is room in it, each choice is made with ``noise`` and kept.
    """
    network = allocate(Network, 1)
    network.view(np.float32)[:] = weights.ravel()
    given = games.memory, _survey_of(games.flat), network, flat_policies(("greedy",))
    lessons = allocate(Lesson, 0) if lessons is None else lessons
    return _play(*given, learners.astype(np.int64), noise, lessons)


@compiled
def _explore(game, options, noise):
    """The best option once luck is added to the odds. Now and then it adds ten times as much."""
    step, best, most = noise / (100 if below(game, 20) == 0 else 1000), 0, 0.0
    for place in range(options.count):
        odds = options.items[place].odds + step * below(game, 1000)
        if not place or odds > most:
            best, most = place, odds
    return options.items[best]


@kernel(
    "the training", "i8(u1[:, ::1], u1[:, ::1], u1[:, ::1], u1[:, ::1], i8[::1], f8, u1[:, ::1])"
)
def _play(games, survey, weights, policies, learners, noise, lessons):
    tables, network = at(Survey, survey, 0), at(Network, weights, 0)
    standing, unread, unkept, kept = local(Standing), local(Tally), local(Lesson), 0
    options, rivals = standing.options, at(FlatPolicy, policies, 0)
    clear(unread, 1)
    for index in range(len(games)):
        game = at(State, games, index)
        while game.to_act != NOBODY:
            has_options = game.phase in (MARKET, FLIGHT, SKILL, JAIL)
            if not (has_options and learners[index] >> game.to_act & 1):
                apply(game, tables, unread, greedy.choose(game, tables, rivals))
                continue
            lesson = at(Lesson, lessons, kept) if kept < len(lessons) else unkept
            option, action = judge(game, tables, network, standing, lesson.table), -1
            if kept < len(lessons):
                lesson.best, lesson.game, lesson.seat = option.odds, index, game.to_act
                option, kept = _explore(game, options, noise), kept + 1
                lesson.chosen = option.odds
                describe_option(game, tables, standing, option, lesson.option)
            while action != option.action:
                action = next_action(game, tables, options, option)
                apply(game, tables, unread, action)
    return kept
