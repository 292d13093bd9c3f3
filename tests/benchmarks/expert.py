"""The strength of ``expert_bot``: ``python -m tests.benchmarks.expert``.

One seat of it plays a table of another bot, with seats rotated, shared wins split and trading off.
Totals are printed as they grow, so a run that is cut short still gives a figure. Neither training
nor tuning used the default seeds. ``search_bot`` plays these games just as that of 1.0 does.
"""

import argparse
import statistics
import sys
import time
from random import Random

import nookopoly as nk
from nookopoly.bots import ExpertBot, expert_bot, play_game
from nookopoly.bots.names import BOTS

TARGETS = {"greedy": (2400, 0.42), "search": (600, 0.29)}
"""For each rival in the standard game of four, the games and the share of wins required."""
MOST_SECONDS = 2.0


def play(bot, rival, edition, players, seed):
    """The bot's share of the win, its CPU seconds, and the game's turns."""
    seconds, seat = 0.0, seed % players

    def timed(view, rng):
        nonlocal seconds
        start = time.process_time()
        action = bot(view, rng)
        seconds += time.process_time() - start
        return action

    bots = [timed if other == seat else rival for other in range(players)]
    state = play_game(bots, seed=seed, edition=edition).state
    scores = nk.scores(state)
    return (scores[seat] == max(scores)) / scores.count(max(scores)), seconds, state.turn


def measure(bot, rival, edition, players, seeds):
    """Print the totals, and give the share of wins and the mean seconds."""
    print(f"{bot.__name__} against {players - 1} of {rival.__name__}, from seed {seeds[0]}")
    results = []
    for seed in seeds:
        results.append(play(bot, rival, edition, players, seed))
        if len(results) % 50 == 0 or len(results) == len(seeds):
            wins, seconds, turns = zip(*results, strict=True)
            mean, error = statistics.mean(wins), 1.96 * statistics.pstdev(wins) / len(wins) ** 0.5
            print(
                f"{len(wins):6,} games: wins {mean:.1%} (95% interval {mean - error:.1%} to "
                f"{mean + error:.1%}); CPU seconds a game: mean {statistics.mean(seconds):.2f}, "
                f"most {max(seconds):.2f}; {statistics.mean(turns):.0f} turns",
                flush=True,
            )
    return mean, statistics.mean(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", choices=BOTS, help="default: greedy, then search")
    parser.add_argument("--games", type=int, help="default: 2,400 and 600")
    parser.add_argument("--seed", type=int, default=7_000_000, help="that of the first game")
    parser.add_argument("--work", type=int, default=expert_bot.work)
    parser.add_argument("--bot", choices=BOTS, help="measure another bot in the same games")
    parser.add_argument("--edition", default="standard", help="a name or a file")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--trading", action="store_true")
    options = parser.parse_args()

    data = nk.to_dict(nk.load_edition(options.edition))
    if not options.trading:
        data["rules"]["offers_per_turn"] = 0
    edition = nk.edition_from_dict(data)
    bot = BOTS[options.bot] if options.bot else ExpertBot(options.work)
    state, rng = nk.new_game(options.players, seed=0, edition=edition), Random(0)
    while state.turn < 30 and not state.is_over:  # Loading compiled code is no part of a game.
        state = nk.apply(state, bot(nk.observe(state, state.to_act), rng))

    met = True
    for rival in [options.against] if options.against else TARGETS:
        games, target = TARGETS.get(rival, (600, 0))
        seeds = range(options.seed, options.seed + (options.games or games))
        wins, seconds = measure(bot, BOTS[rival], edition, options.players, seeds)
        if (options.edition, options.players, options.bot) == ("standard", 4, None):
            print(f"Required: {target:.0%}, at {MOST_SECONDS:g} seconds a game or less")
            met &= wins >= target and seconds <= MOST_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
