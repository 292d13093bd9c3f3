"""The time of a step: ``python -m tests.benchmarks.step [ROUNDS]``.

Each round plays its own random games of four players three times, and counts the quickest.
"""

import random
import sys
from statistics import quantiles
from time import process_time

import nookopoly as nk

GAMES = 40


def play(first):
    """The CPU seconds of a step."""
    ends = [nk.new_game(4, seed=seed) for seed in range(first, first + GAMES)]
    choice, start = random.Random(first).choice, process_time()
    for index, state in enumerate(ends):
        while not state.is_over:
            state = nk.apply(state, choice(nk.legal_actions(state)))
        ends[index] = state
    return (process_time() - start) / sum(state.ply for state in ends)


def main(rounds=15):
    times = [min(play(number * GAMES) for _ in range(3)) * 1e6 for number in range(rounds)]
    low, middle, high = quantiles(times, n=4)
    print(f"A step: {middle:.2f} us (quartiles {low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
