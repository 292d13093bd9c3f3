"""Train the network of ``expert_bot``: ``python examples/train_expert.py FOLDER``.

It learns by TD(lambda), from games against itself and against the greedy policy, in the standard
edition and in thousands of others. Stop it at any time: the same command goes on from what is in
the folder. The result is ``FOLDER/expert.npy``, which the package ships as
``nookopoly/compiled/expert/expert.npy``. It needs the extra ``fast``. Set
``OPENBLAS_NUM_THREADS=1``, or NumPy's idle threads take the time of those that play.
"""

import argparse
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np
from training.editions import varied_edition
from training.lessons import INPUTS, Lesson, play
from training.optimizer import descend, memory_for

import nookopoly as nk
from nookopoly.compiled.expert.network import TABLE_INPUTS, WIDTH
from nookopoly.compiled.expert.option_features import OptionFeatures
from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.games import Games
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.weights import averages_of

SHAPE = INPUTS + WIDTH + 3, WIDTH
"""Of the weights, as the layers of a ``Network`` one below another."""
STANDARD = {4: 200, 3: 15, 2: 15}
"""A round's games in the standard edition, by their number of players."""
OTHERS, EACH = 9, 30
"""A round's other editions, and its games in each."""
IN_USE = 100
"""The editions that a round picks from. Every other round, the oldest makes way for a new one."""
PLAYERS = [4] * 17 + [3] * 6 + [2] * 5 + [5, 6, 8]
"""Those of the other editions, in turn."""
SELF_PLAY = 0.04
"""The part of the games in which every seat learns. In as many again, each seat may."""
HASTE = 0.08
"""The part of the reward that every player loses as a game drags on to twice its usual length.
Without it, the network learns to outwait its rivals."""
MILES = 0.1
"""The part of the reward that goes by the score, so that it plays on with care when it cannot win
or cannot lose."""
HINTS = {"lead": 0.8, "lead_now": 0.5, "bells": 0.15, "shopping": 0.2}
"""The log odds that training starts from, so that its first games are worth learning from."""
THREADS = 2
BATCH = 4096
TRACE = 0.75
FIRST_SEED = 2**40
"""Training deals from here up, and its checks from just below. Benchmarks use neither."""


@lru_cache(2 * IN_USE)
def table(number):
    """An edition and its number of players."""
    return varied_edition(f"table {number}"), PLAYERS[number % len(PLAYERS)]


def dealt(edition, players, seeds):
    games = Games(flat_of(edition, players).encoding, len(seeds))
    games.deal(games.all, np.asarray(seeds, np.int64))
    return games


