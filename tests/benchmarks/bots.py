"""The ladder of bots: ``python -m tests.benchmarks.bots``.

Each bot plays three of the rung below, with seats rotated and shared wins split. The default seed
was not used to tune them.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

import nookopoly as nk
from nookopoly.bots import greedy_bot, random_bot, search_bot
from nookopoly.simulation import simulate

RUNGS = {
    "greedy": (greedy_bot, random_bot, 1500, 0.75),
    "search": (search_bot, greedy_bot, 600, 0.35),
}
MOST_SECONDS = 2.0


class Timed:
    """A bot that logs the CPU seconds of its own moves in each game, in whichever process."""

    def __init__(self, bot, log):
        self.bot, self.log, self.seconds, self.__name__ = bot, log, 0.0, bot.__name__

    def __call__(self, view, rng):
        start = time.process_time()
        action = self.bot(view, rng)
        self.seconds += time.process_time() - start
        if isinstance(view.phase, nk.LastCallPhase) and isinstance(action, nk.EndTurn):
            with self.log.open("a") as file:
                print(self.seconds, file=file)
            self.seconds = 0.0
        return action


def climb(rung, games, seed, workers):
    """Measure one rung, and say whether it met its targets."""
    bot, below, usual_games, target = RUNGS[rung]
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "seconds")
        bots = [Timed(bot, log), below, below, below]
        result = simulate(bots, games or usual_games, seed=seed, workers=workers)
        seconds = sorted(map(float, log.read_text().split()))
    row, mean = result.rows("bots")[0], statistics.mean(seconds)
    print(
        f"{bot.__name__} against three of {below.__name__}, {result.games} games, seed {seed}\n"
        f"  wins {row['win_rate']:.1%} (95% interval {row['low']:.1%} to {row['high']:.1%}; "
        f"at least {target:.0%} is required), {result.truncated} truncated\n"
        f"  CPU seconds a game: mean {mean:.3f}, "
        f"95th percentile {seconds[int(0.95 * len(seconds))]:.3f}, most {seconds[-1]:.3f} "
        f"(a mean of at most {MOST_SECONDS:g} is required)",
        flush=True,
    )
    return row["win_rate"] >= target and mean <= MOST_SECONDS and not result.interrupted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RUNGS, help="measure one rung")
    parser.add_argument("--games", type=int, help="default: 1,500 and 600")
    parser.add_argument("--seed", type=int, default=20_261)
    parser.add_argument("--workers", type=int, help="default: all cores")
    options = parser.parse_args()
    rungs = [options.only] if options.only else RUNGS
    met = [climb(rung, options.games, options.seed, options.workers or "all") for rung in rungs]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
