"""What the network is told of the mover, as they would stand after an option.

An option is never tried on the game, whose next token or card is a secret: a token that it would
bring counts at its island's mean. The units are those of the table's features.
"""

from typing import Annotated, Final

from nookopoly.compiled.expert import race_features, table_features
from nookopoly.compiled.expert.options import Option, Options
from nookopoly.compiled.expert.race_features import RaceFeatures
from nookopoly.compiled.expert.survey import PERKS, Survey
from nookopoly.compiled.expert.table_features import Progress, Prospect, Standing, ramp
from nookopoly.compiled.rules import movement, state, tables as codes
from nookopoly.compiled.rules.state import State
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Single, Struct, clear, local

MOST_CARDS: Final = 32
"""Of those that a player holds, the first so many are looked at."""


class OptionFeatures(Struct):
    # What is left of this turn.
    flying: Single
    choosing: Single
    paying: Single
    rolling: Single
    shopping: Single
    draws_card: Single
    draws_chance: Single
    sellable: Single
    # The board.
    progress: Progress
    in_jail: Single
    cards_ahead: Single
    bells_ahead: Single
    skill: Annotated[Array[Single], PERKS]
    # The hand.
    bells: Annotated[Array[Single], 5]
    tokens: Single
    spare: Single
    ready: Single
    hoped: Single
    nearly: Single
    likely: Single
    payable: Single
    unpayable: Single
    race: RaceFeatures


class Sketch(Prospect):
    """The mover after an option."""

    position: int
    skill: int
    counts: Annotated[Array[int], limits.RESOURCES]
    worth: Annotated[Array[float], limits.RESOURCES]


@compiled
def describe_option(
    game: State, tables: Survey, standing: Standing, option: Option, out: OptionFeatures
) -> None:
    me, now, then = game.players[game.to_act], standing.seats[game.to_act], local(Sketch)
    clear(out, 1)
    then.position, then.skill, then.stopped, then.shopping = me.position, me.skill, False, False
    then.room, then.shown, then.islands = now.room, now.shown, now.islands
    for resource in range(tables.resource_count):
        then.counts[resource], then.worth[resource] = me.counts[resource], me.worth[resource]
    if game.phase == state.MARKET:
        _visit(game, tables, standing.options, option, then)
    elif game.phase == state.FLIGHT:
        _fly(game, tables, option.action - tables.fly, then, out)
    elif game.phase == state.SKILL:
        then.skill, then.shopping, out.choosing = option.action - tables.choose, True, 1
    elif option.action == codes.PAY_JAIL_FEE:
        out.paying = 1
    else:
        out.rolling, out.in_jail = 1, min((tables.rules.jail_attempts - me.jail_rolls) / 3, 2.0)
    then.place = then.position + (tables.space_count if out.draws_chance else 0)
    then.discount, out.shopping = tables.skills[then.skill].discount, then.shopping

    _describe_board(game, tables, then, out)
    _describe_hand(game, tables, option.bells, then, out)
    table_features.look_ahead(game, tables, tables.seats - 1, then)
    table_features.describe_progress(tables, then, out.progress)
    race_features.describe_race(game, tables, standing, option.basket, then, out.race)


@compiled
def _visit(game: State, tables: Survey, options: Options, option: Option, then: Sketch) -> None:
    for place in range(options.ware_count):
        if option.basket >> place & 1:
            then.room -= 1
            then.shown += tables.decorations[options.wares[place]].miles
    then.counts[option.resource] -= option.sold
    then.worth[option.resource] -= option.worth
    then.stopped = game.reached_go and (game.is_ending or not then.room)
    then.position = 0 if then.stopped else then.position


@compiled
def _fly(game: State, tables: Survey, to: int, then: Sketch, out: OptionFeatures) -> None:
    me, mean = game.players[game.to_act], tables.averages
    passes_go = me.position + movement.steps_to(me, tables, to) >= tables.space_count
    then.position = 0 if passes_go and game.is_ending else to  # E2
    space = tables.spaces[then.position]
    out.flying, then.shopping = 1, passes_go or game.reached_go
    if space.kind == codes.NOOK_MILES and game.miles_top < tables.card_count:
        out.draws_card = min(3 * mean.card_miles / mean.miles, 4.0)
    elif space.kind == codes.CHANCE:
        out.draws_chance = 1
    elif space.kind == codes.GO_TO_JAIL:
        then.position, then.shopping, out.flying, out.in_jail = tables.jail, False, 0, 1
    elif space.kind == codes.ISLAND:
        island, owner = tables.islands[space.island], game.discoverers[space.island]
        pile, count = game.pile_sizes[space.island], 1
        if owner == game.to_act:
            count = 2 + tables.skills[me.skill].extra_tokens[island.resource]
        elif owner == state.NOBODY:
            then.islands += island.mean_value * (me.markers < tables.rules.markers)
        then.counts[island.resource] += min(count, pile)
        then.worth[island.resource] += min(count, pile) * island.mean_value


