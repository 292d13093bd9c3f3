"""What the network is told of the mover, as they would stand after an option.

An option is never tried on the game, whose next token or card is a secret: a token that it would
bring counts at its island's mean.
"""

from typing import Annotated, Final

from nookopoly.compiled.expert import table_features
from nookopoly.compiled.expert.options import Option
from nookopoly.compiled.expert.table_features import Arrival, Standing
from nookopoly.compiled.rules import movement, state, tables as codes
from nookopoly.compiled.rules.ending import score
from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import Player, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Single, Struct, clear, local

SPACES: Final = 32
RESOURCES: Final = 4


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
    spendable: Single
    gift: Single
    """The token that the island's discoverer gets."""
    gift_to_leader: Single
    # The board.
    space: Annotated[Array[Single], SPACES]
    position: Single
    arrival: Arrival
    in_jail: Single
    rivals_ahead: Single
    first_to_shop: Single
    """Roughly, the chance to get there before every rival."""
    islands: Single
    islands_ahead: Single
    skill: Annotated[Array[Single], table_features.SKILLS]
    shop: Annotated[Array[Single], table_features.GRADES]
    gaps: Single
    clogged: Single
    """Whether the shop is left full of the poorest decorations."""
    # The hand.
    bells: Annotated[Array[Single], 5]
    tokens: Single
    spare: Single
    best_spare: Single
    funds: Single
    funds_a_visit: Single
    ready: Single
    hoped: Single
    nearly: Single
    payable: Single
    unpayable: Single
    # The race.
    room: Annotated[Array[Single], 7]
    stopped: Single
    ending: Single
    score: Single
    promise: Single
    lead: Single
    lead_now: Single
    lead_at_finish: Single
    final_lead: Single


class Sketch(Struct):
    """The mover after an option."""

    position: int
    skill: int
    room: int
    miles: int
    stopped: bool
    islands: float
    counts: Annotated[Array[int], RESOURCES]
    worth: Annotated[Array[float], RESOURCES]


@compiled
def describe_option(
    game: State, tables: Tables, standing: Standing, option: Option, out: OptionFeatures
) -> None:
    me, then = game.players[game.to_act], local(Sketch)
    clear(out, 1)
    then.position, then.skill, then.stopped = me.position, me.skill, False
    then.room, then.miles = tables.rules.decoration_limit - me.decorations, score(me)
    then.islands = standing.islands[game.to_act]
    for resource in range(RESOURCES):
        then.counts[resource], then.worth[resource] = me.counts[resource], me.worth[resource]
    out.gaps = tables.rules.shop_size - game.shop_count
    for place in range(game.shop_count):
        if option.basket >> place & 1:
            then.room -= 1
            then.miles += tables.decorations[game.shop[place]].miles
            out.gaps += 1
        else:
            out.shop[table_features.grade(tables, game.shop[place])] += 1
    out.clogged = out.shop[0] == tables.rules.shop_size

    if game.phase == state.MARKET:
        then.counts[option.resource] -= option.sold
        then.worth[option.resource] -= option.worth
        then.stopped = game.reached_go and (game.is_ending or not then.room)
        then.position = 0 if then.stopped else me.position
    elif game.phase == state.FLIGHT:
        _fly(game, tables, standing, option.action - tables.fly, then, out)
    elif game.phase == state.SKILL:
        then.skill, out.choosing, out.shopping = option.action - tables.choose, 1, 1
    elif option.action == codes.PAY_JAIL_FEE:
        out.paying = 1
    else:
        out.rolling, out.in_jail = 1, 1 - me.jail_rolls / 3
    _describe_board(game, tables, then, out)
    table_features.describe_arrival(tables, standing, then.position, out.arrival)
    _describe_hand(game, tables, option.bells, then, out)

    slots = min(then.room, tables.rules.shop_size) if game.is_ending else then.room
    promise = then.miles + (0 if then.stopped else table_features.SLOT * slots)
    for few in range(7):
        out.room[few] = then.room <= few
    out.stopped, out.ending = then.stopped, then.stopped or game.is_ending
    out.score, out.promise = then.miles / 80 - 1, (promise - 180) / 30
    out.lead = 4 * table_features.ramp(promise - standing.promise[standing.leader], -60.0, 60.0) - 2
    out.lead_now = 4 * table_features.ramp(then.miles - standing.best_score, -80.0, 80.0) - 2
    out.lead_at_finish = 2 * table_features.ramp(then.miles - standing.best_finish, -60.0, 30.0) - 1
    out.final_lead = then.stopped * (
        4 * table_features.ramp(then.miles - standing.best_finish, -25.0, 25.0) - 2
    )


