"""The learned policy: it takes the option after which a network gives the best odds to win."""

from functools import cache
from importlib.resources import files
from typing import Final

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from nookopoly.compiled.expert import kernels
from nookopoly.compiled.expert.kernels import Lesson
from nookopoly.compiled.expert.network import WIDTH, Network
from nookopoly.compiled.expert.options import LONGEST_PLAN, MOST_OPTIONS
from nookopoly.compiled.expert.table_features import CLOSING, LONG
from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.futures import Finished
from nookopoly.compiled.games import NEVER, Games
from nookopoly.compiled.kernels import Memory
from nookopoly.compiled.policy import flat_policies
from nookopoly.compiled.reach import beyond_reach
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.compiled.terms import NO_MOVE, NOBODY, Numbers
from nookopoly.core import Edition
from nookopoly.core.model.edition import per_edition
from nookopoly.editions.loading import standard_edition
from nookopoly.errors import SetupError
from nookopoly.weights import Weights

SHAPE: Final = (Network.dtype.itemsize // 4 // WIDTH, WIDTH)
"""Of the weights, as the layers of a ``Network`` one below another."""
_PATIENT: Final = Weights(par=0.8, card=1.7, last_pick=1.5, concessions=0, last_lap=0.45)
"""The greedy policy, set to shop much as ``search_bot`` does."""
_RIVALS: Final = flat_policies(("greedy", _PATIENT, evolve(_PATIENT, concessions=1)))
_NO_PLAN: Final = np.zeros(0, np.int64)
_NO_LESSONS: Final = allocate(Lesson, 0)


def fits(edition: Edition, players: int) -> bool:
    """Whether this plays as the standard edition does, but for names, trading and a far limit."""
    return players in _fitting_players(edition)


@per_edition
def _fitting_players(edition: Edition) -> list[int]:
    both = standard_edition().rules, edition.rules
    counts = range(max(r.min_players for r in both), min(r.max_players for r in both) + 1)
    return [] if beyond_reach(edition) else [n for n in counts if _plays_alike(edition, n)]


def _plays_alike(edition: Edition, players: int) -> bool:
    ours, theirs = (
        fields(Tables, flat_of(each, players).memory.copy())
        for each in (standard_edition(), edition)
    )
    theirs["scales"] = ours["scales"]  # They are for observations, and count the offers.
    if edition.rules.max_turns > (LONG + CLOSING) * players:
        theirs["rules"]["max_turns"] = ours["rules"]["max_turns"]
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

        There are none for a roll, a debt or the last call.
        """
        plans = np.full((MOST_OPTIONS, LONGEST_PLAN), NO_MOVE, np.int64)
        odds = np.zeros(MOST_OPTIONS)
        count = kernels.rate(games.memory, games.flat.memory, self._memory, plans, odds)
        order = np.argsort(-odds[:count], kind="stable")
        return plans[order], odds[order]

    def try_plan(self, games: Games, plan: Numbers, seat: int, last_turn: int) -> Finished:
        """Play a plan from :meth:`options` and on. Give the seat's chance in each, and the work.

        The rivals are greedy, and taken to be patient if the game is ``LONG`` already.

        :param last_turn: From when the network's guess stands for the rest of a game.
        """
        size = len(games.memory)
        odds, seats = np.zeros(size), np.full(size, 1 << seat, np.int64)
        patient = games.fields["turn"] >= LONG * games.encoding.players
        work, _ = self._play(games, plan, seats, patient, seat, last_turn, odds, 0.0, _NO_LESSONS)
        shares = games.score(games.all)[1][:, seat]
        return np.where(games.to_act == NOBODY, shares, chance_of(odds))[:, None], work

    def play(
        self,
        games: Games,
        learners: Numbers,
        patient: NDArray[np.bool_],
        noise: float = 0.0,
        lessons: Memory = _NO_LESSONS,
    ) -> int:
        """Play games to the end, and give the lessons filled in.

        :param learners: For each game, a bit for each seat that this policy plays.
        :param patient: For each game, whether the other seats leave a poor shop as it is.
        """
        seats = learners.astype(np.int64), patient, NOBODY
        return self._play(games, _NO_PLAN, *seats, NEVER, np.zeros(0), noise, lessons)[1]

    def _play(self, games: Games, *arguments: object) -> tuple[int, int]:
        memory = games.memory, games.flat.memory, self._memory, _RIVALS
        done = kernels.play(*memory, *arguments)  # type: ignore[arg-type]
        games.to_act[:] = games.fields["to_act"]
        return done


def chance_of(log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


@cache
def shipped() -> Learned:
    """With the weights that ``examples/train_expert.py`` made."""
    with (files(__package__) / "expert.npy").open("rb") as file:
        return Learned(np.load(file, allow_pickle=False))
