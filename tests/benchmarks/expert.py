"""The strength of ``expert_bot``: ``python -m tests.benchmarks.expert``.

One seat of it plays a table of another bot, with seats rotated, shared wins split and trading off.
Totals are printed as they grow, so a run that is cut short still gives a figure. Neither training
nor tuning used the default seeds.

With ``--peek`` the expert cheats: its search sees every hand and the order of every pile and deck,
though not the dice to come.
"""

import argparse
import statistics
import sys
import time
from functools import partial
from multiprocessing import Pool
from random import Random
from unittest.mock import patch

import numpy as np

import nookopoly as nk
from nookopoly.bots import ExpertBot, built_in_bots, expert_bot
from nookopoly.bots.playing import play_on
from nookopoly.compiled import futures
from nookopoly.compiled.futures import Futures

TARGETS = {"greedy": (2400, 0.42), "search": (600, 0.29)}
"""For each rival in the standard game of four, the games and the share of wins required."""
MOST_SECONDS = 2.0


class Peeking(Futures):
    """Samples that differ from the true state only in their dice."""

    def samples(self, count, seed):
        for dealt in super().samples(count, seed):
            games = self._start.take(np.zeros(len(dealt.memory), np.int64))
            for name in ("key", "rolls", "paired"):
                games.fields[name] = dealt.fields[name]
            yield games


def play(bot, rival, edition, players, peek, seed):
    """The bot's share of the win, its CPU seconds, the game's turns, and if it was cut short."""
    seconds, seat, state = 0.0, seed % players, nk.new_game(players, seed=seed, edition=edition)

    def timed(view, rng):
        nonlocal seconds
        start = time.process_time()
        action = bot(view, rng)
        seconds += time.process_time() - start
        return action

    bots = [timed if other == seat else rival for other in range(players)]
    with patch.object(futures, "Futures", (lambda _: Peeking(state)) if peek else Futures):
        for _, after in play_on(state, bots, seed):
            state = after
    winners = nk.winners(state)
    return (seat in winners) / len(winners), seconds, state.turn, state.truncated


def warm_up(bot, edition, players):
    """Loading compiled code is no part of a game."""
    state, rng = nk.new_game(players, seed=0, edition=edition), Random(0)
    while state.turn < 30 and not state.is_over:
        state = nk.apply(state, bot(nk.observe(state, state.to_act), rng))


def measure(games, count):
    """Print the totals, and give the share of wins and the mean seconds."""
    results = []
    for result in games:
        results.append(result)
        if len(results) % 50 == 0 or len(results) == count:
            wins, seconds, turns, cut = zip(*results, strict=True)
            mean, error = statistics.mean(wins), 1.96 * statistics.pstdev(wins) / len(wins) ** 0.5
            print(
                f"{len(wins):6,} games: wins {mean:.1%} (95% interval {mean - error:.1%} to "
                f"{mean + error:.1%}); CPU seconds a game: mean {statistics.mean(seconds):.2f}, "
                f"most {max(seconds):.2f}; {statistics.mean(turns):.0f} turns, "
                f"{statistics.mean(cut):.0%} to the limit",
                flush=True,
            )
    return mean, statistics.mean(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", choices=built_in_bots(), help="default: greedy, then search")
    parser.add_argument("--games", type=int, help="default: 2,400 and 600")
    parser.add_argument("--seed", type=int, default=7_000_000, help="that of the first game")
    parser.add_argument("--work", type=int, default=expert_bot.work)
    parser.add_argument(
        "--bot", choices=built_in_bots(), help="measure another bot in the same games"
    )
    parser.add_argument("--edition", default="standard", help="a name or a file")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--trading", action="store_true")
    parser.add_argument("--peek", action="store_true")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    options = parser.parse_args()

    data = nk.to_dict(nk.load_edition(options.edition))
    if not options.trading:
        data["rules"]["offers_per_turn"] = 0
    edition = nk.edition_from_dict(data)
    bot = built_in_bots()[options.bot] if options.bot else ExpertBot(options.work)
    met, table = True, (edition, options.players)
    for rival in [options.against] if options.against else TARGETS:
        games, target = TARGETS.get(rival, (600, 0))
        seeds = range(options.seed, options.seed + (options.games or games))
        print(f"{bot.__name__} against {options.players - 1} of {rival}, from seed {seeds[0]}")
        with Pool(options.jobs, warm_up, (bot, *table)) as pool:
            game = partial(play, bot, built_in_bots()[rival], *table, options.peek)
            wins, seconds = measure(pool.imap(game, seeds, 5), len(seeds))
        if (options.edition, options.players, options.bot) == ("standard", 4, None):
            print(f"Required: {target:.0%}, at {MOST_SECONDS:g} seconds a game or less")
            met &= wins >= target and seconds <= MOST_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
