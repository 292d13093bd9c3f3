"""The expert's policy: it takes the option after which a network gives the best odds to win.

Its kernel is apart from the others so that only those who use the expert wait for it.
"""

from functools import cache
from importlib.resources import files

import numpy as np

from nookopoly.compiled.expert.network import Layer, Network, log_odds, weigh
from nookopoly.compiled.expert.option_features import OptionFeatures, describe_option
from nookopoly.compiled.expert.options import Option, list_options, next_action
from nookopoly.compiled.expert.survey import Survey, survey_of
from nookopoly.compiled.expert.table_features import Standing, TableFeatures, describe_table
from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.games import Games
from nookopoly.compiled.kernels import Memory
from nookopoly.compiled.rules.state import State
from nookopoly.compiled.runtime.jit import kernel
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import at, local
from nookopoly.core import Action, View, sample


@compiled
def judge(
    game: State, tables: Survey, network: Network, standing: Standing, table: TableFeatures
) -> Option:
    """List the options of the seat to act, fill in their odds, and give the best."""
    sums, features, best = local(Layer), local(OptionFeatures), standing.options.items[0]
    list_options(game, tables, standing.options)
    describe_table(game, tables, standing, table)
    weigh(sums, network.first_bias, table, network.table)
    for place in range(standing.options.count):
        option = standing.options.items[place]
        describe_option(game, tables, standing, option, features)
        option.odds = log_odds(network, sums, features)
        if option.odds > best.odds:
            best = option
    return best


@kernel("the expert", "i8(u1[:, ::1], u1[:, ::1], u1[:, ::1])")
def _first_action(games: Memory, survey: Memory, weights: Memory) -> int:
    game, tables, standing = at(State, games, 0), at(Survey, survey, 0), local(Standing)
    best = judge(game, tables, at(Network, weights, 0), standing, local(TableFeatures))
    return next_action(game, tables, standing.options, best)


def choose(view: View) -> Action:
    """The move of the viewer, whom play waits for in the market, a flight, a skill or jail."""
    games = Games(flat_of(view.edition, len(view.players)).encoding, 1)
    games.load(0, sample(view, seed=0), 0)  # The network reads nothing that this makes up.
    action = _first_action(games.memory, survey_of(games.flat), shipped())
    return games.encoding.decode(action, int(games.to_act[0]))


@cache
def shipped() -> Memory:
    """The ``Network`` that ``examples/train_expert.py`` made."""
    with (files(__package__) / "expert.npy").open("rb") as file:
        weights: Memory = np.load(file, allow_pickle=False).view(np.uint8)
    return weights.reshape(1, Network.dtype.itemsize)
