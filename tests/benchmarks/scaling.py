"""How ``simulate`` scales from one worker to two: ``python -m tests.benchmarks.scaling``.

This is wall time, with starting and stopping the processes, so run it on an idle machine. Beside
it stands the machine's own ceiling: two independent processes that each play half of the games.
The Dask cluster is local, and is started beforehand; ``simulate`` is not told its size.
"""

import argparse
import multiprocessing
import statistics
import sys
import time

from distributed import Client, LocalCluster

from nookopoly.bots import greedy_bot, random_bot
from nookopoly.simulation import simulate

BOTS = [greedy_bot, greedy_bot, random_bot, random_bot]
TARGET, DASK_TARGET = 1.7, 1.5
LOOPBACK = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
LOOPBACK["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}


def play(games, workers=1, executor=None):
    return simulate(BOTS, games, workers=workers, executor=executor, progress=False)


def apart(games):
    halves = [multiprocessing.Process(target=play, args=(games // 2,)) for _ in range(2)]
    for half in halves:
        half.start()
    for half in halves:
        half.join()


def on_dask(games):
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster,
        Client(cluster) as client,
    ):
        play(16, 1, client.get_executor())
        return timed(play, games, 1, client.get_executor())


def timed(function, *arguments):
    """The wall seconds, the CPU seconds of this process alone, and the result."""
    wall, cpu = time.perf_counter(), time.process_time()
    result = function(*arguments)
    return time.perf_counter() - wall, time.process_time() - cpu, result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    play(4)
    speedups, ceilings, clusters = [], [], []
    for _ in range(options.rounds):
        one, work, expected = timed(play, options.games)
        two, overhead, result = timed(play, options.games, 2)
        ideal, _, _ = timed(apart, options.games)
        dask, _, from_dask = on_dask(options.games)
        clusters.append(one / dask)
        if not expected == result == from_dask:
            sys.exit("One worker and two gave different results.")
        speedups.append(one / two)
        ceilings.append(one / ideal)
        print(
            f"{options.games} games: 1 worker {one:.2f} s ({options.games / one:.0f} a second), "
            f"2 workers {two:.2f} s, 2 Dask workers {dask:.2f} s, "
            f"2 independent processes {ideal:.2f} s; "
            f"the parent's CPU is {overhead / work:.1%} of the work"
        )
    speedup = statistics.median(speedups)
    print(
        f"Median speedup {speedup:.2f}x (at least {TARGET}x is required); "
        f"the machine's ceiling is {statistics.median(ceilings):.2f}x"
    )
    cluster = statistics.median(clusters)
    print(f"On Dask {cluster:.2f}x (at least {DASK_TARGET}x is required)")
    return 0 if speedup >= TARGET and cluster >= DASK_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
