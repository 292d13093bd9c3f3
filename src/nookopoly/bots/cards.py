"""Which tokens to keep for Nook Miles cards, and which cards to complete with them."""

from collections.abc import Sequence
from operator import attrgetter

from nookopoly.model.cards import MilesCard
from nookopoly.weights import GREEDY, WIDEST

_any_tokens = attrgetter("any_tokens")


def card_uses(
    cards: Sequence[MilesCard], held: Sequence[str], hope: float = GREEDY.hope
) -> list[float]:
    """For each token, given by its resource, the miles that it earns if it is kept for a card.

    Cards take the first tokens that fit, so list the cheapest first.
    """
    uses = [0.0] * len(held)
    for card in sorted(cards, key=_any_tokens) if len(cards) > 1 else cards:
        places, needed = [], card.any_tokens
        for resource, count in card.tokens:
            needed += count
            places += [i for i, r in enumerate(held) if r == resource and not uses[i]][:count]
        if card.any_tokens:
            rest = [i for i, use in enumerate(uses) if not use and i not in places]
            places += rest[: card.any_tokens]
        for place in places:
            uses[place] = card.miles / needed * (1 if len(places) == needed else hope)
    return uses


def best_cards(
    cards: Sequence[MilesCard], held: Sequence[str]
) -> tuple[int, tuple[MilesCard, ...]]:
    """The most miles that tokens of these resources can earn now, and the cards that earn them."""
    hand = {resource: held.count(resource) for resource in dict.fromkeys(held)}
    wanted = [c for c in cards if c.is_secret and all(hand.get(r, 0) >= n for r, n in c.tokens)]
    found: list[tuple[int, tuple[MilesCard, ...], dict[str, int]]] = [(0, (), hand)]
    for card in sorted(wanted, key=lambda card: -card.miles)[:WIDEST]:
        for miles, chosen, left in found[:]:
            after = {resource: left.get(resource, 0) - count for resource, count in card.tokens}
            rest, more = left | after, chosen + (card,)
            spare = sum(rest.values()) - sum(map(_any_tokens, more))
            if spare >= 0 and min(after.values(), default=0) >= 0:
                found.append((miles + card.miles, more, rest))
    return max(found, key=lambda option: option[0])[:2]
