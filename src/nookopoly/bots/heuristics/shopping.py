"""What to buy.

Room for decorations is scarcer than Bells, so it pays to pass over the poor ones.
"""

from operator import attrgetter
from typing import Final, NamedTuple

from nookopoly.bots.heuristics.estimates import Plan, bell_worth, decorations_left, room
from nookopoly.core import price, scores
from nookopoly.core.model.view import Position
from nookopoly.weights import GREEDY, WIDEST, averages_of


class Basket(NamedTuple):
    """Things to pay Bells for, together."""

    miles: int
    cost: int
    decorations: int
    actions: Plan


EMPTY: Final = Basket(0, 0, 0, ())
_miles = attrgetter("miles")


def baskets(game: Position, seat: int, bells: int, slots: int, *, cards: bool) -> list[Basket]:
    """Each affordable combination of up to ``slots`` decorations, and of cards that ask Bells."""
    player, menu = game.players[seat], averages_of(game.edition).lookups.menus[seat]
    wares = [Basket(d.miles, price(player, d), 1, menu.buy[d.id]) for d in game.shop if slots > 0]
    if cards:
        wares += [
            Basket(card.miles + card.penalty, card.bells, 0, menu.complete[card.id])
            for card in player.open_cards
            if not card.is_secret
        ]
    wares = sorted([ware for ware in wares if ware.cost <= bells], key=_miles, reverse=True)
    found = [EMPTY]
    for miles, cost, count, actions in wares[:WIDEST]:
        found += [
            Basket(b.miles + miles, b.cost + cost, b.decorations + count, b.actions + actions)
            for b in found
            if b.cost + cost <= bells and b.decorations + count <= slots
        ]
    return found


def richest_basket(game: Position, seat: int, bells: int, slots: int) -> Basket:
    """The most miles that Bells can buy, when there is nothing to save them for."""
    choices = baskets(game, seat, bells, slots, cards=True)
    return max(choices, key=lambda basket: (basket.miles, basket.decorations, -basket.cost))


def last_basket(game: Position, seat: int, bells: int) -> Basket | None:
    """What to buy if this visit is the last, or should be: end the game only to win it."""
    guess, slots = averages_of(game.edition), room(game, game.players[seat])
    is_late = game.edition.rules.max_turns - game.turn < GREEDY.last_lap * guess.lap * len(
        game.players
    )
    if is_late or (game.is_ending and game.reached_go):
        return richest_basket(game, seat, bells, slots)
    if slots > len(game.shop):
        return None
    basket = richest_basket(game, seat, bells, slots)
    if basket.decorations < slots:
        return None
    miles, fuss = scores(game), patience(game, 2)
    pick = fuss * GREEDY.last_pick * guess.miles
    rivals = [
        miles[other] + pick * min(room(game, player), len(game.shop))
        for other, player in enumerate(game.players)
        if other != seat
    ]
    return basket if not fuss or miles[seat] + basket.miles >= max(rivals, default=0) else None


def usual_basket(game: Position, seat: int, bells: int) -> Basket:
    """What to buy when more visits follow: all that is above par, short of the last decoration.

    As patience runs out, one poor decoration is better than none, to keep the shop moving.
    """
    slots, fuss = room(game, game.players[seat]), patience(game, 1)
    # A view remembers nothing, but the gaps in the shop tell what this visit has bought (G3).
    bought = game.edition.rules.shop_size - len(game.shop) if decorations_left(game) else 0
    others = [room(game, player) for other, player in enumerate(game.players) if other != seat]
    behind = max(slots + bought - min(others, default=slots), 0)
    par = averages_of(game.edition).miles * max(GREEDY.par - GREEDY.catch_up * behind, 0)
    allowance = 0 if bought else par * (1 - fuss)
    bell = fuss * GREEDY.saved * bell_worth(game, seat)

    def merit(basket: Basket) -> tuple[float, int]:
        count = basket.decorations
        return basket.miles - bell * basket.cost - max(par * count - allowance, 0), count

    return max(baskets(game, seat, bells, slots - 1, cards=False), key=merit)


def patience(game: Position, games: int) -> float:
    """1 for as long as so many of the briskest games take, and then down to 0 in one more.

    The shop is refilled only when someone buys. If all waited for the others to clear out the poor
    decorations, the game would never end.
    """
    if games > GREEDY.concessions:
        return 1
    rules = game.edition.rules
    laps = max(rules.decoration_limit / max(rules.shop_size, 1), 1)
    brisk = laps * averages_of(game.edition).lap * len(game.players)
    return min(max(games + 1 - game.turn / brisk, 0), 1)
