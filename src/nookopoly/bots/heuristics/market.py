"""The greedy bot in the market, in debt and in the last call."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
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

_value, _resource = attrgetter("value"), attrgetter("resource")


def visit_market(game: Position, seat: int, me: Player, menu: Menu, patient: bool) -> Plan:
    """Sell what no card needs, then shop. On the last visit, sell only what shopping needs."""
    if not game.may_shop:
        goods = _spare_goods(game, seat, me)
        return sales(goods, menu) + menu.end_turn if goods else menu.end_turn
    goods = best_goods(game, me, me.tokens)
    if basket := last_basket(game, seat, me.bells + takings(me, goods), patient):
        if game.edition.rules.tie_break and (spare := _for_a_tie(game, me, goods)):
            return sales(spare, menu)
        return pay_for(game, basket, me, goods, menu)
    goods = goods and _spare_goods(game, seat, me)
    basket = usual_basket(game, seat, me.bells + takings(me, goods), patient)
    return sales(goods, menu) + _purchases(game, basket, menu)


def _spare_goods(game: Position, seat: int, me: Player) -> Sequence[Token]:
    """The best goods among the spare tokens, unless there are Bells enough."""
    face = game.cranny
    goods = me.tokens if face == WILD else best_goods(game, me, me.tokens)
    if not goods or me.bells >= enough(game, me):
        return ()
    if face != WILD:  # Often no card asks for what the die buys, and nothing need be weighed.
        for card in me.open_cards:
            if card.any_tokens or face in dict(card.tokens):
                break
            if card.tokens:
                goods = sorted(goods, key=_value)
        else:
            return goods
    return best_goods(game, me, spare_tokens(game, seat, me))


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
    lots = defaultdict(list)
    for token in tokens:
        lots[token.resource].append(token)
    return max(lots.values(), key=partial(takings, me), default=())


def takings(me: Player, goods: Sequence[Token]) -> int:
    """What tokens of one resource fetch."""
    if not goods:
        return 0
    return sum(map(_value, goods)) + len(goods) * bonus(me, "sale_bonus", goods[0].resource)


def spare_tokens(game: Position, seat: int, me: Player) -> Sequence[Token]:
    """The tokens that bring more miles when sold than when kept for a card."""
    cards = [card for card in me.open_cards if card.is_secret]
    if not cards:
        return me.tokens
    hand = sorted(me.tokens, key=_value)
    uses, bell = card_uses(cards, [*map(_resource, hand)]), bell_worth(game, seat)
    return [t for place, t in enumerate(hand) if not uses[place] or t.value * bell > uses[place]]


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
