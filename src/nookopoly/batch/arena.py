"""A batch in which policies move for some seats. The learning environments are built on it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nookopoly.batch.batch import Batch
from nookopoly.batch.turnstile import alone
from nookopoly.compiled.terms import CALLER, Movers, Numbers
from nookopoly.core import GameState
from nookopoly.errors import SetupError


class Arena(Batch):
    """After :meth:`seat`, every step, reset and restart plays on until the caller is to move."""

    _CHANGING = (*Batch._CHANGING, "_own_seeds")

    @alone
    def seat(
        self, policies: Sequence[str], places: ArrayLike, *, skip_forced: bool = False
    ) -> None:
        """Say who moves from the next step or reset on.

        :param places: By seat, or by game and seat: a policy's place, ``CALLER`` or ``CHOOSER``.
        :param skip_forced: Also make the caller's move where they have only one.
        """
        seats = np.broadcast_to(places, self._seating.places.shape)
        if not (seats == CALLER).any(1).all():
            raise SetupError("The caller needs a seat in every game.")
        self._seating = Movers(seats, policies)
        self._skips_forced = skip_forced

    @alone
    def step_some(
        self, which: ArrayLike, actions: ArrayLike
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """As :meth:`step`, with actions for the games ``which`` alone. The results are for all."""
        return self._step(self._places(which), actions)

    @alone
    def restart(self, which: ArrayLike, seeds: ArrayLike | None = None) -> None:
        """Start some games anew, from their next seeds or from these.

        A game that is given a seed counts on from it, whatever the others do, until a seeded reset.
        """
        places = self._places(which)
        self._deal(places, None if seeds is None else np.array(seeds, np.int64))
        if seeds is not None:
            self._own_seeds.update(zip(places.tolist(), self._seeds[places].tolist(), strict=True))

    @alone
    def load(self, which: ArrayLike, states: Sequence[GameState]) -> None:
        """Replace some games. One may be over before the caller is to move: see ``to_act``."""
        self._load(self._places(which), states)

    @alone
    def observe(
        self, which: ArrayLike, seats: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """The observations and masks of some games, each for a seat."""
        places = self._places(which)
        return self._games.show(places, np.full(len(places), seats, np.int64))

    def _reseed(self, seed: object) -> None:
        super()._reseed(seed)
        self._own_seeds: dict[int, int] = {}

    def _next_seeds(self, which: Numbers) -> Numbers:
        seeds = super()._next_seeds(which)
        for place, index in enumerate(which.tolist() if self._own_seeds else ()):
            if index in self._own_seeds:
                seeds[place] = self._own_seeds[index] = self._own_seeds[index] + 1
        return seeds

    def _places(self, which: ArrayLike) -> Numbers:
        """From a mask, or from games' numbers without repeats."""
        given = np.asarray(which)
        places: Numbers = self._all[given] if given.size else self._all[:0]
        if places.ndim != 1 or np.bincount(places).max(initial=0) > 1:
            raise SetupError("Give a list of games, each once.")
        return places
