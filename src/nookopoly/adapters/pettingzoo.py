"""The game as a PettingZoo AEC environment, with an agent in every seat."""

from typing import Any, SupportsIndex

from nookopoly.adapters._extras import needs
from nookopoly.errors import IllegalAction
from nookopoly.knowledge import observe
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.rules import apply, new_game
from nookopoly.rules.checks import shown

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from nookopoly.adapters import _envs
    from nookopoly.adapters.encoding import VERSION, Encoding

__all__ = ["env"]


def env(
    players: SupportsIndex = 4,
    *,
    edition: Edition | None = None,
    offers: bool = False,
    render_mode: str | None = None,
) -> AECEnv:
    """An environment whose agents, ``player_0`` and up, are the seats.

    It has the attributes ``encoding`` and, after a reset, ``game_state``, secrets and all.
    A masked-out action raises :class:`~nookopoly.IllegalAction` and changes nothing.

    :param players: How many play.
    :param edition: The standard edition if left out.
    :param offers: Whether agents may make simple offers.
    :param render_mode: ``"ansi"`` returns the selected agent's view as text; ``"human"`` prints it.
    :raises SetupError: For a bad argument.
    """
    encoding = Encoding(players, edition=edition, offers=offers)
    return OrderEnforcingWrapper(_Env(encoding, render_mode))


class _Env(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    game_state: GameState

    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"nookopoly_v{VERSION}",
            "render_modes": [*_envs.RENDER_MODES],
            "is_parallelizable": False,
        }
        self.encoding = encoding
        self.render_mode = _envs.checked_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.action_spaces = {
            agent: spaces.Discrete(encoding.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_envs.observation_box(encoding),
                action_mask=spaces.Box(0, 1, (encoding.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rng: np.random.Generator | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None or self._rng is None:
            self._rng = np.random.default_rng(_envs.checked_seed(seed))
        self.agents = [*self.possible_agents]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        players, edition = self.encoding.players, self.encoding.edition
        self._enter(new_game(players, seed=_envs.draw_seed(self._rng), edition=edition))

    def step(self, action: SupportsIndex) -> None:
        if self.game_state.to_act is None:
            self._was_dead_step(action)
        else:
            self._enter(
                apply(self.game_state, self.encoding.decode(action, self.game_state.to_act))
            )

    def _enter(self, game: GameState) -> None:
        self.game_state = game
        self.agent_selection = self.agents[game.to_act or 0]
        terminated = _envs.terminated(game)
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, game.is_over and not terminated)
        self.rewards = dict(zip(self.agents, self.encoding.rewards(game), strict=True))
        self._cumulative_rewards = {**self.rewards}  # only the last step pays
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat(agent)
        view = observe(self.game_state, seat)
        # As in PettingZoo's own games, an agent that is not selected has nothing to choose.
        idle = seat != self.game_state.to_act
        mask = np.zeros(self.encoding.num_actions, np.int8) if idle else self.encoding.mask(view)
        return {"observation": self.encoding.observation(view), "action_mask": mask}

    def render(self) -> str | None:
        view = observe(self.game_state, self._seat(self.agent_selection))
        return _envs.rendered(view, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            agents = ", ".join(self.possible_agents)
            raise IllegalAction("unknown_player", f"The agents are {agents}, not {shown(agent)}.")
        return self.possible_agents.index(agent)
