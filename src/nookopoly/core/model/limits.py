"""Limits on editions and games, far above any real use, and the marks that put them on fields."""

from typing import Annotated, Final, Literal, NamedTuple, TypeAlias

MAX_PLAYERS: Final = 8
MAX_TEXT: Final = 200
"""Characters in a name or an id."""
MAX_AMOUNT: Final = 1_000_000
"""Any number in an edition."""
MAX_ENTRIES: Final = 2_000
"""Resources, spaces, skills, cards of one deck, or faces of one die."""
MAX_TOKENS: Final = 50_000
"""Tokens on all islands together."""
MAX_NOTE: Final = 500
"""Characters in an entry's ``text``, or in a value of its ``meta``."""
MAX_DEPTH: Final = 8
"""Lists of effects within one another, in one entry."""
MAX_EFFECTS: Final = 200
"""Effects in one entry, and in all triggers together. One in ``each`` counts for every seat."""
MAX_DRAWS: Final = 8
"""C6: Chance cards and event spaces in one turn."""
MAX_STEP_WORK: Final = 1_000_000
"""The effects that one step could run, times 100 more than the edition's size."""
MAX_GAIN: Final = 2**52
"""Bells or miles that effects could bring in one game: half of what a save holds. The other half
is for sales, which would take two thousand million actions to use it up."""
MAX_ADJUSTED: Final = 2**51
"""Any number in an adjustment, or that one leaves behind, either side of 0."""
MAX_COUNTERS: Final = 64
MAX_ADDITIONS: Final = 500
"""The adjustments that a house makes in one turn."""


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
