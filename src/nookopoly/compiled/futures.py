"""Play-outs from one position, for bots and analysis."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.games import Games, Movers
from nookopoly.compiled.kernels import NO_MOVE, Numbers
from nookopoly.core import Action, GameState, View, sample
from nookopoly.core.rules.randomness import key_from
from nookopoly.errors import IllegalAction

_AT_ONCE: Final = 256
"""Samples in memory together."""


@frozen(eq=False)
class PlayOuts:
    scores: Numbers
    """By plan, sample and seat."""
    rewards: NDArray[np.float64]
    """By plan, sample and seat: the share of the win, or 0 if the game did not end."""
    steps: int
    """The actions applied in all."""


class Futures:
    """The ways in which a game could go, from a position that the compiled rules can play.

    A sample has new piles, decks and dice, and for a view new hands for all but the viewer. Its
    dice belong to a seat, a lap and a space, so that plans differ only by their own doing.
    """

    def __init__(self, game: GameState | View) -> None:
        seats = range(len(game.players))
        self._hidden: list[int] = []
        if isinstance(game, View):  # The hands of this one sample are dealt again in each.
            self._hidden = [seat for seat in seats if seat != game.viewer]
            game = sample(game, seed=0)
        self._start = Games(flat_of(game.edition, len(seats)).encoding, 1)
        self._start.load(0, game, 0)
        self._ply = game.ply
        first = np.zeros(1, np.int64)
        self._mask = self._start.show(first, np.maximum(self._start.to_act, 0))[1][0]

    def samples(self, count: int, seed: int) -> Iterator[Games]:
        """So many samples, a few at a time. Sample *i* follows from the seed and *i* alone."""
        luck = np.random.PCG64(int.from_bytes(key_from(seed, b"futures"), "little"))
        for done in range(0, count, _AT_ONCE):
            size = min(count - done, _AT_ONCE)
            games = self._start.take(np.zeros(size, np.int64))
            games.sample(np.arange(size), luck.random_raw(size).view(np.int64), self._hidden)
            yield games

    def after(self, samples: Games, plan: Sequence[Action]) -> Games:
        """A copy of samples after a plan, as far as it is legal in each, and greedy play.

        :raises IllegalAction: If the plan's first action is not a legal one of the seat to act.
        """
        indexes = [self._start.encoding.encode(action) for action in plan] or [NO_MOVE]
        if plan and not (plan[0].player == self._start.to_act[0] and self._mask[indexes[0]]):
            raise IllegalAction("not_an_action", f"A play-out cannot begin with {plan[0]!r}.")
        which = np.arange(len(samples.memory))
        games, greedy = samples.take(which), np.zeros((len(which), samples.encoding.players))
        games.play(which, np.tile(indexes, (len(which), 1)), Movers(greedy, ["greedy"]))
        return games

    def play_outs(self, plans: Sequence[Sequence[Action]], count: int, seed: int) -> PlayOuts:
        """Play on after each plan, which may be empty, in the same ``count`` samples."""
        shape = len(plans), count, self._start.encoding.players
        scores, rewards, steps, done = np.zeros(shape, np.int64), np.zeros(shape), 0, 0
        for samples in self.samples(count, seed):
            part = slice(done, done := done + len(samples.memory))
            for place, plan in enumerate(plans):
                outcome = self.after(samples, plan).outcome()
                scores[place, part], rewards[place, part] = outcome.scores, outcome.rewards
                steps += int((outcome.plies - self._ply).sum())
        return PlayOuts(scores, rewards, steps)
