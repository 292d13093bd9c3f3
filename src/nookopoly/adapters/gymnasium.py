"""The game as a Gymnasium environment: one seat against bots.

Importing this module also registers it for ``gymnasium.make`` as ``"Nookopoly-v1"``.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any, Final, SupportsIndex, TypeAlias

from nookopoly.adapters._extras import needs
from nookopoly.bots import Bot, random_bot
from nookopoly.bots.playing import ask, check_bots
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.knowledge import observe
from nookopoly.model._plain import plain
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.rules import apply, new_game
from nookopoly.rules.checks import shown

with needs("gymnasium"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from nookopoly.adapters import _envs
    from nookopoly.adapters.encoding import VERSION, Encoding

__all__ = ["env"]

_ID: Final = f"Nookopoly-v{VERSION}"
_Observation: TypeAlias = NDArray[np.float32]


def env(
    players: SupportsIndex = 4,
    *,
    edition: Edition | None = None,
    offers: bool = False,
    opponents: Bot | Iterable[Bot] = random_bot,
    seat: SupportsIndex | None = None,
    max_illegal: SupportsIndex = 100,
    render_mode: str | None = None,
) -> "_Env":
    """An environment whose step is the learner's action, and then the bots' until its next.

    ``info`` holds the ``action_mask``, and ``illegal_action``: whether the action was masked out,
    and so changed nothing. A bot that fails raises :class:`~nookopoly.bots.BotError`.

    It has ``action_masks()``, the attribute ``encoding`` and, after a reset, ``seat`` and
    ``game_state``, secrets and all.

    :param players: How many play, the learner included.
    :param edition: The standard edition if left out.
    :param offers: Whether the learner may make simple offers. It can always answer a bot's.
    :param opponents: A bot for all the other seats, or one for each, from the learner's left on.
    :param seat: The learner's seat. If left out, each reset draws one.
    :param max_illegal: So many masked-out actions in a row truncate the episode, with no reward.
    :param render_mode: ``"ansi"`` returns the learner's view as text; ``"human"`` prints it.
    :raises SetupError: For a bad argument.
    """
    encoding = Encoding(players, edition=edition, offers=offers)
    others = encoding.players - 1
    bots = check_bots([opponents] * others if callable(opponents) else opponents)
    if len(bots) != others:
        raise SetupError(f"opponents must be one bot or a list of {others}, not of {len(bots)}.")
    fixed, limit = plain(seat), plain(max_illegal)
    if fixed is not None and not (type(fixed) is int and 0 <= fixed <= others):
        raise SetupError(f"seat must be None or from 0 to {others}, not {shown(seat)}.")
    if type(limit) is not int or limit < 1:
        raise SetupError(f"max_illegal must be 1 or more, not {shown(max_illegal)}.")

    made = _Env(encoding, bots, fixed, limit, _envs.checked_render_mode(render_mode))
    arguments = {
        "players": players,
        "edition": edition,
        "offers": offers,
        "opponents": bots,
        "seat": seat,
        "max_illegal": max_illegal,
        "render_mode": render_mode,
    }
    made.spec = replace(gymnasium.spec(_ID), kwargs=arguments)
    return made


class _Env(gymnasium.Env[_Observation, Any]):
    game_state: GameState
    seat: int

    def __init__(
        self,
        encoding: Encoding,
        opponents: tuple[Bot, ...],
        seat: int | None,
        max_illegal: int,
        render_mode: str | None,
    ) -> None:
        self.metadata = {"render_modes": [*_envs.RENDER_MODES], "render_fps": 1}
        self.encoding, self.render_mode = encoding, render_mode
        self.action_space = gymnasium.spaces.Discrete(encoding.num_actions)
        self.observation_space = _envs.observation_box(encoding)
        self._opponents, self._fixed_seat, self._max_illegal = opponents, seat, max_illegal
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Start a game. Its seed, the bots' luck and the seat are all drawn from ``np_random``."""
        super().reset(seed=_envs.checked_seed(seed))
        encoding, rng = self.encoding, self.np_random
        self._seed, self._luck = _envs.draw_seed(rng), Random(_envs.draw_seed(rng))
        drawn = int(rng.integers(encoding.players))
        self.seat = drawn if self._fixed_seat is None else self._fixed_seat
        self._misses = 0
        # The last call asks every seat (E3), so the bots cannot finish a game on their own.
        self._play_on(new_game(encoding.players, seed=self._seed, edition=encoding.edition))
        return self._report()

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Take an action.

        :raises IllegalAction: If it is not in the action space at all.
        :raises BotError: If a bot raises an exception or moves illegally.
        """
        if not self._running:
            raise gymnasium.error.ResetNeeded("No episode is running: call reset() first.")
        move = self.encoding.decode(action, self.seat)
        try:
            after = apply(self.game_state, move)
        except IllegalAction:
            self._misses += 1
            self._running = self._misses < self._max_illegal
        else:
            self._misses = 0
            self._play_on(after)
        observation, info = self._report()
        terminated = _envs.terminated(self.game_state)
        reward = self.encoding.rewards(self.game_state)[self.seat]
        return observation, reward, terminated, not (terminated or self._running), info

    def action_masks(self) -> NDArray[np.int8]:
        """A fresh mask of the learner's legal actions, under the name that sb3-contrib calls."""
        return self.encoding.mask(self._view())

    def render(self) -> Any:
        """The learner's view, as ``render_mode`` says."""
        return _envs.rendered(self._view(), self.render_mode)

    def _view(self) -> View:
        if not hasattr(self, "game_state"):
            raise gymnasium.error.ResetNeeded("There is no game yet: call reset() first.")
        return observe(self.game_state, self.seat)

    def _report(self) -> tuple[_Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        view = self._view()
        info = {"action_mask": self.encoding.mask(view), "illegal_action": self._misses > 0}
        return self.encoding.observation(view), info

    def _play_on(self, game: GameState) -> None:
        """Let the bots move until play waits for the learner. One that fails ends the episode."""
        self.game_state, self._running = game, False
        while (seat := self.game_state.to_act) is not None and seat != self.seat:
            bot = self._opponents[(seat - self.seat - 1) % len(game.players)]
            _, self.game_state, _ = ask(bot, self.game_state, seat, self._luck, self._seed)
        self._running = seat is not None


gymnasium.register(_ID, f"{__name__}:env")
