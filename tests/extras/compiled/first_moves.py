"""What a compiled policy would do next."""

import numpy as np

from nookopoly.compiled.terms import Movers


def first_moves(games, which, policy="greedy"):
    """Copies of the games are played out, with room in the log for one action."""
    copies, logs = games.take(which), np.full((len(which), 1), -1, np.int16)
    seating = Movers(np.zeros((len(which), games.encoding.players)), [policy])
    copies.play(copies.all, None, seating, logs=logs)
    return logs[:, 0].astype(np.int64)
