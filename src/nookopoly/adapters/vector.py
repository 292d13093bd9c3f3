"""Many games as one Gymnasium vector environment, on the compiled rules.

It needs the extras ``gymnasium`` and ``fast``. ``gymnasium.make_vec`` knows it as
``"nookopoly.adapters.gymnasium:NookopolyVector-v1"``.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Final, SupportsIndex, TypeAlias

from nookopoly.arguments import shown
from nookopoly.errors import SetupError
from nookopoly.extras import needs
from nookopoly.knowledge import observe
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.rules import scores
from nookopoly.words.refusals import malformed

with needs("gymnasium,fast"):
    import gymnasium
    import numpy as np
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import ArrayLike, NDArray

    from nookopoly.adapters import environments, rendering
    from nookopoly.adapters.opponents import Opponent, Opponents
    from nookopoly.batch.arena import Arena

__all__ = ["env"]

_Flags: TypeAlias = NDArray[np.bool_]
_Observations: TypeAlias = NDArray[np.float32]
_AUTORESETS: Final = (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP)


def env(
    num_envs: SupportsIndex = 1,
    players: SupportsIndex = 4,
    *,
    edition: Edition | Mapping[str, Any] | None = None,
    opponents: Opponent | Iterable[Opponent] = "random",
    seat: SupportsIndex | None = None,
    max_illegal: SupportsIndex = 100,
    skip_forced: bool = False,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    render_mode: str | None = None,
) -> "_VectorEnv":
    """So many games, each with one learner. There are no offers.

    The arguments and ``info`` are those of :func:`nookopoly.adapters.gymnasium.env`, but for these,
    and ``scores`` comes only at an episode's end.
    It has ``action_masks()``, ``game_state(index)`` and the attribute ``encoding``.

    :param opponents: ``"random"``, ``"greedy"``, or a policy ``(observations, masks) -> actions``
        that moves in many games at once. One for all the other seats, or one for each.
    :param seat: If left out, ``reset`` draws one for each game, which its episodes keep.
    :param autoreset_mode: Gymnasium's ``"NextStep"`` or ``"SameStep"``.
    :raises SetupError: For a bad argument.
    """
    modes = [mode for mode in _AUTORESETS if autoreset_mode in (mode, mode.value)]
    if not modes:
        raise SetupError(
            f'autoreset_mode must be "NextStep" or "SameStep", not {shown(autoreset_mode)}.'
        )
    size = environments.checked_count("num_envs", num_envs)
    arena = Arena(size, players, edition=environments.as_edition(edition))
    return _VectorEnv(
        arena,
        Opponents(opponents, arena, environments.checked_flag("skip_forced", skip_forced)),
        environments.checked_seat(seat, arena.encoding),
        environments.checked_count("max_illegal", max_illegal),
        modes[0],
        rendering.checked_mode(render_mode),
    )


class _Endings:
    """What one step leaves of the episodes that it ends. The arena has begun their next games."""

    def __init__(self, arena: Arena, seats: NDArray[np.int64]) -> None:
        self._arena, self._seats = arena, seats
        self.done = np.zeros(len(arena), np.bool_)
        self.truncated = self.done.copy()
        self.rewards = np.zeros(len(arena))
        self.scores = np.zeros((len(arena), arena.encoding.players), np.int64)
        self.observations: dict[int, _Observations] = {}

    def add(self, rewards: NDArray[np.float64], done: _Flags) -> None:
        """Those games in ``done``, of all that the arena's last step ended and so rewarded."""
        if done.any():
            arena, which = self._arena, done.nonzero()[0]
            self.done |= done
            self.truncated[which] = arena.truncated[which]
            self.rewards[which] = rewards[which, self._seats[which]]
            self.scores[which] = arena.final_scores[which]
            ended, last = np.flatnonzero(rewards.any(1)), arena.final_observations
            for index, views in zip(ended.tolist(), last, strict=True):
                if done[index]:
                    self.observations[index] = views[self._seats[index]]

    def cut_short(self, which: NDArray[np.intp]) -> None:
        """End episodes in the middle of their games."""
        arena = self._arena
        self.done[which] = self.truncated[which] = True
        self.scores[which] = [scores(arena.state(index)) for index in which]
        last, _ = arena.observe(which, self._seats[which])
        self.observations.update(zip(which.tolist(), last, strict=True))
        arena.restart(which)


