"""The engine's speed, memory and import time: ``python -m tests.benchmarks.speed [ROUNDS]``.

Every round times everything once, in one process, and a figure is the median of the rounds' ratios.
"""

import gc
import itertools
import os
import platform
import random
import subprocess
import sys
import tempfile
import tracemalloc
from collections import defaultdict
from importlib.metadata import version
from statistics import median, quantiles
from time import process_time

import nookopoly as nk
from tests.benchmarks import peers

SLICE = 0.25
PEERS = {
    "catanatron": (peers.catanatron_game, 10, 20),
    "chess": (peers.chess_game, 3.5, 7),
    "open_spiel": (peers.backgammon_game, 1.2, 2.5),
}
IMPORT = "import time; t = time.process_time(); import %s; print(time.process_time() - t)"


def random_game(seed):
    """Every state of a random four-player game."""
    rng, states = random.Random(seed), [nk.new_game(4, seed=seed)]
    while not states[-1].is_over:
        states.append(nk.apply(states[-1], rng.choice(nk.legal_actions(states[-1]))))
    return states


def call_time(function, arguments):
    start = process_time()
    for argument in arguments:
        function(argument)
    return (process_time() - start) / len(arguments)


def operations(seed):
    """CPU seconds a call, on the new states of whole games."""
    states = [state for game in range(3) for state in random_game(3 * seed + game)[:-1]]
    views = [nk.observe(state, state.to_act) for state in states[::5]]
    return {
        "first hash": call_time(hash, states),
        "observe": call_time(lambda state: nk.observe(state, state.to_act), states),
        "sample": call_time(lambda view: nk.sample(view, seed=seed), views),
        "new_game": call_time(lambda seed: nk.new_game(4, seed=seed), range(300)),
    }


def long_game(seed):
    """The moves of a 2,000-turn game in which nobody buys."""
    rng, state, moves = random.Random(seed), nk.new_game(4, seed=seed), []
    while not state.is_over:
        actions = [action for action in nk.legal_actions(state) if not isinstance(action, nk.Buy)]
        moves.append((state, rng.choice(actions)))
        state = nk.apply(*moves[-1])
    return moves


def late_over_early(seed):
    """Steps of the last 500 turns against steps of the first 500.

    They are paired by the kind of action and the number of tokens in the hand of the seat to act.
    """
    early, late = defaultdict(list), defaultdict(list)
    for state, action in long_game(seed):
        key = type(action), len(state.players[state.to_act].tokens)
        if state.turn < 500 or state.turn >= 1500:
            (early if state.turn < 500 else late)[key].append((state, action))
    pairs = [pair for key in early for pair in zip(early[key], late[key], strict=False)]

    def step(move):
        nk.legal_actions(move[0])
        nk.apply(*move)

    first, last = (call_time(step, moves * 10) for moves in zip(*pairs, strict=True))
    return last / first


def bytes_a_state(games=20):
    random_game(0)  # builds the edition's tables
    gc.collect()
    tracemalloc.start()
    kept = [random_game(seed) for seed in range(games)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / sum(map(len, kept))


def import_ratios(rounds):
    """Each import in a new process, from compiled bytecode, as after an install."""
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def seconds(module):
            return float(subprocess.check_output([sys.executable, "-c", IMPORT % module], env=env))

        seconds("nookopoly")
        return [seconds("nookopoly") / seconds("attrs") for _ in range(rounds)]


def report(name, values, unit, target):
    low, middle, high = quantiles(values, n=4)
    print(f"{name:<28}{middle:8.2f} {unit:<6} (quartiles {low:.2f} to {high:.2f})  {target}")


def main(rounds=21):
    print(f"{platform.python_implementation()} {platform.python_version()}, {rounds} rounds")
    engines = {"nookopoly": peers.nookopoly_game} | {name: row[0] for name, row in PEERS.items()}
    times = defaultdict(list)
    for seed, order in zip(range(rounds), itertools.cycle([1, -1])):
        for name in list(engines)[::order]:
            times[name].append(peers.step_time(engines[name], seed, SLICE))
        for name, seconds in operations(seed).items():
            times[name].append(seconds)

    def ratios(over, under):
        return [a / b for a, b in zip(times[over], times[under], strict=True)]

    for name in times:
        print(f"{name:<28}{median(times[name]) * 1e6:8.2f} us")
    print("\nSteps per CPU second, as a multiple of the peer's")
    for name, (_, required, aim) in PEERS.items():
        target = f"required {required}, aim {aim}"
        report(f"{name} {version(name)}", ratios(name, "nookopoly"), "times", target)
    print("\nIn backgammon steps")
    for name, most in {"observe": 3, "first hash": 3, "sample": 30, "new_game": 30}.items():
        report(name, ratios(name, "open_spiel"), "steps", f"at most {most}")
    print()
    report("late step / early step", list(map(late_over_early, range(rounds))), "times", "1")
    report("import / import attrs", import_ratios(rounds), "times", "at most 5")
    print(f"{'memory, every state kept':<28}{bytes_a_state():8.0f} bytes a state  at most 1000")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
