"""The game as numbers: a fixed action space with a mask, an observation and a reward."""

from collections.abc import Callable
from random import Random
from typing import Any, Final, SupportsIndex, TypeAlias

from nookopoly.arguments import bad_argument, shown, unexpected, whole_number
from nookopoly.core import Action, Edition, GameState, View
from nookopoly.core.model.public import check_seat
from nookopoly.core.model.refusals import malformed
from nookopoly.core.rules.scoring import win_shares
from nookopoly.editions.loading import GivenEdition
from nookopoly.editions.new_games import new_game
from nookopoly.encoding.actions import ActionTable
from nookopoly.errors import ErrorCode, IllegalAction, SetupError
from nookopoly.extras import needs

with needs("gymnasium"):
    import numpy as np
    from numpy.typing import NDArray

    from nookopoly.encoding.observations import ObservationTable

VERSION: Final = 1
"""The version of the encoding. Within one, no index or number changes its meaning."""

_MAX_ACTIONS: Final = 1_000_000

ArrayPolicy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.int8]], Any]


def checked_flag(name: str, flag: object) -> bool:
    if isinstance(flag, bool | np.bool_):
        return bool(flag)
    raise bad_argument(name, "True or False", flag)


class Encoding:
    """How the games of one edition and player count look to a learner, from any seat alike.

    :param players: How many play.
    :param edition: As for :func:`~nookopoly.new_game`.
    :param offers: Whether the action space has the simple offers.
    :raises SetupError: For a bad argument, or if that would be more than a million actions.
    """

    edition: Edition
    players: int
    offers: bool
    num_actions: int
    """The size of the action space, and the length of a mask."""
    observation_size: int
    """The length of an observation."""

    def __init__(
        self, players: SupportsIndex = 4, *, edition: GivenEdition = None, offers: bool = False
    ) -> None:
        self.players = whole_number("players", players, what="a count")
        self._table = new_game(self.players, seed=0, edition=edition)
        self.edition, self.offers = self._table.edition, checked_flag("offers", offers)
        self._actions = ActionTable(self.edition, self.players, self.offers)
        self.num_actions = self._actions.size
        if self.num_actions > _MAX_ACTIONS:
            raise SetupError(
                f"With offers this edition has {self.num_actions:,} actions, and the limit is "
                f"{_MAX_ACTIONS:,}. Turn offers off, or use fewer or lower token values."
            )
        self._observations = ObservationTable(self.edition, self.players)
        self.observation_size = self._observations.size

    def __repr__(self) -> str:
        return (
            f"<Encoding v{VERSION}: {self.players} players, {self.num_actions} actions, "
            f"{self.observation_size} numbers observed>"
        )

    def encode(self, action: Action) -> int:
        """The index of an action.

        :raises IllegalAction: If it has none, as an offer of a bundle has not.
        """
        try:
            index = self._actions.index(action)
        except TypeError:  # unhashable, so no action of any edition
            index = None
        if index is None:
            raise IllegalAction("not_an_action", f"The action space lacks {shown(action)}.")
        return index

    def decode(self, index: SupportsIndex, player: SupportsIndex) -> Action:
        """The action, legal now or not, that an index stands for in that seat.

        :param index: An integer of Python or NumPy, or an integer array of no dimensions.
        :raises IllegalAction: If the index is not in the action space, or there is no such seat.
        """
        given = index[()] if isinstance(index, np.ndarray) and not index.ndim else index
        number = whole_number("action", given, 0, self.num_actions - 1, malformed, "an integer")
        return self._actions.action(number, check_seat(self._table, player))

    def legal(self, view: View) -> list[int]:
        """The indexes of the viewer's legal actions, in rising order."""
        self._check(view)
        return self._actions.legal(view)

    def mask(self, view: View) -> NDArray[np.int8]:
        """A fresh array that is 1 exactly at the viewer's legal actions."""
        mask = np.zeros(self.num_actions, np.int8)
        mask[self.legal(view)] = 1
        return mask

    def observation(self, view: View) -> NDArray[np.float32]:
        """A fresh array of numbers from 0 to 1. A spectator sees seat 0's side, but no secrets."""
        self._check(view)
        return self._observations.encode(view)

    def blocks(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The named parts of an observation, in order. They share its memory."""
        if not isinstance(observation, np.ndarray) or observation.shape != (self.observation_size,):
            raise SetupError(f"An observation is an array of shape ({self.observation_size},).")
        table = self._observations
        parts = np.split(observation, [*table.starts.values()][1:])
        return {
            name: part.reshape(shape)
            for (name, shape), part in zip(table.shapes.items(), parts, strict=True)
        }

    def rewards(self, game: GameState | View) -> tuple[float, ...]:
        """Each seat's share of the win: all 0 until the end, and then 1 in all."""
        return win_shares(game)

    def bot(self, policy: ArrayPolicy) -> Callable[[View, Random], Action]:
        """A bot that plays the index that ``policy(observation, mask)`` returns.

        The policy is asked only where there is a choice. The bot can be pickled if it can.
        """
        if not callable(policy):
            raise unexpected("a callable (observation, mask) -> index", policy)
        return _PolicyBot(self, policy)

    def _check(self, view: View) -> None:
        if not isinstance(view, View):
            raise unexpected("a View, as from observe()", view)
        if len(view.players) != self.players:
            raise SetupError(
                f"This encoding is for {self.players} players, but the game has "
                f"{len(view.players)}."
            )
        if (
            view.edition is not self.edition
            and view.edition.fingerprint != self.edition.fingerprint
        ):
            raise SetupError("This encoding is for another edition than the game's.")


class _PolicyBot:
    def __init__(self, encoding: Encoding, policy: ArrayPolicy) -> None:
        self._encoding, self._policy = encoding, policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, view: View, rng: Random) -> Action:
        encoding = self._encoding
        mask = encoding.mask(view)
        if view.viewer is None or not mask.any():
            code: ErrorCode = "game_over" if view.is_over else "not_your_turn"
            raise IllegalAction(code, "A bot needs the view of a seat that has a move.")
        index = self._policy(encoding.observation(view), mask) if mask.sum() > 1 else mask.argmax()
        if hasattr(index, "__array__"):  # such as a tensor
            index = np.asarray(index)
        return encoding.decode(index, view.viewer)
