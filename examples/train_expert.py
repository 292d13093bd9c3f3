"""Train the network of ``expert_bot``: ``python examples/train_expert.py FOLDER``.

It learns by TD(lambda), from games against itself, against the greedy policy, and against patient
rivals who leave a poor shop to others. Stop it at any time: the same command goes on from what is
in the folder. The result is ``FOLDER/expert.npy``, which the package ships as
``nookopoly/compiled/expert/expert.npy``. It needs the extra ``fast``.
"""

import argparse
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

import nookopoly as nk
from nookopoly.compiled.expert.kernels import Lesson
from nookopoly.compiled.expert.learned import SHAPE, Learned, chance_of
from nookopoly.compiled.expert.network import OPTION_INPUTS, TABLE_INPUTS, WIDTH
from nookopoly.compiled.expert.option_features import OptionFeatures
from nookopoly.compiled.games import Games
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.encoding.encoding import Encoding

INPUTS = TABLE_INPUTS + OPTION_INPUTS
TABLES = {4: 400, 3: 50, 2: 50}
"""The games of one round, by their number of players."""
SELF_PLAY = 0.15
"""The part of the games in which every seat learns. In as many again, each seat may."""
PATIENT = 0.6
"""The part of the games in which the other seats are patient."""
TURNS_EACH = 90
"""The turn limit, for each player. The network reads a wait as a part of the limit, so what it
learns here holds for the real one, where most of the time would go on standing still."""
HINTS = {"lead": 0.8, "lead_now": 0.5, "bells": 0.15, "position": 0.05, "shopping": 0.2}
"""The log odds that training starts from, so that its first games are worth learning from."""
THREADS = 2
BATCH = 1024
TRACE = 0.85
FIRST_SEED = 2**40
"""Training deals from here up, and its checks from just below. Benchmarks use neither."""


@cache
def encoding_of(players):
    rules = {"max_turns": TURNS_EACH * players}
    return Encoding(players, edition=nk.edition_from_dict({"extends": "standard", "rules": rules}))


def gather(weights, rng, noise, blur):
    """Play a round of games. Give the features of each choice, and the chance that it led to."""
    policy, lessons = Learned(weights), allocate(Lesson, 100_000)
    inputs, targets = [], []
    for players, size in TABLES.items():
        games = dealt(players, rng.integers(FIRST_SEED, 2**62, size))
        kind, learners = rng.random(size), 1 << rng.integers(players, size=size)
        learners |= np.where(kind < 2 * SELF_PLAY, rng.integers(1 << players, size=size), 0)
        learners[kind < SELF_PLAY] = (1 << players) - 1
        count = policy.play(games, learners, rng.random(size) < PATIENT, noise, lessons)
        scores = games.outcome().scores
        shares = np.exp((scores - scores.max(1, keepdims=True)) / blur)
        targets.append(returns(fields(Lesson, lessons)[:count], shares / shares.sum(1)[:, None]))
        inputs.append(lessons[:count].view(np.float32)[:, :INPUTS].copy())
    return np.concatenate(inputs), np.concatenate(targets).astype(np.float32)


def dealt(players, seeds):
    games = Games(encoding_of(players), len(seeds))
    games.deal(np.arange(len(seeds)), seeds)
    return games


def returns(lessons, shares):
    """Each choice's target: the seat's next best chance, and a part of the surprises after it."""
    owners = (lessons["game"] * shares.shape[1] + lessons["seat"]).astype(int)
    order = np.argsort(owners, kind="stable")
    best, chosen = chance_of(lessons["best"])[order], chance_of(lessons["chosen"])[order]
    owners = owners[order]
    is_last = np.append(owners[1:] != owners[:-1], True)
    targets, places = shares.ravel()[owners], np.flatnonzero(is_last)
    while len(places := places[~is_last[places - 1]]):
        targets[places - 1] = best[places] + TRACE * (targets[places] - chosen[places])
        places -= 1
    return targets[np.argsort(order)].clip(0, 1)


def layers(weights):
    """Views of the first bias and layer, the second bias and layer, and the last layer."""
    return (
        weights[0],
        weights[1 : INPUTS + 1],
        weights[INPUTS + 1],
        weights[-WIDTH - 1 : -1],
        weights[-1],
    )


