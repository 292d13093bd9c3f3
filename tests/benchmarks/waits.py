"""Where people wait, beside release 1.1: ``bash tests/measure benchmarks waits``.

Both versions run each job in turn, in new processes of this interpreter, and a figure is the median
of the rounds in CPU time. A first call is timed from the start of its process, with an empty cache.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
BEGINNING = """
from time import process_time as now
import nookopoly as nk
from nookopoly.bots import play_game

def quickest(work, rounds):
    def timed():
        start = now()
        count = work()
        return (now() - start) / count
    return min(timed() for _ in range(rounds))
"""
GAMES = (
    "print(1e6 * quickest(lambda: sum(len(play_game([{!r}] * 4, seed=s)) for s in range(30)), 3))"
)
HINT = """
from nookopoly.analysis import rank
from nookopoly.testing import position
shop = ["fountain", "doormat"]
rank(position({"bells": 30}, {}, {}, {}, cranny="bug", reached_go=True, shop=shop))
print(now())
"""
EXPERT = "play_game(['expert', *['greedy'] * 3], seed=1); print(now())"
PLAY_OUTS = """
from nookopoly.batch import Batch
batch = Batch(1024)
print(1e9 * quickest(lambda: batch.reset(seed=1) or batch.play_out({!r}).plies.sum(), 20))
"""
STEPS = """
import numpy as np
from nookopoly.batch import Batch
batch, rng, actions = Batch(1024, seed=0), np.random.default_rng(0), []
for _ in range(700):
    actions.append(((rng.random(batch.masks.shape, np.float32) + 1) * batch.masks).argmax(1))
    batch.step(actions[-1])

def work():
    batch.reset(seed=0)
    for chosen in actions:
        batch.step(chosen), batch.observations, batch.masks
    return 1024 * 700
print(1e9 * quickest(work, 4))
"""
JOBS = {
    "play_game, greedy bots, us a move": GAMES.format("greedy"),
    "play_game, random bots, us a move": GAMES.format("random"),
    "the first hint, s": HINT,
    "the expert's first game, s": EXPERT,
    'play_out("greedy"), ns a move': PLAY_OUTS.format("greedy"),
    'play_out("random"), ns a move': PLAY_OUTS.format("random"),
    "Batch.step with its arrays, ns a game": STEPS,
}


def measured(job, source, cache):
    with tempfile.TemporaryDirectory() as empty:
        folder = empty if job in (HINT, EXPERT) else cache
        environment = os.environ | {"PYTHONPATH": str(source), "NUMBA_CACHE_DIR": folder}
        command = [sys.executable, "-c", BEGINNING + job]
        return float(
            subprocess.run(command, env=environment, check=True, capture_output=True).stdout
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="543a89f", metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", args.beside, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        sources = Path(folder, "src"), ROOT / "src"
        subprocess.run([sys.executable, "-m", "compileall", "-q", *sources], check=True)
        for name, job in JOBS.items():
            rounds = [[measured(job, each, folder) for each in sources] for _ in range(args.rounds)]
            old, new = map(median, zip(*rounds, strict=True))
            gain = median(before / after for before, after in rounds)
            print(f"{name:40} {old:7.1f} then, {new:7.1f} now: {gain:.2f}x", flush=True)


if __name__ == "__main__":
    main()
