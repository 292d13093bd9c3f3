"""A full state that fits a view, with all that is hidden dealt afresh."""

from collections.abc import Iterator
from typing import Final, SupportsIndex

from nookopoly.arguments import unexpected
from nookopoly.core.model.cards import MilesCard
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.phases import DebtPhase, OfferPhase
from nookopoly.core.model.public import PublicGame, PublicPlayer
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import Token
from nookopoly.core.model.value import copier
from nookopoly.core.model.view import View
from nookopoly.core.rules.debts import worth
from nookopoly.core.rules.holdings import Hand
from nookopoly.core.rules.randomness import key_from, shuffled, stream
from nookopoly.core.rules.setup import count_components

_REDEALS: Final = 12
_state: Final = copier(GameState, PublicGame)
_player: Final = copier(Player, PublicPlayer)


def sample(view: View, *, seed: SupportsIndex) -> GameState:
    """A state that gives this view, with all that is hidden dealt afresh, future dice too.

    The deal has nothing to do with that of :func:`new_game` for the same seed. An open debt stays
    payable. Search on samples, and a bot cannot cheat.

    :raises SetupError: If the seed is no integer.
    """
    if not isinstance(view, View):
        raise unexpected("a View", view)
    edition = view.edition
    key = key_from(seed, b"sample %d" % view.ply)
    luck = stream(key, b"deal", count_components(edition) + 1)
    hands, piles = _deal_tokens(view, luck)
    secret_cards, miles_deck = _deal_miles_cards(view, luck)
    seen = {card.id for player in view.players for card in player.decorations + view.shop}
    kept = {card.id for player in view.players for card in player.kept_cards}
    players = [
        _player(public, tokens=hand, open_cards=public.open_cards + secret)
        for public, hand, secret in zip(view.players, hands, secret_cards, strict=True)
    ]
    if view.me and view.viewer is not None:
        players[view.viewer] = view.me
    return _state(
        view,
        players=tuple(players),
        piles=piles,
        miles_deck=miles_deck,
        decoration_deck=shuffled([c for c in edition.decorations if c.id not in seen], luck),
        chance_deck=shuffled([c for c in edition.chance_cards if c.id not in kept], luck),
        offered=view.offered or _deal_offer(view, hands, luck),
        key=key,
        rolls=0,
        words=(),
        forced=None,
        edited=(),
        lookups=lookups_of(edition),
    )


def _deal_tokens(view: View, luck: Iterator[int]) -> tuple[list[Hand], tuple[Hand, ...]]:
    """Shuffle each island's unseen tokens, deal the others' hands, and pile up the rest."""
    lookups = lookups_of(view.edition)
    mine = view.me.tokens if view.me else ()
    unseen = [[*pile] for pile in lookups.piles]
    for token in mine:
        unseen[lookups.islands[token]].remove(token)
    piles = _shuffled_piles(unseen, luck)

    def deal(seat: int) -> list[Token]:
        return [piles[lookups.islands[kind]].pop() for kind in view.players[seat].tokens]

    hands: list[Hand] = [mine] * len(view.players)
    seats = [seat for seat in range(len(view.players)) if seat != view.viewer]
    debt = view.phase
    if type(debt) is DebtPhase and debt.debtor in seats:
        # The debtor comes first, while every unseen token can still be had. Dealing again until
        # they can pay keeps the odds; if that takes too long, their hand is improved instead.
        seats.remove(debt.debtor)
        owed, hand = debt.amount - view.players[debt.debtor].bells, deal(debt.debtor)
        for _ in range(_REDEALS):
            if worth(hand) < owed:
                piles = _shuffled_piles(unseen, luck)
                hand = deal(debt.debtor)
        short = owed - worth(hand)
        for place in shuffled(range(len(hand)), luck):
            if short > 0:
                short -= _trade_up(hand, place, piles[lookups.islands[hand[place]]])
        hands[debt.debtor] = tuple(sorted(hand))
    for seat in seats:
        hands[seat] = tuple(sorted(deal(seat)))
    return hands, tuple(map(tuple, piles))


def _shuffled_piles(piles: list[list[Token]], luck: Iterator[int]) -> list[list[Token]]:
    return [pile and [*shuffled(pile, luck)] for pile in piles]


def _trade_up(hand: list[Token], place: int, pile: list[Token]) -> int:
    """Swap one token for the best of its pile if that is better, and give the gain in value."""
    old = hand[place]
    hand[place] = best = max([old, *pile])
    if best != old:
        pile[pile.index(best)] = old
    return best.value - old.value


def _deal_miles_cards(
    view: View, luck: Iterator[int]
) -> tuple[list[tuple[MilesCard, ...]], tuple[MilesCard, ...]]:
    """The others' secret cards, which ask for tokens (N2), and the deck."""
    seen = {card.id for p in view.players for card in p.open_cards + p.completed_cards}
    if view.me:
        seen.update(card.id for card in view.me.open_cards)
    unseen = [card for card in view.edition.miles_cards if card.id not in seen]
    secret = [*shuffled([card for card in unseen if card.is_secret], luck)]
    hands = [
        () if seat == view.viewer else tuple([secret.pop() for _ in range(player.secret_cards)])
        for seat, player in enumerate(view.players)
    ]
    return hands, shuffled(secret + [card for card in unseen if not card.is_secret], luck)


def _deal_offer(view: View, hands: list[Hand], luck: Iterator[int]) -> Hand:
    """Any of the proposer's tokens that are of the kinds on offer."""
    if type(view.phase) is not OfferPhase:
        return ()
    wanted, offered = [*view.phase.give], []
    for token in shuffled(hands[view.phase.proposer], luck):
        if token.kind in wanted:
            wanted.remove(token.kind)
            offered.append(token)
    return tuple(sorted(offered))
