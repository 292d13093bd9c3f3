"""A step beside one of release 1.0: ``python -m tests.benchmarks.step [ROUNDS]``.

In each round both play the same random games, each in a new process. They must end in the very
same saves. A figure is the median of the rounds' ratios.
"""

import hashlib
import json
import random
import subprocess
import sys
from statistics import median, quantiles
from time import process_time

import nookopoly as nk

GAMES = 40


def play(first):
    """The CPU seconds of a step in the best of three runs, and a digest of the games' ends."""
    runs = []
    for _ in range(3):
        ends = [nk.new_game(4, seed=seed) for seed in range(first, first + GAMES)]
        choice, start = random.Random(first).choice, process_time()
        for index, state in enumerate(ends):
            while not state.is_over:
                state = nk.apply(state, choice(nk.legal_actions(state)))
            ends[index] = state
        runs.append((process_time() - start) / sum(state.ply for state in ends))
    return min(runs), hashlib.sha256(json.dumps([*map(nk.to_dict, ends)]).encode()).hexdigest()


def main(rounds=15):
    from tests.benchmarks.release_1_0 import release_1_0

    times = []
    with release_1_0() as old_python:
        for first in range(0, rounds * GAMES, GAMES):
            arguments = __file__, "--play", str(first)
            old, old_ends = json.loads(old_python(*arguments))
            new, new_ends = json.loads(subprocess.check_output([sys.executable, "-P", *arguments]))
            assert old_ends == new_ends, "The games differ."
            times.append((old, new))
    old, new = (median(column) * 1e6 for column in zip(*times, strict=True))
    low, middle, high = quantiles([old / new for old, new in times], n=4)
    print(f"A step: {old:.2f} us in 1.0, {new:.2f} us now")
    print(f"{middle:.2f} times as fast (quartiles {low:.2f} to {high:.2f}); required 0.95")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        print(json.dumps(play(int(sys.argv[2]))))
    else:
        main(*map(int, sys.argv[1:]))
