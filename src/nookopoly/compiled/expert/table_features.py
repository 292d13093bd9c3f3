"""What the network is told of the table, whichever option is taken. All of it is public, but for
the mover's own secret cards. Each figure is scaled to be near 1 in the standard edition."""

from typing import Annotated, Final

from nookopoly.compiled.greedy.estimates import room
from nookopoly.compiled.rules.ending import score
from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import NO_SKILL, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Single, Struct, clear
from nookopoly.compiled.runtime.vectors import exceeds

RIVALS: Final = 3
SKILLS: Final = 4
GRADES: Final = 4
"""Decorations bring 10, 20, 30 or 40 miles."""
SLOT: Final = 22
"""The miles at which room for a decoration is counted, to compare players."""
LONG: Final = 45
"""The rounds by which greedy players have nearly always finished. Only those who wait play on."""
CLOSING: Final = 16
"""The rounds before the turn limit in which it matters how near that is: two laps or so."""


class Arrival(Struct):
    """When a pawn will get to the shop, as against the turn limit."""

    soon_before: Single
    just_before: Single
    after: Single


class Rival(Struct):
    present: Single
    waits: Single
    """For the turns of so many others."""
    position: Single
    near_go: Single
    arrival: Arrival
    in_jail: Single
    stopped: Single
    room: Single
    little_room: Annotated[Array[Single], 3]
    score: Single
    promise: Single
    bells: Single
    tokens: Single
    funds: Single
    secrets: Single
    ready: Single
    bills: Single
    islands: Single
    skill: Annotated[Array[Single], SKILLS]


class TableFeatures(Struct):
    turn: Single
    late: Single
    waited: Single
    """The part that has passed of the time from a ``LONG`` game to its ``CLOSING``."""
    closing: Annotated[Array[Single], 3]
    ending: Single
    cards_left: Single
    deck: Annotated[Array[Single], GRADES]
    rivals: Annotated[Array[Rival], RIVALS]
    """The most promising first."""


class Standing(Struct):
    """What a player's own features are measured against."""

    promise: Annotated[Array[float], RIVALS + 1]
    """By seat: the miles that they have or are ready to claim, with those of their room."""
    ready: Annotated[Array[float], RIVALS + 1]
    """By seat: the miles that their cards are likely to bring as things stand."""
    tokens: Annotated[Array[float], RIVALS + 1]
    islands: Annotated[Array[float], RIVALS + 1]
    leader: int
    """The most promising rival."""
    best_score: float
    best_finish: float
    """The most that a rival would have after one more good visit to the shop."""
    rounds_left: float


@compiled
def ramp(value: float, low: float, high: float) -> float:
    """0 up to ``low``, and 1 from ``high``."""
    return min(max((value - low) * (1 / (high - low)), 0.0), 1.0)


@compiled
def grade(tables: Tables, decoration: int) -> int:
    return tables.decorations[decoration].miles // 10 - 1


@compiled
def describe_arrival(tables: Tables, standing: Standing, position: int, out: Arrival) -> None:
    over = (1 - position / tables.space_count) * tables.averages.lap - standing.rounds_left
    out.soon_before, out.just_before = ramp(over, -9.0, -4.0), ramp(over, -4.0, -1.0)
    out.after = ramp(over, -1.0, 2.0)


