"""What to buy.

Room for decorations is scarcer than Bells, so it pays to pass over the poor ones.
"""

from operator import itemgetter
from typing import NamedTuple, TypeAlias

from nookopoly.bots.heuristics.estimates import Plan, bell_worth, room
from nookopoly.core import price, scores
from nookopoly.core.model.view import Position, decorations_left
from nookopoly.weights import GREEDY, OVERTIME, WIDEST, averages_of


class Basket(NamedTuple):
    """Things to pay Bells for, together."""

    miles: int
    cost: int
    decorations: int
    actions: Plan


_Goods: TypeAlias = tuple[int, int, int, Plan]
"""The fields of a basket. Many are weighed and one is kept, and a bare tuple is quicker to make."""


def baskets(game: Position, seat: int, bells: int, slots: int, *, cards: bool) -> list[_Goods]:
    """Each affordable combination of up to ``slots`` decorations, and of cards that ask Bells."""
    player, menu = game.players[seat], averages_of(game.edition).lookups.menus[seat]
    wares: list[_Goods] = []
    for ware in game.shop if slots > 0 else ():
        if (cost := price(player, ware)) <= bells:
            wares.append((ware.miles, cost, 1, menu.buy[ware.id]))
    for card in player.open_cards if cards else ():
        if not card.is_secret and card.bells <= bells:
            wares.append((card.miles + card.penalty, card.bells, 0, menu.complete[card.id]))
    wares.sort(key=itemgetter(0), reverse=True)
    found: list[_Goods] = [(0, 0, 0, ())]
    for miles, cost, count, actions in wares[:WIDEST]:
        for earned, spent, bought, plan in found[:]:
            if spent + cost <= bells and bought + count <= slots:
                found.append((earned + miles, spent + cost, bought + count, plan + actions))
    return found


def richest_basket(game: Position, seat: int, bells: int, slots: int) -> Basket:
    """The most miles that Bells can buy, when there is nothing to save them for."""
    choices = baskets(game, seat, bells, slots, cards=True)
    return Basket(*max(choices, key=_riches))


def _riches(goods: _Goods) -> tuple[int, int, int]:
    miles, cost, count, _ = goods
    return miles, count, -cost


def last_basket(game: Position, seat: int, bells: int, patient: bool) -> Basket | None:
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
    miles, fuss = scores(game), 1 if patient else patience(game, 2)
    pick = fuss * GREEDY.last_pick * guess.miles
    rivals = [
        miles[other] + pick * min(room(game, player), len(game.shop))
        for other, player in enumerate(game.players)
        if other != seat
    ]
    return basket if not fuss or miles[seat] + basket.miles >= max(rivals, default=0) else None


def usual_basket(game: Position, seat: int, bells: int, patient: bool) -> Basket:
    """What to buy when more visits follow: all that is above par, short of the last decoration.

    As patience runs out, one poor decoration is better than none, to keep the shop moving.
    """
    slots, fuss = room(game, game.players[seat]), 1 if patient else patience(game, 1)
    bought = _bought(game)
    others = [room(game, player) for other, player in enumerate(game.players) if other != seat]
    behind = max(slots + bought - min(others, default=slots), 0)
    par = averages_of(game.edition).miles * max(GREEDY.par - GREEDY.catch_up * behind, 0)
    allowance = 0 if bought else par * (1 - fuss)
    bell = fuss * GREEDY.saved * bell_worth(game, seat)

    def merit(goods: _Goods) -> tuple[float, int]:
        miles, cost, count, _ = goods
        return miles - bell * cost - (par * count - allowance if count else 0), count

    return Basket(*max(baskets(game, seat, bells, slots - 1, cards=False), key=merit))


def _bought(game: Position) -> int:
    """A view remembers nothing, but the gaps in the shop tell what this visit has bought (G3)."""
    return game.edition.rules.shop_size - len(game.shop) if decorations_left(game) else 0


def must_buy(game: Position, seat: int) -> bool:
    """Whether a game is so long that this visit may not leave empty-handed, whatever that loses."""
    overdue = OVERTIME if room(game, game.players[seat]) == 1 else 1
    rounds = game.turn / len(game.players)
    return rounds >= overdue * averages_of(game.edition).rounds and not _bought(game)


def patience(game: Position, games: int) -> float:
    """1 for as long as so many of the briskest games take, and then down to 0 in one more.

    The shop is refilled only when someone buys. If all waited for the others to clear out the poor
    decorations, the game would never end.
    """
    brisk = averages_of(game.edition).brisk * len(game.players)
    return min(max(games + 1 - game.turn / brisk, 0), 1)
