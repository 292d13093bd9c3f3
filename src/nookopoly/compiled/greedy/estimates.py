"""Rough figures about a position and a hand, from what the moving seat may know."""

from typing import Annotated, Final

from nookopoly.compiled.rules import miles, shop
from nookopoly.compiled.rules.state import Player, State
from nookopoly.compiled.rules.tables import END_TURN, Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.bits import lowest
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Byte, Short, Struct, clear, local
from nookopoly.weights import WIDEST, Weights

NO_TOKEN: Final = -1


@compiled
def room(player: Player, tables: Tables) -> int:
    """How many more decorations a player may own."""
    return tables.rules.decoration_limit - player.decorations


@compiled
def least_room(game: State, tables: Tables, but: int) -> int:
    """That of the player who is nearest to ending the game, leaving one seat out."""
    least = tables.rules.decoration_limit
    for seat in range(tables.seats):
        if seat != but:
            least = min(least, room(game.players[seat], tables))
    return least


@compiled
def bell_worth(me: Player, tables: Tables, weights: Weights) -> float:
    """The miles that one more Bell will bring: the fewer, the more there are for each purchase."""
    mean, tokens = tables.averages, 0
    for resource in range(tables.resource_count):
        tokens += me.counts[resource]
    plenty = (me.bells + mean.any_token * tokens / 2) / (mean.cost * max(room(me, tables), 1))
    return weights.bell * mean.miles / (mean.cost * (0.5 + plenty))


@compiled
def patience(game: State, tables: Tables, weights: Weights, games: int) -> float:
    """1 for as long as so many of the briskest games take, and then down to 0 in one more."""
    if weights.patient:
        return 1.0
    brisk = tables.averages.brisk * tables.seats
    return min(max(games + 1 - game.turn / brisk, 0.0), 1.0)


class Uses(Struct):
    bell: float
    """The miles that a Bell brings."""
    miles: Annotated[Array[float], limits.CARDS]
    """For each open card, what a token earns if it is kept for it."""
    wanted: Annotated[Array[Short], limits.RESOURCES]


class Ready(Struct):
    cards: Annotated[Array[Byte], WIDEST]


@compiled
def card_uses(me: Player, tables: Tables, weights: Weights, uses: Uses) -> None:
    """Cards claim tokens in the order drawn. One that is left short is only a hope."""
    uses.bell = bell_worth(me, tables, weights) if me.open_count else 0.0
    clear(uses.wanted, limits.RESOURCES)
    for place in range(me.open_count):
        card, short = tables.cards[me.open_cards[place]], False
        for resource in range(tables.resource_count):
            wanted = min(uses.wanted[resource] + card.asks[resource], limits.TOKENS + 1)
            short |= (card.asks[resource] > 0) & (wanted > me.counts[resource])
            uses.wanted[resource] = wanted
        uses.miles[place] = card.miles / max(card.needed, 1) * (weights.hope if short else 1.0)


@compiled
def spare_tokens(me: Player, tables: Tables, uses: Uses, resource: int) -> tuple[int, int, int]:
    """The takings, the cheapest and the dearest of the tokens that are better sold than kept."""
    takings, cheapest, dearest = 0, NO_TOKEN, NO_TOKEN
    wanted, place, claimed = uses.wanted[resource], -1, 0
    for word in range(tables.word_count):
        held = me.held[word] & tables.faces[resource].buys[word]
        while held:
            token = 64 * word + lowest(held)
            held &= held - 1
            spare = left = me.tokens[token]
            while wanted and left:
                while not claimed:
                    place += 1
                    claimed = tables.cards[me.open_cards[place]].asks[resource]
                spare -= tables.tokens[token].value * uses.bell <= uses.miles[place]
                wanted, left, claimed = wanted - 1, left - 1, claimed - 1
            if spare:
                takings += spare * shop.sale_price(me, tables, token)
                cheapest, dearest = token if cheapest == NO_TOKEN else cheapest, token
    return takings, cheapest, dearest


@compiled
def best_card(me: Player, tables: Tables) -> int:
    """Complete one of the cards that together earn the most from the hand; or end the turn."""
    ready, count = local(Ready).cards, 0
    for place in range(me.open_count):
        card = me.open_cards[place]
        if count < WIDEST and tables.cards[card].secret and miles.can_complete(me, tables, card):
            ready[count] = card
            count += 1
    action, most = END_TURN, 0
    for chosen in range(1, 1 << count):  # a bit for each card
        earned, fits = 0, True
        for resource in range(tables.resource_count):
            earned, asked, rest = 0, 0, chosen
            while rest:
                about = tables.cards[ready[lowest(rest)]]
                earned, asked = earned + about.miles, asked + about.asks[resource]
                rest &= rest - 1
            fits &= asked <= me.counts[resource]
        if fits and earned > most:
            action, most = tables.complete + ready[lowest(chosen)], earned
    return action
