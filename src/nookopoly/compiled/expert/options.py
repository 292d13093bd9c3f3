"""What the learned policy chooses between: a flight, a skill, jail, or a whole market visit.

Like its weights, this is for the standard edition, whose distinct tokens fit in one word.
"""

from typing import Annotated, Final

from nookopoly.compiled.rules import movement, shop
from nookopoly.compiled.rules.state import FLIGHT, MARKET, SKILL, State
from nookopoly.compiled.rules.tables import END_TURN, PAY_JAIL_FEE, ROLL_DICE, Tables
from nookopoly.compiled.runtime.bits import lowest
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Struct

MOST_OPTIONS: Final = 512
LONGEST_PLAN: Final = 48
"""Selling every token of a resource, buying the whole shop and ending the turn take fewer."""


class Option(Struct):
    action: int
    """Its last action. In the market, sales and purchases come before it."""
    resource: int
    sold: int
    """How many of the dearest tokens of that resource."""
    worth: int
    """Their printed values."""
    basket: int
    """A bit for each place in the shop."""
    bells: int
    """What the player holds afterwards."""


class Options(Struct):
    count: int
    items: Annotated[Array[Option], MOST_OPTIONS]


@compiled
def list_options(game: State, tables: Tables, options: Options) -> None:
    """Those of the seat to act, in the market, a flight, the choice of a skill or jail."""
    me, options.count = game.players[game.to_act], 0
    if game.phase == MARKET:
        _add_visits(game, tables, options, 0, 0, 0)
        for resource in range(tables.resource_count):
            if game.cranny in (resource, tables.wild):
                _add_sales(game, tables, options, resource)
    elif game.phase == FLIGHT:
        for steps in range(1, tables.spaces[me.position].flights + 1):
            _add(options, tables.fly + movement.destination(me, tables, steps), me.bells)
    elif game.phase == SKILL:
        for skill in range(tables.skill_count):
            if movement.is_left(game, tables, skill):
                _add(options, tables.choose + skill, me.bells + tables.skills[skill].go_income)
    else:
        _add(options, ROLL_DICE, me.bells)
        if me.bells >= tables.rules.jail_fee:
            _add(options, PAY_JAIL_FEE, me.bells - tables.rules.jail_fee)


@compiled
def _add(options: Options, action: int, bells: int) -> Option:
    option = options.items[options.count]
    options.count += 1
    option.action, option.bells = action, bells
    option.resource = option.sold = option.worth = option.basket = 0
    return option


@compiled
def _add_sales(game: State, tables: Tables, options: Options, resource: int) -> None:
    """Sell all of a resource but the cheapest few, up to as many as cards ask for."""
    me, wanted = game.players[game.to_act], 0
    for place in range(me.open_count):
        wanted += tables.cards[me.open_cards[place]].asks[resource]
    sold, worth = me.counts[resource], me.worth[resource]
    held = me.held[0] & tables.faces[resource].buys[0]
    while held:
        token = lowest(held)
        held &= held - 1
        for _ in range(me.tokens[token]):
            if me.counts[resource] - sold <= wanted:
                _add_visits(game, tables, options, resource, sold, worth)
            sold, worth = sold - 1, worth - tables.tokens[token].value


@compiled
def _add_visits(
    game: State, tables: Tables, options: Options, resource: int, sold: int, worth: int
) -> None:
    """A sale, with each basket that it pays for."""
    me = game.players[game.to_act]
    takings = worth + sold * tables.skills[me.skill].sale_bonus[resource]
    for basket in range(1 << game.shop_count if game.reached_go else 1):
        bells, owned, repeats = me.bells + takings, me.decorations, False
        for place in range(game.shop_count):
            if basket >> place & 1:
                bells, owned = bells - shop.price(me, tables, game.shop[place]), owned + 1
                repeats |= _passes_twin(game, tables, basket, place)
        if bells >= 0 and owned <= tables.rules.decoration_limit and not repeats:
            option = _add(options, END_TURN, bells)
            option.resource, option.sold, option.worth = resource, sold, worth
            option.basket = basket


@compiled
def _passes_twin(game: State, tables: Tables, basket: int, place: int) -> bool:
    """Whether a basket leaves an earlier decoration that is just like the one in this place."""
    taken, found = tables.decorations[game.shop[place]], False
    for earlier in range(place):
        left = tables.decorations[game.shop[earlier]]
        found |= not basket >> earlier & 1 and left.miles == taken.miles and left.cost == taken.cost
    return found


@compiled
def write_plan(game: State, tables: Tables, option: Option, plan: Array[int]) -> int:
    """Fill in an option's actions, and give their number. What is dearest comes first."""
    me = game.players[game.to_act]
    count, token = 0, tables.token_count
    while count < option.sold:
        token -= 1
        if tables.tokens[token].resource == option.resource:
            for _ in range(min(me.tokens[token], option.sold - count)):
                plan[count] = tables.sell + tables.tokens[token].place
                count += 1
    basket = option.basket
    while basket:
        best = lowest(basket)
        for place in range(game.shop_count):
            miles = tables.decorations[game.shop[place]].miles
            if basket >> place & 1 and miles > tables.decorations[game.shop[best]].miles:
                best = place
        plan[count] = tables.buy + game.shop[best]
        count, basket = count + 1, basket ^ 1 << best
    plan[count] = option.action
    return count + 1
