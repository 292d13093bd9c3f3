"""Compiling in the background for a front end."""

import os
import subprocess
import sys

import pytest

from nookopoly.hosting import warm_up
from tests.render.helpers import CLASSIC

PROGRAM = """
import threading
from numba.core import event
from nookopoly.analysis import rank, review
from nookopoly.bots import play_game
from nookopoly.hosting import warm_up

assert warm_up() and warm_up()
[thread] = {*threading.enumerate()} - {threading.main_thread()}
thread.join()
assert not warm_up()
with event.install_recorder("numba:compile") as compiled:
    record = play_game(["expert", "random"], seed=0)
    rank(record.state_at(30), effort=0.01)
    review(record.branch(60), effort=0.001)
assert not compiled.buffer
"""


@pytest.mark.heavy
def test_it_compiles_in_silence_all_that_a_hint_a_review_and_the_expert_need(tmp_path):
    fresh = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", PROGRAM], env=fresh, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert any(tmp_path.rglob("*.nbc"))


def test_there_is_no_wait_in_an_edition_that_is_not_compiled(while_compiling):
    assert (warm_up(), warm_up("balanced"), warm_up(CLASSIC)) == (True, True, False)
