"""The game for OpenSpiel. Importing this module registers it as ``"nookopoly"``.

Its parameters are ``players``, ``offers``, ``perfect_recall`` and ``edition``: a file's path, or
``"standard"``.
"""

from collections.abc import Callable
from operator import methodcaller
from typing import Any, Final

from nookopoly import core
from nookopoly.adapters.recall import Past, Step, compact
from nookopoly.arguments import shown
from nookopoly.editions.loading import load_edition
from nookopoly.editions.new_games import new_game
from nookopoly.engine import ONE_GAME
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.extras import needs
from nookopoly.render import to_text
from nookopoly.storage.dicts import write

with needs("openspiel"):
    import numpy as np
    import pyspiel

    from nookopoly.adapters.encoding import Encoding
    from nookopoly.adapters.lengths import max_decisions, max_rolls

__all__: list[str] = []

_DEFAULTS: Final = {"players": 4, "offers": False, "edition": "standard", "perfect_recall": False}
_SEED_BYTES: Final = 16
_FIRST_DICE: Final = 256
"""Chance outcomes below this are bytes of the seed."""
_MAX_MOVES: Final = 2**31 - 1


def _game_type(least: int, most: int, *, recall: bool = False) -> Any:
    return pyspiel.GameType(
        short_name="nookopoly",
        long_name="Nookopoly",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=least,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=not recall,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


def _edition(name: str) -> core.Edition | None:
    if set(name) & set("(),=\n"):
        raise SetupError(
            f"OpenSpiel cannot serialize the path {name!r}: it must not hold any of ( ) , ="
        )
    return None if name == "standard" else load_edition(name)


class _Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types
    def __init__(self, params: dict[str, Any]) -> None:
        edition = _edition(params["edition"])
        encoding = Encoding(params["players"], edition=edition, offers=params["offers"])
        rules, faces = encoding.edition.rules, encoding.edition.dice
        self.encoding, self.engine = encoding, ONE_GAME
        self._recall = params["perfect_recall"]
        self._numbers = [*dict.fromkeys(faces.number)]
        self._crannies = [None, *dict.fromkeys(faces.cranny)]
        self._odds: dict[type, list[tuple[int, float]]] = {}
        length = max_decisions(encoding)
        if length + self.max_chance_nodes_in_history() > _MAX_MOVES:
            raise SetupError(
                "A game of this edition could be longer than OpenSpiel can count. "
                "Lower max_turns or offers_per_turn."
            )
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.num_actions,
            max_chance_outcomes=_FIRST_DICE + len(self._numbers) * len(self._crannies),
            num_players=encoding.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=length,
        )
        kind = _game_type(rules.min_players, rules.max_players, recall=self._recall)
        super().__init__(kind, info, params)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES + max_rolls(self.encoding)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # given no type, C++ passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise SetupError("An observation has no parameters, and one seat's secrets at most.")
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        recall = self._recall and kind.perfect_recall
        if recall and not kind.public_info:
            raise SetupError("An observation with perfect recall includes what is public.")
        return _Observer(self.encoding, public=kind.public_info, private=private, recall=recall)

    def _roll_odds(self, game: core.GameState) -> list[tuple[int, float]]:
        phase = type(game.phase)
        if phase not in self._odds:
            self._odds[phase] = [(self._outcome(d), float(p)) for d, p in core.dice_outcomes(game)]
        return [*self._odds[phase]]

    def _outcome(self, dice: core.Dice) -> int:
        row = self._numbers.index(dice.number)
        return _FIRST_DICE + row * len(self._crannies) + self._crannies.index(dice.cranny)

    def _dice(self, outcome: int) -> core.Dice:
        if not _FIRST_DICE <= outcome < self.max_chance_outcomes():
            raise IllegalAction("impossible_dice", f"Outcome {shown(outcome)} is no roll.")
        row, column = divmod(outcome - _FIRST_DICE, len(self._crannies))
        return core.Dice(self._numbers[row], self._crannies[column])

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)


