"""What a processor does to 64 bits in one instruction, and Python has no operator for."""

from collections.abc import Callable
from typing import Any

from numba import types

from nookopoly.compiled.runtime.jit import cgutils, extending


def _lowest(_: Any, word: Any) -> Any:
    signature = types.int64(types.int64)
    return signature, lambda _, builder, __, values: builder.cttz(*values, cgutils.true_bit)


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int, int], int]:
    def define(_: Any, word: Any, other: Any) -> Any:
        signature = types.int64(types.int64, types.int64)
        return signature, lambda _, builder, __, values: emit(builder, *values)

    instruction: Callable[[int, int], int] = extending.intrinsic(define)
    return instruction


def _rotate(builder: Any, word: Any, by: Any) -> Any:
    return builder.or_(builder.shl(word, by), builder.lshr(word, builder.sub(by.type(64), by)))


lowest: Callable[[int], int] = extending.intrinsic(_lowest)
"""The place of the lowest bit that is set, in a word that has one."""
rotate = _binary(_rotate)
"""To the left, by 1 to 63 places."""
# These two wrap round. With + and *, the compiler may assume that nothing overflows.
plus = _binary(lambda builder, word, other: builder.add(word, other))
times = _binary(lambda builder, word, other: builder.mul(word, other))
# These three take a word as unsigned.
shift = _binary(lambda builder, word, by: builder.lshr(word, by))
quotient = _binary(lambda builder, word, by: builder.udiv(word, by))
remainder = _binary(lambda builder, word, by: builder.urem(word, by))


def signed(word: int) -> int:
    """A constant of 64 bits, as compiled code holds it."""
    return word - (word >> 63 << 64)
