"""What the network is told of the race after an option: for the shop, and for the lead."""

from typing import Annotated, Final

from nookopoly.compiled.expert import table_features
from nookopoly.compiled.expert.options import SHELF
from nookopoly.compiled.expert.survey import Survey
from nookopoly.compiled.expert.table_features import GRADES, RIVALS, Prospect, Standing
from nookopoly.compiled.rules.state import State
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Single, Struct, local
from nookopoly.weights import GREEDY

PAR: Final = 0.7
"""A decoration that brings less is poor."""
LAST_PICK: Final = GREEDY.last_pick
"""What a player fears that the others will get for each decoration of their last visits."""


class Haul(Struct):
    """What a player could buy at their next visit, if the shop stayed as it is."""

    count: Single
    good: Single
    """How many of them are not poor."""
    surplus: Single
    """What those bring beyond par."""
    closes: Single
    """Whether they would fill the player's room."""


class Duel(Struct):
    """The mover against one rival."""

    sooner: Single
    """The chance that the rival reaches the shop first."""
    haul: Haul
    dares: Single
    """Whether the rival could end the game, and would seem to lead."""
    lead: Single
    lead_now: Single
    lead_at_finish: Single


class RaceFeatures(Struct):
    shop: Annotated[Array[Single], GRADES]
    gaps: Single
    clogged: Single
    """Whether the shop is left with none but poor decorations."""
    poor: Single
    haul: Haul
    first_to_shop: Single
    sooner: Single
    """How many rivals get there before the mover."""
    first_haul: Single
    taken: Single
    threat: Single
    """Roughly, the chance that a rival ends the game before the mover's next visit."""
    ending: Single
    lead: Single
    wide_lead: Single
    lead_now: Single
    lead_at_finish: Single
    closing_lead: Single
    final_lead: Single
    final_chance: Single
    duels: Annotated[Array[Duel], RIVALS]


class Shelf(Struct):
    """The shop, best first, with the deck's mean decoration in each gap."""

    count: int
    miles: Annotated[Array[float], SHELF]
    costs: Annotated[Array[float], SHELF]


@compiled
def _lead(tables: Survey, miles: float, width: float) -> float:
    """Between -2 and 2, and half way there at so many decorations."""
    return 2 * miles / (width * tables.averages.miles + abs(miles))


@compiled
def describe_race(
    game: State, tables: Survey, standing: Standing, basket: int, me: Prospect, out: RaceFeatures
) -> None:
    shelf, unlisted = local(Shelf), local(Duel)
    _describe_shop(game, tables, standing, basket, shelf, out)
    mine = _haul(tables, shelf, me, out.haul) * (1.0 if me.shopping else me.arrives)
    best_promise = best_now = best_finish = me.miles - 1e3 * tables.averages.miles
    first, safe, chance = 1.0, 1.0, 1.0
    for seat in range(tables.seats):
        if seat == game.to_act:
            continue
        rival, rank = standing.seats[seat], standing.ranks[seat]
        duel = out.duels[rank] if rank < RIVALS else unlisted
        haul = _haul(tables, shelf, rival, duel.haul) * rival.arrives
        finish, sooner = rival.miles + haul, tables.ways[rival.place].first[me.place]
        sooner = 0.0 if rival.stopped or me.shopping else 1.0 if me.stopped else sooner
        duel.sooner = sooner
        duel.dares = duel.haul.closes * _dares(game, tables, standing, me, seat, haul)
        duel.lead = _lead(tables, me.promise - rival.promise, 1.0)
        duel.lead_now = _lead(tables, me.miles - rival.miles, 1.5)
        duel.lead_at_finish = _lead(tables, me.miles + mine - finish, 0.7)
        best_promise, best_now = max(best_promise, rival.promise), max(best_now, rival.miles)
        best_finish = max(best_finish, finish)
        first, safe = first * (1 - sooner), safe * (1 - sooner * duel.dares)
        chance *= 0.5 + _lead(tables, me.miles + mine - finish, 0.15 + 0.1 * rival.slots) / 4
        out.sooner += sooner / 2
        out.taken += sooner * duel.haul.good / 2
    out.first_to_shop, out.first_haul, out.threat = first, first * out.haul.surplus, 1 - safe
    out.ending = me.stopped or game.is_ending
    out.lead = _lead(tables, me.promise - best_promise, 0.7)
    out.wide_lead = 1.5 * _lead(tables, me.promise - best_promise, 3.0)
    out.lead_now = _lead(tables, me.miles - best_now, 1.5)
    out.lead_at_finish = _lead(tables, me.miles + mine - best_finish, 1.0)
    out.closing_lead = out.haul.closes * out.lead_at_finish
    out.final_lead = out.ending * _lead(tables, me.miles + mine - best_finish, 0.4)
    out.final_chance = out.ending * 2 * chance


@compiled
def _describe_shop(
    game: State, tables: Survey, standing: Standing, basket: int, shelf: Shelf, out: RaceFeatures
) -> None:
    options, size, left = standing.options, min(tables.rules.shop_size, SHELF), 0
    for place in range(options.ware_count):
        left += not basket >> place & 1
    gaps = unplaced = min(size - left, game.decorations_left)
    shelf.count, poor = 0, 0
    for place in range(options.ware_count + 1):
        is_ware = place < options.ware_count
        ware = tables.decorations[options.wares[place] if is_ware else 0]
        while unplaced and not (is_ware and ware.miles >= standing.unseen_miles):
            _shelve(shelf, standing.unseen_miles, tables.averages.cost)
            unplaced -= 1
        if is_ware and not basket >> place & 1:
            _shelve(shelf, ware.miles, ware.cost)
            table_features.count_grade(tables, options.wares[place], min(4 / size, 1.0), out.shop)
            poor += ware.miles < PAR * tables.averages.miles
    out.gaps, out.poor = min(gaps, 5), 2 * poor / max(size, 1)
    out.clogged = not gaps and poor == left


@compiled
def _shelve(shelf: Shelf, miles: float, cost: float) -> None:
    shelf.miles[shelf.count], shelf.costs[shelf.count] = miles, cost
    shelf.count += 1


@compiled
def _haul(tables: Survey, shelf: Shelf, who: Prospect, out: Haul) -> float:
    """Give the miles, if they take the best wares that they can pay for."""
    means, miles, count, good, surplus = who.means, 0.0, 0, 0, 0.0
    for place in range(0 if who.stopped else shelf.count):
        cost = max(shelf.costs[place] - who.discount, 0.0)
        if count < who.room and cost <= means:
            means, miles, count = means - cost, miles + shelf.miles[place], count + 1
            above = shelf.miles[place] / tables.averages.miles - PAR
            good, surplus = good + (above >= 0), surplus + max(above, 0.0)
    out.count, out.good, out.surplus = min(count / 2, 3.0), min(good / 2, 3.0), min(surplus, 3.0)
    out.closes = count == who.room and not who.stopped
    return miles


@compiled
def _dares(
    game: State, tables: Survey, standing: Standing, me: Prospect, seat: int, haul: float
) -> float:
    """How far a rival with this haul would seem ahead of all others after their last visits."""
    margin = tables.averages.miles
    for other in range(tables.seats):
        room = me.room if other == game.to_act else standing.seats[other].room
        shown = me.shown if other == game.to_act else standing.seats[other].shown
        theirs = shown + LAST_PICK * tables.averages.miles * min(room, tables.rules.shop_size)
        if other != seat:
            margin = min(margin, standing.seats[seat].shown + haul - theirs)
    return 0.0 if game.is_ending else table_features.ramp(margin / tables.averages.miles, -1.5, 0.3)
