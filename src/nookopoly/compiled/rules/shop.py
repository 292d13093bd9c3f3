"""The market: selling (M1 and M2), and the shop (G2 to G4)."""

from nookopoly.compiled.rules.holdings import put_back, without
from nookopoly.compiled.rules.state import MARKET, RING, Player, State, Tally
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled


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


@compiled
def price(player: Player, tables: Tables, decoration: int) -> int:
    """What a decoration costs this player, after their skill's discount."""
    return max(tables.decorations[decoration].cost - tables.skills[player.skill].discount, 0)


@compiled
def buy(game: State, tables: Tables, tally: Tally, decoration: int) -> None:
    """G2: having reached GO, buy a face-up decoration."""
    player = game.players[game.current]
    player.bells -= price(player, tables, decoration)
    player.miles += tables.decorations[decoration].miles
    player.decorations += 1
    game.bought[game.bought_count] = decoration
    game.buyers[game.bought_count] = game.current
    game.bought_count += 1
    game.shop_count = without(game.shop, game.shop_count, decoration)
    tally.bought[decoration], tally.shopped = 1, True


@compiled
def leave(game: State, tables: Tables, tally: Tally) -> None:
    """G3: the shop is refilled only when its visitor has finished."""
    tally.visits[game.current] += 1
    tally.idle_visits[game.current] += not tally.shopped
    tally.shopped = False
    for place in range(game.shop_count):
        tally.passed[game.shop[place]] += 1
    refill(game, tables)


@compiled
def refill(game: State, tables: Tables) -> None:
    """G3: fill the gaps from the deck, as far as it goes."""
    while game.shop_count < tables.rules.shop_size and game.decorations_left:
        game.shop[game.shop_count] = game.decoration_deck[game.decoration_top]
        game.shop_count += 1
        game.decoration_top = (game.decoration_top + 1) & RING
        game.decorations_left -= 1


@compiled
def restock(game: State, tables: Tables) -> None:
    """The shop's cards go under the deck, in the edition's order, and the shop is refilled."""
    while game.shop_count:
        first = game.shop[0]
        for place in range(game.shop_count):
            first = min(first, game.shop[place])
        game.shop_count = without(game.shop, game.shop_count, first)
        game.decoration_deck[(game.decoration_top + game.decorations_left) & RING] = first
        game.decorations_left += 1
    refill(game, tables)
