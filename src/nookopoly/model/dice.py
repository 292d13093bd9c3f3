"""The two dice."""

from typing import Annotated, Final

from attrs import field, frozen

from nookopoly.arguments import plain_int
from nookopoly.model.fields import AT_LEAST_ONE, Name, Range
from nookopoly.model.limits import MAX_AMOUNT

WILD: Final = "wild"
"""The face of the Nook's Cranny die that lets the player pick a resource."""


@frozen
class Dice:
    """The outcome of a roll. ``cranny`` is a resource or ``"wild"``, and ``None`` in jail."""

    number: int = field(converter=plain_int)
    cranny: str | None = None


@frozen
class DiceFaces:
    """The faces of the number die and of the Nook's Cranny die."""

    number: Annotated[tuple[Annotated[int, Range(1, MAX_AMOUNT)], ...], AT_LEAST_ONE]
    cranny: Annotated[tuple[Annotated[str, Name("face")], ...], AT_LEAST_ONE]
