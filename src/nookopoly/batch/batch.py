"""Many games at once."""

import pickle
import secrets
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nookopoly.arguments import unexpected, whole_index, whole_number
from nookopoly.batch.interpreted import InterpretedGames
from nookopoly.batch.memory import room_for
from nookopoly.batch.turnstile import Turnstile, alone
from nookopoly.compiled.terms import (
    CALLER,
    NOBODY,
    SKIP_ALL,
    SKIP_IN_TURNS,
    SKIP_NONE,
    Movers,
    Numbers,
    Outcome,
)
from nookopoly.core import GameState, OfferPhase, why_illegal
from nookopoly.core.model.state import check_state
from nookopoly.core.rules.randomness import SEED_BITS, key_from
from nookopoly.editions.loading import GivenEdition
from nookopoly.encoding.encoding import Encoding
from nookopoly.engine import Engine, announced, engine_for, require_compiled
from nookopoly.errors import IllegalAction, SetupError

if TYPE_CHECKING:
    from nookopoly.compiled.games import Games

NO_SEED: Final = -1

_Games: TypeAlias = "Games | InterpretedGames"


class Batch:
    """Games of one edition that are played side by side, in compiled code. It changes as they do.

    Each is the very game that :func:`new_game` and :func:`apply` play, without offers. Each read
    of an array gives a new one, which is the caller's: the batch neither changes it nor reads it.
    A copy or a pickle has games of its own, and threads that share a batch take turns.

    :param size: How many games.
    :param players: How many play in each.
    :param edition: As for :func:`~nookopoly.new_game`.
    :param seed: Any integer. It fixes the seeds of all games to come.
    :param threads: How many threads share the work. The results are the same.
    :raises SetupError: For a bad argument, or more games than memory holds.
    """

    encoding: Encoding
    """What the arrays mean."""
    engine: Engine
    """Which rules play, and why."""
    _observations: NDArray[np.float32] | None
    _masks: NDArray[np.int8] | None
    _read_before: bool
    _CHANGING: ClassVar[tuple[str, ...]] = "_games", "_all", "_seeds", "_seating", "_ended", "_luck"

    def __init__(
        self,
        size: SupportsIndex,
        players: SupportsIndex = 4,
        *,
        edition: GivenEdition = None,
        seed: SupportsIndex | None = None,
        threads: SupportsIndex = 1,
    ) -> None:
        count, encoding = _count(size, "size"), Encoding(players, edition=edition)
        self._set_up(count, encoding, engine_for(encoding.edition), seed, threads)
        self._deal(self._all)

    @classmethod
    def from_states(
        cls,
        states: Iterable[GameState],
        *,
        seed: SupportsIndex | None = None,
        threads: SupportsIndex = 1,
    ) -> Self:
        """A batch that goes on from these states, with the decks and future dice that they hold.

        :param seed: For the games that follow these, and for the random policy.
        :raises SetupError: If there are none, they differ in edition or number of players, or one
            has an offer open.
        """
        if not isinstance(states, Iterable):
            raise unexpected("a list of GameStates", states)
        listed = [*states]
        if not listed:
            raise SetupError("A batch needs at least one state.")
        check_state(listed[0])
        encoding = Encoding(len(listed[0].players), edition=listed[0].edition)
        _check_states(range(len(listed)), listed, encoding)
        batch = cls.__new__(cls)
        batch._set_up(len(listed), encoding, engine_for(*listed), seed, threads)
        batch._load(batch._all, listed)
        return batch

    def _set_up(
        self, size: int, encoding: Encoding, engine: Engine, seed: object, threads: object
    ) -> None:
        self._lock, self.encoding, self.engine = Turnstile(), encoding, engine
        kind: type[_Games] = InterpretedGames
        if self.compiled:
            from nookopoly.compiled import games

            kind = games.Games
        self._reseed(seed)
        with room_for(size, kind.BYTES, encoding):
            self._games = kind(encoding, size, _count(threads, "threads"))
            self._all = np.arange(size, dtype=np.int64)
            self._seeds = np.full(size, NO_SEED, np.int64)
            self._seating = Movers(np.full((size, encoding.players), CALLER))
        self._skips_forced = False
        self._ended: tuple[Numbers, _Games] | None = None
        self._changed()
        announced(engine)

    @alone
    def __getstate__(self) -> tuple[bytes, dict[str, Any]]:
        """What changes goes as one string of bytes, so that no copy or pickle shares an array."""
        rest = vars(self) | {"_observations": None, "_masks": None, "_read_before": False}
        del rest["_lock"]
        return pickle.dumps({name: rest.pop(name) for name in self._CHANGING}), rest

    def __setstate__(self, state: tuple[bytes, dict[str, Any]]) -> None:
        changing, rest = state
        vars(self).update(rest, _lock=Turnstile())
        if self.compiled:
            require_compiled("This pickled batch")
        vars(self).update(pickle.loads(changing))

    def __len__(self) -> int:
        return len(self._all)

    def __repr__(self) -> str:
        rules = "compiled" if self.compiled else "on the Python rules"
        return f"<Batch of {len(self):,} games for {self.encoding.players} players, {rules}>"

    @property
    def compiled(self) -> bool:
        """Whether the compiled rules play. :attr:`engine` says why."""
        return self.engine.name == "compiled"

    @property
    @alone
    def seeds(self) -> Numbers:
        """The 48-bit seed with which each present game began, or -1 if it came from a state."""
        return self._seeds.copy()

    @property
    @alone
    def to_act(self) -> Numbers:
        """The seat that each game waits for, or -1 if it is over, as after :meth:`play_out`."""
        return self._games.to_act.copy()

    @property
    @alone
    def observations(self) -> NDArray[np.float32]:
        """By game, what the seat to act observes; seat 0, if the game is over."""
        cells = self._show()[0] if self._observations is None else self._observations
        if self._read_before:
            return cells.copy()
        self._observations, self._read_before = None, True  # Most read once, and need no copy.
        return cells

    @property
    @alone
    def masks(self) -> NDArray[np.int8]:
        """By game, 1 at each legal action of the seat to act."""
        return self._legal().copy()

    @property
    @alone
    def final_scores(self) -> Numbers:
        """By game and seat, the scores of the games that the last step ended, and elsewhere 0."""
        scores = np.zeros((len(self), self.encoding.players), np.int64)
        if self._ended:
            which, games = self._ended
            scores[which] = games.outcome().scores
        return scores

    @property
    @alone
    def truncated(self) -> NDArray[np.bool_]:
        """By game, whether the last step ended it and the turn limit had cut it short."""
        truncated = np.zeros(len(self), np.bool_)
        if self._ended:
            which, games = self._ended
            truncated[which] = games.outcome().truncated
        return truncated

    @property
    @alone
    def final_observations(self) -> NDArray[np.float32]:
        """For each game that the last step ended, in their order, each seat's last observation."""
        seats = self.encoding.players
        shape = -1, seats, self.encoding.observation_size
        if self._ended:
            which, games = self._ended
            places, viewers = np.divmod(np.arange(len(which) * seats, dtype=np.int64), seats)
            return games.show(places, viewers)[0].reshape(shape)
        return np.zeros((0, *shape[1:]), np.float32)

    @alone
    def state(self, index: SupportsIndex) -> GameState:
        """The present state of a game. As in a list, -1 is the last.

        :raises IndexError: If there is no such game.
        """
        number = whole_index("A game's number", index, -len(self), len(self) - 1)
        return self._games.state(number % len(self))

    @alone
    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """Make a move in each game. One that ends starts anew at once.

        :param actions: For each game, an index of the encoding.
        :returns: The rewards by game and seat, and by game whether it ended.
        :raises IllegalAction: If any is masked out or is no index. Then no game moves.
        """
        return self._step(self._all, actions)

    @alone
    def play_out(self, policy: str, *, threads: SupportsIndex | None = None) -> Outcome:
        """Play every game to its end, where it stays until :meth:`reset`.

        :param policy: ``"random"``, ``"greedy"`` or ``"patient"``, for all seats.
        :param threads: In place of the batch's own number, this once.
        """
        seating = Movers(np.zeros_like(self._seating.places), [policy])
        games, usual = self._games, self._games.threads
        games.threads = usual if threads is None else _count(threads, "threads")
        self._ended = None
        self._changed()
        try:
            games.play(self._all, None, seating)
        finally:
            games.threads = usual
        return games.outcome()

    @alone
    def reset(self, *, seed: SupportsIndex | None = None) -> None:
        """Start every game anew: with the next seeds, or as a new batch with this seed would."""
        if seed is not None:
            self._reseed(seed)
        self._ended = None
        self._deal(self._all)

    def _reseed(self, seed: object) -> None:
        key = key_from(secrets.randbits(128) if seed is None else seed, b"batch")
        self._luck = np.random.PCG64(int.from_bytes(key, "little"))

    def _next_seeds(self, which: Numbers) -> Numbers:
        return (self._luck.random_raw(len(which)) >> np.uint64(64 - SEED_BITS)).view(np.int64)

    def _deal(self, which: Numbers, seeds: Numbers | None = None) -> None:
        seeds = self._next_seeds(which) if seeds is None else seeds
        self._changed()
        self._games.deal(which, seeds)
        self._seeds[which] = seeds
        self._open(which)

    def _load(self, which: Numbers, states: Sequence[GameState]) -> None:
        _check_states(which.tolist(), states, self.encoding)
        self._changed()
        lucks = self._next_seeds(which).tolist()
        for index, state, luck in zip(which.tolist(), states, lucks, strict=True):
            self._games.load(index, state, luck)
            self._seeds[index] = NO_SEED
        self._open(which)

    def _open(self, which: Numbers) -> None:
        """Play up to the caller's first move. So that there is one, no last call is skipped."""
        if self._skips_forced or self._seating.policies:
            skip = SKIP_IN_TURNS if self._skips_forced else SKIP_NONE
            self._games.play(which, None, self._seating, skip=skip)

    def _step(
        self, which: Numbers, actions: ArrayLike
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        plans, games = self._checked(which, actions)[:, None], self._games
        self._changed()
        games.play(which, plans, self._seating, skip=SKIP_ALL if self._skips_forced else SKIP_NONE)
        rewards, done = np.zeros(self._seating.places.shape), games.to_act == NOBODY
        ended = done.nonzero()[0]
        self._ended = (ended, games.take(ended)) if len(ended) else None
        if self._ended:
            rewards[ended] = games.score(ended)[1]
            self._deal(ended)
        return rewards, done

    def _checked(self, which: Numbers, actions: Any) -> Numbers:
        """The actions as an array of our own, if all are legal."""
        try:
            given = np.asarray(actions)
        except (TypeError, ValueError):
            given = np.asarray(None)
        if given.shape != which.shape or (given.size and given.dtype.kind not in "iu"):
            raise IllegalAction(
                "malformed",
                f"The actions must be {len(which):,} integers, one for each game, "
                f"not {given.dtype.name} of shape {given.shape}.",
            )
        indexes, count = given.astype(np.int64), self.encoding.num_actions
        legal: NDArray[Any] = indexes.view(np.uint64) < count
        if legal.all():
            if self._masks is None and len(which) < len(self):
                masks = self._games.show(which, np.maximum(self._games.to_act[which], 0))[1]
                legal = masks[np.arange(len(which)), indexes]
            else:
                legal = self._legal().take(which * count + indexes)
        if not legal.all():
            place = legal.argmin()
            raise self._refusal(int(which[place]), int(given[place]))
        return indexes

    def _refusal(self, index: int, action: int) -> IllegalAction:
        state = self._games.state(index)
        try:
            error = why_illegal(state, self.encoding.decode(action, state.to_act or 0))
        except IllegalAction as malformed:
            error = malformed
        assert error is not None
        advice = " Call reset() to start anew." if state.is_over else ""
        message = f"Action {action} is illegal in game {index}, so no game moved. {error}{advice}"
        return IllegalAction(error.code, message, reason=error.reason, params=error.params)

    def _changed(self) -> None:
        self._observations = self._masks = None
        self._read_before = False

    def _legal(self) -> NDArray[np.int8]:
        return self._show()[1] if self._masks is None else self._masks

    def _show(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        shown = self._games.show(self._all, np.maximum(self._games.to_act, 0))
        self._observations, self._masks = shown
        return shown


def _check_states(places: Iterable[int], states: Sequence[GameState], encoding: Encoding) -> None:
    for index, state in zip(places, states, strict=True):
        check_state(state)
        if len(state.players) != encoding.players or state.edition != encoding.edition:
            raise SetupError(f"State {index} has another edition or number of players.")
        if type(state.phase) is OfferPhase:
            raise SetupError(f"State {index} has an offer open. Answer it: a batch has none.")


def _count(given: object, name: str) -> int:
    return whole_number(name, given, 1, 2**31 - 1)