class _State(pyspiel.State):  # type: ignore[misc]
    """Every attribute is immutable, so OpenSpiel's ``clone``, which deep-copies them, is cheap."""

    _past: Past | None = None
    """Kept only in a game with perfect recall."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.game_state: core.GameState | None = None
        """The library's own state, secrets and all, once the seed has been dealt."""
        self._seed = b""
        self._rolling = False

    def current_player(self) -> int:
        if self.game_state is None or self._rolling:
            return int(pyspiel.PlayerId.CHANCE)
        if self.game_state.to_act is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return self.game_state.to_act

    def is_terminal(self) -> bool:
        return self.game_state is not None and self.game_state.is_over

    def returns(self) -> list[float]:
        encoding = self.get_game().encoding
        return [*encoding.rewards(self.game_state)] if self.game_state else [0.0] * encoding.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.game_state is None:
            return [(byte, 1 / _FIRST_DICE) for byte in range(_FIRST_DICE)]
        return self.get_game()._roll_odds(self.game_state) if self._rolling else []

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game_state
        encoding: Encoding = self.get_game().encoding
        return encoding.legal(core.observe(self.game_state, player))

    def _apply_action(self, index: int) -> None:
        spiel, game = self.get_game(), self.game_state
        if game is None:
            self._deal(index)
        elif game.to_act is None:
            raise IllegalAction("game_over", "The game is over.")
        elif self._rolling:
            self.game_state, events = core.step(
                game, core.Roll(game.to_act), dice=spiel._dice(index)
            )
            self._rolling = False
            self._past = self._past and self._past.then(Step(None, None, events))
        else:
            action = spiel.encoding.decode(index, game.to_act)
            after, events = core.step(game, action)  # of a roll, this only checks that one is due
            self._rolling = type(action) is core.Roll
            self.game_state, events = (game, ()) if self._rolling else (after, events)
            self._past = self._past and self._past.then(Step(game.to_act, index, events))

    def _deal(self, byte: int) -> None:
        if not 0 <= byte < _FIRST_DICE:
            raise IllegalAction("malformed", f"A byte of the seed is 0 to 255, not {byte}.")
        self._seed += bytes([byte])
        if len(self._seed) == _SEED_BYTES:
            encoding, seed = self.get_game().encoding, int.from_bytes(self._seed)
            self.game_state = new_game(encoding.players, seed=seed, edition=encoding.edition)
            if self.get_game()._recall:
                self._past = Past(core.observe(self.game_state, None))  # nobody has a secret yet

    def _action_to_string(self, player: int, index: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return repr(self.get_game().encoding.decode(index, player))
        return f"Seed byte {index}" if index < _FIRST_DICE else repr(self.get_game()._dice(index))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one. Its history is empty."""
        seed = bytes([int(sampler() * 256) % 256 for _ in range(_SEED_BYTES)])
        state = _State(self.get_game())
        if self.game_state is None:
            state._seed = seed[: len(self._seed)]
        else:
            state.game_state = core.sample(
                core.observe(self.game_state, player), seed=int.from_bytes(seed)
            )
            state._rolling = self._rolling
            state._past = self._past and self._past.known_to(player)
        return state

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()  # not by way of serialization

    def __reduce__(self) -> tuple[Any, ...]:
        """On Windows, a state that OpenSpiel itself unpickles loses the moves made on it."""
        return methodcaller("deserialize_state", self.serialize()), (self.get_game(),)

    def __str__(self) -> str:
        if self.game_state is None:
            return f"Dealing the seed: {self._seed.hex()}"
        return to_text(self.game_state) + ("\nThe dice are rolling." if self._rolling else "")


class _Observer:
    """OpenSpiel's ``PyObserver``, which reads only what a seat may know.

    Secrets alone have no tensor, and neither has the past.
    """

    def __init__(self, encoding: Encoding, *, public: bool, private: bool, recall: bool) -> None:
        self._encoding, self._public, self._private = encoding, public, private
        self._recall = recall
        size = encoding.observation_size
        self.tensor = np.zeros(size, np.float32) if public and not recall else None
        self.dict = {} if self.tensor is None else encoding.blocks(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            view = self._view(state, player)
            self.tensor[:] = self._encoding.observation(view) if view else 0

    def string_from(self, state: _State, player: int) -> str:
        view = self._view(state, player)
        if view and self._recall and state._past:
            return state._past.text(view)
        data = write(view) if view else None
        if data and not self._public:
            data = {key: data[key] for key in ("viewer", "me", "offered")}
        return compact(data)

    def _view(self, state: _State, player: int) -> core.View | None:
        game = state.game_state
        return core.observe(game, player if self._private else None) if game else None


pyspiel.register_game(_game_type(2, 4), _Game)
