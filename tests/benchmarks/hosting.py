"""What a request costs a stateless host: ``python -m tests.benchmarks.hosting``.

A request parses a stored game of four players and reads it with every check, makes one move, and
writes the game and the four views as JSON. The requests are spread over whole games of greedy bots.
Release 1.0 is taken from Git, and runs in turns with this one on the same requests, eight at a
time. Each eight count with their least CPU time in nine rounds. A figure is the mean for a request.
"""

import json
import os
import sys
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean, linear_regression
from subprocess import PIPE, Popen
from time import process_time

import nookopoly as nk
from nookopoly.bots import greedy_bot
from tests.benchmarks.release_1_0 import ROOT, release_1_0

ROUNDS, GAMES, EVERY, AT_A_TIME = 9, 3, 8, 8


def on_a_state(stored, sent, **options):
    state = nk.state_from_dict(json.loads(stored))
    state, _ = nk.step(state, nk.action_from_dict(json.loads(sent)))
    views = [json.dumps(nk.to_dict(nk.observe(state, seat))) for seat in range(4)]
    return json.dumps(nk.to_dict(state, **options)), views


def on_a_table(stored, sent, **options):
    table = nk.table_from_dict(json.loads(stored))
    action, seen = nk.action_from_dict(json.loads(sent)), table.version
    table = table.submit(action.player, action, seen)
    updates = [json.dumps(nk.to_dict(table.update(seat, seen))) for seat in range(4)]
    return json.dumps(nk.to_dict(table, **options)), updates


def moments():
    """Records at every few moves of some games, each with the move that came next."""
    for seed in range(GAMES):
        record, rng = nk.Record(nk.new_game(4, seed=seed)), Random(seed)
        while not record.state.is_over:
            action = greedy_bot(nk.observe(record.state, record.state.to_act), rng)
            if len(record) % EVERY == 0:
                yield record, action
            record = record.play(action)


def requests(pairs, **options):
    return [(json.dumps(nk.to_dict(g, **options)), json.dumps(nk.to_dict(a))) for g, a in pairs]


def milliseconds(serve, batch, **options):
    serve(*batch[0], **options)
    start = process_time()
    for request in batch:
        serve(*request, **options)
    return (process_time() - start) * 1000 / len(batch)


@contextmanager
def old_host():
    """Gives a function that times some requests in a process of release 1.0."""
    with release_1_0() as python:
        source = python("-c", "import nookopoly; print(nookopoly.__path__[0], end='')")
        env = os.environ | {"PYTHONPATH": os.pathsep.join([f"{Path(source).parent}", f"{ROOT}"])}
        command = [sys.executable, "-P", __file__, "old"]
        with Popen(command, stdin=PIPE, stdout=PIPE, env=env, text=True) as old:

            def measure(batch):
                print(json.dumps(batch), file=old.stdin, flush=True)
                return float(old.stdout.readline())

            yield measure


def main():
    from nookopoly.hosting import Table

    played = [*moments()]
    played = played[: len(played) - len(played) % AT_A_TIME]
    states = [(record.state, action) for record, action in played]
    tables = [(Table(record), action) for record, action in played]
    whole, short = requests(states), requests(states, edition=False)
    at_table = partial(milliseconds, on_a_table, edition=False)
    with old_host() as old:
        ways = {
            "a state, in 1.0": (whole, old),
            "a state, edition=False": (short, partial(milliseconds, on_a_state, edition=False)),
            "a state, with its edition": (whole, partial(milliseconds, on_a_state)),
            "a table, edition=False": (requests(tables, edition=False), at_table),
        }
        best = {name: {} for name in ways}
        for _, start in product(range(ROUNDS), range(0, len(played), AT_A_TIME)):
            for name, (batch, measure) in ways.items():
                cost = measure(batch[start : start + AT_A_TIME])
                best[name][start] = min(cost, best[name].get(start, cost))
    costs = {name: fmean(times.values()) for name, times in best.items()}
    for name, (batch, _) in ways.items():
        size, speed = (
            fmean(len(stored) for stored, _ in batch),
            costs["a state, in 1.0"] / costs[name],
        )
        print(f"{name:27} {costs[name]:5.2f} ms {speed:5.2f}x {size:7,.0f} bytes stored")
    lengths = [fmean(len(t.record) for t, _ in tables[n : n + AT_A_TIME]) for n in best[name]]
    slope, fixed = linear_regression(lengths, [*best[name].values()])
    print(f"{len(played)} requests, after {fmean(lengths):.0f} moves on average.")
    print(f"A table takes {fixed:.2f} ms, and {slope * 1000:.1f} us for each move so far.")


if __name__ == "__main__":
    if sys.argv[1:] == ["old"]:
        assert not hasattr(nk, "table_from_dict"), "This is not release 1.0."
        for line in sys.stdin:
            print(milliseconds(on_a_state, json.loads(line)), flush=True)
    else:
        main()
