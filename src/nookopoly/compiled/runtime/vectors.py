"""What LLVM does not find by itself: work on short rows at once, and hints about memory."""

from collections.abc import Callable
from typing import Any, Final

from numba import types

from nookopoly.compiled.runtime.jit import cgutils, extending, ir
from nookopoly.compiled.runtime.limits import RESOURCES

LANES: Final = 8
_I32, _I64, _FLOAT = ir.IntType(32), ir.IntType(64), ir.FloatType()


def _address(builder: Any, row: Any, start: Any, item: Any, count: int) -> Any:
    first = builder.gep(builder.bitcast(row, item.as_pointer()), [start])
    return builder.bitcast(first, ir.VectorType(item, count).as_pointer())


def _load(builder: Any, row: Any, start: Any, bits: int, count: int) -> Any:
    return builder.load(_address(builder, row, start, ir.IntType(bits), count), align=1)


def _repeated(builder: Any, value: Any) -> Any:
    blank = ir.VectorType(value.type, LANES)(None)
    first = builder.insert_element(blank, value, _I32(0))
    return builder.shuffle_vector(first, blank, ir.VectorType(_I32, LANES)(None))


def _bytes_to_cells(convert: Callable[[Any, Any, Any], Any]) -> Callable[..., None]:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        cells, cell, row, start, number = values
        floats = convert(builder, _load(builder, row, start, 8, LANES), number)
        builder.store(floats, _address(builder, cells, cell, _FLOAT, LANES), align=1)
        return context.get_dummy_value()

    def define(_: Any, cells: Any, cell: Any, row: Any, start: Any, number: Any) -> Any:
        return types.none(cells, types.int64, row, types.int64, types.int64), generate

    instruction: Callable[..., None] = extending.intrinsic(define)
    return instruction


def _amounts(builder: Any, counts: Any, scale: Any) -> Any:
    # For numbers so small, single precision gives just what double does, rounded.
    floats = builder.uitofp(counts, ir.VectorType(_FLOAT, LANES))
    return builder.fdiv(
        floats, builder.fadd(floats, _repeated(builder, builder.sitofp(scale, _FLOAT)))
    )


def _flags(builder: Any, items: Any, wanted: Any) -> Any:
    same = builder.icmp_signed(
        "==", items, _repeated(builder, builder.trunc(wanted, ir.IntType(8)))
    )
    return builder.uitofp(same, ir.VectorType(_FLOAT, LANES))


write_amounts = _bytes_to_cells(_amounts)
"""``(cells, cell, counts, start, scale)``: eight bytes, each as ``count / (count + scale)``."""
write_flags = _bytes_to_cells(_flags)
"""``(cells, cell, items, start, wanted)``: eight bytes, each as whether it is the one wanted."""


def _exceeds(_: Any, counts: Any, others: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        rows = [_load(builder, row, _I64(0), 16, RESOURCES) for row in values]
        flags = builder.bitcast(builder.icmp_signed(">", *rows), ir.IntType(RESOURCES))
        return cgutils.is_not_null(builder, flags)

    return types.boolean(counts, others), generate


exceeds: Callable[[object, object], bool] = extending.intrinsic(_exceeds)
"""Whether one row of a ``Short`` for each resource is above another anywhere."""


def _prefetch(_: Any, row: Any, offset: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _I32, _I32, _I32])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [builder.gep(values[0], [values[1]]), _I32(0), _I32(3), _I32(1)])
        return context.get_dummy_value()

    return types.none(row, types.int64), generate


prefetch: Callable[[object, int], None] = extending.intrinsic(_prefetch)
"""Ask for the memory so many bytes into a row or a struct, to use it soon. It reads nothing."""
