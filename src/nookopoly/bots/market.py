"""The greedy bot in the market, in debt and in the last call."""

from collections.abc import Sequence
from operator import attrgetter

from nookopoly.bots.cards import best_cards, card_uses
from nookopoly.bots.estimates import Game, Plan, bell_worth, enough
from nookopoly.bots.shopping import Basket, last_basket, richest_basket, usual_basket
from nookopoly.model._tables import Menu
from nookopoly.model.dice import WILD
from nookopoly.model.state import Player
from nookopoly.model.tokens import Token
from nookopoly.rules import sale_price

_value = attrgetter("value")


def visit_market(game: Game, seat: int, me: Player, menu: Menu) -> Plan:
    """Sell what no card needs, then shop. On the last visit, sell only what shopping needs."""
    if game.reached_go:
        goods = best_goods(game, me, me.tokens)
        if basket := last_basket(game, seat, me.bells + takings(me, goods)):
            return pay_for(basket, me, goods, menu)
    goods = () if me.bells >= enough(game, me) else best_goods(game, me, me.tokens)
    if goods and me.open_cards:
        goods = best_goods(game, me, spare_tokens(game, seat, me))
    if game.reached_go:
        basket = usual_basket(game, seat, me.bells + takings(me, goods))
        return sales(goods, menu) + basket.actions + menu.end_turn
    return sales(goods, menu) + menu.end_turn if goods else menu.end_turn


def pay_for(basket: Basket, me: Player, goods: Sequence[Token], menu: Menu) -> Plan:
    """Sell as few of the goods as will do, buy the basket, and leave."""
    sold = sorted(goods, key=_value, reverse=True)
    while sold and me.bells + takings(me, sold[:-1]) >= basket.cost:
        sold.pop()
    return sales(sold, menu) + basket.actions + menu.end_turn


def sales(goods: Sequence[Token], menu: Menu) -> Plan:
    return tuple([menu.sell[WILD][token][0] for token in goods])


def best_goods(game: Game, me: Player, tokens: Sequence[Token]) -> Sequence[Token]:
    """Those of the tokens that the die buys. A wild goes to the resource that pays most."""
    face = game.cranny
    if face != WILD:
        return [token for token in tokens if token.resource == face]
    lots: dict[str, list[Token]] = {}
    for token in tokens:
        lots.setdefault(token.resource, []).append(token)
    return max(lots.values(), key=lambda lot: takings(me, lot), default=())


def takings(me: Player, goods: Sequence[Token]) -> int:
    return sum([sale_price(me, token) for token in goods])


def spare_tokens(game: Game, seat: int, me: Player) -> Sequence[Token]:
    """The tokens that bring more miles when sold than when kept for a card."""
    cards = [card for card in me.open_cards if card.tokens]
    if not cards:
        return me.tokens
    hand, bell = sorted(me.tokens, key=_value), bell_worth(game, seat)
    uses = card_uses(cards, [token.resource for token in hand])
    return [t for t, use in zip(hand, uses, strict=True) if not use or t.value * bell > use]


def raise_debt(game: Game, seat: int, me: Player, menu: Menu, amount: int) -> Plan:
    """A debt lets any resource be sold, whatever the die shows: so sell all that is spare."""
    goods = spare_tokens(game, seat, me) or (me.tokens if me.bells < amount else ())
    return menu.sell[WILD][max(goods, key=_value)] if goods else menu.pay_debt


def settle_up(game: Game, seat: int, me: Player, menu: Menu) -> Plan:
    """In the last call, turn all that is left into cards. Until then it is better kept in hand."""
    _, cards = best_cards(me.open_cards, [token.resource for token in me.tokens])
    completions = tuple([menu.complete[card.id][0] for card in cards])
    return richest_basket(game, seat, me.bells, 0).actions + completions + menu.end_turn
