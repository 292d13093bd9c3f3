"""A player's chance of winning, judged from a state without playing on.

The weights follow a logistic fit to the winners of games between greedy bots. They are in units
of the edition's average decoration, so they carry over to other editions.
"""

from math import exp, sqrt
from typing import Final

from nookopoly.bots.heuristics.estimates import best_cards, room
from nookopoly.core import GameState, scores, winners
from nookopoly.weights import GREEDY, averages_of, mean

FREE_SLOT: Final = 0.75
"""What room for one more decoration brings."""
FUNDED_SLOT: Final = 0.1
"""What it brings on top if the Bells for it are there."""
BEHIND: Final = 0.48
"""What is lost by having more room than the player who is nearest to ending the game."""
PROGRESS: Final = 0.11
"""What a lap's head start brings, for each decoration of the next visit."""
ISLAND: Final = 0.06
"""What a discovered island brings."""
TIE_BREAK: Final = 1
"""The miles that stand for winning a tie-break."""
CERTAINTY: Final = 2.6
"""How fast a lead turns into a win."""


def win_chance(state: GameState, seat: int) -> float:
    """From 0 to 1. Even at the end it is smooth in the lead, which steadies a search."""
    miles = [score + _to_come(state, other) for other, score in enumerate(scores(state))]
    doubt = 0.25
    if not state.is_over:
        doubt += mean([0 if player.stopped else room(state, player) for player in state.players])
    scale, best = CERTAINTY / sqrt(doubt) / averages_of(state.edition).miles, max(miles)
    odds = [exp(scale * (total - best)) for total in miles]
    return odds[seat] / sum(odds)


def _to_come(state: GameState, seat: int) -> float:
    """The miles that a player is likely to add."""
    if state.is_over:
        return TIE_BREAK if state.edition.rules.tie_break and seat in winners(state) else 0
    player, guess = state.players[seat], averages_of(state.edition)
    cards: float = best_cards(player.open_cards, [token.resource for token in player.tokens])[0]
    if player.stopped:
        return cards
    cards += GREEDY.hope * (
        sum([card.miles for card in player.open_cards if card.is_secret]) - cards
    )
    cards += sum([card.miles + card.penalty for card in player.open_cards if not card.is_secret])

    rules, slots = state.edition.rules, room(state, player)
    wealth = player.bells + sum([token.value for token in player.tokens]) / 2
    behind = slots - min([room(state, other) for other in state.players])
    decorations = FREE_SLOT * slots + FUNDED_SLOT * min(wealth / guess.cost, 1.5 * slots)
    decorations -= BEHIND * behind**2 / max(rules.decoration_limit, 1)
    decorations += ISLAND * state.discoverers.count(seat)
    if not state.is_ending:
        lap = player.position / len(state.edition.spaces)
        decorations += PROGRESS * lap * min(slots, rules.shop_size)
    return cards + guess.miles * decorations
