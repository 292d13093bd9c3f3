"""The ladder of bots: ``python -m tests.benchmarks.bots``.

Each bot plays three of a rung below, with seats rotated and shared wins split. ``trading`` plays
the same games with and without offers. The default seed was not used to tune them.
"""

import argparse
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import attrs

import nookopoly as nk
from nookopoly.bots import Bot, greedy_bot, random_bot, search_bot, trader_bot
from nookopoly.simulation import compare_bots, simulate

ROOT = Path(__file__).parents[2]
STANDARD = nk.standard_edition()
EDITIONS = {
    "standard": STANDARD,
    "no-trading": attrs.evolve(STANDARD, rules=attrs.evolve(STANDARD.rules, offers_per_turn=0)),
    "classic-cards": nk.load_edition(ROOT / "examples/editions/classic-cards.toml"),
}


class Rung(NamedTuple):
    bot: Bot
    rival: Bot
    games: int
    target: float
    edition: str = "standard"


RUNGS = {
    "greedy": Rung(greedy_bot, random_bot, 1500, 0.75),
    "effects": Rung(greedy_bot, random_bot, 1500, 0.80, "classic-cards"),
    "search": Rung(search_bot, greedy_bot, 600, 0.35),
}
TRADING_GAMES = 2000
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
    bot, below, usual_games, target, edition = RUNGS[rung]
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "seconds")
        bots = [Timed(bot, log), below, below, below]
        result = simulate(
            bots, games or usual_games, seed=seed, edition=EDITIONS[edition], workers=workers
        )
        seconds = sorted(map(float, log.read_text().split()))
    row, mean = result.rows("bots")[0], statistics.mean(seconds)
    print(
        f"{bot.__name__} against three of {below.__name__}, {edition}, "
        f"{result.games} games, seed {seed}\n"
        f"  wins {row['win_rate']:.1%} (95% interval {row['low']:.1%} to {row['high']:.1%}; "
        f"at least {target:.0%} is required), {result.truncated} truncated\n"
        f"  CPU seconds a game: mean {mean:.3f}, "
        f"95th percentile {seconds[int(0.95 * len(seconds))]:.3f}, most {seconds[-1]:.3f} "
        f"(a mean of at most {MOST_SECONDS:g} is required)",
        flush=True,
    )
    return row["win_rate"] >= target and mean <= MOST_SECONDS and not result.interrupted


def trading(games, seed, workers):
    """What a seat gains by making offers. There is no target."""
    games = games or TRADING_GAMES
    result = compare_bots(trader_bot, greedy_bot, games, seed=seed, workers=workers)
    print(f"trader_bot in place of one of four greedy_bots, {games} games, seed {seed}")
    for row in result.rows():
        if row["key"] in ("win_rate", "own_score", "trades"):
            print("  {key}: {change:+.3f} (95% interval {low:+.3f} to {high:+.3f})".format(**row))
    return not result.interrupted


def main():
    parts = {name: partial(climb, name) for name in RUNGS} | {"trading": trading}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", help="measure some of the parts")
    parser.add_argument("--games", type=int, help="default: each part's own")
    parser.add_argument("--seed", type=int, default=20_261)
    parser.add_argument("--workers", type=int, help="default: all cores")
    options = parser.parse_args()
    arguments = options.games, options.seed, options.workers or "all"
    met = [parts[name](*arguments) for name in options.only or parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
