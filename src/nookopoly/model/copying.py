"""Copiers that are generated from a class's fields, as attrs generates its methods.

A frozen class is slow to build, since each field goes through ``object.__setattr__``. A subclass
with the same slots may be written to directly, and then becomes frozen by changing its class.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

_T = TypeVar("_T")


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
