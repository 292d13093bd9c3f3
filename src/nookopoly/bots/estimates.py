"""Rough figures about a position, which the heuristics share.

A position here is a view or, inside a search, a sampled state. Nothing reads from a state what the
view of the moving seat would not hold; that is what lets a search skip :func:`observe`.
"""

from typing import TypeAlias

from nookopoly.model.actions import Action
from nookopoly.model.public import PublicPlayer
from nookopoly.model.view import Position, View
from nookopoly.weights import GREEDY, averages_of

Plan: TypeAlias = tuple[Action, ...]
"""Actions of one seat that can be taken one after the other, whatever is hidden."""


def decorations_left(game: Position) -> int:
    return game.decoration_deck_size if isinstance(game, View) else len(game.decoration_deck)


def miles_cards_left(game: Position) -> int:
    return game.miles_deck_size if isinstance(game, View) else len(game.miles_deck)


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
