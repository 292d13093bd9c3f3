"""Trading: X1 to X4."""

from bisect import bisect
from collections.abc import Iterator
from typing import Final

from nookopoly.arguments import whole_number
from nookopoly.core.model.actions import Accept, Decline, Offer, Withdraw
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import OfferDeclined, OfferMade, OfferWithdrawn, Traded
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.phases import OfferPhase, TradingPhase
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import TokenKind, is_kind, kinds_of
from nookopoly.core.model.view import View
from nookopoly.core.rules.checks import check_tokens, kind_of_token
from nookopoly.core.rules.holdings import Hand, Tell, without
from nookopoly.errors import SetupError

MAX_LISTED: Final = 1_000_000
"""The most simple offers that one call lists."""


def simple_offers(game: GameState | View, seat: int, player: Player) -> Iterator[Offer]:
    """A token for a token, or for up to the highest token value in Bells, either way round."""
    if not isinstance(game.phase, TradingPhase) or not _has_offers_left(game, seat):
        return
    highest = lookups_of(game.edition).highest_value
    mine = [(token,) for token in dict.fromkeys(player.tokens)]
    bids = range(1, min(highest, player.bells) + 1)
    partners, count = [], 0
    for partner in range(len(game.players)):
        if partner != seat:
            other = game.players[partner]
            theirs = dict.fromkeys((kind,) for kind in kinds_of(other.tokens))
            prices = range(1, min(highest, other.bells) + 1)
            partners.append((partner, theirs, prices))
            count += len(mine) * (len(theirs) + len(prices)) + len(theirs) * len(bids)
    if count > MAX_LISTED:
        raise SetupError(
            f"There are {count:,} simple offers here, and offers=True lists at most "
            f"{MAX_LISTED:,}. Build an Offer yourself, and ask why_illegal about it."
        )
    for partner, theirs, prices in partners:
        for give in mine:
            for ask in theirs:
                yield Offer(seat, partner, give, ask)
            for amount in prices:
                yield Offer(seat, partner, give, ask_bells=amount)
        for ask in theirs:
            for amount in bids:
                yield Offer(seat, partner, ask=ask, give_bells=amount)


def _has_offers_left(game: GameState | View, seat: int) -> bool:
    """X4: each player may make only so many offers in one turn."""
    return game.offers_made[seat] < game.edition.rules.offers_per_turn


def offer(game: Draft, action: Offer, tell: Tell) -> None:
    """X1: propose a trade. X2: play waits for the partner."""
    _check_form(game, action)
    seat, partner = action.player, action.partner
    if not _has_offers_left(game, seat):
        limit = game.edition.rules.offers_per_turn
        raise refusal("offer_limit", count=limit) if limit else refusal("no_trading")
    _check_holdings(game.players[seat], game.players[partner], action)

    assert isinstance(game.phase, TradingPhase)
    kinds = kinds_of(action.give)
    terms = (action.ask, action.give_bells, action.ask_bells)
    game.phase = OfferPhase(seat, partner, kinds, *terms, resume=game.phase)
    game.offered = action.give
    game.to_act = partner
    game.offers_made = tuple([n + (other == seat) for other, n in enumerate(game.offers_made)])
    if tell:
        tell(OfferMade(seat, partner, action.give, *terms))


def _check_form(game: Draft, action: Offer) -> None:
    """X1: an offer holds at least one token, and Bells go one way at most."""
    check_seat(game, action.partner, "partner")
    check_tokens("tokens to give", action.give)
    if type(action.ask) is not tuple or not all(map(is_kind, action.ask)):
        raise malformed("tokens to ask for", "a tuple of TokenKind(resource, color)", action.ask)
    for amount in (action.give_bells, action.ask_bells):
        if whole_number("Bells of an offer", amount, error=malformed) < 0:
            raise refusal("offer_of_negative_bells")
    if action.partner == action.player:
        raise refusal("offer_to_oneself")
    if not action.give and not action.ask:
        raise refusal("offer_without_token")
    if action.give_bells and action.ask_bells:
        raise refusal("offer_of_bells_both_ways")


def _check_holdings(proposer: Player, partner: Player, action: Offer) -> None:
    """X1: both sides must hold what the offer names."""
    without(proposer.tokens, action.give)
    if proposer.bells < action.give_bells:
        raise refusal("too_few_bells_to_give", count=proposer.bells)
    _matches(partner, action.ask)
    if partner.bells < action.ask_bells:
        raise refusal("partner_lacks_bells", player=partner.name, count=partner.bells)


def _matches(partner: Player, ask: tuple[TokenKind, ...]) -> Hand:
    """X3: the partner's lowest-valued match for each kind. A kind sorts just before its tokens."""
    hand, matches = [*partner.tokens], []
    for kind in ask:
        place = bisect(hand, kind)
        if place == len(hand) or hand[place].kind != kind:
            raise refusal("partner_lacks_tokens", player=partner.name, **kind_of_token(kind))
        matches.append(hand.pop(place))
    return tuple(matches)


def accept(game: Draft, action: Accept, tell: Tell) -> None:
    gave = game.offered
    terms = _close(game)
    proposer, partner = edit(game, terms.proposer), edit(game, terms.partner)
    got = _matches(partner, terms.ask)
    proposer.tokens = tuple(sorted(without(proposer.tokens, gave) + got))
    partner.tokens = tuple(sorted(without(partner.tokens, got) + gave))
    proposer.bells += terms.ask_bells - terms.give_bells
    partner.bells += terms.give_bells - terms.ask_bells
    if tell:
        tell(Traded(terms.proposer, terms.partner, gave, got, terms.give_bells, terms.ask_bells))


def decline(game: Draft, action: Decline, tell: Tell) -> None:
    terms = _close(game)
    if tell:
        tell(OfferDeclined(terms.proposer, terms.partner))


def withdraw(game: Draft, action: Withdraw, tell: Tell) -> None:
    terms = _close(game)
    if action.player != terms.proposer:
        raise refusal("not_your_offer", player=game.players[terms.proposer].name)
    if tell:
        tell(OfferWithdrawn(terms.proposer, terms.partner))


def _close(game: Draft) -> OfferPhase:
    """X2: play goes on exactly where it stood. Gives the offer that was open."""
    terms = game.phase
    assert type(terms) is OfferPhase
    game.phase, game.to_act, game.offered = terms.resume, game.current, ()
    return terms
