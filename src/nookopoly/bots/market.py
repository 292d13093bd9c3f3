"""The greedy bot's choices about Bells: selling, shopping and completing cards."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from nookopoly.bots.estimates import Game, estimates_of, room
from nookopoly.model._tables import Menu
from nookopoly.model.actions import Action
from nookopoly.model.cards import MilesCard
from nookopoly.model.dice import WILD
from nookopoly.model.state import Player
from nookopoly.model.tokens import Token
from nookopoly.rules import price, sale_price

WIDEST: Final = 7
"""The most wares whose every combination is weighed."""
SAVED = 0.8
"""What a Bell is worth when it is saved for a later visit to the shop, against one spent now."""


class Basket(NamedTuple):
    """Things to pay Bells for, together."""

    miles: int
    cost: int
    decorations: int
    actions: tuple[Action, ...]


EMPTY: Final = Basket(0, 0, 0, ())


def visit_market(game: Game, me: Player, menu: Menu) -> Action:
    """Sell what the die allows, and then shop. On the last visit, sell only what shopping needs."""
    goods = best_goods(game, me) if me.tokens else ()
    if game.reached_go:
        last = is_last_visit(game, me, goods)
        if last or not goods:
            basket = best_basket(game, me, menu, me.bells + takings(me, goods), last)
            if basket.cost <= me.bells:
                return basket.actions[0] if basket.actions else menu.end_turn[0]
    return menu.sell[WILD][goods[0]][0] if goods else menu.end_turn[0]


def best_goods(game: Game, me: Player) -> Sequence[Token]:
    """The tokens to sell this turn, dearest first. A wild goes to the resource that pays most."""
    if game.cranny != WILD:
        goods = [token for token in me.tokens if token.resource == game.cranny]
    else:
        lots: dict[str, list[Token]] = {}
        for token in me.tokens:
            lots.setdefault(token.resource, []).append(token)
        goods = max(lots.values(), key=lambda lot: takings(me, lot), default=[])
    goods.sort(key=lambda token: -token.value)
    return goods


def takings(me: Player, goods: Sequence[Token]) -> int:
    return sum([sale_price(me, token) for token in goods])


def is_last_visit(game: Game, me: Player, goods: Sequence[Token]) -> bool:
    """Whether the game is ending, or this player can buy their last decoration now."""
    if game.is_ending:
        return True
    wanted = room(game, me)
    if wanted > len(game.shop):
        return False
    cheapest = sorted([price(me, card) for card in game.shop])[:wanted]
    return sum(cheapest) <= me.bells + takings(me, goods)


def best_basket(game: Game, me: Player, menu: Menu, bells: int, last: bool) -> Basket:
    """What to buy. Bells are worthless after the last visit, so that one pays for cards too."""
    wares = [*shop_wares(game, me, menu), *(card_wares(me, menu) if last else ())]
    saved = 0.0 if last else SAVED * estimates_of(game.edition).bell
    choices = baskets(wares, bells, room(game, me))
    return max(choices, key=lambda b: (b.miles - saved * b.cost, b.decorations, -b.cost))


def shop_wares(game: Game, me: Player, menu: Menu) -> Iterator[Basket]:
    for card in game.shop:
        yield Basket(card.miles, price(me, card), 1, menu.buy[card.id])


def card_wares(me: Player, menu: Menu) -> Iterator[Basket]:
    for card in me.open_cards:
        if not card.tokens:
            yield Basket(card.miles + card.penalty, card.bells, 0, menu.complete[card.id])


def baskets(wares: list[Basket], bells: int, slots: int) -> list[Basket]:
    """Every combination that can be paid for and owned."""
    wares = [ware for ware in wares if ware.cost <= bells and ware.decorations <= slots]
    if len(wares) > WIDEST:
        wares = sorted(wares, key=lambda ware: -ware.miles)[:WIDEST]
    found = [EMPTY]
    for miles, cost, count, actions in wares:
        found += [
            Basket(b.miles + miles, b.cost + cost, b.decorations + count, b.actions + actions)
            for b in found
            if b.cost + cost <= bells and b.decorations + count <= slots
        ]
    return found


def raise_debt(me: Player, menu: Menu, amount: int) -> Action:
    """Sell the whole hand before paying: a debt lets any resource be sold, whatever the die."""
    if me.tokens:
        return menu.sell[WILD][max(me.tokens, key=lambda token: token.value)][0]
    return menu.pay_debt[0]


def settle_up(me: Player, menu: Menu) -> Action:
    """In the last call, turn all that is left into cards."""
    basket = max(baskets([*card_wares(me, menu)], me.bells, 0), key=lambda b: b.miles)
    if basket.actions:
        return basket.actions[0]
    _, cards = best_cards(me.open_cards, [token.resource for token in me.tokens])
    return menu.complete[cards[0].id][0] if cards else menu.end_turn[0]


def best_cards(cards: Sequence[MilesCard], held: list[str]) -> tuple[int, tuple[MilesCard, ...]]:
    """The most miles that tokens of these resources can earn, and the cards that earn them."""
    hand = {resource: held.count(resource) for resource in set(held)}
    wanted = [c for c in cards if c.tokens and all(hand.get(r, 0) >= n for r, n in c.tokens)]
    found: list[tuple[int, tuple[MilesCard, ...], dict[str, int]]] = [(0, (), hand)]
    for card in sorted(wanted, key=lambda card: -card.miles)[:WIDEST]:
        for miles, chosen, left in found[:]:
            after = {resource: left.get(resource, 0) - count for resource, count in card.tokens}
            if min(after.values()) >= 0:
                found.append((miles + card.miles, chosen + (card,), left | after))
    return max(found, key=lambda option: option[0])[:2]
