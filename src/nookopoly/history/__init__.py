"""A game with its past."""

from nookopoly.history.record import Move, Record

__all__ = ["Move", "Record"]
