"""The network that gives a seat's odds to win after an option. It has two hidden layers."""

from collections.abc import Callable
from typing import Annotated, Any, Final

import numpy as np
from numba import types

from nookopoly.compiled.expert.option_features import OptionFeatures
from nookopoly.compiled.expert.table_features import TableFeatures
from nookopoly.compiled.runtime.jit import cgutils, extending, ir
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Single, Struct, local

WIDTH: Final = 128
"""A power of two. Others are compiled to code that is several times slower."""
TABLE_INPUTS: Final = TableFeatures.dtype.itemsize // 4
OPTION_INPUTS: Final = OptionFeatures.dtype.itemsize // 4
_ZERO: Final[Any] = np.float32(0)


class Layer(Struct):
    units: Annotated[Array[Single], WIDTH]


class Network(Struct):
    """A layer of weights for each input, in the order of the fields of the features."""

    first_bias: Layer
    table: Annotated[Array[Layer], TABLE_INPUTS]
    option: Annotated[Array[Layer], OPTION_INPUTS]
    second_bias: Layer
    second: Annotated[Array[Layer], WIDTH]
    last: Layer


def _weigh(_: Any, sums: Any, start: Any, inputs: Any, weights: Any) -> Any:
    count, single, index = inputs.item.itemsize // 4, ir.FloatType(), ir.IntType(32)
    layer, given, bits = (
        ir.VectorType(single, WIDTH),
        ir.VectorType(single, count),
        ir.IntType(count),
    )

    # Each unit is summed in order and nothing is fused, so every processor gets the same bits.
    # Most inputs are 0, and only the others are visited.
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        def load(address: Any, kind: Any, singles: Any) -> Any:
            first = builder.gep(builder.bitcast(address, single.as_pointer()), [singles])
            return builder.load(builder.bitcast(first, kind.as_pointer()), align=4)

        used = builder.fcmp_ordered("!=", load(values[2], given, index(0)), given(None))
        left = cgutils.alloca_once_value(builder, builder.bitcast(used, bits))
        total = cgutils.alloca_once_value(builder, load(values[1], layer, index(0)))
        with cgutils.for_range(builder, builder.trunc(builder.ctpop(builder.load(left)), index)):
            rest = builder.load(left)
            builder.store(builder.and_(rest, builder.sub(rest, bits(1))), left)
            place = builder.trunc(builder.cttz(rest, cgutils.true_bit), index)
            one = builder.insert_element(layer(None), load(values[2], single, place), index(0))
            each = builder.shuffle_vector(one, layer(None), ir.VectorType(index, WIDTH)(None))
            terms = builder.fmul(each, load(values[3], layer, builder.mul(place, index(WIDTH))))
            builder.store(builder.fadd(builder.load(total), terms), total)
        builder.store(builder.load(total), builder.bitcast(values[0], layer.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.none(sums, start, inputs, weights), generate


weigh: Callable[[Layer, Layer, Struct, Array[Layer]], None] = extending.intrinsic(_weigh)
"""``(sums, start, inputs, weights)``: ``start``, plus each ``Single`` input times its weights."""


@compiled
def log_odds(network: Network, table: Layer, option: OptionFeatures) -> float:
    """``table`` has the first layer's sums for the table, which all options share."""
    first, second, total = local(Layer), local(Layer), 0.0
    weigh(first, table, option, network.option)
    for unit in range(WIDTH):
        first.units[unit] = max(first.units[unit], _ZERO)
    weigh(second, network.second_bias, first, network.second)
    for unit in range(WIDTH):
        second.units[unit] = max(second.units[unit], _ZERO) * network.last.units[unit]
    for unit in range(0, WIDTH, 4):
        parts = second.units
        total += (parts[unit] + parts[unit + 1]) + (parts[unit + 2] + parts[unit + 3])
    return total
