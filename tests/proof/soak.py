"""The soak: ``python -m tests.proof.soak [GAMES]`` plays 100,000 random games unless told.

One game in four is of the standard edition, and the others of generated ones, ten games to each.
Any seat may trade and complete cards out of turn, and one game in three has adjustments. A game
fails if it raises, gets stuck, or loses a component. Components are counted at the start, at the
end, and at every 50th move between.
"""

import argparse
import functools
import random
import sys
import time
import traceback
from collections import Counter

import nookopoly as nk
from tests.core.properties.invariants import check_state, playthrough
from tests.helpers import random_edition


@functools.lru_cache(maxsize=1)
def generated(number):
    return random_edition(random.Random(f"edition {number}"))


def play(number, tally):
    """Play the game with this number, which is the same on every run."""
    rng = random.Random(number)
    edition = nk.standard_edition() if number % 40 < 10 else generated(number // 10)
    players = rng.randint(edition.rules.min_players, edition.rules.max_players)
    start = nk.new_game(players, seed=number, edition=edition)
    check_state(start)
    state = start
    for state in playthrough(start, rng, adjusted=0.1 * (number % 3 == 0)):
        tally[type(state.phase).__name__] += 1
        if state.ply % 50 == 0:
            check_state(state)
    check_state(state)
    tally["truncated games"] += state.truncated
    return state.ply


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    arguments = parser.parse_args()
    if not __debug__:
        parser.error("the checks are assertions, so run without -O")
    tally, plies, failures = Counter(), 0, 0
    for done, number in enumerate(range(arguments.first, arguments.first + arguments.games), 1):
        try:
            plies += play(number, tally)
        except Exception:
            failures += 1
            traceback.print_exc()
            print(f"To repeat: python -m tests.proof.soak 1 --first {number}", file=sys.stderr)
        if done % 10_000 == 0:
            print(f"{done:,} games", flush=True)
    print(*(f"{count:>12,} {name}" for name, count in tally.most_common()), sep="\n")
    seconds = time.process_time()
    print(f"{arguments.games:,} games, {plies:,} moves, {failures} failed, {seconds:.0f} CPU s")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
