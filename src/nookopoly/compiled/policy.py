"""Policies as flat memory."""

from functools import lru_cache

import numpy as np
from attrs import astuple
from numpy.typing import NDArray

from nookopoly.compiled.runtime.structs import Struct, allocate, fields
from nookopoly.weights import Weights


class FlatPolicy(Struct, Weights):
    is_greedy: bool


@lru_cache
def flat_policies(policies: tuple[str, ...]) -> NDArray[np.uint8]:
    memory = allocate(FlatPolicy, len(policies))
    for place, policy in enumerate(policies):
        weights = Weights(patient=policy == "patient")
        fields(FlatPolicy, memory)[place] = (*astuple(weights), policy != "random")
    return memory
