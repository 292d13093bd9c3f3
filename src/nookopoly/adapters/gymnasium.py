"""The game as a Gymnasium environment: one seat against bots.

Importing this module also registers it for ``gymnasium.make`` as ``"Nookopoly-v1"``. Under
``"NookopolyVector-v1"``, ``gymnasium.make_vec`` gives that of :mod:`nookopoly.adapters.vector`.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Final, SupportsIndex, TypeAlias

from nookopoly.arguments import whole_number
from nookopoly.bots import Bot, random_bot
from nookopoly.bots.names import built_in_name, check_bots
from nookopoly.bots.playing import ask
from nookopoly.core import Edition, GameState, View, apply, observe, scores
from nookopoly.editions.loading import GivenEdition, edition_of, edition_to_dict
from nookopoly.editions.new_games import new_game
from nookopoly.engine import ONE_GAME
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.extras import needs

with needs("gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.vector import AutoresetMode
    from numpy.typing import NDArray

    from nookopoly.adapters import environments
    from nookopoly.encoding.encoding import VERSION, Encoding, checked_flag

__all__ = ["env"]

_ID: Final = f"Nookopoly-v{VERSION}"
VECTOR_ID: Final = f"NookopolyVector-v{VERSION}"
_Observation: TypeAlias = NDArray[np.float32]


def env(
    players: SupportsIndex = 4,
    *,
    edition: GivenEdition = None,
    offers: bool = False,
    opponents: Bot | str | Iterable[Bot | str] = random_bot,
    seat: SupportsIndex | None = None,
    max_illegal: SupportsIndex = 100,
    skip_forced: bool = False,
    render_mode: str | None = None,
) -> _Env:
    """An environment whose step is the learner's action, and then the bots' until its next.

    ``info`` holds the ``action_mask``; ``illegal_action``, whether the action was masked out and so
    changed nothing; the ``scores`` by seat, which at the end are final; and the learner's ``seat``.
    A bot that fails raises :class:`~nookopoly.bots.BotError`.

    It has ``action_masks()``, the attribute ``encoding`` and, after a reset, ``seat`` and
    ``game_state``, secrets and all.

    :param players: How many play, the learner included.
    :param edition: As for :func:`~nookopoly.new_game`.
    :param offers: Whether the learner may make simple offers. It can always answer a bot's.
    :param opponents: A bot for all the other seats, or one for each, from the learner's left on.
        A built-in bot may be given by its name.
    :param seat: The learner's seat. If left out, each reset draws one.
    :param max_illegal: So many masked-out actions in a row truncate the episode, with no reward.
    :param skip_forced: Whether to play on while the learner has only one legal action.
    :param render_mode: ``"ansi"`` returns the learner's view as text, ``"human"`` prints it, and
        ``"rgb_array"`` returns its picture.
    :raises SetupError: For a bad argument.
    """
    arguments = dict(locals())
    encoding = Encoding(players, edition=edition, offers=offers)
    bots = check_bots(environments.opponents(opponents, encoding))
    made = _Env(
        encoding,
        bots,
        environments.checked_seat(seat, encoding),
        whole_number("max_illegal", max_illegal, 1),
        checked_flag("skip_forced", skip_forced),
        environments.checked_mode(render_mode),
    )
    made.spec = replace(gymnasium.spec(_ID), kwargs=arguments | {"opponents": bots})
    return made


def _as_data(argument: object) -> object:
    """An argument of ``env`` in a form that JSON can hold. Only a bot of one's own has none."""
    if isinstance(argument, Edition | os.PathLike):
        return edition_to_dict(edition_of(argument))
    if isinstance(argument, list | tuple):
        return [_as_data(item) for item in argument]
    if isinstance(argument, AutoresetMode):
        return argument.value
    if isinstance(argument, np.generic):
        return argument.item()
    return built_in_name(argument) or argument


class Specified:
    """An environment whose ``spec`` can go to JSON."""

    _spec: EnvSpec | None = None

    @property
    def spec(self) -> EnvSpec | None:
        """How to make this environment again. ``gymnasium.make`` and ``make_vec`` set it too."""
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = spec and replace(
            spec, kwargs={name: _as_data(value) for name, value in spec.kwargs.items()}
        )


