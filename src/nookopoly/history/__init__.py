"""A game with its past."""

from nookopoly.history import old_pickles as old_pickles
from nookopoly.history.record import Move, Record

__all__ = ["Move", "Record"]
