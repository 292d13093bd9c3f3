"""What a trade is worth to each side, and which trades a bot may never make.

What a token is worth to a bot changes with the die, the turn and its wealth, so a rival could sell
it dear and buy it back cheap. Hence a second test, by prices that never change: no trade may lower
the bot's :func:`savings`, whatever the hidden values turn out to be. Savings depend on nothing but
what it holds. So trades that bring back the same tokens cannot have cost it a Bell, however many
they are, whoever proposed them and whenever.

With no turn left, Bells are only what they buy at once. Then a trade may also raise the miles that
the bot is sure to end with. Those never fall, so no such trade can be undone at its cost either.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nookopoly.bots.heuristics.estimates import (
    bell_worth,
    best_cards,
    card_uses,
    enough,
    room,
    turns_left,
)
from nookopoly.bots.heuristics.shopping import richest_basket
from nookopoly.core import WILD, MilesCard, OfferPhase, Player, Token, TokenKind, View
from nookopoly.core.rules.holdings import bonus, without
from nookopoly.weights import averages_of


class Holdings(NamedTuple):
    """What a seat has, as far as it is known or guessed."""

    seat: int
    tokens: Sequence[Token]
    bells: int
    cards: Sequence[MilesCard]

    def after(self, gives: Sequence[Token], gets: Sequence[Token], bells: int) -> "Holdings":
        tokens = [*without(tuple(sorted(self.tokens)), gives), *gets]
        return Holdings(self.seat, tokens, self.bells + bells, self.cards)


def is_good_deal(view: View, me: Player, offer: OfferPhase) -> bool:
    """Whether the partner should accept."""
    mine = Holdings(offer.partner, me.tokens, me.bells, me.open_cards)
    gives, bells = lowest(me.tokens, offer.ask), offer.give_bells - offer.ask_bells
    if advantage(view, mine, seen(view, offer.proposer), gives, offer.give, bells) <= 0:
        return False
    after = mine.after(gives, unseen(view, me.tokens, offer.give), bells)
    pays_for_a_card = savings(view, after._replace(cards=())) < savings(
        view, mine._replace(cards=())
    )
    return not (pays_for_a_card and turns_left(view, mine.seat) and _might_sell(view, after))


def _might_sell(view: View, holdings: Holdings) -> bool:
    """Whether the market could tempt a token away from its card, so that it is bought again."""
    guess = averages_of(view.edition)
    hand = sorted(holdings.tokens, key=lambda token: token.value)
    uses = card_uses(holdings.cards, [token.resource for token in hand])
    highest = [max(guess.lookups.piles[guess.lookups.islands[token]]).value for token in hand]
    return any(0 < use < guess.dearest_bell * n for use, n in zip(uses, highest, strict=True))


def advantage(
    view: View,
    mine: Holdings,
    theirs: Holdings,
    gives: Sequence[Token],
    gets: Sequence[TokenKind],
    bells: int,
    extra: float = 0,
) -> float:
    """The miles that a trade gains on the average rival, or 0 if it is not to be made.

    Each token that comes counts as the lowest that it could be, since the other side picks it or
    hands over their lowest (X3), and agrees only if it suits them.

    :param bells: Those that come; negative if they go.
    :param extra: Miles that it gains in a way that :func:`worth` does not see.
    """
    after = mine.after(gives, unseen(view, mine.tokens, gets), bells)
    is_final = not turns_left(view, mine.seat)
    is_safe = savings(view, after) >= savings(view, mine)
    if not is_safe and not is_final:
        return 0
    gain = worth(view, after) - worth(view, mine) + extra
    if gain < 0 or not (is_safe or gain):  # With no turn left, a gain is sure, and worth any Bells.
        return 0

    their_gain = worth(view, theirs.after(lowest(theirs.tokens, gets), gives, -bells))
    their_gain -= worth(view, theirs)
    proposer = view.phase.proposer if type(view.phase) is OfferPhase else view.viewer
    if theirs.seat == proposer and view.players[proposer].secret_cards:  # most likely why they ask
        their_gain += len(gives) * averages_of(view.edition).card
    lead = gain - their_gain / (len(view.players) - 1)
    return lead if lead > 1e-9 else 0


def seen(view: View, seat: int) -> Holdings:
    """What everyone knows that a seat has, with each token at the middle value of its kind."""
    player, lookups = view.players[seat], averages_of(view.edition).lookups
    piles = {kind: sorted(lookups.piles[lookups.islands[kind]]) for kind in {*player.tokens}}
    tokens = [piles[kind][len(piles[kind]) // 2] for kind in player.tokens]
    return Holdings(seat, tokens, player.bells, player.open_cards)


def lowest(tokens: Sequence[Token], kinds: Sequence[TokenKind]) -> list[Token]:
    """The lowest-valued match for each kind."""
    due, found = Counter(kinds), []
    for token in sorted(tokens):
        if due[token.kind]:
            due[token.kind] -= 1
            found.append(token)
    return found


def unseen(view: View, hand: Sequence[Token], kinds: Sequence[TokenKind]) -> list[Token]:
    """The lowest that another's tokens of these kinds could be, to one who holds this hand."""
    lookups = averages_of(view.edition).lookups
    box = Counter([token for kind in {*kinds} for token in lookups.piles[lookups.islands[kind]]])
    return lowest([*(box - Counter(hand)).elements()], kinds)


def savings(view: View, holdings: Holdings) -> int:
    """Bells, printed values, and a fixed price for the miles of cards that the tokens complete."""
    guess, tokens = averages_of(view.edition), holdings.tokens
    miles, _ = best_cards(holdings.cards, [token.resource for token in tokens])
    premium = int(miles / guess.dearest_bell)
    return holdings.bells + sum([token.value for token in tokens]) + premium


def worth(view: View, holdings: Holdings) -> float:
    """The miles that tokens and Bells will bring a seat, in the time that it has left."""
    seat, tokens, bells, cards = holdings
    player, guess, turns = view.players[seat], averages_of(view.edition), turns_left(view, seat)
    hand = sorted(tokens, key=lambda token: token.value)
    held = [token.resource for token in hand]
    prices = [token.value + bonus(player, "sale_bonus", token.resource) for token in hand]
    lots = dict.fromkeys(held, 0)
    for resource, price in zip(held, prices, strict=True):
        lots[resource] += price
    face = view.cranny if seat == view.current else None

    if not turns:  # All that is left is this visit to the shop, if any, and the cards.
        slots = room(view, player) if seat == view.current and view.may_shop else 0
        return max(
            richest_basket(view, seat, bells + lots.get(sold, 0), slots).miles
            + best_cards(cards, [resource for resource in held if resource != sold])[0]
            for sold in ["", *[resource for resource in lots if face in (WILD, resource)]]
        )

    if face == WILD:
        face = max(lots, key=lambda resource: lots[resource], default=None)
    bell, cash, miles = bell_worth(view, seat), float(bells), 0.0
    for resource, price, use in zip(held, prices, card_uses(cards, held), strict=True):
        sale = price * (1 if resource == face else 1 - (1 - guess.sale[resource]) ** turns)
        if use > bell * sale:
            miles += use
        else:
            cash += sale
    return miles + bell * min(cash, enough(view, player))
