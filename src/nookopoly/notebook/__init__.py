"""A game against bots inside a notebook cell. It needs the extra ``notebook``."""

from nookopoly.extras import needs

with needs("notebook"):
    from nookopoly.notebook.game import Game, play

__all__ = ["Game", "play"]
