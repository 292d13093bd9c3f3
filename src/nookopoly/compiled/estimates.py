"""Rough figures about a position, from what the moving seat may know."""

from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import Player, State
from nookopoly.compiled.tables import Tables
from nookopoly.weights import Weights


@compiled
def room(player: Player, tables: Tables) -> int:
    """How many more decorations a player may own."""
    return tables.rules.decoration_limit - player.decorations


@compiled
def least_room(game: State, tables: Tables, but: int) -> int:
    """That of the player who is nearest to ending the game, leaving one seat out."""
    least = tables.rules.decoration_limit
    for seat in range(tables.seats):
        if seat != but:
            least = min(least, room(game.players[seat], tables))
    return least


@compiled
def basket_size(tables: Tables, weights: Weights) -> float:
    """Decorations bought in a visit to the shop."""
    return weights.shop_share * max(tables.rules.shop_size, 1)


@compiled
def income(tables: Tables, weights: Weights) -> float:
    """The Bells that a turn gathers."""
    return weights.tokens_a_visit * tables.averages.space_token


@compiled
def bell_worth(me: Player, tables: Tables, weights: Weights) -> float:
    """The miles that one more Bell will bring: the fewer, the more there are for each purchase."""
    mean, tokens = tables.averages, 0
    for resource in range(tables.resource_count):
        tokens += me.counts[resource]
    plenty = (me.bells + mean.any_token * tokens / 2) / (mean.cost * max(room(me, tables), 1))
    return weights.bell * mean.miles / (mean.cost * (0.5 + plenty))


@compiled
def patience(game: State, tables: Tables, weights: Weights, games: int) -> float:
    """1 for as long as so many of the briskest games take, and then down to 0 in one more."""
    if games > weights.concessions:
        return 1.0
    laps = max(tables.rules.decoration_limit / max(tables.rules.shop_size, 1), 1.0)
    brisk = laps * tables.averages.lap * tables.seats
    return min(max(games + 1 - game.turn / brisk, 0.0), 1.0)
