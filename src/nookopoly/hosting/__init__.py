"""Hosting a game: who sits where, whose request counts, and what each seat may be sent."""

from nookopoly.hosting.table import Table, Update
from nookopoly.model.events import Notice

__all__ = ["Notice", "Table", "Update"]
