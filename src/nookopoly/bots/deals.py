"""What a trade is worth to each side."""

from collections.abc import Sequence

from nookopoly.bots.estimates import Game, estimates_of, mean, turns_left
from nookopoly.model.phases import OfferPhase
from nookopoly.model.state import Player
from nookopoly.model.tokens import TokenKind


def is_good_deal(game: Game, me: Player, offer: OfferPhase) -> bool:
    """Whether the partner gains, and gains more than their average rival does."""
    hand = [(token.kind, float(token.value)) for token in me.tokens]
    kept = hand[:]
    given = [kept.pop([kind for kind, _ in kept].index(kind)) for kind in offer.ask]  # X3
    got = [(kind, expected_value(game, me, kind)) for kind in offer.give]
    bells = offer.give_bells - offer.ask_bells
    mine = _worth(game, offer.partner, got, bells) - _worth(game, offer.partner, given, 0)
    theirs = _worth(game, offer.proposer, given, -bells) - _worth(game, offer.proposer, got, 0)
    return mine >= 0 and mine > theirs / (len(game.players) - 1)


def expected_value(game: Game, me: Player, kind: TokenKind) -> float:
    """The mean value of the tokens of a kind that this player has not got."""
    tables = estimates_of(game.edition).tables
    unseen = [*tables.piles[tables.islands[kind]]]
    for token in me.tokens:
        if token.kind == kind:
            unseen.remove(token)
    return mean(token.value for token in unseen)


def _worth(game: Game, seat: int, tokens: Sequence[tuple[TokenKind, float]], bells: int) -> float:
    guess, turns = estimates_of(game.edition), turns_left(game, seat)
    return guess.bell * (
        bells + sum(v * (1 - (1 - guess.sale[k.resource]) ** turns) for k, v in tokens)
    )
