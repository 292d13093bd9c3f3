"""Rough figures about an edition and a position, which the heuristics share.

A ``Game`` here is a view or, inside a search, a sampled state. Nothing reads from a state what the
view of the moving seat would not hold; that is what lets a search skip :func:`observe`.
The constants were tuned by playing the greedy bot against variants of itself.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

from nookopoly.model.actions import Action
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition, per_edition
from nookopoly.model.public import PublicPlayer
from nookopoly.model.state import GameState
from nookopoly.model.tables import tables_of
from nookopoly.model.view import View

Game: TypeAlias = GameState | View
Plan: TypeAlias = tuple[Action, ...]
"""Actions of one seat that can be taken one after the other, whatever is hidden."""

TOKENS_A_VISIT: Final = 1.7
"""Tokens that a landing on an island hands out, early and late in a game taken together."""
SOLD: Final = 0.6
"""The part of all tokens that is sold in time."""
SHOP_SHARE: Final = 0.5
"""The part of the shop that a visitor buys."""
BELL: Final = 0.2
"""Scales :func:`bell_worth`. One more Bell seldom buys one more decoration."""


def mean(values: Iterable[float]) -> float:
    listed = [*values]
    return sum(listed) / len(listed) if listed else 0.0


class Estimates:
    """Averages over an edition's components."""

    def __init__(self, edition: Edition) -> None:
        spaces, faces = edition.spaces, edition.dice.cranny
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
        self.basket = SHOP_SHARE * max(edition.rules.shop_size, 1)
        """Decorations bought in a visit to the shop."""
        self.cost = max(mean(card.cost for card in edition.decorations), 1)
        self.miles = max(mean(card.miles for card in edition.decorations), 1)
        self.dearest_bell = 2 * BELL * self.miles / self.cost
        """What :func:`bell_worth` is to a player who has nothing, and so at its highest."""
        self.dearest = max([card.cost for card in edition.decorations], default=0)
        self.card_costs = sum([card.bells for card in edition.miles_cards])
        self.card = mean(card.miles for card in edition.miles_cards) * 0.8
        """The miles that drawing a Nook Miles card brings. Most get completed."""
        wild = faces.count(WILD) / 2
        self.sale = {name: (faces.count(name) + wild) / len(faces) for name in edition.resources}
        """The chance that a turn sells a resource. A wild is often wanted for another."""


@per_edition
def estimates_of(edition: Edition) -> Estimates:
    return Estimates(edition)


def decorations_left(game: Game) -> int:
    return game.decoration_deck_size if isinstance(game, View) else len(game.decoration_deck)


def miles_cards_left(game: Game) -> int:
    return game.miles_deck_size if isinstance(game, View) else len(game.miles_deck)


def room(game: Game, player: PublicPlayer) -> int:
    """How many more decorations a player may own."""
    return game.edition.rules.decoration_limit - len(player.decorations)


def enough(game: Game, player: PublicPlayer) -> int:
    """The Bells beyond which a player could buy nothing more."""
    guess = estimates_of(game.edition)
    return room(game, player) * guess.dearest + guess.card_costs


def bell_worth(game: Game, seat: int) -> float:
    """The miles that one more Bell will bring: the fewer, the more there are for each purchase."""
    player, guess = game.players[seat], estimates_of(game.edition)
    wealth = player.bells + guess.any_token * len(player.tokens) / 2
    plenty = wealth / (guess.cost * max(room(game, player), 1))
    return BELL * guess.miles / guess.cost / (0.5 + plenty)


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