class _VectorEnv(VectorEnv[Any, Any, Any]):
    def __init__(
        self,
        arena: Arena,
        opponents: Opponents,
        seat: int | None,
        max_illegal: int,
        autoreset: AutoresetMode,
        render_mode: str | None,
    ) -> None:
        self.metadata = {**rendering.metadata(render_mode), "autoreset_mode": autoreset}
        self.encoding, self.num_envs, self.render_mode = arena.encoding, len(arena), render_mode
        self.single_action_space = gymnasium.spaces.Discrete(self.encoding.num_actions)
        self.single_observation_space = environments.observation_box(self.encoding)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._arena, self._opponents = arena, opponents
        self._fixed_seat, self._max_illegal = seat, max_illegal
        self._resets_late, self._running = autoreset is AutoresetMode.NEXT_STEP, False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, dict[str, Any]]:
        """Start every game anew.

        :param options: ``{"state": game}`` plays on from that state, or from one for each game.
            The episodes after these are new games.
        """
        arena, starts = self._arena, self._starts(environments.state_option(options))
        super().reset(seed=environments.checked_seed(seed))
        self._running = False
        self._seats = self.np_random.integers(self.encoding.players, size=self.num_envs)
        if self._fixed_seat is not None:
            self._seats[:] = self._fixed_seat
        elif starts:
            self._seats[:] = [state.to_act or 0 for state in starts]
        self._opponents.sit(self._seats)
        arena.reset(seed=environments.draw_seed(self.np_random))
        if starts:
            arena.load(np.arange(self.num_envs), starts)
        moves = self._opponents.play(fresh=np.full(self.num_envs, not starts))
        if (arena.to_act < 0).any() or any(done.any() for _, done in moves):
            raise SetupError("From one of the states, the game ends before the learner has a move.")
        self._misses: NDArray[np.int64] = np.zeros(self.num_envs, np.int64)
        self._resetting = np.zeros(self.num_envs, np.bool_)
        return arena.observations, self._report()

    def _starts(self, given: object) -> list[GameState]:
        if given is None:
            return []
        states = given if isinstance(given, list | tuple) else [given] * self.num_envs
        if len(states) != self.num_envs:
            raise SetupError(f"Give one state, or a list of {self.num_envs}, not of {len(states)}.")
        return [environments.checked_start(state, self.encoding) for state in states]

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observations, NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        """Take an action in each game.

        :raises IllegalAction: If one is not in the action space at all. Then no game moves.
        """
        self._check_running()
        arena, indexes = self._arena, self._checked(actions)
        moves = self._masks[np.arange(self.num_envs), indexes] != 0
        self._misses = (self._misses + 1) * ~(moves | self._resetting)
        self._running = False  # and so it stays, if a policy fails
        ends = _Endings(arena, self._seats)
        ends.add(*arena.step_some(moves, indexes[moves]))
        if len(stuck := (self._misses >= self._max_illegal).nonzero()[0]):
            ends.cut_short(stuck)
        for rewards, done in self._opponents.play(fresh=ends.done):
            ends.add(rewards, done)

        observations = arena.observations
        self._resetting = ends.done & self._resets_late
        info = self._report()
        self._misses[ends.done] = 0
        if ends.observations:
            self._report_endings(ends, observations, info)
        return observations, ends.rewards, ends.done & ~ends.truncated, ends.truncated, info

    def _checked(self, actions: Any) -> NDArray[np.int64]:
        count = self.encoding.num_actions
        with suppress(TypeError, ValueError):
            given = np.asarray(actions)
            fits = given.shape == (self.num_envs,) and given.dtype.kind in "iu"
            if fits and given.min() >= 0 and given.max() < count:
                return given.astype(np.int64)
        expected = f"an integer from 0 to {count - 1} for each of {self.num_envs:,} games"
        raise malformed("actions", expected, actions)

    def _report(self) -> dict[str, Any]:
        self._masks, self._running = self._arena.masks, True
        self._masks[self._resetting] = 0
        if self.render_mode == "human":
            self.render()
        facts = {
            "action_mask": self._masks.copy(),
            "illegal_action": self._misses > 0,
            "seat": self._seats.copy(),
        }
        return _with_flags(facts, np.ones(self.num_envs, np.bool_))

    def _report_endings(
        self, ends: _Endings, observations: _Observations, info: dict[str, Any]
    ) -> None:
        final = _with_flags({"scores": ends.scores}, ends.done)
        last = observations if self._resets_late else np.full(self.num_envs, None)
        for index, observation in ends.observations.items():
            last[index] = observation
        if not self._resets_late:
            final = _with_flags({"final_obs": last, "final_info": final}, ends.done)
        info.update(final)

    def action_masks(self) -> NDArray[np.int8]:
        """A fresh mask of the learner's legal actions in each game."""
        self._check_running()
        return self._masks.copy()

    def game_state(self, index: SupportsIndex) -> GameState:
        """A game's state, secrets and all. Once an episode has ended, it is the next one's."""
        self._check_running()
        return self._arena.state(index)

    def render(self) -> Any:
        """Each learner's view, as ``render_mode`` says."""
        if self.render_mode is None:
            return None
        views = [observe(self.game_state(i), self._seats[i]) for i in range(self.num_envs)]
        return tuple([rendering.rendered(view, self.render_mode) for view in views])

    def _check_running(self) -> None:
        if not self._running:
            raise gymnasium.error.ResetNeeded("No games are running: call reset() first.")


def _with_flags(facts: dict[str, Any], present: _Flags) -> dict[str, Any]:
    """Beside each key of a vector environment's ``info``, ``_key`` says which games have it."""
    return facts | {f"_{key}": present.copy() for key in facts}
