"""The vector environment for Stable-Baselines3, which has an interface of its own.

It needs the extra ``sb3``.
"""

from functools import partial
from typing import Any, SupportsIndex

from nookopoly.core import GameState
from nookopoly.errors import SetupError
from nookopoly.extras import needs

with needs("sb3"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
    from stable_baselines3.common.vec_env import DummyVecEnv, VecEnv, VecMonitor
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

    from nookopoly.adapters import environments, vector
    from nookopoly.adapters.gymnasium import _Env

__all__ = ["vec_env"]


def vec_env(num_envs: SupportsIndex = 1, players: SupportsIndex = 4, **arguments: Any) -> VecEnv:
    """A ``VecEnv`` with masks for MaskablePPO, which records its episodes for the logs.

    The arguments are those of :func:`nookopoly.adapters.vector.env`, but for ``autoreset_mode``.
    At an episode's end, its ``info`` holds the ``scores`` and the learner's ``seat``.
    """
    games = _VecEnv(vector.env(num_envs, players, autoreset_mode="SameStep", **arguments))
    monitored = VecMonitor(games)
    monitored.reset_infos = games.reset_infos  # A wrapper has its own list, which nothing fills.
    return monitored


class _OneEnv(_Env):
    """One of the games, as a single environment whose state the vector environment holds."""

    def __init__(self, owner: "_VecEnv", index: int) -> None:
        super().__init__(owner.encoding, (), None, 1, False, owner.games.render_mode)
        self._owner, self._index, self._spec = owner, index, owner.games.spec
        self.engine = owner.engine

    @property
    def game_state(self) -> GameState:  # type: ignore[override]  # read-only
        if not hasattr(self, "seat"):
            raise AttributeError("There is no game_state yet: call reset() first.")
        return self._owner.games.game_state(self._index)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        owner, index, count = self._owner, self._index, self._owner.num_envs
        observations = owner._start(np.arange(count) == index, [seed] * count, [options] * count)
        return observations[index], owner.reset_infos[index]

    def step(self, action: SupportsIndex) -> Any:
        raise SetupError("The games move together: call the VecEnv's own step().")


class _VecEnv(DummyVecEnv):
    """It resets and steps all games at once, and leaves the rest to each ``_OneEnv``."""

    def __init__(self, games: vector._VectorEnv) -> None:
        self.games, self.encoding, self.engine = games, games.encoding, games.engine
        super().__init__([partial(_OneEnv, self, index) for index in range(games.num_envs)])

    def reset(self) -> NDArray[np.float32]:
        observations = self._start(np.ones(self.num_envs, np.bool_), self._seeds, self._options)
        self._reset_seeds()
        self._reset_options()
        return observations

    def _start(self, mask: Any, seeds: list[Any], options: list[Any]) -> NDArray[np.float32]:
        seeds, which = [*map(environments.checked_seed, seeds)], mask.nonzero()[0].tolist()
        chosen = {"reset_mask": mask, "state": [*map(environments.state_option, options)]}
        for index in which:
            gymnasium.Env.reset(self.envs[index], seed=seeds[index])
            seeds[index] = environments.draw_seed(self.envs[index].np_random)
        observations, info = self.games.reset(seed=seeds, options=chosen)
        for index in which:
            super().set_attr("seat", self._begun(index, info), index)
        return observations

    def _begun(self, index: int, info: dict[str, Any]) -> int:
        """Note the ``info`` of a new episode, and give its seat."""
        mask, seat = info["action_mask"][index].copy(), int(info["seat"][index])
        self.reset_infos[index] = {"action_mask": mask, "illegal_action": False, "seat": seat}
        return seat

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.games.step(self.actions)
        done = terminated | truncated
        infos = [{"illegal_action": missed} for missed in info["illegal_action"].tolist()]
        for index in done.nonzero()[0].tolist():
            infos[index] |= {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": bool(truncated[index]),
                "scores": info["final_info"]["scores"][index],
                "seat": self._begun(index, info),
            }
        return observations, rewards.astype(np.float32), done, infos

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if attr_name in ("seat", "game_state", "encoding", "action_masks"):
            raise SetupError(f"{attr_name} follows from the arguments of vec_env and set_options.")
        super().set_attr(attr_name, value, indices)

    def env_method(
        self, method_name: str, *arguments: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            return super().env_method(method_name, *arguments, indices=indices, **keywords)
        masks = self.games.action_masks(*arguments, **keywords)  # at once: every step needs them
        return [masks[index] for index in self._get_indices(indices)]
