"""A seed and the same actions give the same game: today, in another process, and for good."""

import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import nookopoly as nk
from tests.golden.playthroughs import GAMES, choose, start, story

HERE = Path(__file__).parent
ELSEWHERE = """
import pickle, sys
from tests.golden.playthroughs import start, story
from tests.golden.test_playthroughs import after

for name, state in pickle.load(sys.stdin.buffer).items():
    assert state in {after(20, name)}
    print(*story(start(name)), *story(state), sep="\\n")
"""


def pinned(name):
    return (HERE / f"{name}.txt").read_text(encoding="ascii").splitlines()


def after(plies, name):
    state = start(name)
    for _ in range(plies):
        state = nk.apply(state, choose(state))
    return state


@pytest.mark.parametrize("name", GAMES)
def test_the_game_goes_as_pinned(name):
    assert [*story(start(name))] == pinned(name)


@pytest.mark.parametrize("name", GAMES)
def test_it_goes_on_as_pinned_after_pickling(name):
    assert [*story(pickle.loads(pickle.dumps(after(20, name))))] == pinned(name)[20:]


@pytest.mark.parametrize("hash_seed", ["0", "1", "4294967295"])
def test_another_process_plays_the_same_from_the_seed_and_from_a_pickle(hash_seed):
    states = {name: after(20, name) for name in GAMES}
    assert len(set(states.values())) == 3  # hashed here first, so that a cached hash would travel
    told = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps(states),
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        cwd=HERE.parents[1],
        stdout=subprocess.PIPE,
        check=True,
    )
    expected = [line for name in GAMES for line in pinned(name) + pinned(name)[20:]]
    assert told.stdout.decode().splitlines() == expected


def test_the_global_generator_is_never_touched():
    before = random.getstate()
    for state in (nk.new_game(), nk.sample(nk.observe(after(20, "standard"), 0), seed=0)):
        assert "GameEnded" in [*story(state)][-1]
    assert random.getstate() == before
