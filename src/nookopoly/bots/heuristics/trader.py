"""The trader: the greedy bot with offers of its own. Which offer to make, and when.

A view tells how many offers a seat has made this turn, but not which. So a bot makes one at most,
and only where it shops and in the last call: once a lap, if it has a need.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Final, NamedTuple

from nookopoly import core
from nookopoly.bots.heuristics import market
from nookopoly.bots.heuristics.deals import Holdings, advantage, savings, seen, unseen
from nookopoly.bots.heuristics.estimates import best_cards, room, turns_left
from nookopoly.bots.heuristics.greedy import greedy_bot
from nookopoly.bots.heuristics.shopping import richest_basket, usual_basket
from nookopoly.core.model.tokens import kinds_of
from nookopoly.core.rules.debts import worth
from nookopoly.weights import WIDEST, averages_of

WORTHWHILE: Final = 1.0
"""The miles that an offer must gain to be worth the table's time."""
LATE: Final = 1.5
"""The laps left when it starts to bid. Until then, what a card lacks mostly turns up for free."""
MOST_ASKED: Final = 2
"""The most tokens that are asked for at once."""
SOONER: Final = 0.25
"""The part of a decoration's miles that is gained by buying it a visit sooner."""


def trader_bot(view: core.View, rng: Random) -> core.Action:
    """Play as :func:`greedy_bot` does, and now and then make an offer that suits both sides."""
    action = greedy_bot(view, rng)
    return _offer_before(view, action) or action


class Idea(NamedTuple):
    """A trade that might be proposed."""

    theirs: Holdings
    gives: Sequence[core.Token]
    gets: Sequence[core.Token]
    price: int
    """The Bells to pay; negative to be paid."""
    sooner: float = 0
    """The miles that it gains by paying for a purchase now."""


def _offer_before(view: core.View, action: core.Action) -> core.Action | None:
    """What a trader does before this action, if anything: offer, or complete what it traded for."""
    seat, me, phase = view.to_act, view.me, type(view.phase)
    if me is None or seat is None or seat != view.viewer or not view.edition.rules.offers_per_turn:
        return None
    if not (phase is core.LastCallPhase or (phase is core.MarketPhase and view.may_shop)):
        return None
    turns = turns_left(view, seat)
    if view.offers_made[seat]:  # at once, or the market might get a token that was bought dear
        return market.completion(view, seat, me) if turns else None

    mine = Holdings(seat, me.tokens, me.bells, me.open_cards)
    rivals = [seen(view, other) for other in range(len(view.players)) if other != seat]
    ideas = [*_sales(view, seat, me, rivals)] if phase is core.MarketPhase else []
    if type(action) is core.EndTurn and turns <= LATE * averages_of(view.edition).lap:
        ideas += _bids(view, mine, me, rivals)  # with what the shop has left over

    def gain(idea: Idea) -> float:
        terms = idea.gives, kinds_of(idea.gets), -idea.price
        return advantage(view, mine, idea.theirs, *terms, idea.sooner)

    best = max(ideas, key=gain, default=None)
    if best is None or gain(best) < WORTHWHILE:
        return None
    bells = max(best.price, 0), max(-best.price, 0)
    return core.Offer(seat, best.theirs.seat, tuple(best.gives), kinds_of(best.gets), *bells)


def _bids(
    view: core.View, mine: Holdings, me: core.Player, rivals: Sequence[Holdings]
) -> Iterator[Idea]:
    """The tokens that a card lacks, for Bells, or for a spare token and Bells."""
    spare = [*dict.fromkeys(_spare(view, mine.seat, me))][:WIDEST]
    cards = sorted([card for card in me.open_cards if card.is_secret], key=lambda c: -c.miles)
    for card, theirs in product(cards[:WIDEST], rivals):
        if gets := _lacking(card, me.tokens, theirs.tokens):
            for gives in [[], *[[token] for token in spare if token.kind not in kinds_of(gets)]]:
                fair, most = worth(gets) - worth(unseen(view, (), kinds_of(gives))), me.bells
                if turns_left(view, mine.seat):
                    after = mine.after(gives, unseen(view, me.tokens, kinds_of(gets)), 0)
                    most = min(most, savings(view, after) - savings(view, mine))
                prices = range(max(fair, 0), most + 1)
                yield from _priced(view, mine.seat, Idea(theirs, gives, gets, 0), prices)


def _priced(view: core.View, seat: int, idea: Idea, prices: range) -> list[Idea]:
    """The idea at the least price that would suit the partner, and a little for what is hidden."""
    least = bisect_left(prices, True, key=lambda n: _suits(view, seat, idea._replace(price=n)))
    margin = round(averages_of(view.edition).any_token / 2)
    return [idea._replace(price=price) for price in prices[least : least + margin + 1][-1:]]


def _sales(
    view: core.View, seat: int, me: core.Player, rivals: Sequence[Holdings]
) -> Iterator[Idea]:
    """Tokens that the die does not buy, for the Bells that a purchase lacks."""
    is_last, spare = not turns_left(view, seat), _spare(view, seat, me)
    goods = market.best_goods(view, me, spare)
    means = me.bells + market.takings(me, goods)
    spare = [token for token in spare if token not in goods]
    if not is_last:  # It will not sell below the value, and a buyer counts on the lowest.
        spare = [token for token in spare if [token] == unseen(view, (), [token.kind])]
    now, dream = (
        richest_basket(view, seat, bells, room(view, me))
        if is_last
        else usual_basket(view, seat, bells, patient=False)
        for bells in (means, means + worth(spare))
    )
    lack, sooner = dream.cost - means, 0 if is_last else SOONER * (dream.miles - now.miles)
    if lack > 0 and dream.miles > now.miles:
        for theirs in rivals:
            for size in range(1, len(spare) + 1):
                price = lack if is_last else worth(spare[:size])
                idea = Idea(theirs, spare[:size], (), -price, sooner)
                if lack <= price <= theirs.bells and _suits(view, seat, idea):
                    yield idea
                    break


def _suits(view: core.View, seat: int, idea: Idea) -> bool:
    """Whether the partner would gain, as far as the table can tell."""
    return (
        advantage(view, idea.theirs, seen(view, seat), idea.gets, kinds_of(idea.gives), idea.price)
        > 0
    )


def _spare(view: core.View, seat: int, me: core.Player) -> list[core.Token]:
    """The tokens that no card needs, the dearest first."""
    return sorted(market.spare_tokens(view, seat, me), key=lambda token: -token.value)


def _lacking(
    card: core.MilesCard, hand: Sequence[core.Token], theirs: Sequence[core.Token]
) -> list[core.Token]:
    """The partner's cheapest tokens that would complete a card, if a few would."""
    due = Counter(dict(card.tokens)) - Counter([token.resource for token in hand])
    stock, found = sorted(theirs, key=lambda token: token.value), []
    for resource, count in due.items():
        found += [token for token in stock if token.resource == resource][:count]
    size = card.any_tokens + sum([count for _, count in card.tokens])
    rest = Counter(stock) - Counter(found)
    found += [*rest.elements()][: max(size - len(hand) - len(found), 0)]
    is_enough = best_cards([card], [token.resource for token in [*hand, *found]])[0]
    return found if is_enough and len(found) <= MOST_ASKED else []
