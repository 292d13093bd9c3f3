"""What a trade is worth to each side, in miles."""

from collections.abc import Sequence
from typing import NamedTuple

from nookopoly.bots.cards import best_cards, card_uses
from nookopoly.bots.estimates import Game, bell_worth, enough, estimates_of, mean, room, turns_left
from nookopoly.bots.shopping import richest_basket
from nookopoly.model.cards import MilesCard
from nookopoly.model.dice import WILD
from nookopoly.model.phases import OfferPhase
from nookopoly.model.state import Player
from nookopoly.model.tokens import TokenKind, kinds_of
from nookopoly.model.view import View
from nookopoly.rules.skills import bonus


class Guess(NamedTuple):
    """A token, with its value as far as it is known."""

    value: float
    resource: str
    color: str


def is_good_deal(game: View, me: Player, offer: OfferPhase) -> bool:
    """Whether the partner loses nothing by the offer, and gains on their average rival."""
    proposer = game.players[offer.proposer]
    mine = [Guess(token.value, token.resource, token.color) for token in me.tokens]
    theirs = [unseen(game, me, kind) for kind in kinds_of(proposer.tokens)]
    my_rest, given = split(mine, offer.ask)
    their_rest, got = split(theirs, offer.give)
    bells = offer.give_bells - offer.ask_bells

    my_gain = worth(game, offer.partner, my_rest + got, me.bells + bells, me.open_cards)
    my_gain -= worth(game, offer.partner, mine, me.bells, me.open_cards)
    their_gain = worth(game, offer.proposer, their_rest + given, proposer.bells - bells, ())
    their_gain -= worth(game, offer.proposer, theirs, proposer.bells, ())
    if proposer.secret_cards:  # which is most likely why they ask
        their_gain += len(given) * estimates_of(game.edition).card
    return my_gain >= 0 and my_gain > their_gain / (len(game.players) - 1) + 1e-9


def unseen(game: Game, me: Player, kind: TokenKind) -> Guess:
    """Another's token: the mean of those of its kind that this player does not hold."""
    tables = estimates_of(game.edition).tables
    tokens = [*tables.piles[tables.islands[kind]]]
    for token in me.tokens:
        if token.kind == kind:
            tokens.remove(token)
    return Guess(mean(token.value for token in tokens), *kind)


def split(hand: Sequence[Guess], kinds: Sequence[TokenKind]) -> tuple[list[Guess], list[Guess]]:
    """What stays of a hand, and what goes: the lowest-valued match for each kind (X3)."""
    rest = sorted(hand)
    return rest, [rest.pop([token[1:] for token in rest].index(kind)) for kind in kinds]


def worth(
    game: Game, seat: int, hand: Sequence[Guess], bells: int, cards: Sequence[MilesCard]
) -> float:
    """The miles that tokens and Bells will bring a seat, in the time that it has left."""
    player, guess = game.players[seat], estimates_of(game.edition)
    turns, hand = turns_left(game, seat), sorted(hand)
    held = [token.resource for token in hand]
    prices = [token.value + bonus(player, "sale_bonus", token.resource) for token in hand]
    face = game.cranny if seat == game.current else None
    if face == WILD and hand:
        face = max(
            held, key=lambda r: sum([p for p, o in zip(prices, held, strict=True) if o == r])
        )

    if not turns:  # All that is left is this visit to the shop, if any, and the cards.
        slots = room(game, player) if seat == game.current and game.reached_go else 0
        takings = sum([p for p, r in zip(prices, held, strict=True) if r == face])
        return max(
            richest_basket(game, seat, bells + int(extra), slots).miles + best_cards(cards, kept)[0]
            for extra, kept in ((0, held), (takings, [r for r in held if r != face]))
        )

    bell, cash, miles = bell_worth(game, seat), float(bells), 0.0
    for resource, price, use in zip(held, prices, card_uses(cards, held), strict=True):
        sale = price * (1 if resource == face else 1 - (1 - guess.sale[resource]) ** turns)
        if use > bell * sale:
            miles += use
        else:
            cash += sale
    return miles + bell * min(cash, enough(game, player))
