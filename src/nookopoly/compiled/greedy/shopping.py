"""What the greedy policy buys."""

from typing import Annotated

from nookopoly.compiled.greedy.estimates import bell_worth, least_room, patience, room
from nookopoly.compiled.rules import shop
from nookopoly.compiled.rules.ending import score
from nookopoly.compiled.rules.state import State
from nookopoly.compiled.rules.tables import END_TURN, Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Struct
from nookopoly.weights import WIDEST, Weights


class Basket(Struct):
    """Things to pay Bells for, together."""

    miles: int
    cost: int
    decorations: int
    action: int
    """The first to take."""


class Wares(Struct):
    """The best wares on offer, best first, and room for every basket of them."""

    count: int
    wares: Annotated[Array[Basket], WIDEST + 1]
    baskets: Annotated[Array[Basket], 2**WIDEST]


@compiled
def _fill(basket: Basket, miles: int, cost: int, decorations: int, action: int) -> None:
    basket.miles, basket.cost, basket.decorations, basket.action = miles, cost, decorations, action


@compiled
def _offer(counter: Wares, miles: int, cost: int, decorations: int, action: int) -> None:
    place = counter.count
    while place and counter.wares[place - 1].miles < miles:
        worse = counter.wares[place - 1]
        _fill(counter.wares[place], worse.miles, worse.cost, worse.decorations, worse.action)
        place -= 1
    _fill(counter.wares[place], miles, cost, decorations, action)
    counter.count = min(counter.count + 1, WIDEST)


@compiled
def _baskets(
    game: State, tables: Tables, counter: Wares, bells: int, slots: int, cards: bool
) -> int:
    """Find each affordable combination of up to ``slots`` decorations, and of cards for Bells."""
    me, counter.count = game.players[game.to_act], 0
    for place in range(game.shop_count if slots > 0 else 0):
        ware = game.shop[place]
        cost, miles = shop.price(me, tables, ware), tables.decorations[ware].miles
        if cost <= bells:
            _offer(counter, miles, cost, 1, tables.buy + ware)
    for place in range(me.open_count if cards else 0):
        ware = me.open_cards[place]
        card = tables.cards[ware]
        if card.bells <= bells and not card.secret:
            _offer(counter, card.miles + card.penalty, card.bells, 0, tables.complete + ware)

    _fill(counter.baskets[0], 0, 0, 0, END_TURN)
    found = 1
    for place in range(counter.count):
        extra = counter.wares[place]
        for earlier in range(found):
            old, new = counter.baskets[earlier], counter.baskets[found]
            cost, count = old.cost + extra.cost, old.decorations + extra.decorations
            _fill(
                new, old.miles + extra.miles, cost, count, old.action if earlier else extra.action
            )
            found += (cost <= bells) & (count <= slots)
    return found


@compiled
def _best(counter: Wares, found: int, bell: float, par: float, allowance: float) -> Basket:
    """The basket with the most miles beyond what its Bells and its room are worth."""
    best, most = counter.baskets[0], 0.0
    for place in range(1, found):
        basket = counter.baskets[place]
        merit = basket.miles - bell * basket.cost - max(par * basket.decorations - allowance, 0.0)
        more = basket.decorations - best.decorations
        if merit > most or (merit == most and (more > 0 or (not more and basket.cost < best.cost))):
            best, most = basket, merit
    return best


@compiled
def richest_basket(game: State, tables: Tables, counter: Wares, bells: int, slots: int) -> Basket:
    """The most miles that Bells can buy, when there is nothing to save them for."""
    return _best(counter, _baskets(game, tables, counter, bells, slots, True), 0.0, 0.0, 0.0)


@compiled
def must_be_last(game: State, tables: Tables, weights: Weights) -> bool:
    turns = weights.last_lap * tables.averages.lap * tables.seats
    return game.is_ending or tables.rules.max_turns - game.turn < turns


@compiled
def should_be_last(game: State, tables: Tables, weights: Weights, basket: Basket) -> bool:
    """End the game only to win it."""
    me, fuss = game.players[game.to_act], patience(game, tables, weights, 2)
    if basket.decorations < room(me, tables):
        return False
    pick = fuss * weights.last_pick * tables.averages.miles
    for seat in range(tables.seats):
        rival = game.players[seat]
        theirs = score(rival) + pick * min(room(rival, tables), game.shop_count)
        if fuss and seat != game.to_act and theirs > score(me) + basket.miles:
            return False
    return True


@compiled
def usual_basket(game: State, tables: Tables, weights: Weights, counter: Wares) -> Basket:
    """What to buy when more visits follow: all that is above par, short of the last decoration."""
    me, fuss = game.players[game.to_act], patience(game, tables, weights, 1)
    slots = room(me, tables)
    bought = tables.rules.shop_size - game.shop_count if game.decorations_left else 0
    rivals = least_room(game, tables, game.to_act) if tables.seats > 1 else slots
    behind = max(slots + bought - rivals, 0)
    par = tables.averages.miles * max(weights.par - weights.catch_up * behind, 0.0)
    bell = fuss * weights.saved * bell_worth(me, tables, weights)
    found = _baskets(game, tables, counter, me.bells, slots - 1, False)
    return _best(counter, found, bell, par, 0.0 if bought else par * (1 - fuss))
