"""Trading: X1 to X4."""

from bisect import bisect
from collections.abc import Iterator

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft, edit
from nookopoly.model._plain import is_kind
from nookopoly.model._tables import tables_of
from nookopoly.model.actions import Accept, Decline, Offer, Withdraw
from nookopoly.model.events import OfferDeclined, OfferMade, OfferWithdrawn, Traded
from nookopoly.model.phases import OfferPhase, TradingPhase
from nookopoly.model.state import GameState, Player
from nookopoly.model.tokens import TokenKind, kinds_of
from nookopoly.model.view import View
from nookopoly.rules.checks import bells, check_seat, check_tokens, kind_name, malformed
from nookopoly.rules.holdings import Hand, Tell, without


def simple_offers(game: GameState | View, seat: int, player: Player) -> Iterator[Offer]:
    """A token for a token, or for up to the highest token value in Bells, either way round."""
    if not isinstance(game.phase, TradingPhase) or not _has_offers_left(game, seat):
        return
    highest = tables_of(game.edition).highest_value
    mine = [(token,) for token in dict.fromkeys(player.tokens)]
    for partner in range(len(game.players)):
        if partner == seat:
            continue
        other = game.players[partner]
        theirs = dict.fromkeys((kind,) for kind in kinds_of(other.tokens))
        for give in mine:
            for ask in theirs:
                yield Offer(seat, partner, give, ask)
            for amount in range(1, min(highest, other.bells) + 1):
                yield Offer(seat, partner, give, ask_bells=amount)
        for ask in theirs:
            for amount in range(1, min(highest, player.bells) + 1):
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
        reason = f"You have made all your offers for this turn: the limit is {limit}."
        raise IllegalAction("offer_limit", reason if limit else "This edition has no trading.")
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
        if type(amount) is not int:
            raise malformed("Bells of an offer", "a whole number", amount)
        if amount < 0:
            raise IllegalAction("invalid_offer", "An offer cannot hold fewer than 0 Bells.")
    if action.partner == action.player:
        raise IllegalAction("invalid_offer", "You cannot trade with yourself.")
    if not action.give and not action.ask:
        raise IllegalAction("invalid_offer", "An offer must hold at least one token.")
    if action.give_bells and action.ask_bells:
        raise IllegalAction("invalid_offer", "Bells may go only one way in an offer.")


def _check_holdings(proposer: Player, partner: Player, action: Offer) -> None:
    """X1: both sides must hold what the offer names."""
    without(proposer.tokens, action.give)
    if proposer.bells < action.give_bells:
        raise IllegalAction("not_enough_bells", f"You have only {bells(proposer.bells)} to give.")
    _matches(partner, action.ask)
    if partner.bells < action.ask_bells:
        raise IllegalAction(
            "partner_cannot_pay", f"{partner.name} has only {bells(partner.bells)}."
        )


def _matches(partner: Player, ask: tuple[TokenKind, ...]) -> Hand:
    """X3: the partner's lowest-valued match for each kind. A kind sorts just before its tokens."""
    hand, matches = [*partner.tokens], []
    for kind in ask:
        place = bisect(hand, kind)
        if place == len(hand) or hand[place].kind != kind:
            raise IllegalAction(
                "partner_cannot_pay", f"{partner.name} has too few {kind_name(kind)} tokens."
            )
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
        name = game.players[terms.proposer].name
        raise IllegalAction("not_your_turn", f"Only {name} can withdraw this offer.")
    if tell:
        tell(OfferWithdrawn(terms.proposer, terms.partner))


def _close(game: Draft) -> OfferPhase:
    """X2: play goes on exactly where it stood. Gives the offer that was open."""
    terms = game.phase
    assert type(terms) is OfferPhase
    game.phase, game.to_act, game.offered = terms.resume, game.current, ()
    return terms