@compiled
def describe_table(game: State, tables: Tables, standing: Standing, out: TableFeatures) -> None:
    clear(out, 1)
    rounds, limit = game.turn / tables.seats, tables.rules.max_turns / tables.seats
    out.turn, out.late = min(rounds, LONG) / 30 - 0.5, ramp(rounds, 30.0, LONG)
    out.waited, standing.rounds_left = ramp(rounds, LONG, limit - CLOSING), limit - rounds
    for band in range(3):
        out.closing[band] = 1 - ramp(standing.rounds_left, 0.0, CLOSING >> band)
    out.ending, out.cards_left = game.is_ending, 1 - game.miles_top / tables.card_count
    share = 3 / max(game.decorations_left, 1)
    for decoration in range(tables.decoration_count):
        out.deck[grade(tables, decoration)] += share
    for place in range(game.bought_count):
        out.deck[grade(tables, game.bought[place])] -= share
    for place in range(game.shop_count):
        out.deck[grade(tables, game.shop[place])] -= share

    _size_up(game, tables, standing)
    standing.best_score = standing.best_finish = -100.0
    for waits in range(tables.seats - 1):
        seat, rank = wrap(game.to_act + 1 + waits, tables.seats), 0
        for others in range(tables.seats - 1):
            other = wrap(game.to_act + 1 + others, tables.seats)
            gap = standing.promise[other] - standing.promise[seat]
            rank += gap > 0 or (gap == 0 and others < waits)
        if not rank:
            standing.leader = seat
        out.rivals[rank].waits = waits / 2
        _describe_rival(game, tables, standing, seat, out.rivals[rank])


@compiled
def _size_up(game: State, tables: Tables, standing: Standing) -> None:
    """Count a hidden token at its island's mean, and a secret card at that of the unseen ones."""
    me, seen = game.players[game.to_act], 0
    for place in range(me.open_count):
        seen |= 1 << me.open_cards[place]
    for place in range(game.completed_count):
        seen |= 1 << game.completed[place]
    for seat in range(tables.seats):
        player, tokens, islands = game.players[seat], 0.0, 0.0
        for island in range(tables.island_count):
            value = tables.islands[island].mean_value
            tokens += value * player.kinds[island]
            islands += value * (game.discoverers[island] == seat) * min(game.pile_sizes[island], 3)
        unseen, fitting, ready = 0, 0, 0.0
        for index in range(tables.card_count):
            card = tables.cards[index]
            hidden = card.secret & (not seen >> index & 1)
            unseen += hidden
            fitting += card.miles * (hidden & (not exceeds(card.asks, player.counts)))
        for place in range(player.open_count):
            card = tables.cards[player.open_cards[place]]
            ready += fitting / max(unseen, 1) if card.secret else card.penalty
        standing.tokens[seat], standing.islands[seat] = tokens, islands / 3
        standing.ready[seat] = ready
        slots = 0 if player.stopped else room(player, tables)
        slots = min(slots, tables.rules.shop_size) if game.is_ending else slots
        standing.promise[seat] = score(player) + ready + SLOT * slots


@compiled
def _describe_rival(game: State, tables: Tables, standing: Standing, seat: int, out: Rival) -> None:
    rival, bills = game.players[seat], 0
    slots = 0 if rival.stopped else room(rival, tables)
    for place in range(rival.open_count):
        card = tables.cards[rival.open_cards[place]]
        out.secrets += card.secret / 3
        bills += 0 if card.secret else card.miles
    out.present, out.in_jail, out.stopped = 1, rival.in_jail, rival.stopped
    out.position, out.near_go = rival.position / 16 - 1, ramp(rival.position, 22.0, 31.0)
    describe_arrival(tables, standing, rival.position, out.arrival)
    out.room = slots / 3 - 1
    for few in range(3):
        out.little_room[few] = slots <= few + 1
    out.score, out.promise = score(rival) / 80 - 1, (standing.promise[seat] - 180) / 30
    wealth = rival.bells + standing.tokens[seat] / 2
    out.bells, out.tokens = min(rival.bells / 50, 3.0), min(standing.tokens[seat] / 60, 3.0)
    out.funds = min(wealth / (30 * min(slots, 3) + bills + 1), 1.5)
    out.ready, out.bills, out.islands = (
        standing.ready[seat] / 15,
        bills / 15,
        standing.islands[seat] / 25,
    )
    if rival.skill != NO_SKILL:
        out.skill[rival.skill] = 1
    now = score(rival) + standing.ready[seat] + min(bills, rival.bells)
    finish = now + min(30 * min(slots, tables.rules.shop_size), 1.4 * wealth + 10)
    standing.best_score = max(standing.best_score, now)
    standing.best_finish = max(standing.best_finish, finish)