def chance_of(log_odds):
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def gather(weights, number, noise, blur):
    """Play a round of games. Give the features of each choice, and the reward that it led to."""
    rng = np.random.default_rng([1, number])
    tables = [(nk.standard_edition(), *seated) for seated in STANDARD.items()]
    tables += [(*table(number // 2 + n), EACH) for n in rng.choice(IN_USE, OTHERS).tolist()]
    lessons, inputs, targets = allocate(Lesson, 25_000), [], []
    for edition, players, size in tables:
        games = dealt(edition, players, rng.integers(FIRST_SEED, 2**62, size))
        kind, learners = rng.random(size), 1 << rng.integers(players, size=size)
        learners |= np.where(kind < 2 * SELF_PLAY, rng.integers(1 << players, size=size), 0)
        learners[kind < SELF_PLAY] = (1 << players) - 1
        count = play(weights, games, learners, noise, lessons)
        targets.append(returns(fields(Lesson, lessons)[:count], rewards(games, blur)))
        inputs.append(lessons.view(np.float32)[:count, :INPUTS].copy())
    return np.concatenate(inputs), np.concatenate(targets).astype(np.float32)


def rewards(games, blur):
    """By game and seat. Most is for its share of the win, blurred by so many decorations."""
    outcome, usual = games.outcome(), averages_of(games.encoding.edition)
    scores = outcome.scores / usual.miles
    shares = np.exp((scores - scores.max(1, keepdims=True)) / blur)
    late = np.clip(outcome.turns / games.encoding.players / usual.rounds - 0.9, 0, 1)
    return (
        (1 - HASTE - MILES) * shares / shares.sum(1, keepdims=True)
        + HASTE * (1 - late[:, None])
        + MILES * chance_of(scores - scores.mean(1, keepdims=True))
    )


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


def check(weights, edition, players=4, size=20_000):
    """The share of the wins against greedy rivals."""
    wins = []
    for seeds in np.split(FIRST_SEED - 1 - np.arange(size), size // 250):
        games, seats = dealt(edition, players, seeds), seeds % players
        play(weights, games, 1 << seats)
        wins.append(games.outcome().rewards[games.all, seats])
    return np.mean(wins)


def first_weights():
    weights = np.random.default_rng(0).normal(0, 0.05, SHAPE).astype(np.float32)
    first_bias, first, _, second, last = layers(weights)
    first[:, :2] = second[:, :2] = second[:2] = last[:] = 0
    first_bias[0], second[0, 0], last[0] = 4, 1, 1
    first_bias[1], second[1, 1], last[1] = 1, 5, -1
    hints = first[TABLE_INPUTS:, 0].copy()
    named = hints.view(OptionFeatures.dtype)
    for name, weight in HINTS.items():
        (named if name in named.dtype.names else named["race"])[name] = weight
    first[TABLE_INPUTS:, 0] = hints
    return weights


def start(folder):
    """The weights, the optimizer's memory of each part, and the rounds and CPU seconds so far."""
    weights = first_weights()
    memories = [memory_for(part) for part in np.split(weights, [INPUTS + 1])]
    if not (folder / "progress.npz").exists():
        return weights, memories, 0, 0.0
    with np.load(folder / "progress.npz") as saved:
        memories = [{name: saved[f"{name}{n}"] for name in memories[n]} for n in range(2)]
        return saved["weights"], memories, int(saved["rounds"]), float(saved["seconds"])


def save(folder, weights, memories, rounds, seconds):
    arrays = {f"{name}{n}": array for n in range(2) for name, array in memories[n].items()}
    np.savez(folder / "next.npz", weights=weights, rounds=rounds, seconds=seconds, **arrays)
    (folder / "next.npz").replace(folder / "progress.npz")
    np.save(folder / "expert.npy", weights)


def experience(weights, done, rounds):
    """The rounds to learn from. Threads play each a little ahead, with the weights of that time."""
    with ThreadPoolExecutor(THREADS) as pool:
        jobs = deque()
        for number in range(done, rounds):
            # At first a near miss counts for nearly a win, or there would be nothing to learn from.
            noise, blur = 0.15 - 0.1 * number / rounds, 0.07 + 0.99**number
            jobs.append(pool.submit(gather, weights.copy(), number, noise, blur))
            if len(jobs) > THREADS:
                yield jobs.popleft().result()
        yield from (job.result() for job in jobs)


def report(weights, rounds, seconds):
    unseen = [check(weights, varied_edition(f"check {n}"), size=250) for n in range(80)]
    print(
        f"{rounds * (sum(STANDARD.values()) + OTHERS * EACH):,} games, "
        f"{seconds / 60:.1f} CPU minutes: wins {check(weights, nk.standard_edition()):.1%} against "
        f"three greedy rivals, and {np.mean(unseen):.1%} in editions that it has not seen",
        flush=True,
    )


def train(folder, rounds):
    folder.mkdir(parents=True, exist_ok=True)
    weights, memories, done, seconds = start(folder)
    began = time.process_time() - seconds
    for inputs, targets in experience(weights, done, rounds):
        rng, rate = np.random.default_rng([2, done]), 2.5e-3 * (1 - done / rounds) ** 2 + 1e-5
        for batch in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH):
            slope = gradient(weights, inputs[batch], targets[batch])
            parts = (np.split(each, [INPUTS + 1]) for each in (weights, slope))
            for part, its_slope, memory in zip(*parts, memories, strict=True):
                descend(part, its_slope, rate, memory)
        done += 1
        if done % 1000 == 0 or done == rounds:
            save(folder, weights, memories, done, time.process_time() - began)
            report(weights, done, time.process_time() - began)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=15_000, help="of 500 games each")
    options = parser.parse_args()
    train(options.folder, options.rounds)
