"""A million games on both sets of rules: ``python -m tests.proof.million [--first N] [--end N]``.

The compiled policies play each game, and the Python rules repeat its actions. The state, scores,
rewards, observation and mask must be equal at the end, and in a fifth of the games along the way
too. A game's seed is its number. Of each eight hundreds of games, two are of the standard edition,
five of generated ones with only its effects, and one of a generated one with ``sequence`` and
``restock``. To resume, give the last number printed as ``--first``.
"""

import argparse
import sys
from collections import Counter

import numpy as np

import nookopoly as nk
from nookopoly.adapters.encoding import Encoding
from nookopoly.compiled.games import Games
from nookopoly.compiled.reach import beyond_reach
from nookopoly.compiled.terms import CALLER, Movers
from tests.extras.compiled.editions import generated, with_sequences

BLOCK = 100
POLICIES = ["random", "greedy"]


def edition_of(block):
    if block % 4 == 0:
        return "standard", nk.standard_edition(), (4, 3, 4, 2)[block // 4 % 4]
    if block % 8 == 7:
        return "generated with sequences", *with_sequences(block)
    return "generated", *generated(block)


def check_block(block, tally):
    kind, edition, players = edition_of(block)
    assert not beyond_reach(edition)
    encoding, rng, which = (
        Encoding(players, edition=edition),
        np.random.default_rng(block),
        np.arange(BLOCK),
    )
    seeds = which + BLOCK * block
    seating = Movers(rng.random((BLOCK, players)) < rng.random((BLOCK, 1)), POLICIES)
    menus = [
        [encoding.decode(i, seat) for i in range(encoding.num_actions)] for seat in range(players)
    ]
    games = Games(encoding, BLOCK)
    games.deal(which, seeds)
    trial = games.take(which)
    trial.play(which, None, seating)
    plies = trial.outcome().plies
    midway = [int(rng.integers(np.median(plies)))] if block % 5 == 0 else []

    states = [nk.new_game(players, seed=seed, edition=edition) for seed in seeds.tolist()]
    played = np.full((BLOCK, plies.max()), -1, np.int16)
    games.take(which).play(which, None, seating, logs=played)
    for logs in np.split(played, midway, axis=1):
        games.play(which, logs.astype(np.int64), Movers(np.full((BLOCK, players), CALLER)))
        viewers = np.where(games.to_act < 0, which % players, games.to_act)
        (observations, masks), outcome = games.show(which, viewers), games.outcome()
        for index, state in enumerate(states):
            for action in logs[index][logs[index] >= 0].tolist():
                state = nk.apply(state, menus[state.to_act][action])
            states[index], view = state, nk.observe(state, viewers[index])
            assert games.state(index) == state, seeds[index]
            assert tuple(outcome.scores[index]) == nk.scores(state), seeds[index]
            assert tuple(outcome.rewards[index]) == encoding.rewards(state), seeds[index]
            assert observations[index].tobytes() == encoding.observation(view).tobytes(), seeds[
                index
            ]
            assert masks[index].tobytes() == encoding.mask(view).tobytes(), seeds[index]
    assert all(state.is_over for state in states)
    tally.update({kind: BLOCK, "actions": sum(state.ply for state in states)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="rounded down to a hundred")
    parser.add_argument("--end", type=int, default=1_000_000, help="the first game not to play")
    arguments = parser.parse_args()
    if not __debug__:
        parser.error("the checks are assertions, so run without -O")
    tally, last = Counter(), -(-arguments.end // BLOCK)
    for block in range(arguments.first // BLOCK, last):
        try:
            check_block(block, tally)
        except Exception:
            print(
                f"To repeat: --first {block * BLOCK} --end {(block + 1) * BLOCK}", file=sys.stderr
            )
            raise
        if (block + 1) % 40 == 0 or block + 1 == last:
            counts = ", ".join(f"{count:,} {name}" for name, count in sorted(tally.items()))
            print(f"Equal up to game {(block + 1) * BLOCK}: {counts}", flush=True)


if __name__ == "__main__":
    main()
