"""Hosting a game: who sits where, whose request counts, and what each seat may be sent."""

from nookopoly.core.model.events import Notice
from nookopoly.hosting.table import Table, Update
from nookopoly.hosting.warming import warm_up

__all__ = ["Notice", "Table", "Update", "warm_up"]
