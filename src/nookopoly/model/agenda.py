"""What the rules have left to do, as data, so that play can pause anywhere and be saved."""

from typing import Literal, NamedTuple, TypeAlias

TaskKind: TypeAlias = Literal[
    "go", "land", "charge", "effect", "repeat", "trigger", "move", "market", "end_turn"
]


class Task(NamedTuple):
    """One thing left to do, for one seat."""

    player: int
    job: TaskKind
    of: int = 0
    """The number of an effect among the edition's parts, or the seat that a charge is owed to."""
    amount: int = 0
    """The Bells of a charge, or how many more times a choice is repeated."""


Agenda: TypeAlias = tuple[Task, ...]
"""The next task comes first."""
