"""Batches beside their peers: ``bash tests/measure benchmarks batch``.

All is measured on one core, in CPU time, in batches of 1,024 games, of four players where the game
is ours. The jobs take turns, and each figure is the median of the rounds. pgx plays other games,
so its figures give only a scale. Threads and the start of a process are timed by the clock.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter, process_time

import numpy as np

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.batch import Batch
from nookopoly.bots import greedy_bot, play_game
from nookopoly.compiled.games import Games
from nookopoly.compiled.terms import CALLER, Movers
from tests.extras.compiled.first_moves import first_moves

SIZE = 1024
STEPS = 700
"""Longer than most of our games, so that restarts have their share."""
EVERY_KERNEL = """
import nookopoly as nk
from nookopoly.batch import Batch
from nookopoly.analysis import win_chances
batch = Batch(1024)
batch.step(batch.masks.argmax(1))
batch.play_out("greedy")
win_chances(nk.new_game(), effort=0.01)
"""


def rate(work, clock=process_time):
    start = clock()
    return work() / (clock() - start)


def batch_steps():
    """As for pgx, the random actions are chosen beforehand, and then played again."""
    batch, rng, actions = Batch(SIZE, seed=0), np.random.default_rng(0), []
    for _ in range(STEPS):
        masks = batch.masks
        actions.append((rng.random(masks.shape, np.float32) * masks + masks).argmax(1))
        batch.step(actions[-1])

    def work():
        batch.reset(seed=0)
        for chosen in actions:
            batch.step(chosen)
            _ = batch.observations, batch.masks, batch.to_act
        return SIZE * STEPS

    return work


def pgx_steps(name, steps):
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make(name)
    step, choose = jax.jit(jax.vmap(auto_reset(env.step, env.init))), jax.jit(act_randomly)
    keys = [*jax.random.split(jax.random.PRNGKey(0), (steps + 1, SIZE))]
    state = start = jax.jit(jax.vmap(env.init))(keys.pop())
    actions = []
    for key in keys:
        actions.append(choose(key[0], state.legal_action_mask))
        state = step(state, actions[-1], key)

    def work():
        state = start
        for chosen, key in zip(actions, keys, strict=True):
            state = step(state, chosen, key)
        jax.block_until_ready(state)
        return SIZE * steps

    return work


def play_outs(policy, count, threads=1):
    """With the deal, which for the Python rules is counted too."""
    batch = Batch(SIZE, seed=0, threads=threads)

    def work():
        done = 0
        for _ in range(4):
            batch.reset()
            done += count(batch.play_out(policy).plies)
        return done

    return work


def python_steps():
    rng, steps = random.Random(0), 0
    for seed in range(60):
        state = nk.new_game(4, seed=seed)
        while not state.is_over:
            state = nk.apply(state, rng.choice(nk.legal_actions(state)))
        steps += state.ply
    return steps


def python_games():
    return len([play_game([greedy_bot] * 4, seed=seed) for seed in range(12)])


def compare_speeds(rounds):
    ours = batch_steps()
    pairs = {
        "step, beside pgx's connect_four": (ours, pgx_steps("connect_four", 300)),
        "step, beside pgx's backgammon": (ours, pgx_steps("backgammon", 10)),
        'play_out("random") steps, beside apply': (play_outs("random", np.sum), python_steps),
        'play_out("greedy") games, beside play_game': (play_outs("greedy", len), python_games),
    }
    for name, works in pairs.items():
        rates = [[rate(work) for work in works] for _ in range(rounds)]
        mine, theirs = map(median, zip(*rates, strict=True))
        ratio = median(a / b for a, b in rates)
        print(f"{name:44} {mine:>12,.0f} {theirs:>11,.0f} a second {ratio:8.2f}x", flush=True)


def side_by_side(*works):
    with ThreadPoolExecutor() as pool:
        return sum(pool.map(lambda work: work(), works))


def compare_threads(rounds):
    """Two batches that share nothing show what the machine allows. The clock needs more rounds."""
    for policy in ("random", "greedy"):
        one, other, two = (play_outs(policy, len, threads) for threads in (1, 1, 2))
        works = one, two, partial(side_by_side, one, other)
        rates = np.array([[rate(work, perf_counter) for work in works] for _ in range(3 * rounds)])
        _, gain, ceiling = np.median(rates / rates[:, :1], axis=0)
        print(f'play_out("{policy}") on two threads: {gain:.2f}x; two batches: {ceiling:.2f}x')


def time_starts():
    with tempfile.TemporaryDirectory() as folder:
        for name in ("compiles", "finds the cache"):
            start, environment = perf_counter(), os.environ | {"NUMBA_CACHE_DIR": folder}
            command = [sys.executable, "-c", EVERY_KERNEL]
            subprocess.run(command, env=environment, check=True, capture_output=True)
            print(f"A process that {name}: {perf_counter() - start:.1f} s", flush=True)


def greedy_wins(seeds):
    """The compiled policy's share of each game, in each seat in turn, against ``greedy_bot``s."""
    states = [nk.new_game(4, seed=seed) for seed in seeds]
    encoding = Encoding()
    games, nobody = Games(encoding, len(seeds)), Movers(np.full((len(seeds), 4), CALLER))
    games.deal(np.arange(len(seeds)), np.array(seeds))
    while len(which := (games.to_act >= 0).nonzero()[0]):
        actions = first_moves(games, which)
        for place, index in enumerate(which.tolist()):
            state = states[index]
            if state.to_act != seeds[index] % 4 and len(nk.legal_actions(state)) > 1:
                actions[place] = encoding.encode(greedy_bot(nk.observe(state, state.to_act), None))
            states[index] = nk.apply(state, encoding.decode(actions[place], state.to_act))
        games.play(which, actions[:, None], nobody)
    return [encoding.rewards(state)[seed % 4] for seed, state in zip(seeds, states, strict=True)]


def greedy_strength(games):
    wins = greedy_wins(range(games))
    error = 1.96 * np.std(wins) / games**0.5
    print(f"Compiled greedy wins {np.mean(wins):.1%} ± {error:.1%} against three greedy_bots")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["threads", "starts", "speeds", "strength"])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", type=int, default=2000, help="for the greedy policy's strength")
    arguments = parser.parse_args()
    if "threads" in arguments.parts:
        compare_threads(arguments.rounds)
    if "starts" in arguments.parts:
        time_starts()
    if hasattr(os, "sched_setaffinity"):  # before jax starts its threads
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    if "speeds" in arguments.parts:
        compare_speeds(arguments.rounds)
    if "strength" in arguments.parts:
        greedy_strength(arguments.games)


if __name__ == "__main__":
    main()
