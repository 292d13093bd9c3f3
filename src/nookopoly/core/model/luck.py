"""Dice and draws, which a caller may force, as from a real table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, Self, TypeAlias, cast, final

from attrs import define, field, frozen

from nookopoly.arguments import plain_int
from nookopoly.core.model.cards import Entry, id_of
from nookopoly.core.model.limits import AT_LEAST_ONE, MAX_AMOUNT, Name, Range
from nookopoly.core.model.refusals import malformed
from nookopoly.core.model.tokens import Token, is_token, plain_token

WILD: Final = "wild"
"""The face of the Nook's Cranny die that lets the player pick a resource."""
if TYPE_CHECKING:
    from fractions import Fraction

Source: TypeAlias = Literal["pile", "chance_deck", "miles_deck", "decoration_deck"]
Draws: TypeAlias = Iterable[Token | str | Entry]
"""What a step's draws turn up, in their order: tokens, and cards or their ids."""
NO_DRAWS: Final[Draws] = ()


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


@final
@frozen
class Draw:
    """A draw that is yet to be named."""

    source: Source
    player: int | None
    """Who draws, or ``None`` if the shop is refilled."""
    outcomes: "tuple[tuple[Token | str, Fraction], ...]"
    """Each distinct token or id that lies there, sorted, with its odds as if shuffled."""


@define
class Forced:
    """What was given for one step."""

    dice: Dice | None
    named: list[Token | str]
    """The draws not yet made, last first."""
    unnamed: tuple[Source, int | None, list[Any]] | None = None
    """The first draw that was left to chance: from where, for whom, and what lay there."""

    @classmethod
    def of(cls, dice: Dice | None, draws: Draws) -> Self:
        return cls(dice, [*reversed(plain_draws(draws))])


def plain_draws(draws: Draws) -> tuple[Token | str, ...]:
    """The draws as plain values."""
    if draws is NO_DRAWS:
        return ()
    if isinstance(draws, Iterable) and not isinstance(draws, str | Token | set | frozenset):
        items: tuple[Any, ...] = tuple(
            [plain_token(cast("Any", id_of(item))) for item in cast("Any", draws)]
        )
        if all(type(item) is str or is_token(item) for item in items):
            return items
    raise malformed("draws", "a list of tokens, and cards or their ids", draws)
