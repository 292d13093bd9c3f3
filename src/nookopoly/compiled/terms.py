"""What games in a batch are told, and what they tell. It is the same on either engine."""

from collections.abc import Sequence
from typing import Any, Final, TypeAlias

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from nookopoly.arguments import bad_argument
from nookopoly.errors import SetupError
from nookopoly.weights import POLICIES

Numbers: TypeAlias = NDArray[np.int64]
"""Always name the type when making one: on Windows, NumPy 1 would take 32 bits."""

NOBODY: Final = -1
CALLER: Final = -1
"""In place of a policy's place in a list: the caller moves for this seat."""
CHOOSER: Final = -2
"""The same, but only where the seat has a choice."""
# Which of the caller's moves are made for them, if they have no other.
SKIP_NONE, SKIP_IN_TURNS, SKIP_ALL = range(3)


class Movers:
    """Who moves in each seat of each game: a policy's place, ``CALLER`` or ``CHOOSER``."""

    def __init__(self, places: Any, policies: Sequence[str] = ()) -> None:
        for given in policies:
            if not (isinstance(given, str) and given in POLICIES):
                raise bad_argument("The policy", '"random", "greedy" or "patient"', given)
        self.places: Numbers = np.array(places, np.int64, order="C")
        self.policies = tuple(policies)
        if ((self.places < CHOOSER) | (self.places >= len(policies))).any():
            raise SetupError("A seat has a policy that is not in the list.")


@frozen(eq=False)
class Outcome:
    """How games stand, or ended. Each array has a row for each game."""

    scores: Numbers
    """By game and seat."""
    rewards: NDArray[np.float64]
    """By game and seat, as :meth:`Encoding.rewards` gives them."""
    truncated: NDArray[np.bool_]
    """Whether the turn limit cut the game short."""
    turns: Numbers
    plies: Numbers
    """The actions since the game began."""
