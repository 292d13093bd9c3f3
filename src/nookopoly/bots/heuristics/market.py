"""The greedy bot in the market, in debt and in the last call."""

from collections.abc import Sequence
from operator import attrgetter

from nookopoly.bots.heuristics.estimates import Plan, bell_worth, best_cards, card_uses, enough
from nookopoly.bots.heuristics.shopping import Basket, last_basket, richest_basket, usual_basket
from nookopoly.core import WILD, Action, CompleteCard, MilesCard, Player, Token
from nookopoly.core.model.effects import TieBreak
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.view import Position
from nookopoly.core.rules.holdings import bonus, without
from nookopoly.core.rules.miles import completions
from nookopoly.weights import averages_of

_value = attrgetter("value")


def visit_market(game: Position, seat: int, me: Player, menu: Menu) -> Plan:
    """Sell what no card needs, then shop. On the last visit, sell only what shopping needs."""
    may_shop, is_rich = game.may_shop, me.bells >= enough(game, me)
    if is_rich and not may_shop:
        return menu.end_turn
    goods = best_goods(game, me, me.tokens)
    if may_shop and (basket := last_basket(game, seat, me.bells + takings(me, goods))):
        if game.edition.rules.tie_break and (spare := _for_a_tie(game, me, goods)):
            return sales(spare, menu)
        return pay_for(game, basket, me, goods, menu)
    if is_rich:
        goods = ()
    elif goods and me.open_cards:
        goods = best_goods(game, me, spare_tokens(game, seat, me))
    if may_shop:
        basket = usual_basket(game, seat, me.bells + takings(me, goods))
        return sales(goods, menu) + _purchases(game, basket, menu)
    return sales(goods, menu) + menu.end_turn if goods else menu.end_turn


def pay_for(game: Position, basket: Basket, me: Player, goods: Sequence[Token], menu: Menu) -> Plan:
    """Sell as few of the goods as will do, buy the basket, and leave."""
    sold = sorted(goods, key=_value, reverse=True)
    while sold and me.bells + takings(me, sold[:-1]) >= basket.cost:
        sold.pop()
    return sales(sold, menu) + _purchases(game, basket, menu)


def _purchases(game: Position, basket: Basket, menu: Menu) -> Plan:
    """Buy the basket and leave. No plan goes past a purchase that sets off a trigger."""
    if basket.decorations and "buy" in averages_of(game.edition).lookups.whens:
        return basket.actions[:1]
    return basket.actions + menu.end_turn


def _for_a_tie(game: Position, me: Player, goods: Sequence[Token]) -> Sequence[Token]:
    """If Bells break a tie before tokens do, one of the goods that no card will miss."""
    if _first_tie_break(game, "bells", "tokens") == "bells":
        miles = best_cards(me.open_cards, [token.resource for token in me.tokens])[0]
        for token in sorted(goods, key=_value, reverse=True):
            rest = [other.resource for other in without(me.tokens, [token])]
            if best_cards(me.open_cards, rest)[0] == miles:
                return (token,)
    return ()


def _first_tie_break(game: Position, *counts: TieBreak) -> TieBreak | None:
    return next((count for count in game.edition.rules.tie_break if count in counts), None)


def sales(goods: Sequence[Token], menu: Menu) -> Plan:
    return tuple([menu.sell[WILD][token][0] for token in goods])


def best_goods(game: Position, me: Player, tokens: Sequence[Token]) -> Sequence[Token]:
    """Those of the tokens that the die buys. A wild goes to the resource that pays most."""
    face = game.cranny
    if face != WILD:
        return [token for token in tokens if token.resource == face]
    lots: dict[str, list[Token]] = {}
    for token in tokens:
        lots.setdefault(token.resource, []).append(token)
    return max(lots.values(), key=lambda lot: takings(me, lot), default=())


def takings(me: Player, goods: Sequence[Token]) -> int:
    return sum([token.value + bonus(me, "sale_bonus", token.resource) for token in goods])


def spare_tokens(game: Position, seat: int, me: Player) -> Sequence[Token]:
    """The tokens that bring more miles when sold than when kept for a card."""
    cards = [card for card in me.open_cards if card.is_secret]
    if not cards:
        return me.tokens
    hand, bell = sorted(me.tokens, key=_value), bell_worth(game, seat)
    uses = card_uses(cards, [token.resource for token in hand])
    return [t for t, use in zip(hand, uses, strict=True) if not use or t.value * bell > use]


def raise_debt(game: Position, seat: int, me: Player, menu: Menu, amount: int) -> Plan:
    """A debt lets any resource be sold, whatever the die shows: so sell all that is spare."""
    goods = spare_tokens(game, seat, me) or (me.tokens if me.bells < amount else ())
    return menu.sell[WILD][max(goods, key=_value)] if goods else menu.pay_debt


def settle_up(game: Position, seat: int, me: Player, menu: Menu) -> Plan:
    """In the last call, turn all that is left into cards. Until then it is better kept in hand."""
    _, cards = best_cards(me.open_cards, [token.resource for token in me.tokens])
    actions = richest_basket(game, seat, me.bells, 0).actions + _complete(seat, me, cards, menu)
    if (
        not actions
        and _first_tie_break(game, "completed_cards", "bells", "tokens") == "completed_cards"
    ):
        return completions(me, menu)[:1] or menu.end_turn  # even those that bring no miles
    is_all = not game.edition.rules.tie_break and not any(card.any_tokens for card in cards)
    return actions + menu.end_turn if is_all or not actions else actions


def completion(game: Position, seat: int, me: Player) -> Action | None:
    """The first step to the most miles that the tokens in hand can earn, if they can earn any."""
    _, cards = best_cards(me.open_cards, [token.resource for token in me.tokens])
    menu = averages_of(game.edition).lookups.menus[seat]
    return _complete(seat, me, cards, menu)[0] if cards else None


def _complete(seat: int, me: Player, cards: Sequence[MilesCard], menu: Menu) -> Plan:
    """Complete the cards. Of several that take any tokens, each must leave the others theirs."""
    plain = [card for card in cards if not card.any_tokens]
    if plain or len(cards) < 2:
        return tuple([menu.complete[card.id][0] for card in plain or cards])
    spare, payment = me.tokens, []
    for card in cards:
        for resource, count in card.tokens:
            tokens = [token for token in spare if token.resource == resource][:count]
            spare = without(spare, tokens)
            payment += tokens if card is cards[0] else []
    return (CompleteCard(seat, cards[0].id, (*payment, *spare[: cards[0].any_tokens])),)
