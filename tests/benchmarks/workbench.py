"""Games a second with bots in Python and by name: ``python -m tests.benchmarks.workbench``.

Each figure is for the whole call, in CPU time, with the code already compiled.
"""

import sys
import time

from nookopoly.bots import greedy_bot, play_game, random_bot
from nookopoly.simulation import compare_bots, simulate, sweep, tournament

TARGET = 30
MIDWAY = play_game([greedy_bot] * 4, seed=0).state_at(250)
BELLS = {"rules.starting_bells": range(0, 31, 10)}
# What each plays with these two bots, and the games that it plays for each of so many.
EXPERIMENTS = {
    "simulate": (lambda g, r, n: simulate([g] * 4, n, progress=False), 1),
    "by lot": (lambda g, r, n: simulate([g] * 4, n, skills_by_lot=True, progress=False), 1),
    "from a position": (lambda g, r, n: simulate([g] * 4, n, start=MIDWAY, progress=False), 1),
    "sweep": (lambda g, r, n: sweep([g] * 4, BELLS, n, progress=False), 4),
    "tournament": (lambda g, r, n: tournament([g, r], n, progress=False).ratings, 1),
    "compare_bots": (lambda g, r, n: compare_bots(r, g, n, progress=False), 2),
}


def speed(name, bots, games):
    experiment, each = EXPERIMENTS[name]
    experiment(*bots, 1)
    start = time.process_time()
    experiment(*bots, games // each)
    return games / (time.process_time() - start)


def main():
    ratios = []
    for name in EXPERIMENTS:
        slow = speed(name, (greedy_bot, random_bot), 120)
        fast = speed(name, ("greedy", "random"), 8000)
        ratios.append(fast / slow)
        print(f"{name:16} Python {slow:5.0f}, compiled {fast:7,.0f} a second: {ratios[-1]:.0f}x")
    print(f"At least {TARGET}x is required.")
    return 0 if min(ratios) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
