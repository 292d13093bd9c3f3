"""Many games as one Gymnasium vector environment, on the compiled rules.

It needs the extra ``gymnasium``, and for its speed ``fast``. ``gymnasium.make_vec`` knows it as
``"nookopoly.adapters.gymnasium:NookopolyVector-v1"``.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any, Final, Self, SupportsIndex, TypeAlias

from nookopoly.arguments import shown, whole_number
from nookopoly.core import GameState, observe, scores
from nookopoly.core.model.refusals import malformed
from nookopoly.editions.loading import GivenEdition
from nookopoly.errors import SetupError
from nookopoly.extras import needs

with needs("gymnasium,fast"):
    import gymnasium
    import numpy as np
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import ArrayLike, NDArray

    from nookopoly.adapters import environments
    from nookopoly.adapters.gymnasium import VECTOR_ID, Specified
    from nookopoly.adapters.opponents import Opponent, Opponents
    from nookopoly.batch.arena import Arena
    from nookopoly.core.rules.randomness import SEED_BITS
    from nookopoly.encoding.encoding import checked_flag

__all__ = ["env"]

_Flags: TypeAlias = NDArray[np.bool_]
_Observations: TypeAlias = NDArray[np.float32]
_AUTORESETS: Final = (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP)


def env(
    num_envs: SupportsIndex = 1,
    players: SupportsIndex = 4,
    *,
    edition: GivenEdition = None,
    opponents: Opponent | Iterable[Opponent] = "random",
    seat: SupportsIndex | None = None,
    max_illegal: SupportsIndex = 100,
    skip_forced: bool = False,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    render_mode: str | None = None,
) -> _VectorEnv:
    """So many games, each with one learner. There are no offers.

    The arguments and ``info`` are those of :func:`nookopoly.adapters.gymnasium.env`, but for these,
    and ``scores`` comes only at an episode's end.
    It has ``action_masks()``, ``game_state(index)`` and the attributes ``encoding`` and ``engine``.

    :param opponents: ``"random"``, ``"greedy"``, or a policy ``(observations, masks) -> actions``
        that moves in many games at once. One for all the other seats, or one for each.
    :param seat: If left out, ``reset`` draws one for each game, which its episodes keep.
    :param autoreset_mode: Gymnasium's ``"NextStep"`` or ``"SameStep"``.
    :raises SetupError: For a bad argument.
    """
    arguments = dict(locals())
    modes = [mode for mode in _AUTORESETS if autoreset_mode in (mode, mode.value)]
    if not modes:
        raise SetupError(
            f'autoreset_mode must be "NextStep" or "SameStep", not {shown(autoreset_mode)}.'
        )
    size = whole_number("num_envs", num_envs, 1)
    arena = Arena(size, players, edition=edition)
    others = Opponents(opponents, arena, checked_flag("skip_forced", skip_forced))
    made = _VectorEnv(
        arena,
        others,
        environments.checked_seat(seat, arena.encoding),
        whole_number("max_illegal", max_illegal, 1),
        modes[0],
        environments.checked_mode(render_mode),
    )
    made.spec = replace(gymnasium.spec(VECTOR_ID), kwargs=arguments | {"opponents": others.seated})
    return made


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


class _VectorEnv(Specified, VectorEnv[Any, Any, Any]):
    def __init__(
        self,
        arena: Arena,
        opponents: Opponents,
        seat: int | None,
        max_illegal: int,
        autoreset: AutoresetMode,
        render_mode: str | None,
    ) -> None:
        self.metadata = {**environments.metadata(render_mode), "autoreset_mode": autoreset}
        self.encoding, self.num_envs, self.render_mode = arena.encoding, len(arena), render_mode
        self.single_action_space = gymnasium.spaces.Discrete(self.encoding.num_actions)
        self.single_observation_space = environments.observation_box(self.encoding)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._arena, self._opponents, self.engine = arena, opponents, arena.engine
        self._fixed_seat, self._max_illegal = seat, max_illegal
        self._resets_late = autoreset is AutoresetMode.NEXT_STEP
        self._seats, self._misses = np.zeros((2, self.num_envs), np.int64)
        self._rows, self._all = np.arange(self.num_envs), np.ones(self.num_envs, np.bool_)
        self._resetting = ~self._all
        self._last_seen: dict[int, _Observations] = {}
        self._stopped: Sequence[int] = range(self.num_envs)  # the games that need a reset

    def __copy__(self) -> Self:
        """With games of its own, and the same opponents."""
        return deepcopy(self, {id(opponent): opponent for opponent in self._opponents.seated})

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, dict[str, Any]]:
        """Start games anew.

        :param seed: One for all, or a list. A game with its own does not depend on the others.
        :param options: ``"reset_mask"``, a boolean array, chooses the games; the others go on.
            ``"state"`` is a state to play on from, or a list in which ``None`` is a new game.
            The episodes after these are new games.
        """
        arena, state = self._arena, environments.state_option(options, "reset_mask")
        chosen = self._chosen((options or {}).get("reset_mask"))
        which, states = chosen.nonzero()[0].tolist(), self._by_game("state", state)
        given = [index for index in which if states[index] is not None]
        starts = {i: environments.checked_start(states[i], self.encoding) for i in given}
        seats, seeds = self._draw(seed, which)
        self._stopped, self._seats[which] = which, seats
        self._seats[given] = [start.to_act or 0 for start in starts.values()]
        if self._fixed_seat is not None:
            self._seats[:] = self._fixed_seat
        self._opponents.sit(self._seats)
        if seeds is None:
            arena.reset(seed=environments.draw_seed(self.np_random))
        else:
            arena.restart(which, seeds)
        self._opponents.begin(starts)
        self._misses[chosen], self._resetting[chosen] = 0, False
        observations = arena.observations
        for index in self._resetting.nonzero()[0].tolist():
            observations[index] = self._last_seen[index]
        return observations, self._report(chosen)

    def _chosen(self, given: Any) -> _Flags:
        mask: _Flags = self._all if given is None else given
        fits = isinstance(mask, np.ndarray) and mask.shape == (self.num_envs,)
        if not (fits and mask.dtype == np.bool_ and mask.any()):
            expected = f"an array of {self.num_envs:,} booleans, one or more of them True"
            raise SetupError(f"reset_mask must be {expected}, not {shown(given)}.")
        if not mask[list(self._stopped)].all():
            raise gymnasium.error.ResetNeeded("reset_mask leaves out a game that is not running.")
        return mask

    def _by_game(self, name: str, given: Any) -> Sequence[Any]:
        each = given if isinstance(given, list | tuple) else [given] * self.num_envs
        if len(each) != self.num_envs:
            raise SetupError(f"Give one {name}, or a list of {self.num_envs}, not of {len(each)}.")
        return each

    def _draw(self, seed: Any, which: list[int]) -> tuple[ArrayLike, ArrayLike | None]:
        """The learners' seats, and each game's own seed unless all are to share one."""
        seeds = [*map(environments.checked_seed, self._by_game("seed", seed))]
        if not isinstance(seed, list | tuple):
            if len(which) == self.num_envs:
                super().reset(seed=seeds[0])
                return self.np_random.integers(self.encoding.players, size=self.num_envs), None
            seeds = [None if first is None else first + i for i, first in enumerate(seeds)]
        sources = [self.np_random if seeds[i] is None else seeds[i] for i in which]
        own = [int(np.random.default_rng(source).integers(2**SEED_BITS)) for source in sources]
        if len(which) == self.num_envs:  # so that later resets repeat too
            super().reset(seed=sum(own))
        return np.mod(own, self.encoding.players), own

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observations, NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        """Take an action in each game.

        :raises IllegalAction: If one is not in the action space at all. Then no game moves.
        """
        self._check_running()
        arena, indexes = self._arena, self._checked(actions)
        moves = self._masks[self._rows, indexes] != 0
        self._misses = (self._misses + 1) * ~(moves | self._resetting)
        self._stopped = range(self.num_envs)  # and so they stay, if a policy fails
        ends = _Endings(arena, self._seats)
        ends.add(*arena.step_some(moves, indexes[moves]))
        if len(stuck := (self._misses >= self._max_illegal).nonzero()[0]):
            ends.cut_short(stuck)
        for rewards, done in self._opponents.play(fresh=ends.done):
            ends.add(rewards, done)

        observations = arena.observations
        self._resetting, self._last_seen = ends.done & self._resets_late, ends.observations
        info = self._report(self._all)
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

    def _report(self, present: _Flags) -> dict[str, Any]:
        self._masks, self._stopped = self._arena.masks, ()
        self._masks[self._resetting] = 0
        if self.render_mode == "human":
            self._rendered(present.nonzero()[0])
        facts = {
            "action_mask": self._masks.copy(),
            "illegal_action": self._misses > 0,
            "seat": self._seats.copy(),
        }
        return _with_flags(facts, present)

    def _report_endings(
        self, ends: _Endings, observations: _Observations, info: dict[str, Any]
    ) -> None:
        final = _with_flags({"scores": ends.scores}, ends.done)
        last = observations if self._resets_late else np.full(self.num_envs, None)
        for index, observation in ends.observations.items():
            last[index] = observation
        if not self._resets_late:
            final |= _with_flags({k: info[k].copy() for k in ("illegal_action", "seat")}, ends.done)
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
        return self.render_mode and self._rendered(range(self.num_envs))

    def _rendered(self, which: Iterable[SupportsIndex]) -> tuple[Any, ...]:
        views = [observe(self.game_state(i), self._seats[i]) for i in which]
        return tuple([environments.rendered(view, self.render_mode) for view in views])

    def _check_running(self) -> None:
        if self._stopped:
            raise gymnasium.error.ResetNeeded("No games are running: call reset() first.")


def _with_flags(facts: dict[str, Any], present: _Flags) -> dict[str, Any]:
    """Beside each key of a vector environment's ``info``, ``_key`` says which games have it."""
    return facts | {f"_{key}": present.copy() for key in facts}
