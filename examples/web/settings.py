"""What the server's owner decides. No client can change any of it."""

from collections.abc import Mapping
from pathlib import Path

from attrs import field, frozen

import nookopoly as nk
from nookopoly.bots import Bot, greedy_bot, random_bot, search_bot

BOTS: dict[str, Bot] = {"greedy": greedy_bot, "search": search_bot, "random": random_bot}


@frozen(kw_only=True)
class Settings:
    folder: Path
    """Where the games are kept."""
    edition: nk.Edition = field(factory=nk.standard_edition)
    """The edition of new games. A stored game keeps its own."""
    bots: Mapping[str, Bot] = BOTS
    """The bots on offer. The first stands in for people who have left."""
    pace: float = 0.8
    """Seconds before each move of a bot, so that people can follow."""
    away_after: float = 60
    """Seconds without a sign of a person, after which others may hand their seat to a bot."""
    max_games: int = 200
    max_ply_for_offers: int = 5_000
    """The rules allow some 40 moves of haggling a turn, and every move is kept."""
