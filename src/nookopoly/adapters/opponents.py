"""The other seats of the vector environment: compiled bots, and the caller's batched policies."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nookopoly.adapters.environments import opponents
from nookopoly.arguments import shown
from nookopoly.batch.arena import Arena
from nookopoly.bots.names import built_in_name
from nookopoly.compiled.terms import CALLER, CHOOSER
from nookopoly.core import GameState
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.weights import POLICIES

BatchedPolicy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.int8]], ArrayLike]
Opponent: TypeAlias = str | BatchedPolicy


class Opponents:
    """Who sits at each distance from the learner, in every game of an arena."""

    def __init__(
        self, given: Opponent | Iterable[Opponent], arena: Arena, skip_forced: bool
    ) -> None:
        seated = self.seated = [*map(_checked, opponents(given, arena.encoding))]
        self._arena, self._skip_forced = arena, skip_forced
        self._places = np.array(
            [CALLER, *(POLICIES.index(one) if isinstance(one, str) else CHOOSER for one in seated)]
        )
        self._policies = [
            (policy, np.array([False] + [other is policy for other in seated]))
            for policy in {id(one): one for one in seated if callable(one)}.values()
        ]

    def sit(self, learners: NDArray[np.int64]) -> None:
        """Seat them round each game's learner."""
        self._learners = learners
        self._seat(self._skip_forced)

    def _seat(self, skip_forced: bool) -> None:
        seats = len(self._places)
        distances = (np.arange(seats) - self._learners[:, None]) % seats
        self._arena.seat(POLICIES, self._places[distances], skip_forced=skip_forced)

    def begin(self, starts: dict[int, GameState]) -> None:
        """Put states in the place of some games just dealt, and play up to every learner's move."""
        arena, fresh = self._arena, np.ones(len(self._arena), np.bool_)
        fresh[[*starts]] = False
        for skip_forced in (self._skip_forced, False):  # An episode needs a step, forced or not.
            self._seat(skip_forced)
            arena.load([*starts], [*starts.values()])
            if (arena.to_act < 0).any():
                break
            ended = [index for _, done in self.play(fresh) for index in done.nonzero()[0].tolist()]
            if not (starts := {index: starts[index] for index in ended}):
                return self._seat(self._skip_forced)
        raise SetupError("From one of the states, the game ends before the learner has a move.")

    def play(
        self, fresh: NDArray[np.bool_]
    ) -> Iterator[tuple[NDArray[np.float64], NDArray[np.bool_]]]:
        """Let the policies move until every game waits for its learner, and give each step's ends.

        :param fresh: The games that have just begun. Their ends are not given.
        """
        arena, fresh, careful = self._arena, fresh.copy(), False
        while self._policies and (arena.to_act != self._learners).any():
            for policy, sits in self._policies:
                to_act = arena.to_act
                which = sits[(to_act - self._learners) % len(sits)].nonzero()[0]
                if not len(which):
                    continue
                actions = policy(*arena.observe(which, to_act[which]))
                try:
                    rewards, done = arena.step_some(which, actions)
                except IllegalAction as error:
                    message = f"The opponents' policy moved illegally. {error}"
                    raise IllegalAction(error.code, message) from error
                if (done & fresh).any():  # All of the learner's moves were skipped: ask next time.
                    careful = True
                    self._seat(skip_forced=False)
                yield rewards, done & ~fresh
                fresh |= done
        if careful:
            self._seat(self._skip_forced)


def _checked(given: object) -> Opponent:
    opponent = built_in_name(given) or given
    if callable(opponent) or (isinstance(opponent, str) and opponent in POLICIES):
        return opponent
    raise SetupError(
        'An opponent here is "random", "greedy" or a policy (observations, masks) -> actions, '
        f"not {shown(opponent)}."
    )
