"""Games in flat memory: the one way into compiled code.

What it checks here, compiled code takes for granted. Only the legality of a plan's first action is
left to the caller, who has a mask at hand.
"""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, Final, Self

import numpy as np
from attrs import astuple, evolve
from numpy.typing import NDArray

from nookopoly.compiled import kernels
from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.kernels import FlatPolicy, Memory
from nookopoly.compiled.packing import Aside, pack, unpack
from nookopoly.compiled.reach import beyond_reach
from nookopoly.compiled.rules.state import State, Tally
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.compiled.terms import NOBODY, SKIP_NONE, Movers, Numbers, Outcome
from nookopoly.core import GameState
from nookopoly.encoding.encoding import Encoding
from nookopoly.errors import SetupError
from nookopoly.storage.invariants import possible
from nookopoly.weights import Weights

_SHARE: Final = 2048
"""The most games for one call, after which Python can see an interrupt."""
_LEAST_SHARE: Final = 64
_NO_TALLIES: Final = allocate(Tally, 0)
_NO_LOGS: Final = np.zeros((0, 0), np.int16)


class Games:
    """Places for so many games of an edition within reach. Deal or load each before use.

    Methods take ``which``, the places of the games that they are for, without repeats.
    """

    BYTES: Final = State.dtype.itemsize
    """What a game takes."""

    def __init__(self, encoding: Encoding, size: int, threads: int = 1) -> None:
        self.flat, self.threads = flat_of(encoding.edition, encoding.players), threads
        self.encoding = encoding
        self.memory = allocate(State, size)
        self.fields["to_act"] = NOBODY
        self.to_act = np.full(size, NOBODY, np.int64)
        self._asides: dict[int, Aside] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        members = State.dtype, self.memory, self.to_act, self._asides
        return Games, (self.encoding, len(self.memory), self.threads), members

    def __setstate__(self, members: tuple[Any, ...]) -> None:
        layout, memory, self.to_act[:], self._asides = members
        if layout != State.dtype:
            raise SetupError("These games were pickled by another release of nookopoly.")
        self.memory[:] = memory

    @property
    def fields(self) -> NDArray[Any]:
        """The games as a structured array, with the fields of ``State``."""
        return fields(State, self.memory)

    @property
    def all(self) -> Numbers:
        """Every place."""
        return np.arange(len(self.memory), dtype=np.int64)

    def take(self, which: Numbers) -> Self:
        """A copy of some games. Here a place may come many times."""
        taken, asides = object.__new__(type(self)), self._asides
        vars(taken).update(vars(self))
        taken.memory, taken.to_act = self.memory[which], self.to_act[which]
        listed = enumerate(which.tolist() if asides else ())
        taken._asides = {new: asides[old] for new, old in listed if old in asides}
        return taken

    def deal(self, which: Numbers, seeds: Numbers, first_player: int = NOBODY) -> None:
        """Begin the games that ``new_game`` does. Their policies' luck follows from the seeds."""
        _check_seeds(seeds, len(which))
        if not NOBODY <= first_player < self.encoding.players:
            raise SetupError(f"There is no seat {first_player} to start.")
        self._run(which, lambda games, p: kernels.deal(*games, self.to_act, seeds[p], first_player))
        for index in which.tolist() if self._asides else ():
            self._asides.pop(index, None)

    @classmethod
    def reseeded(cls, state: GameState, seeds: Numbers) -> Self:
        """The games that ``reseed`` makes of a state, one for each seed."""
        _check_seeds(seeds, len(seeds))
        names = "decoration_deck", "chance_deck", "miles_deck"
        decks: Any = {n: tuple(sorted(getattr(state, n), key=lambda card: card.id)) for n in names}
        piles = tuple([tuple(sorted(pile)) for pile in state.piles])
        start = cls(flat_of(state.edition, len(state.players)).encoding, 1)
        start.load(0, evolve(state, piles=piles, **decks), 0)
        copies = start.take(np.zeros(len(seeds), np.int64))
        copies._run(copies.all, lambda games, part: kernels.reseed(*games, seeds[part]))
        return copies

    def load(self, index: int, state: GameState, luck: int) -> None:
        """Put a state of this edition, with no offer open, in a place."""
        if len(state.players) != self.encoding.players or state.edition != self.encoding.edition:
            raise SetupError("This state has another edition or number of players.")
        if obstacle := beyond_reach(possible(state)):
            raise SetupError(f"The compiled rules cannot play a game with {obstacle}.")
        packed = allocate(State, 1)
        game = fields(State, packed)[0]
        pack(state, self.flat, game)
        game["luck"] = luck
        self.memory[index], self.to_act[index] = packed[0], game["to_act"]
        self._asides[index] = Aside([player.name for player in state.players], state.counters)

    def state(self, index: int) -> GameState:
        dealt = Aside([f"Player {seat + 1}" for seat in range(self.encoding.players)])
        return unpack(self.fields[index], self.flat, self._asides.get(index, dealt))

    def sample(self, which: Numbers, luck: Numbers, hidden: Sequence[int]) -> None:
        """Deal piles, decks, dice and the hands of the ``hidden`` seats afresh, by ``luck``."""
        self.fields["luck"][which] = luck
        seats = sum({1 << seat for seat in hidden})
        self._run(which, lambda games, _: kernels.sample(*games, seats))

    def draw_lots(self, orders: Numbers) -> None:
        """For each game, the order in which policies take the skills."""
        skills = len(self.encoding.edition.skills)
        if orders.shape != (len(self.memory), skills) or (np.sort(orders) != range(skills)).any():
            raise SetupError("Give each game an order of all the skills.")
        self.fields["has_lots"], self.fields["skill_lots"][:, :skills] = True, orders

    def play(
        self,
        which: Numbers,
        plans: Numbers | None,
        seating: Movers,
        *,
        skip: int = SKIP_NONE,
        tallies: NDArray[np.uint8] = _NO_TALLIES,
        logs: NDArray[np.int16] = _NO_LOGS,
    ) -> None:
        """See ``kernels.play``. Plans and logs go by ``which``, seating and tallies by place."""
        moves = np.zeros((len(which), 0), np.int64) if plans is None else plans
        if (
            len(moves) != len(which)
            or seating.places.shape != (len(self.memory), self.encoding.players)
            or (len(tallies) and tallies.shape != (len(self.memory), Tally.dtype.itemsize))
            or (logs.shape[1] and len(logs) != len(which))
        ):
            raise SetupError("These arrays are not for these games.")

        def call(games: tuple[Numbers, Memory, Memory], part: slice) -> None:
            movers = moves[part], seating.places, flat_policies(seating.policies)
            kernels.play(*games, self.to_act, *movers, skip, tallies, logs[part])

        self._run(which, call)

    def show(
        self, which: Numbers, viewers: Numbers
    ) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """Fresh observations and masks, a row for each viewer. Here a place may come many times."""
        if viewers.shape != which.shape:
            raise SetupError("Give one seat for each game.")
        cells = np.empty((len(which), self.encoding.observation_size), np.float32)
        masks = np.empty((len(which), self.encoding.num_actions), np.int8)
        self._run(which, lambda games, p: kernels.show(*games, viewers[p], cells[p], masks[p]))
        return cells, masks

    def score(self, which: Numbers) -> tuple[Numbers, NDArray[np.float64]]:
        """The scores and the rewards, by game and seat."""
        shape = len(which), self.encoding.players
        scores, rewards = np.empty(shape, np.int64), np.empty(shape)
        kernels.score(which, self.memory, self.flat.memory, scores, rewards)
        return scores, rewards

    def outcome(self) -> Outcome:
        games, scored = self.fields, self.score(self.all)
        counts = games["turn"].astype(np.int64), games["ply"].copy()
        return Outcome(*scored, games["truncated"].copy(), *counts)

    def _run(
        self, which: Numbers, call: Callable[[tuple[Numbers, Memory, Memory], slice], None]
    ) -> None:
        """Call a kernel for each share of the games, on as many threads as are wanted."""
        if len(which) <= (_SHARE if self.threads == 1 else _LEAST_SHARE):
            call((which, self.memory, self.flat.memory), slice(None))
            return

        # Each thread takes one small share after another, so a slow core holds nobody up.
        share = min(max(len(which) // (8 * self.threads), _LEAST_SHARE), _SHARE)
        starts = range(0, len(which), share)
        ends = [None] * min(self.threads, len(starts))
        left = deque([*starts, *ends])

        def work() -> None:
            try:
                while (start := left.popleft()) is not None:
                    part = slice(start, start + share)
                    call((which[part], self.memory, self.flat.memory), part)
            except BaseException:  # an interrupt too: the other threads stop as well
                left.extendleft(ends)
                raise

        with ThreadPoolExecutor(len(ends)) as pool:
            jobs = [pool.submit(work) for _ in ends[1:]]
            work()
            for job in jobs:
                job.result()


@lru_cache
def flat_policies(policies: tuple[str, ...]) -> Memory:
    memory = allocate(FlatPolicy, len(policies))
    for place, policy in enumerate(policies):
        weights = Weights(patient=policy == "patient")
        fields(FlatPolicy, memory)[place] = (*astuple(weights), policy != "random")
    return memory


def _check_seeds(seeds: Numbers, count: int) -> None:
    if seeds.shape != (count,) or seeds.min(initial=0) < 0:
        raise SetupError("Give one seed for each game, from 0 to 2**63 - 1.")
