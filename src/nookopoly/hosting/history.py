"""A table's record, with the outcomes of its latest moves at hand."""

from collections.abc import Callable, Iterable
from typing import Final

from nookopoly.core import Event, GameState, Move, Record
from nookopoly.core.record import Played, replayed

_RECENT: Final = 64
"""Moves whose events a history passes on to the next. Those of older ones are played again."""


class History:
    """Only what it has at hand ever changes."""

    def __init__(self, record: Record, recent: tuple[Played, ...] = ()) -> None:
        self.record, self._recent = record, recent

    def plus(self, step: Played) -> "History":
        return History(self.record._plus(*step[:2]), (*self._recent[1 - _RECENT :], step))

    def undo(self, moves: int) -> "History":
        return History(self.record.undo(moves), self._recent[:-moves])

    def last(self, moves: int) -> tuple[Played, ...]:
        steps, record = self._recent, self.record
        if moves > len(steps):
            skipped = len(record) - moves
            self._recent = steps = tuple(replayed(record.state_at(skipped), record.moves[skipped:]))
        return steps[len(steps) - moves :]

    def since(self, is_earlier: Callable[[Move, GameState], bool]) -> tuple[Played, ...]:
        """The steps after the last one whose move and outcome pass a test."""
        steps, moves = self._recent, 0
        while moves < len(self.record):
            if moves == len(steps):
                steps = self.last(min(4 * moves + 4, len(self.record)))
            if is_earlier(*steps[-1 - moves][:2]):
                break
            moves += 1
        return steps[len(steps) - moves :]

    def last_move(self) -> tuple[Played, ...]:
        """The last step that was not the house's, and those after it."""
        added = len(self.since(lambda move, _: not move.by_house))
        return self.last(added + 1) if added < len(self.record) else ()


def events_of(steps: Iterable[Played]) -> tuple[Event, ...]:
    return tuple([event for _, _, events in steps for event in events])
