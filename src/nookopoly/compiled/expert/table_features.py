"""What the network is told of the table, whichever option is taken.

All of it is public, but for the mover's own secret cards. So that one network serves any edition,
miles are counted in those of its mean decoration, Bells in that one's price, and time in laps.
"""

from typing import Annotated, Final

from nookopoly.compiled.expert.options import Options
from nookopoly.compiled.expert.survey import FACTS, HORIZON, Survey
from nookopoly.compiled.greedy.estimates import room
from nookopoly.compiled.rules.ending import score
from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import RING, State
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Byte, Single, Struct, clear
from nookopoly.compiled.runtime.vectors import exceeds
from nookopoly.weights import OVERTIME

RIVALS: Final = 3
"""Those that are described one by one. Of more, they are the most promising."""
GRADES: Final = 6
"""Of decorations. The first brings nothing, and each brings ``GRADE`` more than the last."""
GRADE: Final = 0.372
SLOT: Final = 0.8
"""What room for a decoration is counted at, to compare players."""


class Prospect(Struct):
    """How a player stands."""

    place: int
    """Among the survey's ways."""
    room: int
    discount: int
    stopped: bool
    shopping: bool
    """Whether this turn's visit to the shop is still to come."""
    shown: float
    """Their score, in miles."""
    miles: float
    """The same, with what their cards are likely to bring as things stand."""
    means: float
    """The Bells that they are likely to have at their next visit to the shop."""
    islands: float
    # What `look_ahead` adds.
    arrives: float
    """The chance of another visit."""
    slots: float
    """The room that there is time to fill."""
    promise: float
    """The miles, with those of the slots."""


class Standing(Struct):
    """What an option's features are measured against."""

    options: Options
    seats: Annotated[Array[Prospect], limits.SEATS]
    ranks: Annotated[Array[int], limits.SEATS]
    """Among the mover's rivals, the most promising first."""
    unseen_miles: float
    """Those of the mean decoration in the deck."""
    seen: Annotated[Array[Byte], limits.CARDS]
    """For each Nook Miles card, whether the mover knows where it is."""


class Progress(Struct):
    """A player's, towards the shop and the end."""

    laps: Single
    next_turn: Single
    soon: Single
    misses: Single
    stopped: Single
    slots: Single
    little_room: Annotated[Array[Single], 5]
    closing: Single
    """Whether one visit could fill their room."""
    means: Single
    funds: Single
    funds_a_visit: Single
    islands: Single


class Rival(Struct):
    present: Single
    waits: Single
    """For the turns of so many others."""
    in_jail: Single
    progress: Progress
    bells: Single
    secrets: Single
    ready: Single


class TableFeatures(Struct):
    edition: Annotated[Array[Single], FACTS]
    age: Single
    dragging: Annotated[Array[Single], 2]
    """How far it is through the time of a second and a third brisk game."""
    due: Annotated[Array[Single], 2]
    """How near it is to its usual length, and to when the expert must end it."""
    limit: Annotated[Array[Single], 3]
    ending: Single
    few_cards: Single
    few_wares: Single
    deck: Annotated[Array[Single], GRADES]
    deck_miles: Single
    rivals: Annotated[Array[Rival], RIVALS]


@compiled
def ramp(value: float, low: float, high: float) -> float:
    """0 up to ``low``, and 1 from ``high``."""
    return min(max((value - low) / (high - low), 0.0), 1.0)


@compiled
def count_grade(tables: Survey, decoration: int, amount: float, counts: Array[float]) -> None:
    """Share an amount between the two grades that a decoration lies between."""
    grade = min(tables.decorations[decoration].miles / (GRADE * tables.averages.miles), GRADES - 1)
    below = min(int(grade), GRADES - 2)
    counts[below] += amount * (below + 1 - grade)
    counts[below + 1] += amount * (grade - below)


@compiled
def look_ahead(game: State, tables: Survey, waits: int, who: Prospect) -> None:
    """For a player whose next turn comes after so many others."""
    turns = max(tables.rules.max_turns - game.turn - waits + tables.seats - 2, 0) // tables.seats
    way = tables.ways[who.place]
    who.arrives = 0.0 if who.stopped else way.within[min(turns, HORIZON - 1)]
    later = 0.0 if game.is_ending else max(turns - way.turns, 0.0) / tables.ways[0].turns
    slots = who.arrives * min(who.room, tables.rules.shop_size * (1 + later))
    who.slots = min(slots + who.shopping * tables.rules.shop_size, who.room)
    who.promise = who.miles + SLOT * tables.averages.miles * who.slots


@compiled
def describe_progress(tables: Survey, who: Prospect, out: Progress) -> None:
    out.stopped, out.misses = who.stopped, 1 - who.arrives
    if not who.stopped:
        way, cost = tables.ways[who.place], tables.averages.cost
        out.laps = min(2 * way.turns / tables.ways[0].turns - 1, 2.0)
        out.next_turn, out.soon = way.within[1], way.within[3]
        out.slots, out.closing = min(who.slots / 3 - 1, 2.0), who.room <= tables.rules.shop_size
        for few in range(5):
            out.little_room[few] = who.room <= few + 1
        out.means = min(who.means / (3 * cost), 3.0)
        out.funds = min(who.means / (1.6 * cost * who.room + 1), 1.5)
        out.funds_a_visit = min(
            who.means / (1.6 * cost * min(who.room, tables.rules.shop_size) + 1), 1.5
        )
        out.islands = min(who.islands / (1.5 * cost), 3.0)


