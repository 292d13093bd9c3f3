"""The learner's decisions a second in the Gymnasium environments.

Run: python -m tests.benchmarks.learning

Four players, one core, CPU time. Only ``step`` is timed, with its observations, masks, opponents
and restarts; the learner picks at random from its mask.
"""

import statistics
from functools import partial
from time import process_time

import numpy as np

from nookopoly import bots
from nookopoly.adapters import gymnasium, vector

GAMES, ROUNDS, SECONDS = 1024, 5, 0.6
RNG = np.random.default_rng(0)


def pick(observations, masks):
    return (RNG.random(masks.shape, np.float32) + masks).argmax(-1)


def single(opponents):
    game = gymnasium.env(opponents=getattr(bots, f"{opponents}_bot"))
    _, info = game.reset(seed=0)
    decisions, spent = 0, 0.0
    while spent < SECONDS:
        action, start = pick(None, info["action_mask"]), process_time()
        _, _, terminated, truncated, info = game.step(action)
        if terminated or truncated:
            _, info = game.reset()
        decisions, spent = decisions + 1, spent + process_time() - start
    return decisions / spent


def batched(games):
    """The rate over some steps of games that go on, and so are soon at every stage."""
    decisions, spent = 0, 0.0
    while spent < SECONDS:
        masks = games.action_masks()
        actions, start = pick(None, masks), process_time()
        games.step(actions)
        spent += process_time() - start
        decisions += np.count_nonzero(masks.any(1))  # a step that only resets is no decision
    return decisions / spent


def main():
    def warm(**arguments):
        games = vector.env(GAMES, **arguments)
        games.reset(seed=0)
        batched(games)
        return partial(batched, games)

    for opponents in ("random", "greedy"):
        jobs = {
            "single": partial(single, opponents),
            "vector": warm(opponents=opponents),
            "vector, skip_forced": warm(opponents=opponents, skip_forced=True),
        }
        if opponents == "random":
            jobs["vector, opponents in NumPy"] = warm(opponents=pick)
        rounds = [{label: job() for label, job in jobs.items()} for _ in range(ROUNDS)]
        print(f"Against three {opponents} bots, in decisions a second:")
        for label in jobs:
            rate = statistics.median(rates[label] for rates in rounds)
            ratio = statistics.median(rates[label] / rates["single"] for rates in rounds)
            print(f"  {label:28}{rate:12,.0f}{ratio:8.1f}x")


if __name__ == "__main__":
    main()
