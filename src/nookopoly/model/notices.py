"""What happens at a table that is no move of the game."""

from typing import Literal, final

from attrs import frozen


@final
@frozen
class Notice:
    """An undo or a handover at a table. It is public."""

    version: int
    """The table's version that it made."""
    player: int
    """Whose move was taken back, or whose seat was handed over."""
    kind: Literal["undo", "to_bot", "to_person"]
