"""The vector environment for Stable-Baselines3, which has an interface of its own.

It needs the extra ``sb3``.
"""

from typing import Any, SupportsIndex

from nookopoly.errors import SetupError
from nookopoly.extras import needs

with needs("sb3"):
    import numpy as np
    from numpy.typing import NDArray
    from stable_baselines3.common.vec_env import VecEnv, VecMonitor
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

    from nookopoly.adapters import vector

__all__ = ["vec_env"]


def vec_env(num_envs: SupportsIndex = 1, players: SupportsIndex = 4, **arguments: Any) -> VecEnv:
    """A ``VecEnv`` with masks for MaskablePPO, which records its episodes for the logs.

    The arguments are those of :func:`nookopoly.adapters.vector.env`, but for ``autoreset_mode``.
    At an episode's end, its ``info`` holds the ``scores`` and the learner's ``seat``.
    """
    return VecMonitor(
        _VecEnv(vector.env(num_envs, players, autoreset_mode="SameStep", **arguments))
    )


class _VecEnv(VecEnv):
    def __init__(self, games: vector._VectorEnv) -> None:
        self.games, self.encoding = games, games.encoding
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)
        self.metadata["render_fps"] = games.metadata["render_fps"]

    def reset(self) -> NDArray[np.float32]:
        options = {key: [own.get(key) for own in self._options] for key in self._options[0]}
        observations, _ = self.games.reset(seed=self._seeds[0], options=options)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.games.step(self._actions)
        done = terminated | truncated
        infos = [{"illegal_action": missed} for missed in info["illegal_action"].tolist()]
        for index in done.nonzero()[0]:
            infos[index] |= {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": bool(truncated[index]),
                "scores": info["final_info"]["scores"][index],
                "seat": int(info["seat"][index]),
            }
        return observations, rewards.astype(np.float32), done, infos

    def get_images(self) -> Any:
        return self.games.render()

    def close(self) -> None:
        self.games.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.games, attr_name)] * len([*self._get_indices(indices)])

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if indices is not None:
            raise SetupError("The games are one environment, so they share every attribute.")
        setattr(self.games, attr_name, value)

    def env_method(
        self, method_name: str, *arguments: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        """Call a method that answers for every game, such as ``action_masks``."""
        answers = getattr(self.games, method_name)(*arguments, **keywords)
        return [answers[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
