"""Rough figures about a position and a hand, which the heuristics share.

A position here is a view or, inside a search, a sampled state. Nothing reads from a state what the
view of the moving seat would not hold; that is what lets a search skip :func:`observe`.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import TypeAlias

from nookopoly.core import Action, MilesCard
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.view import Position
from nookopoly.weights import GREEDY, WIDEST, averages_of

Plan: TypeAlias = tuple[Action, ...]
"""Actions of one seat that can be taken one after the other, whatever is hidden."""
_any_tokens = attrgetter("any_tokens")


def room(game: Position, player: PublicPlayer) -> int:
    """How many more decorations a player may own."""
    return game.edition.rules.decoration_limit - len(player.decorations)


def enough(game: Position, player: PublicPlayer) -> int:
    """The Bells beyond which a player could buy nothing more."""
    guess = averages_of(game.edition)
    return room(game, player) * guess.dearest + guess.card_costs


def bell_worth(game: Position, seat: int) -> float:
    """The miles that one more Bell will bring: the fewer, the more there are for each purchase."""
    player, guess = game.players[seat], averages_of(game.edition)
    wealth = player.bells + guess.any_token * len(player.tokens) / 2
    plenty = wealth / (guess.cost * max(room(game, player), 1))
    return GREEDY.bell * guess.miles / guess.cost / (0.5 + plenty)


def laps_left(game: Position) -> float:
    """The visits to the shop that the player with the most decorations still needs."""
    if game.is_ending:
        return 0.0
    return min([room(game, player) for player in game.players]) / averages_of(game.edition).basket


def turns_left(game: Position, seat: int) -> float:
    """The turns that a seat has yet to roll for."""
    player, guess = game.players[seat], averages_of(game.edition)
    if player.stopped or (seat == game.current and game.reached_go and game.is_ending):
        return 0.0
    to_go = guess.lap - player.position / guess.pace
    turns = to_go + max(laps_left(game) - 1, 0) * guess.lap
    return min(turns, (game.edition.rules.max_turns - game.turn) / len(game.players))


def card_uses(cards: Sequence[MilesCard], held: Sequence[str]) -> list[float]:
    """For each token, given by its resource, the miles that it earns if it is kept for a card.

    Cards take the first tokens that fit, so list the cheapest first.
    """
    uses = [0.0] * len(held)
    for card in sorted(cards, key=_any_tokens) if len(cards) > 1 else cards:
        places, needed = [], card.any_tokens
        for resource, count in card.tokens:
            needed += count
            if resource in held:
                places += [i for i, r in enumerate(held) if r == resource and not uses[i]][:count]
        if card.any_tokens:
            rest = [i for i, use in enumerate(uses) if not use and i not in places]
            places += rest[: card.any_tokens]
        for place in places:
            uses[place] = card.miles / needed * (1 if len(places) == needed else GREEDY.hope)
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
