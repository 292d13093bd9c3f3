"""A script whose simulation hangs after some games, for a test to interrupt."""

import multiprocessing
import os
import signal
import sys

from nookopoly.bots import random_bot
from nookopoly.simulation import simulate
from tests.simulation.helpers import SHORT

games = 0


def tiring_bot(view, rng):
    global games
    games += view.ply == 0
    if games > 5:
        os.write(1, b"stuck\n")
        while True:
            pass
    return random_bot(view, rng)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    multiprocessing.set_start_method(sys.argv[1])
    result = simulate([tiring_bot] * 2, 10**9, edition=SHORT, workers=int(sys.argv[2]))
    whole = simulate([random_bot] * 2, result.rows()[-1]["game"] + 1, edition=SHORT)
    seeds = {(row["seed"], row["plies"]) for row in whole.rows()}
    assert all((row["seed"], row["plies"]) in seeds for row in result.rows())
    assert not multiprocessing.active_children()
    print(result)
