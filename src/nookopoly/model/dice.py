"""The two dice."""

from typing import Final

from attrs import field, frozen

from nookopoly.model._plain import plain_int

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

    number: tuple[int, ...]
    cranny: tuple[str, ...]
