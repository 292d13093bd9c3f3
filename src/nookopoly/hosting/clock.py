"""A table's versions, and which of them were moves."""

from bisect import bisect
from itertools import pairwise
from typing import final

from attrs import frozen


@final
@frozen
class Clock:
    """Each change of a table is one version. Those before the last undo are forgotten."""

    version: int
    undone: int = 0
    """The version that the last undo made, or 0."""
    handovers: tuple[int, ...] = ()
    """The versions since then that were no move: handovers, and changes of ``meta`` or house."""

    def after_move(self) -> "Clock":
        return Clock(self.version + 1, self.undone, self.handovers)

    def after_no_move(self) -> "Clock":
        return Clock(self.version + 1, self.undone, (*self.handovers, self.version + 1))

    def after_undo(self) -> "Clock":
        return Clock(self.version + 1, self.version + 1)

    def moves_since(self, version: int) -> int | None:
        """How many moves followed a version, or ``None`` if an undo did or it is yet to come."""
        if not self.undone <= version <= self.version:
            return None
        return self.version - version - (len(self.handovers) - bisect(self.handovers, version))

    def fits(self, moves: int) -> bool:
        """Whether a table with this many moves can have come to these versions."""
        marks = (-1, self.undone, *self.handovers, self.version + 1)
        if any(earlier >= later for earlier, later in pairwise(marks)):
            return False
        kept = moves - (self.version - self.undone - len(self.handovers))
        # An undo follows the moves that it kept, and the one that it took back.
        return 0 <= kept <= self.undone - 2 if self.undone else kept == 0
