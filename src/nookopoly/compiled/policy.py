"""Who moves for a seat: a compiled policy, and the numbers that steer the greedy one."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from attrs import astuple, field, frozen
from numpy.typing import NDArray

from nookopoly.arguments import shown
from nookopoly.compiled.structs import Struct, allocate, fields
from nookopoly.errors import SetupError

CALLER: Final = -1
"""In place of a policy's place in a list: the caller moves for this seat."""
CHOOSER: Final = -2
"""The same, but only where the seat has a choice."""


def _check_name(_: object, __: object, name: str) -> None:
    if not isinstance(name, str) or name not in ("random", "greedy"):
        raise SetupError(f'The policy must be "random" or "greedy", not {shown(name)}.')


@frozen
class Policy:
    """A policy. The weights start as the constants of ``greedy_bot``, where they are explained."""

    name: str = field(validator=_check_name)
    least_miles: float = 0
    """Never buy a decoration that brings less."""
    haste: float = 0.7
    sold: float = 0.6
    tokens_a_visit: float = 1.7
    shop_share: float = 0.5
    bell: float = 0.2
    card: float = 0.8
    hope: float = 0.7
    par: float = 0.78
    catch_up: float = 0.09
    saved: float = 0.3
    last_pick: float = 1.3
    jail_loss: float = 2
    concessions: float = 2
    """How many it makes as a game drags on: to buy below par, then to end it unsure of a win."""
    last_lap: float = 1
    """The laps before the turn limit from which a visit to the shop is taken for the last."""


class Weights(Struct):
    """A :class:`Policy` as flat memory."""

    is_greedy: bool
    least_miles: float
    haste: float
    sold: float
    tokens_a_visit: float
    shop_share: float
    bell: float
    card: float
    hope: float
    par: float
    catch_up: float
    saved: float
    last_pick: float
    jail_loss: float
    concessions: float
    last_lap: float


def policy_of(given: "Policy | str") -> Policy:
    return given if isinstance(given, Policy) else Policy(given)


def weights_of(policies: Sequence[Policy]) -> NDArray[np.uint8]:
    memory = allocate(Weights, len(policies))
    for place, policy in enumerate(policies):
        fields(Weights, memory)[place] = (policy.name == "greedy", *astuple(policy)[1:])
    return memory