@compiled
def _fly(
    game: State, tables: Tables, standing: Standing, to: int, then: Sketch, out: OptionFeatures
) -> None:
    me = game.players[game.to_act]
    passes_go = me.position + movement.steps_to(me, tables, to) >= tables.space_count
    then.position = 0 if passes_go and game.is_ending else to  # E2
    space = tables.spaces[then.position]
    out.flying, out.shopping = 1, passes_go or game.reached_go
    out.draws_card = space.kind == codes.NOOK_MILES and game.miles_top < tables.card_count
    out.draws_chance = space.kind == codes.CHANCE
    if space.kind == codes.GO_TO_JAIL:
        then.position, out.flying, out.shopping, out.in_jail = tables.jail, 0, 0, 1
    elif space.kind == codes.ISLAND:
        island, owner = tables.islands[space.island], game.discoverers[space.island]
        pile, count = game.pile_sizes[space.island], 1
        if owner == game.to_act:
            count = 2 + tables.skills[me.skill].extra_tokens[island.resource]
        elif owner == state.NOBODY:
            then.islands += island.mean_value * (me.markers < tables.rules.markers)
        elif pile > 1:
            out.gift = island.mean_value / 10
            out.gift_to_leader = out.gift * (owner == standing.leader)
        then.counts[island.resource] += min(count, pile)
        then.worth[island.resource] += min(count, pile) * island.mean_value


@compiled
def _describe_board(game: State, tables: Tables, then: Sketch, out: OptionFeatures) -> None:
    out.space[then.position], out.position = 1, then.position / 16 - 1
    out.islands = then.islands / 25
    if then.skill != state.NO_SKILL:
        out.skill[then.skill] = 1
    out.first_to_shop = 1
    for seat in range(tables.seats):
        if seat != game.to_act and not game.players[seat].stopped:
            ahead = game.players[seat].position - then.position
            out.rivals_ahead += table_features.ramp(ahead, -6.0, 6.0) / 2
            out.first_to_shop *= 1 - table_features.ramp(ahead, -14.0, 10.0)
    for steps in range(1, 7):
        space = tables.spaces[wrap(then.position + steps, tables.space_count)]
        if space.kind == codes.ISLAND:
            owner = game.discoverers[space.island]
            tokens = min(1 + (owner in (game.to_act, state.NOBODY)), game.pile_sizes[space.island])
            out.islands_ahead += tokens * tables.islands[space.island].mean_value / 40


@compiled
def _describe_hand(
    game: State, tables: Tables, bells: int, then: Sketch, out: OptionFeatures
) -> None:
    me = game.players[game.to_act]
    for resource in range(RESOURCES):
        out.tokens += then.counts[resource] / 12
    left = _settle(me, tables, bells, then, out)
    if then.stopped:  # Bells and tokens have no other use now.
        bells = min(left, 10)
    spare = best = sellable = 0.0
    for resource in range(RESOURCES):
        worth = then.worth[resource]
        worth += then.counts[resource] * tables.skills[then.skill].sale_bonus[resource]
        spare, best = spare + worth, max(best, worth)
        if game.cranny in (resource, tables.wild) and game.phase not in (state.MARKET, state.JAIL):
            sellable = max(sellable, worth)
    for band in range(5):
        out.bells[band] = table_features.ramp(
            bells, 5.0 * band * (band + 1), 5.0 * (band + 1) * (band + 2)
        )
    out.sellable = out.flying * min(sellable / 25, 3.0)
    out.spendable = out.shopping * min((bells + sellable) / 40, 2.5)
    if not then.stopped:
        out.spare, out.best_spare = min(spare / 50, 3.0), min(best / 25, 3.0)
        out.funds = min((left + 0.7 * spare) / (30 * then.room + 1), 1.5)
        out.funds_a_visit = min((bells + 0.5 * spare) / (30 * min(then.room, 3) + 1), 1.5)


@compiled
def _settle(me: Player, tables: Tables, bells: int, then: Sketch, out: OptionFeatures) -> int:
    """Complete in the sketch the cards that can be, the best first. Give the Bells left."""
    waiting = (1 << me.open_count) - 1
    while waiting:
        first, most = 0, -1
        for place in range(me.open_count):
            card = tables.cards[me.open_cards[place]]
            if waiting >> place & 1 and card.miles + 10 * card.penalty > most:
                first, most = place, card.miles + 10 * card.penalty
        waiting ^= 1 << first
        card, missing = tables.cards[me.open_cards[first]], 0
        gain = card.miles + card.penalty
        for resource in range(RESOURCES):
            missing += max(card.asks[resource] - then.counts[resource], 0)
        if missing:
            out.hoped += gain / 15
            out.nearly += gain / (10 * missing)
        elif card.bells > bells:
            out.unpayable += gain / 15
        else:
            bells, then.miles = bells - card.bells, then.miles + gain
            out.ready += card.secret * gain / 20
            out.payable += card.bells / 15
            for resource in range(RESOURCES):
                if card.asks[resource]:  # It takes the cheapest, at some 3/4 of the mean.
                    share = card.asks[resource] / then.counts[resource]
                    then.worth[resource] *= 1 - share * (0.7 + 0.3 * share)
                    then.counts[resource] -= card.asks[resource]
    return bells
