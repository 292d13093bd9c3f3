"""A policy that takes what looks best now, by the rules of thumb of ``greedy_bot``.

Of the other players it reads only what is public, and of piles and decks only their sizes.
"""

from nookopoly.compiled.greedy import market
from nookopoly.compiled.greedy.estimates import bell_worth, least_room
from nookopoly.compiled.rules import movement, state, tables as codes
from nookopoly.compiled.rules.state import State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.weights import JAIL_TRIES, Weights


@compiled
def choose(game: State, tables: Tables, weights: Weights) -> int:
    """The next move of the seat that play waits for."""
    phase = game.phase
    if phase == state.ROLL:
        return codes.ROLL_DICE
    if phase == state.MARKET:
        return market.visit_market(game, tables, weights)
    if phase == state.FLIGHT:
        return tables.fly + _best_flight(game, tables, weights)
    if phase == state.SKILL:
        return tables.choose + _best_skill(game, tables, weights)
    if phase == state.JAIL:
        return codes.PAY_JAIL_FEE if _should_pay_fee(game, tables, weights) else codes.ROLL_DICE
    if phase == state.DEBT:
        return market.raise_debt(game, tables, weights)
    return market.settle_up(game, tables)


@compiled
def _best_flight(game: State, tables: Tables, weights: Weights) -> int:
    """The flight that brings the most miles: by the space, and by the ground that it covers."""
    me, mean, lap = game.players[game.to_act], tables.averages, tables.space_count
    bell, basket = bell_worth(me, tables, weights), mean.basket
    if game.is_ending:  # One visit to the shop is left, so hurrying only skips islands.
        stride, landings = -bell * mean.income / mean.pace / 2, 0.0
    else:
        stride = weights.haste * mean.miles * basket / lap
        landings = tables.seats * least_room(game, tables, state.NOBODY) / basket / mean.pace
    best, most = 0, 0.0
    for steps in range(1, tables.spaces[me.position].flights + 1):
        index = movement.destination(me, tables, steps)
        space, worth = tables.spaces[index], stride * steps
        if game.is_ending and me.position + steps >= lap:  # E2: the flight ends on GO
            worth = stride * (lap - me.position)
        elif space.kind == codes.GO_TO_JAIL:
            worth = stride * (tables.jail - me.position)
        elif space.kind == codes.ISLAND:
            tokens = _tokens_gained(game, tables, space.island, weights.sold * landings)
            worth += bell * tables.islands[space.island].mean_value * tokens
        elif space.kind == codes.NOOK_MILES and game.miles_top < tables.card_count:
            worth += weights.card * mean.card_miles
        if steps == 1 or worth > most:
            best, most = index, worth
    return best


@compiled
def _tokens_gained(game: State, tables: Tables, island: int, later: float) -> float:
    """The tokens that landing on an island brings, less the average rival's."""
    me, pile, owner = game.players[game.to_act], game.pile_sizes[island], game.discoverers[island]
    if owner == game.to_act:
        return min(2 + tables.skills[me.skill].extra_tokens[tables.islands[island].resource], pile)
    if owner != state.NOBODY:
        return min(1, pile) - (pile > 1) / (tables.seats - 1)
    return min(1 + (later if me.markers < tables.rules.markers else 0.0), pile)


@compiled
def _best_skill(game: State, tables: Tables, weights: Weights) -> int:
    """The skill that brings the most Bells in a lap."""
    mean, best, most = tables.averages, state.NO_SKILL, 0.0
    for index in range(tables.skill_count):
        skill, by_islands = tables.skills[index], 0.0
        for island in range(tables.island_count):
            resource = tables.islands[island].resource
            by_islands += skill.sale_bonus[resource] * weights.tokens_a_visit
            by_islands += skill.extra_tokens[resource] * mean.any_token / tables.seats
        worth = skill.go_income + by_islands * weights.sold / mean.pace
        worth += min(skill.discount, mean.cost) * mean.basket
        if movement.is_left(game, tables, index) and (best == state.NO_SKILL or worth > most):
            best, most = index, worth
    return best


@compiled
def _should_pay_fee(game: State, tables: Tables, weights: Weights) -> bool:
    """Pay if rolling would lose more. In the ending no turn is lost."""
    me, rules = game.players[game.to_act], tables.rules
    if me.bells < rules.jail_fee or game.is_ending:
        return False
    turns_lost = 0.0
    for _ in range(1, min(rules.jail_attempts - me.jail_rolls, JAIL_TRIES)):
        turns_lost = (turns_lost + 1) * tables.averages.jail_failure
    return weights.jail_loss * turns_lost * tables.averages.income > rules.jail_fee
