"""What the fields of an edition's values may hold, and how they are shown."""

from typing import Annotated, Any, Final, Literal, NamedTuple, TypeAlias

import attrs

from nookopoly.model.limits import MAX_AMOUNT, MAX_ENTRIES, MAX_PLAYERS


class Range(NamedTuple):
    """The least and the most of a number, or of a list's or a text's length."""

    low: int
    high: int


class Name(NamedTuple):
    """Marks text that may not be blank, and may have to be one of the edition's own names."""

    of: Literal["resource", "face", "space", "island", "color"] | None = None


Amount: TypeAlias = Annotated[int, Range(0, MAX_AMOUNT)]
Seats: TypeAlias = Annotated[int, Range(1, MAX_PLAYERS)]
ANY_NUMBER: Final = Range(0, MAX_ENTRIES)
AT_LEAST_ONE: Final = Range(1, MAX_ENTRIES)


def short_repr(self: Any) -> str:
    """A ``repr`` without the keyword-only fields that are at their default."""
    fields = sorted(attrs.fields(type(self)), key=lambda field: field.kw_only)
    values = ((field, getattr(self, field.name)) for field in fields)
    shown = [f"{f.name}={value!r}" for f, value in values if not f.kw_only or value != f.default]
    return f"{type(self).__name__}({', '.join(shown)})"
