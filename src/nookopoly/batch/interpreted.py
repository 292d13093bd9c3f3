"""The Python rules behind the members of ``compiled.games.Games``."""

from copy import copy
from random import Random
from typing import Final, Self

import numpy as np
from numpy.typing import NDArray

from nookopoly.bots.names import BOTS
from nookopoly.compiled.terms import CHOOSER, NOBODY, SKIP_NONE, Movers, Numbers, Outcome
from nookopoly.core import GameState, LastCallPhase, apply, legal_actions, observe, scores
from nookopoly.editions.new_games import new_game
from nookopoly.encoding.encoding import Encoding
from nookopoly.storage.invariants import possible


class InterpretedGames:
    """A plan has one action at most, and there is one thread."""

    BYTES: Final = 4000
    """About what a game takes."""

    def __init__(self, encoding: Encoding, size: int, threads: int = 1) -> None:
        self.encoding, self.threads = encoding, threads
        self.to_act = np.full(size, NOBODY, np.int64)
        self._games: dict[int, tuple[GameState, Random]] = {}

    def take(self, which: Numbers) -> Self:
        taken = copy(self)
        taken.to_act = self.to_act[which]
        taken._games = {new: self._games[old] for new, old in enumerate(which.tolist())}
        return taken

    def deal(self, which: Numbers, seeds: Numbers) -> None:
        players, edition = self.encoding.players, self.encoding.edition
        for index, seed in zip(which.tolist(), seeds.tolist(), strict=True):
            self._put(index, new_game(players, seed=seed, edition=edition), Random(seed))

    def load(self, index: int, state: GameState, luck: int) -> None:
        self._put(index, possible(state), Random(luck))

    def state(self, index: int) -> GameState:
        return self._games[index][0]

    def play(
        self, which: Numbers, plans: Numbers | None, seating: Movers, *, skip: int = SKIP_NONE
    ) -> None:
        bots = [BOTS[policy] for policy in seating.policies]
        for place, index in enumerate(which.tolist()):
            state, rng = self._games[index]
            if plans is not None and state.to_act is not None:
                state = apply(state, self.encoding.decode(plans[place, 0], state.to_act))
            while (seat := state.to_act) is not None:
                if (policy := seating.places[index, seat]) >= 0:
                    action = bots[policy](observe(state, seat), rng)
                elif policy == CHOOSER or skip > (type(state.phase) is LastCallPhase):
                    action, *others = legal_actions(state)
                    if others:
                        break
                else:
                    break
                state = apply(state, action)
            self._put(index, state, rng)

    def show(
        self, which: Numbers, viewers: Numbers
    ) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        cells = np.empty((len(which), self.encoding.observation_size), np.float32)
        masks = np.zeros((len(which), self.encoding.num_actions), np.int8)
        for place, (index, seat) in enumerate(zip(which.tolist(), viewers.tolist(), strict=True)):
            view = observe(self.state(index), seat)
            cells[place] = self.encoding.observation(view)
            if seat == view.to_act:
                masks[place] = self.encoding.mask(view)
        return cells, masks

    def score(self, which: Numbers) -> tuple[Numbers, NDArray[np.float64]]:
        states = [*map(self.state, which.tolist())]
        rewards = np.array([*map(self.encoding.rewards, states)], np.float64)
        return np.array([*map(scores, states)], np.int64), rewards

    def outcome(self) -> Outcome:
        which = np.arange(len(self.to_act))
        states = [*map(self.state, which.tolist())]
        return Outcome(
            *self.score(which),
            np.array([state.truncated for state in states], np.bool_),
            np.array([state.turn for state in states], np.int64),
            np.array([state.ply for state in states], np.int64),
        )

    def _put(self, index: int, state: GameState, rng: Random) -> None:
        self._games[index] = state, rng
        self.to_act[index] = NOBODY if state.to_act is None else state.to_act