def gradient(weights, inputs, targets):
    """Of the mean cross-entropy."""
    first_bias, first, second_bias, second, last = layers(weights)
    one = np.maximum(inputs @ first + first_bias, 0)
    two = np.maximum(one @ second + second_bias, 0)
    error = (chance_of(two @ last) - targets) / len(targets)
    at_two = np.outer(error, last) * (two > 0)
    at_one = at_two @ second.T * (one > 0)
    return np.vstack([at_one.sum(0), inputs.T @ at_one, at_two.sum(0), one.T @ at_two, error @ two])


def check(policy, players=4, size=5000, patient=False):
    """The share of the wins against greedy rivals, with no search."""
    wins = []
    for seeds in np.split(FIRST_SEED - 1 - np.arange(size), size // 500):
        games, seats = dealt(players, seeds), seeds % players
        policy.play(games, 1 << seats, np.full(len(seeds), patient))
        wins.append(games.outcome().rewards[np.arange(len(seeds)), seats])
    return np.mean(wins)


def start(folder):
    """The weights, Adam's two moments, and the rounds and CPU seconds so far."""
    if (folder / "progress.npz").exists():
        with np.load(folder / "progress.npz") as saved:
            return *saved["arrays"], int(saved["rounds"]), float(saved["seconds"])
    weights = np.random.default_rng(0).normal(0, 0.1, SHAPE).astype(np.float32)
    first_bias, first, _, second, last = layers(weights)
    first[:, 0] = second[:, 0] = last[:] = 0
    first_bias[0], second[0, 0], last[0] = 4, 1, 1
    second[0, 1:] = 0
    first_bias[1], first[:, 1], second[:, 1], second[1, 1], last[1] = 1, 0, 0, 5, -1
    for name, weight in HINTS.items():
        kind, offset = OptionFeatures.dtype.fields[name]
        first[TABLE_INPUTS + offset // 4 :][: kind.itemsize // 4, 0] = weight
    return weights, np.zeros_like(weights), np.full_like(weights, 1e-4), 0, 0.0


def experience(weights, done, rounds):
    """The rounds to learn from. Threads play each a little ahead, with the weights of that time."""
    with ThreadPoolExecutor(THREADS) as pool:
        jobs = deque()
        for number in range(done, rounds):
            # At first a near miss counts for nearly a win, or there would be nothing to learn from.
            noise, blur = 0.15 - 0.1 * number / rounds, 2 + 30 * 0.99**number
            rng = np.random.default_rng([1, number])
            jobs.append(pool.submit(gather, weights.copy(), rng, noise, blur))
            if len(jobs) > THREADS:
                yield jobs.popleft().result()
        yield from (job.result() for job in jobs)


def train(folder, rounds):
    folder.mkdir(parents=True, exist_ok=True)
    weights, mean, square, done, seconds = start(folder)
    began = time.process_time() - seconds
    for inputs, targets in experience(weights, done, rounds):
        rng, left = np.random.default_rng([2, done]), 1 - done / rounds
        for batch in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH):
            slope = gradient(weights, inputs[batch], targets[batch])
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 + 1e-16 - square)
            weights -= (6e-4 * left**2 + 1e-5) * (mean / np.sqrt(square) + 0.005 * weights)
            # What fades away would end as subnormal numbers, which are slow.
            mean[abs(mean) < 1e-20] = weights[abs(weights) < 1e-12] = 0
        done += 1
        if done % 250 == 0 or done == rounds:
            seconds, policy = time.process_time() - began, Learned(weights)
            np.savez(
                folder / "next.npz", arrays=[weights, mean, square], rounds=done, seconds=seconds
            )
            (folder / "next.npz").replace(folder / "progress.npz")
            np.save(folder / "expert.npy", weights)
            print(
                f"{done * sum(TABLES.values()):,} games, {seconds / 60:.1f} CPU minutes: "
                f"wins {check(policy):.1%} against three greedy rivals, "
                f"{check(policy, patient=True):.1%} against patient ones",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=6500, help="of 500 games each")
    options = parser.parse_args()
    train(options.folder, options.rounds)