class _Env(Specified, gymnasium.Env[_Observation, Any]):
    game_state: GameState
    seat: int

    def __init__(
        self,
        encoding: Encoding,
        opponents: tuple[Bot, ...],
        seat: int | None,
        max_illegal: int,
        skip_forced: bool,
        render_mode: str | None,
    ) -> None:
        self.metadata = environments.metadata(render_mode)
        self.encoding, self.render_mode, self.engine = encoding, render_mode, ONE_GAME
        self.action_space = gymnasium.spaces.Discrete(encoding.num_actions)
        self.observation_space = environments.observation_box(encoding)
        self._opponents, self._fixed_seat, self._max_illegal = opponents, seat, max_illegal
        self._skip_forced, self._running = skip_forced, False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Start a game. Its seed, the bots' luck and the seat are all drawn from ``np_random``.

        :param options: ``{"state": game}`` plays on from that state instead. Unless the learner's
            seat is fixed, it is the one that play waits for.
        """
        encoding, state = self.encoding, environments.state_option(options)
        start = None if state is None else environments.checked_start(state, encoding)
        super().reset(seed=environments.checked_seed(seed))
        rng = self.np_random
        self._seed, self._luck = environments.draw_seed(rng), Random(environments.draw_seed(rng))
        seat = int(rng.integers(encoding.players))
        if start is None:
            start = new_game(encoding.players, seed=self._seed, edition=encoding.edition)
        else:
            seat = start.to_act or 0
        self.seat = seat if self._fixed_seat is None else self._fixed_seat
        self._misses = 0
        self._play_on(start)
        if not self._running:  # Never in a new game, since the last call asks every seat (E3).
            raise SetupError(f"From that state the game ends before seat {self.seat} has a move.")
        first = self.game_state
        self._play_forced()
        if not self._running:  # An episode needs a step, even where nothing is left to choose.
            self._play_on(first)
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
            self._play_forced()
        observation, info = self._report()
        terminated = environments.terminated(self.game_state)
        reward = self.encoding.rewards(self.game_state)[self.seat]
        return observation, reward, terminated, not (terminated or self._running), info

    def action_masks(self) -> NDArray[np.int8]:
        """A fresh mask of the learner's legal actions, under the name that sb3-contrib calls."""
        return self.encoding.mask(self._view())

    def render(self) -> Any:
        """The learner's view, as ``render_mode`` says."""
        return environments.rendered(self._view(), self.render_mode)

    def _view(self) -> View:
        if not hasattr(self, "game_state"):
            raise gymnasium.error.ResetNeeded("There is no game yet: call reset() first.")
        return observe(self.game_state, self.seat)

    def _report(self) -> tuple[_Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        view = self._view()
        info = {
            "action_mask": self.encoding.mask(view),
            "illegal_action": self._misses > 0,
            "scores": np.array(scores(view)),
            "seat": self.seat,
        }
        return self.encoding.observation(view), info

    def _play_on(self, game: GameState) -> None:
        """Let the bots move until play waits for the learner. One that fails ends the episode."""
        self.game_state, self._running = game, False
        while (seat := self.game_state.to_act) is not None and seat != self.seat:
            bot = self._opponents[(seat - self.seat - 1) % len(game.players)]
            game = self.game_state
            view = observe(game, seat)
            _, self.game_state = ask(bot, view, self._luck, self._seed, partial(apply, game))
        self._running = seat is not None

    def _play_forced(self) -> None:
        while self._skip_forced and (
            action := environments.forced_action(self.encoding, self.game_state)
        ):
            self._play_on(apply(self.game_state, action))


# gymnasium.make reads this, to offer modes such as "rgb_array_list".
env.metadata = environments.metadata("rgb_array")  # type: ignore[attr-defined]
gymnasium.register(_ID, f"{__name__}:env")
gymnasium.register(VECTOR_ID, f"{__name__}:env", vector_entry_point="nookopoly.adapters.vector:env")