@compiled
def _describe_board(game: State, tables: Survey, then: Sketch, out: OptionFeatures) -> None:
    if then.stopped:
        return
    way, mean = tables.ways[then.place], tables.averages
    cards = min(way.cards, tables.card_count - game.miles_top)
    out.cards_ahead = min(5 * cards * mean.card_miles / mean.miles, 4.0)
    out.bells_ahead = min(way.bells / mean.cost, 4.0)
    for perk in range(PERKS):
        out.skill[perk] = 2 * tables.perks[then.skill].worths[perk]


@compiled
def _describe_hand(
    game: State, tables: Survey, bells: int, then: Sketch, out: OptionFeatures
) -> None:
    cost, way = tables.averages.cost, tables.ways[then.place]
    left = _settle(game, tables, bells, then, out)
    spare = sellable = likely = tokens = 0.0
    for resource in range(tables.resource_count):
        worth = then.worth[resource]
        worth += then.counts[resource] * tables.skills[then.skill].sale_bonus[resource]
        spare, tokens = spare + worth, tokens + then.counts[resource]
        likely += worth * table_features.selling(tables, resource, way.turns)
        if game.cranny in (resource, tables.wild) and (out.flying or out.choosing):
            sellable = max(sellable, worth)
    then.means = bells + (sellable if then.shopping else max(sellable, likely) + way.bells / 2)
    out.tokens, out.sellable = min(tokens / 8, 3.0), min(sellable / (1.5 * cost), 3.0)
    if then.stopped:  # Bells and tokens have no other use now than to pay a fine.
        out.bells[0] = ramp(left, 0.0, 0.55 * cost)
        return
    out.spare = min(spare / (3 * cost), 3.0)
    for band in range(5):
        low, high = band * (band + 1), (band + 1) * (band + 2)
        out.bells[band] = ramp(bells / (0.275 * cost), low, high)


@compiled
def _settle(game: State, tables: Survey, bells: int, then: Sketch, out: OptionFeatures) -> int:
    """Complete in the sketch the cards that can be, the best first. Give the Bells left."""
    me = game.players[game.to_act]
    held, then.miles = min(me.open_count, MOST_CARDS), then.shown
    laps = tables.ways[then.place].turns / tables.ways[0].turns
    laps = 0.1 if then.stopped else laps + (0.0 if game.is_ending else (then.room - 1) / 2)
    waiting = (1 << held) - 1
    while waiting:
        first, most = 0, -1
        for place in range(held):
            card = tables.cards[me.open_cards[place]]
            if waiting >> place & 1 and card.miles + 10 * card.penalty > most:
                first, most = place, card.miles + 10 * card.penalty
        waiting ^= 1 << first
        card, missing, chance = tables.cards[me.open_cards[first]], 0, 1.0
        gain = min(2 * (card.miles + card.penalty) / tables.averages.miles, 4.0, 12 / held)
        for resource in range(tables.resource_count):
            short = card.asks[resource] - then.counts[resource]
            if short > 0:
                coming = 2 * laps * tables.landings[resource] / short
                missing, chance = missing + short, chance * coming * coming / (1 + coming * coming)
        if missing:
            out.hoped += gain
            out.nearly += gain / missing
            out.likely += gain * chance
        elif card.bells > bells:
            out.unpayable += gain
        else:
            bells, then.miles = bells - card.bells, then.miles + card.miles + card.penalty
            out.ready += gain * card.secret
            out.payable += min(card.bells / tables.averages.cost, 2.0)
            for resource in range(tables.resource_count):
                if card.asks[resource]:  # It takes the cheapest, at some 3/4 of the mean.
                    share = card.asks[resource] / then.counts[resource]
                    then.worth[resource] *= 1 - share * (0.7 + 0.3 * share)
                    then.counts[resource] -= card.asks[resource]
    return bells
