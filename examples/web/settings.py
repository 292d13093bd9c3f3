"""What the server's owner decides. No client can change any of it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from attrs import field, frozen

import nookopoly as nk
from nookopoly.bots import Bot, built_in_bots, greedy_bot


@frozen(kw_only=True)
class Settings:
    folder: Path
    """Where the games are kept."""
    edition: nk.Edition = field(factory=nk.standard_edition)
    """The edition of new games, unless they choose a built-in one. A stored game keeps its own."""
    bots: Mapping[str, Bot] = {"greedy": greedy_bot, **built_in_bots()}
    """The bots on offer. The first stands in for people who have left, and for bots that have."""
    pace: float = 0.8
    """Seconds before each move of a bot, so that people can follow."""
    away_after: float = 60
    """Seconds without a sign of a person, after which others may hand their seat to a bot."""
    max_games: int = 200
    """Not counting those that have lain for 30 days."""
    max_ply_for_offers: int = 5_000
    """The rules allow some 40 moves of haggling a turn, and every move is kept."""

    def editions(self) -> dict[str, nk.Edition]:
        """The editions on offer, the usual one first. A client names no file, only a key here."""
        built_in = nk.built_in_editions()
        usual = next((name for name in built_in if built_in[name] == self.edition), "own")
        return {usual: self.edition, **built_in}

    def stand_in(self) -> Bot | str:
        return self.bot(next(iter(self.bots)))

    def bot(self, name: str) -> Bot | str:
        """A bot on offer, in a form that a table stores under this name."""
        if name in (*built_in_bots(), "patient"):
            return name
        named = partial(self.bots[name])
        vars(named)["__name__"] = name
        return named
