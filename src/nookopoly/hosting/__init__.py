"""Hosting a game: who sits where, whose request counts, and what each seat may be sent."""

from nookopoly.hosting.table import Table, Update

__all__ = ["Table", "Update"]
