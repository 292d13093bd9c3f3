"""Rough figures about an edition and a position, which the heuristics share.

A ``Game`` here is a view or, inside a search, a sampled state. Nothing reads from a state what the
view of the moving seat would not hold; that is what lets a search skip :func:`observe`.
"""

from collections.abc import Iterable
from typing import TypeAlias

from nookopoly.model._public import PublicPlayer
from nookopoly.model._tables import tables_of
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.model.view import View

Game: TypeAlias = GameState | View

TOKENS_A_VISIT = 1.7
"""Tokens that a landing on an island hands out, early and late in a game taken together."""
SHOP_SHARE = 0.7
"""The part of the shop that a visitor buys."""


def mean(values: Iterable[float]) -> float:
    listed = [*values]
    return sum(listed) / len(listed) if listed else 0.0


class Estimates:
    """Averages over an edition's components."""

    def __init__(self, edition: Edition) -> None:
        spaces, faces, rules = edition.spaces, edition.dice.cranny, edition.rules
        self.tables = tables_of(edition)
        self.token = [mean(space.tokens) for space in spaces]
        """The Bells that a token of each space is worth."""
        self.any_token = mean(value for value in self.token if value)
        self.pace = mean(edition.dice.number)
        """Spaces moved in a turn."""
        self.lap = len(spaces) / self.pace
        """Turns in a lap."""
        self.income = TOKENS_A_VISIT * mean(self.token)
        """The Bells that a turn gathers."""
        self.basket = max(SHOP_SHARE * rules.shop_size, SHOP_SHARE)
        """Decorations bought in a visit to the shop."""
        self.cost = mean(card.cost for card in edition.decorations)
        self.miles = mean(card.miles for card in edition.decorations)
        self.bell = 0.6 * self.miles / self.cost if self.cost else 0.0
        """The miles that one more Bell brings. It buys a dearer decoration, not one more."""
        self.card = mean(
            max(card.miles - self.bell * card.bells, 0) / 2 - min(card.penalty, card.bells)
            for card in edition.miles_cards
        )
        """The miles that drawing a Nook Miles card brings."""
        wild = faces.count(WILD) / min(len(edition.resources), 2) if edition.resources else 0
        self.sale = {name: (faces.count(name) + wild) / len(faces) for name in edition.resources}
        """The chance that a turn sells a resource. A wild is often wanted for another."""


def estimates_of(edition: Edition) -> Estimates:
    estimates: Estimates | None = edition._cache.get("estimates")
    if estimates is None:
        estimates = edition._cache["estimates"] = Estimates(edition)
    return estimates


def pile_size(game: Game, space: int) -> int:
    return game.pile_sizes[space] if isinstance(game, View) else len(game.piles[space])


def room(game: Game, player: PublicPlayer) -> int:
    """How many more decorations a player may own."""
    return game.edition.rules.decoration_limit - len(player.decorations)


def laps_left(game: Game) -> float:
    """The visits to the shop that the player with the most decorations still needs."""
    if game.is_ending:
        return 0.0
    return min([room(game, player) for player in game.players]) / estimates_of(game.edition).basket


def turns_left(game: Game, seat: int) -> float:
    """The turns that a seat has yet to roll for."""
    player, guess = game.players[seat], estimates_of(game.edition)
    if player.stopped or (seat == game.current and game.reached_go and game.is_ending):
        return 0.0
    to_go = guess.lap - player.position / guess.pace
    turns = to_go + max(laps_left(game) - 1, 0) * guess.lap
    return min(turns, (game.edition.rules.max_turns - game.turn) / len(game.players))