@compiled
def describe_table(game: State, tables: Survey, standing: Standing, out: TableFeatures) -> None:
    clear(out, 1)
    for fact in range(FACTS):
        out.edition[fact] = tables.facts[fact]
    _describe_time(game, tables, tables.ways[0].turns, out)
    _describe_stocks(game, tables, standing, out)
    _size_up(game, tables, standing)
    for waits in range(tables.seats - 1):
        seat, rank = wrap(game.to_act + 1 + waits, tables.seats), 0
        for others in range(tables.seats - 1):
            other = wrap(game.to_act + 1 + others, tables.seats)
            gap = standing.seats[other].promise - standing.seats[seat].promise
            rank += gap > 0 or (gap == 0 and others < waits)
        standing.ranks[seat] = rank
        if rank < RIVALS:
            out.rivals[rank].waits = waits / tables.seats
            _describe_rival(game, tables, seat, standing.seats[seat], out.rivals[rank])


@compiled
def _describe_time(game: State, tables: Survey, lap: float, out: TableFeatures) -> None:
    rounds, usual, brisk = game.turn / tables.seats, tables.averages.rounds, tables.averages.brisk
    out.age, out.ending = min(rounds / usual, 2.0) * 1.5 - 1, game.is_ending
    for stage in range(2):
        out.dragging[stage] = ramp(rounds, (stage + 1) * brisk, (stage + 2) * brisk)
        out.due[stage] = ramp(rounds - usual * (OVERTIME if stage else 1.0), -1.5 * lap, 0.0)
    left = tables.rules.max_turns / tables.seats - rounds
    for band in range(3):
        out.limit[band] = 1 - ramp(left, 0.0, lap * (1 << band))


@compiled
def _describe_stocks(game: State, tables: Survey, standing: Standing, out: TableFeatures) -> None:
    """Which decorations are in the deck is public, though their order is not."""
    out.few_cards = 1 - ramp(tables.card_count - game.miles_top, 0.0, 6.0)
    out.few_wares = 1 - ramp(game.decorations_left, 0.0, 8.0)
    miles, left = 0, max(game.decorations_left, 1)
    for place in range(game.decorations_left):
        ware = game.decoration_deck[(game.decoration_top + place) & RING]
        count_grade(tables, ware, 3 / left, out.deck)
        miles += tables.decorations[ware].miles
    standing.unseen_miles = miles / left
    out.deck_miles = min(max(4 * (miles / left / tables.averages.miles - 1), -2.0), 2.0)


@compiled
def _size_up(game: State, tables: Survey, standing: Standing) -> None:
    """Count a hidden token at its island's mean, and a secret card at that of the unseen ones."""
    me, seen = game.players[game.to_act], standing.seen
    clear(seen, tables.card_count)
    for place in range(me.open_count):
        seen[me.open_cards[place]] = 1
    for place in range(game.completed_count):
        seen[game.completed[place]] = 1
    for waits in range(tables.seats):
        seat = wrap(game.to_act + 1 + waits, tables.seats)
        player, who = game.players[seat], standing.seats[seat]
        who.place, who.room, who.stopped = player.position, room(player, tables), player.stopped
        who.discount, way = tables.skills[player.skill].discount, tables.ways[who.place]
        who.shopping, who.islands, who.means = False, 0.0, player.bells + way.bells / 2
        for island in range(tables.island_count):
            about = tables.islands[island]
            sold = selling(tables, about.resource, way.turns)
            who.means += about.mean_value * player.kinds[island] * sold
            if game.discoverers[island] == seat:
                who.islands += about.mean_value * min(game.pile_sizes[island], 3) / 3
        unseen, fitting = 0, 0
        for index in range(tables.card_count):
            card = tables.cards[index]
            hidden = card.secret & (not seen[index])
            unseen += hidden
            fitting += card.miles * (hidden & (not exceeds(card.asks, player.counts)))
        who.shown = who.miles = score(player)
        for place in range(player.open_count):
            card = tables.cards[player.open_cards[place]]
            paid = card.penalty + card.miles * (1 if card.bells <= player.bells else 0.5)
            who.miles += fitting / max(unseen, 1) if card.secret else paid
        look_ahead(game, tables, waits, who)


@compiled
def selling(tables: Survey, resource: int, turns: float) -> float:
    """Roughly, the chance that so many turns sell a resource."""
    tries = tables.sales[resource] * turns
    return 1 - 1 / (1 + tries + tries * tries / 2)


@compiled
def _describe_rival(game: State, tables: Survey, seat: int, who: Prospect, out: Rival) -> None:
    rival, mean, secrets = game.players[seat], tables.averages, 0
    out.present, out.in_jail = 1, rival.in_jail
    describe_progress(tables, who, out.progress)
    for place in range(rival.open_count):
        secrets += tables.cards[rival.open_cards[place]].secret
    out.bells = min(rival.bells / (3 * mean.cost), 3.0)
    out.secrets = min(secrets * mean.card_miles / mean.miles, 4.0)
    out.ready = min((who.miles - who.shown) / mean.miles, 4.0)
