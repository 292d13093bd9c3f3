"""What makes a value immutable, and yet quick to copy with a change.

A frozen class is slow to build, since each field goes through ``object.__setattr__``. A subclass
with the same slots may be written to directly, and then becomes frozen by changing its class. Such
copiers are generated from a class's fields, as attrs generates its methods.
"""

from collections.abc import Callable
from typing import Any, Self, TypeVar

import attrs

_T = TypeVar("_T")


class Immutable:
    """A copy of it is itself."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Value(Immutable):
    """A deeply immutable attrs class that may keep caches in ``init=False`` fields."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle goes through the constructor, so it never carries a cache along.
        cls: Any = type(self)
        given = {a.alias: getattr(self, a.name) for a in attrs.fields(cls) if a.init}
        return rebuild, (cls, given)

    def _repr_svg_(self: Any) -> str:
        from nookopoly.render import to_svg

        return to_svg(self)


def rebuild(cls: type[Value], given: dict[str, Any]) -> Value:
    """Unpickle a value."""
    return cls(**given)


def short_repr(self: Any) -> str:
    """A ``repr`` without the keyword-only fields that are at their default."""
    fields = sorted(attrs.fields(type(self)), key=lambda field: field.kw_only)
    values = ((field, getattr(self, field.name)) for field in fields)
    shown = [f"{f.name}={value!r}" for f, value in values if not f.kw_only or value != f.default]
    return f"{type(self).__name__}({', '.join(shown)})"


def writable(cls: type[_T]) -> type[_T]:
    """Lets a subclass of a frozen class, with no slots of its own, start empty and be filled."""
    for method in ("__init__", "__setattr__", "__delattr__"):
        setattr(cls, method, getattr(object, method))
    return cls


def copier(target: type[_T], shared: type) -> Callable[..., _T]:
    """A function ``(source, **rest)`` that builds a ``target``.

    It copies the fields of ``shared`` from the source. Every other field must be given, default or
    not, so that a new one cannot be overlooked.
    """
    copied = attrs.fields_dict(shared)
    fields = attrs.fields_dict(target)  # type: ignore[arg-type]
    rest = [str(field.alias) for name, field in fields.items() if name not in copied]
    lines = [
        f"new.{name} = {f'source.{name}' if name in copied else field.alias}"
        for name, field in fields.items()
    ]
    blank: type = target
    if target.__setattr__ is not object.__setattr__:
        blank = writable(type(target.__name__, (target,), {"__slots__": ()}))
        lines.append("new.__class__ = Target")
    heading = f"copy_{target.__name__}(source{', *, ' * bool(rest)}{', '.join(rest)})"
    return generate(heading, "new = Blank()", *lines, "return new", Blank=blank, Target=target)


def generate(heading: str, *lines: str, **scope: Any) -> Callable[..., Any]:
    """The function with this name, parameters and body, which sees the names in ``scope``."""
    name = heading.partition("(")[0]
    exec(compile("\n    ".join([f"def {heading}:", *lines]), f"<generated {name}>", "exec"), scope)
    function: Callable[..., Any] = scope[name]
    return function
