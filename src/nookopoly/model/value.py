"""What editions, states and views share as Python objects."""

from typing import Any, Self

import attrs


class Value:
    """A deeply immutable attrs class that may keep caches in ``init=False`` fields."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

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
