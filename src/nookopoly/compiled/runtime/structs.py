"""Structs: flat memory with named fields, which NumPy and compiled code both see.

Numba's own records would do, but make a whole array of each row that is touched, which is slow to
compile. Here a struct or a row is one pointer, and any integer in it is read as 64 bits. An index
into a NumPy array is always checked, and with ``NUMBA_BOUNDSCHECK=1`` so is one into a field.
"""

import operator
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Final,
    Protocol,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np
from numba import types
from numba.core.typing.templates import AttributeTemplate
from numpy.typing import NDArray

from nookopoly.compiled.runtime.jit import cgutils, extending, ir, numba

T = TypeVar("T")
S = TypeVar("S", bound="Struct")

LINE: Final = 64
"""The bytes that a processor fetches together. A large struct starts and ends with a line."""

Byte: TypeAlias = Annotated[int, "u1"]
Tiny: TypeAlias = Annotated[int, "i1"]
Short: TypeAlias = Annotated[int, "i2"]
Long: TypeAlias = Annotated[int, "i4"]
Single: TypeAlias = Annotated[float, "f4"]


class Array(Protocol[T]):
    """Items side by side. As a field, it is ``Annotated[Row[item], length]``."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...


class _Layout(type):
    dtype: np.dtype[np.void]

    def __init__(cls, *arguments: Any) -> None:
        fields = [
            (name, _dtype(hint)) for name, hint in get_type_hints(cls, include_extras=True).items()
        ]
        cls.dtype = np.dtype(fields, align=True)
        if cls.dtype.itemsize > 8 * LINE and (gap := -cls.dtype.itemsize % LINE):
            cls.dtype = np.dtype([*fields, ("padding", "u1", gap)], align=True)


def _dtype(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is not Annotated:
        return np.dtype({int: "i8", float: "f8", bool: "?"}.get(hint) or hint.dtype)
    inner, detail = get_args(hint)
    return np.dtype(detail if inner in (int, float) else (_dtype(get_args(inner)[0]), (detail,)))


class Struct(metaclass=_Layout):
    """A subclass's annotations, and its bases', are its fields. It has no instances."""


def allocate(struct: type[Struct], count: int) -> NDArray[np.uint8]:
    """Zeroed structs, as a row of bytes each: NumPy copies those faster than fields."""
    size = struct.dtype.itemsize
    memory = np.zeros(count * size + LINE, np.uint8)
    return memory[-memory.ctypes.data % LINE :][: count * size].reshape(count, size)


def fields(struct: type[Struct], memory: NDArray[np.uint8]) -> NDArray[Any]:
    """The same memory as a structured array."""
    return memory.view(struct.dtype)[:, 0]


class _Pointer(types.Type):
    """To a struct, or to a row's first item. A row's ``length`` is known only when checking."""

    def __init__(self, dtype: np.dtype[Any], length: int | None = None) -> None:
        self.item, self.length = dtype, length if numba.config.BOUNDSCHECK else None
        label = f"{dtype.names[0]}{dtype.itemsize}" if dtype.names else dtype.name
        super().__init__(f"{label}_{self.length}")

    @property
    def key(self) -> object:
        return self.item, self.length


extending.register_model(_Pointer)(extending.models.OpaqueModel)
extending.typeof_impl.register(_Layout)(lambda struct, _: types.TypeRef(_Pointer(struct.dtype)))


def _type_of(dtype: np.dtype[Any]) -> Any:
    if dtype.subdtype:
        return _Pointer(dtype.base, dtype.shape[0])
    if dtype.names:
        return _Pointer(dtype)
    if dtype.kind == "f":
        return numba.from_dtype(dtype)
    return types.boolean if dtype.kind == "b" else types.int64


def _load(context: Any, builder: Any, dtype: np.dtype[Any], address: Any) -> Any:
    if dtype.kind == "V":
        return address
    stored = numba.from_dtype(dtype)
    address = builder.bitcast(address, context.get_data_type(stored).as_pointer())
    return context.cast(
        builder, context.unpack_value(builder, stored, address), stored, _type_of(dtype)
    )


def _store(context: Any, builder: Any, dtype: np.dtype[Any], address: Any, *given: Any) -> None:
    stored = numba.from_dtype(dtype)
    address = builder.bitcast(address, context.get_data_type(stored).as_pointer())
    context.pack_value(builder, stored, context.cast(builder, *given, stored), address)


def _field(builder: Any, struct: Any, start: Any, name: str) -> tuple[np.dtype[Any], Any]:
    dtype, offset = struct.item.fields[name]
    return dtype, builder.gep(start, [cgutils.intp_t(offset)], inbounds=True)


def _item(
    context: Any, builder: Any, row: Any, start: Any, index: Any
) -> tuple[np.dtype[Any], Any]:
    if row.length is not None:
        _check(context, builder, index, index.type(row.length))
    offset = builder.mul(index, index.type(row.item.itemsize), flags=["nsw"])
    return row.item, builder.gep(start, [offset], inbounds=True)


def _check(context: Any, builder: Any, index: Any, length: Any) -> None:
    with builder.if_then(builder.icmp_unsigned(">=", index, length), likely=False):
        context.call_conv.return_user_exc(builder, IndexError, ("out of bounds",))


@extending.infer_getattr
class _Fields(AttributeTemplate):
    key = _Pointer

    def generic_resolve(self, struct: Any, name: str) -> Any:  # type: ignore[override]
        return _type_of(struct.item[name]) if name in (struct.item.names or ()) else None


def _get_field(context: Any, builder: Any, struct: Any, start: Any, name: str) -> Any:
    return _load(context, builder, *_field(builder, struct, start, name))


def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    place = _field(builder, signature.args[0], values[0], name)
    _store(context, builder, *place, values[1], signature.args[1])


def _type_get_item(_: Any) -> Any:
    return lambda row, index: (
        _type_of(row.item)(row, types.int64) if isinstance(row, _Pointer) else None
    )


def _type_set_item(_: Any) -> Any:
    return lambda row, index, value: (
        types.none(row, types.int64, _type_of(row.item)) if isinstance(row, _Pointer) else None
    )


def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _load(context, builder, *_item(context, builder, signature.args[0], *values))


def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    place = _item(context, builder, signature.args[0], *values[:2])
    _store(context, builder, *place, values[2], signature.args[2])
    return context.get_dummy_value()


extending.lower_getattr_generic(_Pointer)(_get_field)
extending.lower_setattr_generic(_Pointer)(_set_field)
extending.type_callable(operator.getitem)(_type_get_item)
extending.type_callable(operator.setitem)(_type_set_item)
extending.lower_builtin(operator.getitem, _Pointer, types.int64)(_get_item)
extending.lower_builtin(operator.setitem, _Pointer, types.int64, types.Any)(_set_item)


def _row_address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    array = context.make_array(kind)(context, builder, array)
    _check(context, builder, index, builder.extract_value(array.shape, 0))
    offset = builder.mul(index, builder.extract_value(array.strides, 0))
    return builder.gep(builder.bitcast(array.data, cgutils.voidptr_t), [offset])


if TYPE_CHECKING:

    def at(struct: type[S], memory: NDArray[np.uint8], index: int) -> S: ...
    def row(array: NDArray[Any], index: int) -> Array[Any]: ...
    def local(struct: type[S]) -> S: ...
    def clear(items: object, count: int) -> None: ...

else:

    @extending.intrinsic
    def at(_, struct, memory, index):
        """One of the structs from :func:`allocate`."""

        def generate(context, builder, signature, values):
            return _row_address(context, builder, memory, *values[1:])

        return struct.instance_type(struct, memory, types.int64), generate

    @extending.intrinsic
    def row(_, array, index):
        """A row of an array of two dimensions."""

        def generate(context, builder, signature, values):
            return _row_address(context, builder, array, *values)

        return _Pointer(np.dtype(array.dtype.name))(array, types.int64), generate

    @extending.intrinsic
    def local(_, struct):
        """A struct that lasts until the calling function returns. It is not zeroed."""

        def generate(context, builder, signature, values):
            words = ir.ArrayType(ir.IntType(64), struct.instance_type.item.itemsize // 8 + 1)
            with builder.goto_entry_block():
                return builder.bitcast(builder.alloca(words), cgutils.voidptr_t)

        return struct.instance_type(struct), generate

    @extending.intrinsic
    def clear(_, items, count):
        """Zero the first items of a row, or with a count of 1 a struct."""

        def generate(context, builder, signature, values):
            size = builder.mul(values[1], values[1].type(items.item.itemsize))
            cgutils.memset(builder, values[0], size, 0)
            return context.get_dummy_value()

        return types.none(items, types.int64), generate
