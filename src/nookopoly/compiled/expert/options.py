"""What the expert chooses between: a flight, a skill, jail, or a whole visit to the market."""

from typing import Annotated, Final

from nookopoly.compiled.greedy.estimates import room
from nookopoly.compiled.rules import movement, shop
from nookopoly.compiled.rules.state import FLIGHT, MARKET, SKILL, State
from nookopoly.compiled.rules.tables import END_TURN, PAY_JAIL_FEE, ROLL_DICE, Tables
from nookopoly.compiled.runtime.bits import lowest
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Byte, Struct
from nookopoly.weights import OVERTIME, WIDEST

MOST_OPTIONS: Final = 1024
"""Any more are left out. Only a wild face at a very large shop has so many."""
SHELF: Final = 32
"""The most wares that are looked at."""


class Option(Struct):
    action: int
    """Its last action. In the market, sales and purchases come before it."""
    resource: int
    sold: int
    """How many of the dearest tokens of that resource."""
    worth: int
    """Their printed values."""
    basket: int
    """A bit for each of ``Options.wares``."""
    bells: int
    """What the player holds afterwards."""
    odds: float
    """The log odds of a win, once it is judged."""


class Options(Struct):
    count: int
    ware_count: int
    wares: Annotated[Array[Byte], SHELF + 1]
    """The shop, from the most miles down, and then from the cheapest up."""
    items: Annotated[Array[Option], MOST_OPTIONS]


@compiled
def list_options(game: State, tables: Tables, options: Options) -> None:
    """Those of the seat to act, in the market, a flight, the choice of a skill or jail."""
    me, options.count = game.players[game.to_act], 0
    _rank_wares(game, tables, options)
    if game.phase == MARKET:
        for resource in range(tables.resource_count):
            if game.cranny in (resource, tables.wild):
                _add_sales(game, tables, options, resource)
        _add_visits(game, tables, options, 0, 0, 0)
        if not options.count:
            _add(options, END_TURN, me.bells)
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
def _rank_wares(game: State, tables: Tables, options: Options) -> None:
    options.ware_count = 0
    for index in range(game.shop_count):
        ware, place = tables.decorations[game.shop[index]], options.ware_count
        while place:
            other = tables.decorations[options.wares[place - 1]]
            if (other.miles, -other.cost) >= (ware.miles, -ware.cost):
                break
            options.wares[place] = options.wares[place - 1]
            place -= 1
        options.wares[place] = game.shop[index]
        options.ware_count = min(options.ware_count + 1, SHELF)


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
    for word in range(tables.word_count):
        held = me.held[word] & tables.faces[resource].buys[word]
        while held:
            token = 64 * word + lowest(held)
            held &= held - 1
            for _ in range(me.tokens[token]):
                if me.counts[resource] - sold <= wanted:
                    _add_visits(game, tables, options, resource, sold, worth)
                sold, worth = sold - 1, worth - tables.tokens[token].value


@compiled
def _add_visits(
    game: State, tables: Tables, options: Options, resource: int, sold: int, worth: int
) -> None:
    """A sale, with each basket of the best wares that it pays for."""
    me, offered, width = game.players[game.to_act], 0, 0
    means = me.bells + worth + sold * tables.skills[me.skill].sale_bonus[resource]
    for place in range(options.ware_count if game.reached_go else 0):
        if width < WIDEST and shop.price(me, tables, options.wares[place]) <= means:
            offered, width = offered | 1 << place, width + 1
    basket, least = 0, _must_buy(game, tables)
    for _ in range(1 << width):
        bells, count, repeats, rest = means, 0, False, basket
        while rest:
            place, rest = lowest(rest), rest & (rest - 1)
            bells, count = bells - shop.price(me, tables, options.wares[place]), count + 1
            repeats |= _passes_twin(tables, options, basket, place)
        is_allowed = bells >= 0 and least <= count <= room(me, tables)
        if is_allowed and not repeats and options.count < MOST_OPTIONS:
            option = _add(options, END_TURN, bells)
            option.resource, option.sold, option.worth = resource, sold, worth
            option.basket = basket
        basket = (basket - offered) & offered  # the next subset


@compiled
def _must_buy(game: State, tables: Tables) -> bool:
    """Whether a game is so long that this visit may not leave empty-handed, whatever that loses.

    The network has learned to give in before that, but only a rule makes sure of it.
    """
    overdue = 1 + (OVERTIME - 1) / max(room(game.players[game.to_act], tables), 1)
    has_bought = game.shop_count < tables.rules.shop_size and game.decorations_left > 0
    is_due = game.turn / tables.seats >= overdue * tables.averages.rounds
    return is_due and game.reached_go and not (has_bought or game.is_ending)


@compiled
def _passes_twin(tables: Tables, options: Options, basket: int, place: int) -> bool:
    """Whether a basket leaves the ware before this one, although they are just alike."""
    if not place or basket >> (place - 1) & 1:
        return False
    taken, left = options.wares[place], options.wares[place - 1]
    one, other = tables.decorations[taken], tables.decorations[left]
    return one.miles == other.miles and one.cost == other.cost


@compiled
def next_action(game: State, tables: Tables, options: Options, option: Option) -> int:
    """Take an option's first action out of it. What is dearest comes first."""
    me, token = game.players[game.to_act], tables.token_count - 1
    if option.sold:
        while not (me.tokens[token] and tables.tokens[token].resource == option.resource):
            token -= 1
        option.sold -= 1
        return tables.sell + tables.tokens[token].place
    if option.basket:
        place = lowest(option.basket)
        option.basket ^= 1 << place
        return tables.buy + options.wares[place]
    return option.action
