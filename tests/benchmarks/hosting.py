"""What a request costs a stateless host: ``python -m tests.benchmarks.hosting``.

A request parses a stored game of four players and reads it with every check, makes one move, and
writes the game and the four views as JSON. The requests are spread over whole games of greedy bots.
The ways take turns on the same requests, eight at a time. Each eight count with their least CPU
time in nine rounds. A figure is the mean for a request.
"""

import json
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, linear_regression
from time import process_time

import nookopoly as nk
from nookopoly.bots import greedy_bot
from nookopoly.hosting import Table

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


def main():
    played = [*moments()]
    played = played[: len(played) - len(played) % AT_A_TIME]
    states = [(record.state, action) for record, action in played]
    tables = [(Table(record), action) for record, action in played]
    whole, short = requests(states), requests(states, edition=False)
    at_table = partial(milliseconds, on_a_table, edition=False)
    ways = {
        "a state, edition=False": (short, partial(milliseconds, on_a_state, edition=False)),
        "a state, with its edition": (whole, partial(milliseconds, on_a_state)),
        "a table, edition=False": (requests(tables, edition=False), at_table),
    }
    best = {name: {} for name in ways}
    for _, start in product(range(ROUNDS), range(0, len(played), AT_A_TIME)):
        for name, (batch, measure) in ways.items():
            cost = measure(batch[start : start + AT_A_TIME])
            best[name][start] = min(cost, best[name].get(start, cost))
    for name, (batch, _) in ways.items():
        size = fmean(len(stored) for stored, _ in batch)
        print(f"{name:27} {fmean(best[name].values()):5.2f} ms {size:7,.0f} bytes stored")
    lengths = [fmean(len(t.record) for t, _ in tables[n : n + AT_A_TIME]) for n in best[name]]
    slope, fixed = linear_regression(lengths, [*best[name].values()])
    print(f"{len(played)} requests, after {fmean(lengths):.0f} moves on average.")
    print(f"A table takes {fixed:.2f} ms, and {slope * 1000:.1f} us for each move so far.")


if __name__ == "__main__":
    main()
