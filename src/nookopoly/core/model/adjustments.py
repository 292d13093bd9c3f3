"""What a host may change in a game besides the players' actions, and the counters that it keeps."""

from collections.abc import Iterator, Mapping
from typing import Final, final

from attrs import field, frozen

from nookopoly.arguments import plain
from nookopoly.core.model.tokens import TokenKind, listed_kinds
from nookopoly.core.model.value import short_repr


@final
@frozen(eq=False, repr=False)
class Counters(Mapping[str, int]):
    """Whole numbers by name: read-only, hashable, and equal to a dict of the same."""

    _numbers: dict[str, int]

    def __getitem__(self, name: str) -> int:
        return self._numbers[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def __hash__(self) -> int:
        return hash(tuple(self._numbers.items()))

    def __repr__(self) -> str:
        return repr(self._numbers)


NO_COUNTERS: Final = Counters({})


def counters_of(numbers: Mapping[str, int]) -> Mapping[str, int]:
    """Sorted by name, without those at 0. What is no mapping is passed on, to be refused."""
    if not isinstance(numbers, Mapping):
        return numbers
    pairs = [(plain(name), plain(numbers[name])) for name in sorted(numbers, key=str)]
    return Counters({name: number for name, number in pairs if type(number) is not int or number})


def added(counters: Mapping[str, int], changes: Mapping[str, int]) -> Mapping[str, int]:
    sums = {name: counters.get(name, 0) + change for name, change in changes.items()}
    return counters_of({**counters, **sums})


@final
@frozen(repr=False)
class Adjust:
    """A change that a host makes, to put a slip right or for a house rule. It is no action.

    Its numbers are added to those of the game, and may be negative.
    """

    player: int | None = field(default=None, converter=plain)
    """Whose Bells, miles, pawn or tokens change."""
    bells: int = field(default=0, kw_only=True, converter=plain)
    miles: int = field(default=0, kw_only=True, converter=plain)
    to: str | None = field(default=None, kw_only=True, converter=plain)
    """The id of a space to put the pawn on, with no GO and no action."""
    gain: tuple[TokenKind, ...] = field(default=(), kw_only=True, converter=listed_kinds)
    """For each kind, the top token of its pile."""
    lose: tuple[TokenKind, ...] = field(default=(), kw_only=True, converter=listed_kinds)
    """For each kind, the lowest-valued token in hand, which goes under its pile. It comes first."""
    counters: Mapping[str, int] = field(default=NO_COUNTERS, kw_only=True, converter=counters_of)
    why: str = field(default="", kw_only=True, converter=plain)
    """Plain text for the log, which everyone sees."""

    __repr__ = short_repr
