"""Samples of one position in flat memory, and playing them on."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.games import Games
from nookopoly.compiled.terms import Movers
from nookopoly.core import Action, GameState, View, legal_actions, sample
from nookopoly.core.rules.randomness import key_from
from nookopoly.errors import IllegalAction

_AT_ONCE: Final = 256
"""Samples in memory together."""


class Futures:
    """The ways in which a game could go, from a position that the compiled rules can play.

    A sample has new piles, decks and dice, and for a view new hands for all but the viewer. Its
    dice belong to a seat, a lap and a space, so that plans differ only by their own doing.
    """

    def __init__(self, game: GameState | View) -> None:
        seats, self._hidden = range(len(game.players)), list[int]()
        if isinstance(game, View):  # The hands of this one sample are dealt again in each.
            self._hidden = [seat for seat in seats if seat != game.viewer]
            game = sample(game, seed=0)
        self._start = Games(flat_of(game.edition, len(seats)).encoding, 1)
        self._start.load(0, game, 0)
        self._legal = () if game.to_act in self._hidden else legal_actions(game)

    def samples(self, count: int, seed: int) -> Iterator[Games]:
        """So many samples, a few at a time. Sample *i* follows from the seed and *i* alone."""
        luck = np.random.PCG64(int.from_bytes(key_from(seed, b"futures"), "little"))
        for done in range(0, count, _AT_ONCE):
            size = min(count - done, _AT_ONCE)
            games = self._start.take(np.zeros(size, np.int64))
            games.sample(games.all, luck.random_raw(size).view(np.int64), self._hidden)
            yield games

    def after(self, samples: Games, plan: Sequence[Action]) -> tuple[NDArray[np.float64], int]:
        """In a copy of the samples, follow a plan as far as it is legal, and play on greedily.

        :returns: By game each seat's share of the win, and the actions that all of them took.
        :raises IllegalAction: Unless the plan's first action is legal in every sample.
        """
        if plan and plan[0] not in self._legal:
            raise IllegalAction("not_an_action", f"A play-out cannot begin with {plan[0]!r}.")
        games, size = samples.take(samples.all), len(samples.memory)
        indexes = np.array([*map(games.encoding.encode, plan)], np.int64)
        greedy = Movers(np.zeros((size, games.encoding.players)), ["greedy"])
        games.play(games.all, np.tile(indexes, (size, 1)), greedy)
        outcome = games.outcome()
        return outcome.rewards, int(outcome.plies.sum() - samples.fields["ply"].sum())
