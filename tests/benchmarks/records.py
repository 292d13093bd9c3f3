"""Whether a record's costs grow linearly: ``python -m tests.benchmarks.records``.

Each figure is CPU microseconds a move, or a call, in the best of three runs. Linear growth shows as
equal figures along a row.
"""

import gc
import pickle
import random
import tempfile
import tracemalloc
from collections import deque
from pathlib import Path
from time import process_time

import nookopoly as nk
from tests.storage.helpers import endless_record

SIZES = (5_000, 50_000, 200_000)
CALLS = 200


def best_time(work):
    times = []
    for _ in range(3):
        gc.collect()
        start = process_time()
        work()
        times.append(process_time() - start)
    return min(times)


def play_again(record):
    again = nk.Record(record.start)
    for move in record.moves:
        again = again.play(move.action)
    return again


def measure(size, path):
    record = endless_record(size)
    plies = random.Random(0).choices(range(size), k=CALLS)
    per_move = {
        "play": lambda: play_again(record),
        "replay": lambda: deque(record.replay(), maxlen=0),
        "save": lambda: nk.save(record, path),
        "load": lambda: nk.load(path),
        "pickle and back": lambda: pickle.loads(pickle.dumps(record)),
    }
    per_call = {
        "state_at": lambda: [record.state_at(ply) for ply in plies],
        "undo": lambda: [record.undo(1 + n % 64) for n in range(CALLS)],
    }
    figures = {f"{name}, us a move": best_time(f) * 1e6 / size for name, f in per_move.items()}
    figures |= {f"{name}, us a call": best_time(f) * 1e6 / CALLS for name, f in per_call.items()}
    tracemalloc.start()
    again = play_again(record)
    figures["memory, bytes a move"] = tracemalloc.get_traced_memory()[0] / len(again)
    tracemalloc.stop()
    return figures | {"file, bytes a move": path.stat().st_size / size}


def main():
    with tempfile.TemporaryDirectory() as folder:
        columns = [measure(size, Path(folder, "record.json")) for size in SIZES]
    print(f"{'moves':28}", *(f"{size:9,}" for size in SIZES))
    for row in columns[0]:
        print(f"{row:28}", *(f"{column[row]:9.1f}" for column in columns))


if __name__ == "__main__":
    main()
