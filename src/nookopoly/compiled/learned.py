"""The learned policy: it takes the option after which a network gives the best odds to win."""

from functools import cache
from importlib.resources import files
from typing import Final

import numpy as np
from numpy.typing import NDArray

from nookopoly.compiled import learned_kernels
from nookopoly.compiled.flattening import compiles, flat_of
from nookopoly.compiled.games import NEVER, Games
from nookopoly.compiled.kernels import NO_MOVE, Memory, Numbers
from nookopoly.compiled.learned_kernels import Lesson
from nookopoly.compiled.network import WIDTH, Network
from nookopoly.compiled.options import LONGEST_PLAN, MOST_OPTIONS
from nookopoly.compiled.policy import Policy, weights_of
from nookopoly.compiled.state import NOBODY
from nookopoly.compiled.structs import allocate, fields
from nookopoly.compiled.tables import Tables
from nookopoly.editions import standard_edition
from nookopoly.errors import SetupError
from nookopoly.model.edition import Edition

SHAPE: Final = (Network.dtype.itemsize // 4 // WIDTH, WIDTH)
"""Of the weights, as the layers of a ``Network`` one below another."""
_GREEDY: Final = weights_of([Policy("greedy")])
_NO_PLAN: Final = np.zeros(0, np.int64)
_NO_LESSONS: Final = allocate(Lesson, 0)


def fits(edition: Edition, players: int) -> bool:
    """Whether this plays as the standard edition does, whatever its names and trading."""
    rules = standard_edition().rules
    if not (rules.min_players <= players <= rules.max_players and compiles(edition)):
        return False
    ours, theirs = (
        fields(Tables, flat_of(each, players).memory.copy())
        for each in (standard_edition(), edition)
    )
    theirs["scales"] = ours["scales"]  # They are for observations, and count the offers.
    return ours.tobytes() == theirs.tobytes()


class Learned:
    """A network's weights at play. It takes only games of an edition that :func:`fits`."""

    def __init__(self, weights: NDArray[np.float32]) -> None:
        if weights.shape != SHAPE:
            raise SetupError(f"The weights must have the shape {SHAPE}, not {weights.shape}.")
        self._memory = allocate(Network, 1)
        self.weights = self._memory.view(np.float32).reshape(SHAPE)
        self.weights[:] = weights

    def options(self, games: Games) -> tuple[Numbers, NDArray[np.float64]]:
        """The first game's plans, best first and filled up with ``NO_MOVE``, and their log odds.

        There are none for a roll, a debt, the last call or a game that has dragged on.
        """
        plans, odds = np.full((MOST_OPTIONS, LONGEST_PLAN), NO_MOVE), np.zeros(MOST_OPTIONS)
        count = learned_kernels.rate(games.memory, games.flat.memory, self._memory, plans, odds)
        order = np.argsort(-odds[:count], kind="stable")
        return plans[order], odds[order]

    def try_plan(
        self, games: Games, plan: Numbers, seat: int, learners: int, last_turn: int
    ) -> tuple[NDArray[np.float64], int]:
        """Play a plan from :meth:`options` and on. Give the seat's chance in each, and the work.

        :param learners: A bit for each seat that this policy plays. The rest are greedy.
        :param last_turn: From when the network's guess stands for the rest of a game.
        """
        size = len(games.memory)
        odds, seats = np.zeros(size), np.full(size, learners)
        work, _ = self._play(games, plan, seats, seat, last_turn, odds, 0.0, _NO_LESSONS)
        shares = games.score(np.arange(size))[1][:, seat]
        return np.where(games.to_act == NOBODY, shares, chance_of(odds)), work

    def play(
        self, games: Games, learners: Numbers, noise: float = 0.0, lessons: Memory = _NO_LESSONS
    ) -> int:
        """Play games to the end, with ``learners`` for each. Give the lessons filled in."""
        return self._play(games, _NO_PLAN, learners, NOBODY, NEVER, np.zeros(0), noise, lessons)[1]

    def _play(self, games: Games, *arguments: object) -> tuple[int, int]:
        memory = games.memory, games.flat.memory, self._memory, _GREEDY
        done = learned_kernels.play(*memory, *arguments)  # type: ignore[arg-type]
        games.to_act[:] = games.fields["to_act"]
        return done


def chance_of(log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


@cache
def shipped() -> Learned:
    """With the weights that ``examples/train_expert.py`` made."""
    with (files("nookopoly.bots") / "expert.npy").open("rb") as file:
        return Learned(np.load(file, allow_pickle=False))
