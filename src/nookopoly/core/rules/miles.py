"""Nook Miles cards: N1 to N4, and F9."""

from bisect import bisect
from collections.abc import Iterable

from nookopoly.core.model.actions import Action, CompleteCard
from nookopoly.core.model.cards import MilesCard, find
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import CardCompleted, MilesCardDrawn, NothingDrawn
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import Player
from nookopoly.core.model.tokens import Token
from nookopoly.core.rules import draws
from nookopoly.core.rules.checks import check_tokens, known, too_few_bells
from nookopoly.core.rules.holdings import Hand, Tell, put_back, without


def draw(game: Draft, seat: int, tell: Tell) -> None:
    """N1: draw the top card and keep it."""
    if game.miles_deck:
        card = draws.miles_card(game, seat)
        edit(game, seat).open_cards += (card,)
        if tell:
            tell(MilesCardDrawn(seat, card.id, card.is_secret))
    elif tell:
        tell(NothingDrawn(seat, "miles_deck"))


def completions(player: Player, menu: Menu) -> tuple[Action, ...]:
    """A completion for each open card that the player can pay for."""
    actions: tuple[Action, ...] = ()
    hand = player.tokens
    for card in player.open_cards:
        for resource, count in card.tokens:
            # The hand is sorted, so a resource is one run, which must be so long.
            end = count if count > len(hand) else bisect(hand, (resource,)) + count
            if count and (end > len(hand) or hand[end - 1].resource != resource):
                break
        else:
            if player.bells >= card.bells and (not card.any_tokens or len(hand) >= _size(card)):
                actions += menu.complete[card.id]
    return actions


def _size(card: MilesCard) -> int:
    return card.any_tokens + sum([count for _, count in card.tokens])


def complete(game: Draft, action: CompleteCard, tell: Tell) -> None:
    """N2 and N3: pay what the card asks for. N4: in anyone's turn."""
    check_tokens("tokens", action.tokens)
    player = edit(game, action.player)
    card = find(player.open_cards, action.card)
    if card is None:
        name = known(game.edition.miles_cards, action.card, "card").name
        raise refusal("card_not_held", name=name)
    if player.bells < card.bells:
        raise too_few_bells(player, card.bells, "card", name=card.name)
    tokens = _named_payment(card, action.tokens) if action.tokens else _payment(game, card, player)

    player.tokens = without(player.tokens, tokens)
    player.bells -= card.bells
    player.open_cards = tuple([other for other in player.open_cards if other is not card])
    player.completed_cards += (card,)
    if tokens:
        put_back(game, tokens)  # sorted, so lowest value first
    if tell:
        tell(CardCompleted(action.player, card.id, tokens, card.bells))


def _named_payment(card: MilesCard, tokens: Hand) -> Hand:
    if first_payment(card, tokens) != tokens:
        raise refusal("wrong_payment", **_asked(card))
    return tokens


def _payment(game: Draft, card: MilesCard, player: Player) -> Hand:
    """N2: those of the earliest islands on the board, and of one island the lowest-valued."""
    asked = dict(card.tokens)
    fitting = [token for token in player.tokens if card.any_tokens or token.resource in asked]
    payment = first_payment(card, sorted(fitting, key=game._lookups.islands.__getitem__))
    if payment is None:
        raise refusal("not_enough_tokens", **_asked(card))
    return payment


def first_payment(card: MilesCard, tokens: Iterable[Token]) -> Hand | None:
    """The first tokens that pay for a card, if any do. F9: its resources come before the rest."""
    due, named, rest = dict(card.tokens), [], []
    for token in tokens:
        if due.get(token.resource):
            due[token.resource] -= 1
            named.append(token)
        else:
            rest.append(token)
    if any(due.values()) or len(rest) < card.any_tokens:
        return None
    return tuple(sorted(named + rest[: card.any_tokens]))


def _asked(card: MilesCard) -> dict[str, object]:
    return {"name": card.name, "tokens": dict(card.tokens), "any_tokens": card.any_tokens}
