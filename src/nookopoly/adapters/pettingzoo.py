"""The game as a PettingZoo AEC environment, with an agent in every seat."""

from typing import Any, SupportsIndex

from nookopoly.arguments import shown
from nookopoly.core import GameState, apply, observe, scores
from nookopoly.editions.loading import GivenEdition
from nookopoly.editions.new_games import new_game
from nookopoly.engine import ONE_GAME
from nookopoly.errors import IllegalAction
from nookopoly.extras import needs

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from nookopoly.adapters import environments
    from nookopoly.encoding.encoding import VERSION, Encoding, checked_flag

__all__ = ["env"]


def env(
    players: SupportsIndex = 4,
    *,
    edition: GivenEdition = None,
    offers: bool = False,
    skip_forced: bool = False,
    render_mode: str | None = None,
) -> AECEnv:
    """An environment whose agents, ``player_0`` and up, are the seats.

    It has the attributes ``encoding`` and, after a reset, ``game_state``, secrets and all.
    A masked-out action raises :class:`~nookopoly.IllegalAction` and changes nothing. Each agent's
    ``info`` holds the ``scores`` by seat, which at the end are final.

    :param players: How many play.
    :param edition: As for :func:`~nookopoly.new_game`.
    :param offers: Whether agents may make simple offers.
    :param skip_forced: Whether to play on while there is only one legal action.
    :param render_mode: ``"ansi"`` returns the selected agent's view as text, ``"human"`` prints it,
        and ``"rgb_array"`` returns its picture.
    :raises SetupError: For a bad argument.
    """
    encoding = Encoding(players, edition=edition, offers=offers)
    skips = checked_flag("skip_forced", skip_forced)
    return OrderEnforcingWrapper(_Env(encoding, skips, environments.checked_mode(render_mode)))


class _Env(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    game_state: GameState

    def __init__(self, encoding: Encoding, skip_forced: bool, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"nookopoly_v{VERSION}",
            **environments.metadata(render_mode),
            "is_parallelizable": False,
        }
        self.encoding, self.render_mode, self._skip_forced = encoding, render_mode, skip_forced
        self.engine = ONE_GAME
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.action_spaces = {
            agent: spaces.Discrete(encoding.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=environments.observation_box(encoding),
                action_mask=spaces.Box(0, 1, (encoding.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (encoding.players * encoding.observation_size,))
        self._rng: np.random.Generator | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game, or with ``options={"state": game}`` play on from that state."""
        encoding, state = self.encoding, environments.state_option(options)
        start = None if state is None else environments.checked_start(state, encoding)
        if seed is not None or self._rng is None:
            self._rng = np.random.default_rng(environments.checked_seed(seed))
        self.agents = [*self.possible_agents]
        if start is None:
            deal = environments.draw_seed(self._rng)
            start = new_game(encoding.players, seed=deal, edition=encoding.edition)
        first_choice = self._play_forced(start)
        self._enter(start if first_choice.is_over else first_choice)  # An episode needs a step.

    def step(self, action: SupportsIndex) -> None:
        if self.game_state.to_act is None:
            self._was_dead_step(action)
        else:
            move = self.encoding.decode(action, self.game_state.to_act)
            self._enter(self._play_forced(apply(self.game_state, move)))

    def _play_forced(self, game: GameState) -> GameState:
        while self._skip_forced and (action := environments.forced_action(self.encoding, game)):
            game = apply(game, action)
        return game

    def _enter(self, game: GameState) -> None:
        self.game_state = game
        self.agent_selection = self.agents[game.to_act or 0]
        terminated = environments.terminated(game)
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, game.is_over and not terminated)
        self.rewards = dict(zip(self.agents, self.encoding.rewards(game), strict=True))
        self._cumulative_rewards = {**self.rewards}  # only the last step pays
        miles = scores(game)
        self.infos = {agent: {"scores": miles} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat(agent)
        view = observe(self.game_state, seat)
        # As in PettingZoo's own games, an agent that is not selected has nothing to choose.
        idle = seat != self.game_state.to_act
        mask = np.zeros(self.encoding.num_actions, np.int8) if idle else self.encoding.mask(view)
        return {"observation": self.encoding.observation(view), "action_mask": mask}

    def state(self) -> Any:
        """For a central critic: every seat's observation, secrets and all, from seat 0 on."""
        views = [observe(self.game_state, seat) for seat in range(self.encoding.players)]
        return np.concatenate([self.encoding.observation(view) for view in views])

    def render(self) -> Any:
        view = observe(self.game_state, self._seat(self.agent_selection))
        return environments.rendered(view, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            agents = ", ".join(self.possible_agents)
            raise IllegalAction("unknown_player", f"The agents are {agents}, not {shown(agent)}.")
        return self.possible_agents.index(agent)
