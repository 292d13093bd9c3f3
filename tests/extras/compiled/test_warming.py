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
QUITTER = """
import threading
from numba.core import event
from nookopoly.hosting import warm_up

class Begun(event.Listener, threading.Event):
    on_start = on_end = lambda self, _: self.set()

event.register("numba:compile", begun := Begun())
warm_up()
begun.wait()
"""


@pytest.mark.heavy
@pytest.mark.parametrize("program", [PROGRAM, QUITTER], ids=["all that is needed", "a quick exit"])
def test_it_compiles_in_silence_and_finishes_what_it_has_begun(program, tmp_path):
    fresh = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], env=fresh, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert any(tmp_path.rglob("*.nbc"))


def test_there_is_no_wait_in_an_edition_that_is_not_compiled(while_compiling):
    assert (warm_up(), warm_up("balanced"), warm_up(CLASSIC)) == (True, True, False)
