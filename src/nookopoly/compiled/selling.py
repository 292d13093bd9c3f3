"""Selling: M1 and M2."""

from nookopoly.compiled.holdings import put_back
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import MARKET, Player, State, Tally
from nookopoly.compiled.tables import Tables


@compiled
def sale_price(player: Player, tables: Tables, token: int) -> int:
    """What a token fetches this player in the market, with their skill's bonus."""
    about = tables.tokens[token]
    return about.value + tables.skills[player.skill].sale_bonus[about.resource]


@compiled
def sell(game: State, tables: Tables, tally: Tally, token: int) -> None:
    """M1: sell a token. M2: a wild's first sale picks the resource. C4: but not in debt."""
    player, about = game.players[game.to_act], tables.tokens[token]
    bells = about.value
    if game.phase == MARKET:
        bells = sale_price(player, tables, token)
        game.cranny = about.resource
    put_back(game, tables, player, token)
    player.bells += bells
    tally.sales[about.island] += bells
