"""The greedy policy in the market, in debt and in the last call."""

from nookopoly.compiled.greedy import estimates, shopping
from nookopoly.compiled.rules.state import Player, State
from nookopoly.compiled.rules.tables import END_TURN, PAY_DEBT, Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import clear, local
from nookopoly.weights import Weights


@compiled
def visit_market(game: State, tables: Tables, weights: Weights) -> int:
    """Sell what no card needs, then shop. On the last visit, sell only what shopping needs."""
    me, counter, uses = game.players[game.to_act], local(shopping.Wares), local(estimates.Uses)
    slots, mean = estimates.room(me, tables), tables.averages
    if game.reached_go:
        last = shopping.must_be_last(game, tables, weights)
        if last or slots <= game.shop_count:
            clear(uses.wanted, limits.RESOURCES)
            takings, _, dearest = _best_goods(me, tables, uses, game.cranny)
            bells = me.bells + takings
            basket = shopping.richest_basket(game, tables, counter, bells, slots)
            if last or shopping.should_be_last(game, tables, weights, basket):
                return basket.action if basket.cost <= me.bells else _sale(tables, dearest)
    has_goods = game.cranny == tables.wild or me.counts[game.cranny] > 0
    if has_goods and me.bells < slots * mean.dearest + mean.card_costs:
        estimates.card_uses(me, tables, weights, uses)
        _, cheapest, _ = _best_goods(me, tables, uses, game.cranny)
        if cheapest != estimates.NO_TOKEN:
            return _sale(tables, cheapest)
    if game.reached_go:
        return shopping.usual_basket(game, tables, weights, counter).action
    return END_TURN


@compiled
def _sale(tables: Tables, token: int) -> int:
    return tables.sell + tables.tokens[token].place


@compiled
def _best_goods(
    me: Player, tables: Tables, uses: estimates.Uses, face: int
) -> tuple[int, int, int]:
    """The spare tokens that the die buys. A wild goes to the resource that pays most."""
    most, cheapest, dearest = 0, estimates.NO_TOKEN, estimates.NO_TOKEN
    first, end = (0, face) if face == tables.wild else (face, face + 1)
    for resource in range(first, end):
        takings, low, high = estimates.spare_tokens(me, tables, uses, resource)
        if takings > most or cheapest == estimates.NO_TOKEN:
            most, cheapest, dearest = takings, low, high
    return most, cheapest, dearest


@compiled
def raise_debt(game: State, tables: Tables, weights: Weights) -> int:
    """A debt lets any resource be sold, whatever the die shows: so sell all that is spare."""
    me, uses = game.players[game.to_act], local(estimates.Uses)
    estimates.card_uses(me, tables, weights, uses)
    token = _dearest(me, tables, uses)
    if token == estimates.NO_TOKEN and me.bells < game.debt:
        clear(uses.wanted, limits.RESOURCES)
        token = _dearest(me, tables, uses)
    return PAY_DEBT if token == estimates.NO_TOKEN else _sale(tables, token)


@compiled
def _dearest(me: Player, tables: Tables, uses: estimates.Uses) -> int:
    token = estimates.NO_TOKEN
    for resource in range(tables.resource_count):
        token = max(token, estimates.spare_tokens(me, tables, uses, resource)[2])
    return token


@compiled
def settle_up(game: State, tables: Tables) -> int:
    """In the last call, turn all that is left into cards. Until then it is better kept in hand."""
    me, counter = game.players[game.to_act], local(shopping.Wares)
    action = shopping.richest_basket(game, tables, counter, me.bells, 0).action
    return estimates.best_card(me, tables) if action == END_TURN else action
