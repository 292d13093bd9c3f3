"""Other bots are measured against these two, so without offers they play as in release 1.0.

The digests are those of 1.0, which prints them when it runs this file as a script.
"""

import hashlib
import random

import pytest

import nookopoly as nk
from nookopoly.bots import SearchBot, greedy_bot, random_bot

GAMES = {"greedy": (greedy_bot, 36), "search": (SearchBot(300), 3)}
DIGESTS = {"greedy": "6bdbbb26d2e143f8", "search": "93d324f7e1162a80"}


def digest(name):
    (bot, games), moves = GAMES[name], hashlib.sha256()
    for seed in range(games):
        state, rng = nk.new_game(2 + seed % 3, seed=seed), random.Random(seed)
        while (seat := state.to_act) is not None:
            player = random_bot if seat == 0 and seed % 4 == 3 else bot
            action = player(nk.observe(state, seat), rng)
            moves.update(repr(action).encode())
            state = nk.apply(state, action)
    return moves.hexdigest()[:16]


@pytest.mark.parametrize("name", GAMES)
def test_the_moves_are_those_of_1_0(name):
    assert digest(name) == DIGESTS[name]


if __name__ == "__main__":
    print(*map(digest, GAMES))
