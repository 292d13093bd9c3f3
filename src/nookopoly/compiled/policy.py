"""Who moves for a seat: a compiled policy, or the caller."""

from collections.abc import Sequence
from typing import Final, TypeAlias

import numpy as np
from attrs import astuple
from numpy.typing import NDArray

from nookopoly.arguments import bad_argument
from nookopoly.compiled.runtime.structs import Struct, allocate, fields
from nookopoly.weights import GREEDY, POLICIES, Weights

Policy: TypeAlias = str | Weights
"""One of ``POLICIES``, or the greedy one with other weights."""

CALLER: Final = -1
"""In place of a policy's place in a list: the caller moves for this seat."""
CHOOSER: Final = -2
"""The same, but only where the seat has a choice."""


class FlatPolicy(Struct, Weights):
    is_greedy: bool


def policy_of(given: Policy) -> Weights | None:
    """The weights of a greedy policy, or ``None`` for the random one."""
    if isinstance(given, Weights):
        return given
    if not isinstance(given, str) or given not in POLICIES:
        raise bad_argument("The policy", '"random" or "greedy"', given)
    return GREEDY if given == "greedy" else None


def flat_policies(policies: Sequence[Policy]) -> NDArray[np.uint8]:
    memory = allocate(FlatPolicy, len(policies))
    for place, weights in enumerate(map(policy_of, policies)):
        fields(FlatPolicy, memory)[place] = (*astuple(weights or GREEDY), weights is not None)
    return memory
