"""Nook Miles cards: N1 to N4."""

from bisect import bisect
from collections import Counter
from operator import attrgetter

from nookopoly.errors import IllegalAction
from nookopoly.model._draft import Draft, edit
from nookopoly.model._tables import Menu
from nookopoly.model.actions import Action, CompleteCard
from nookopoly.model.cards import MilesCard
from nookopoly.model.events import CardCompleted, MilesCardDrawn, NothingDrawn
from nookopoly.model.state import Player
from nookopoly.rules.checks import check_bells, check_tokens, find, known
from nookopoly.rules.holdings import Hand, Tell, put_back, without


def draw(game: Draft, tell: Tell) -> None:
    """N1: draw the top card and keep it."""
    deck = game.miles_deck
    if deck:
        edit(game, game.current).open_cards += deck[:1]
        game.miles_deck = deck[1:]
        if tell:
            tell(MilesCardDrawn(game.current, deck[0].id, secret=bool(deck[0].tokens)))
    elif tell:
        tell(NothingDrawn(game.current, "miles_deck"))


def completions(player: Player, menu: Menu) -> tuple[Action, ...]:
    """A completion for each open card that the player can pay for."""
    actions: tuple[Action, ...] = ()
    for card in player.open_cards:
        if player.bells >= card.bells and _holds(player.tokens, card):
            actions += menu.complete[card.id]
    return actions


def _holds(hand: Hand, card: MilesCard) -> bool:
    """Whether a hand has the tokens for a card. It is sorted, so each resource is one run."""
    for resource, count in card.tokens:
        end = bisect(hand, (resource,)) + count
        if count and (end > len(hand) or hand[end - 1].resource != resource):
            return False
    return True


def complete(game: Draft, action: CompleteCard, tell: Tell) -> None:
    """N2 and N3: pay what the card asks for. N4: in anyone's turn."""
    check_tokens("tokens", action.tokens)
    player = edit(game, action.player)
    card = find(player.open_cards, action.card)
    if card is None:
        name = known(game.edition.miles_cards, action.card, "Nook Miles card").name
        raise IllegalAction("card_not_held", f'"{name}" is not among your open cards.')
    check_bells(player, card.bells, f'"{card.name}"')
    tokens = _named_payment(card, action.tokens) if action.tokens else _payment(game, card, player)

    player.tokens = without(player.tokens, tokens)
    player.bells -= card.bells
    player.open_cards = tuple([other for other in player.open_cards if other is not card])
    player.completed_cards += (card,)
    for token in tokens:  # sorted, so lowest value first
        put_back(game, token)
    if tell:
        tell(CardCompleted(action.player, card.id, tokens, card.bells))


def _named_payment(card: MilesCard, tokens: Hand) -> Hand:
    if Counter(map(attrgetter("resource"), tokens)) != Counter(dict(card.tokens)):
        raise IllegalAction("wrong_payment", f'"{card.name}" takes exactly {_asked(card)}.')
    return tokens


def _payment(game: Draft, card: MilesCard, player: Player) -> Hand:
    """N2: those of the earliest islands on the board, and of one island the lowest-valued."""
    if not _holds(player.tokens, card):
        raise IllegalAction(
            "not_enough_tokens", f'"{card.name}" takes {_asked(card)}, and you have too few.'
        )
    payment = []
    for resource, count in card.tokens:
        held = [token for token in player.tokens if token.resource == resource]
        payment += sorted(held, key=game._tables.islands.__getitem__)[:count]
    return tuple(sorted(payment))


def _asked(card: MilesCard) -> str:
    counts = ", ".join(f"{count} {resource}" for resource, count in card.tokens)
    return f"these tokens: {counts or 'none'}"
