"""What is to be played, and what is kept of each game."""

from typing import NamedTuple

from attrs import frozen

from nookopoly.bots import Bot
from nookopoly.bots.house import House
from nookopoly.bots.playing import opening
from nookopoly.core import Action, Adjust, Edition, GameState, Move
from nookopoly.core.rules.randomness import SEED_BITS, key_from, shuffled, stream, words


class GameRow(NamedTuple):
    """All that is kept of a game. The tuples go by seat."""

    number: int
    seed: int
    turns: int
    plies: int
    truncated: bool
    seating: bytes
    """Each seat's place in the line-up."""
    skills: tuple[int, ...]
    """The skill's place in the edition's list, or -1."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    bells: tuple[int, ...]
    trades: int
    visits: int
    """Turns that ended with the shop open."""
    idle_visits: int
    moves: tuple[Action | Adjust, ...] | None

    @property
    def wins(self) -> list[float]:
        """Each seat's share of the win."""
        return [(seat in self.winners) / len(self.winners) for seat in range(len(self.scores))]

    def whole_moves(self) -> list[Move]:
        """Only a house adjusts these games."""
        return [Move(each, by_house=type(each) is Adjust) for each in self.moves or ()]


class Variant(NamedTuple):
    """One way in which every game is played."""

    edition: Edition
    lineup: tuple[int, ...]
    """Who takes part, as places in the job's bots. In a tournament they outnumber the seats."""


@frozen(kw_only=True)
class Job:
    """What all games of an experiment share. A game follows from this and its number alone."""

    bots: tuple[Bot, ...]
    names: tuple[str, ...]
    policies: tuple[str, ...]
    """The compiled policy that plays for each bot, or none at all."""
    variants: tuple[Variant, ...]
    players: int
    seed: int
    start: GameState | None = None
    skills_by_lot: bool = False
    house: House | None = None
    keeps_moves: bool = False

    def deals(self, numbers: range) -> list[tuple[int, bytes]]:
        """Each game's seed and seating, which are the same in every variant.

        In each round of as many games as the line-up has bots, every bot has every seat once. The
        order is drawn anew for each round, so that no bot always follows the same one. In a given
        position the seats are not alike, so there the bots stay where they were put.
        """
        key, size = key_from(self.seed, b"simulation"), len(self.variants[0].lineup)
        order = bytes(range(size))
        deals: list[tuple[int, bytes]] = []
        for number in numbers:
            round_, shift = divmod(number, size) if self.start is None else (None, 0)
            if round_ is not None and not (shift and deals):
                order = bytes(shuffled(range(size), stream(key, b"seats %d" % round_, size)))
            seed = words(key, b"seed", number, 1)[0] % 2**SEED_BITS
            deals.append((seed, (order[shift:] + order[:shift])[: self.players]))
        return deals

    def opening(self, variant: Variant, seed: int) -> GameState:
        """The state from which a game is played."""
        if self.start is not None:
            return opening(self.players, seed, self.start)
        return opening(self.players, seed, edition=variant.edition, first_player=0)

    def whereabouts(self, number: int, variant: Variant | None = None) -> str:
        """Which game this is, for an error."""
        ((seed, seating),) = self.deals(range(number, number + 1))
        place = "" if variant is None else f", in the edition {variant.edition.name!r}"
        names = [self.names[(variant or self.variants[0]).lineup[seat]] for seat in seating]
        if self.policies:
            return f"This was game {number}{place}, or one of those after it."
        lot = ", skills_by_lot=True" * self.skills_by_lot + ", the house" * (self.house is not None)
        return (
            f"This was game {number}{place}. To repeat it, give play_game the bots {names}{lot}, "
            f"seed={seed} and {'first_player=0' if self.start is None else 'the same start'}."
        )
