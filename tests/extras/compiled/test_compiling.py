"""The cache and the message. A copy of the package compiles just the smallest kernel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import nookopoly

SCORE = """
import numpy as np
from nookopoly.compiled.games import Games
from nookopoly.adapters.encoding import Encoding
print(Games(Encoding(2), 1).score(np.zeros(1, np.int64))[0].tolist())
"""


@pytest.fixture
def package(tmp_path):
    without = shutil.ignore_patterns("*.nb?")
    return Path(
        shutil.copytree(Path(nookopoly.__file__).parent, tmp_path / "nookopoly", ignore=without)
    )


def run(package, code=SCORE, **variables):
    usual = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment = usual | {"PYTHONPATH": str(package.parent)} | variables
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert not done.returncode, done.stderr
    return done.stdout.strip(), done.stderr


def test_the_cache_serves_until_any_rule_changes_or_it_is_damaged(package):
    scores, said = run(package)
    assert (scores, said.count("compiling")) == ("[[0, 0]]", 1)
    assert run(package) == ("[[0, 0]]", "")

    rule = package / "compiled/rules/ending.py"
    rule.write_text(rule.read_text().replace("return player.miles", "return 7 + player.miles"))
    assert run(package)[0] == "[[7, 7]]"
    (cached,) = package.glob("compiled/__pycache__/*.nbc")
    cached.write_bytes(b"cut off")
    assert run(package)[0] == "[[7, 7]]"
    assert run(package) == ("[[7, 7]]", "")


def test_a_package_in_a_zip_file_runs_no_stale_code(package, tmp_path):
    rule, cache = package / "compiled/rules/ending.py", str(tmp_path / "cache")
    source = rule.read_text()
    for miles in (0, 7):
        rule.write_text(source.replace("return player.miles", f"return {miles} + player.miles"))
        archive = shutil.make_archive(tmp_path / "zipped/all", "zip", tmp_path, "nookopoly")
        os.utime(archive, (0, 0))  # Numba goes by the time, which an installer may well fix.
        scores, _ = run(package, PYTHONPATH=archive, NUMBA_CACHE_DIR=cache, XDG_CACHE_HOME=cache)
        assert scores == f"[[{miles}, {miles}]]"


def test_it_works_where_nothing_can_be_written(package):
    # A file where a folder should be stops even an administrator.
    blocked = package / "compiled/__pycache__"
    shutil.rmtree(blocked, ignore_errors=True)
    blocked.touch()
    # On Windows, no variable moves the user's cache folder.
    move = f"appdirs.user_cache_dir = lambda *_, **__: {str(blocked)!r}"
    scores, said = run(package, f"from numba.misc import appdirs\n{move}{SCORE}")
    assert scores == "[[0, 0]]"
    assert "NUMBA_CACHE_DIR" in said
    assert "kept for later" not in said


@pytest.mark.posix
def test_a_process_that_is_forked_while_a_thread_compiles_can_compile(package):
    code = """
import os, signal, threading, time
from numba.core.compiler_lock import global_compiler_lock
import nookopoly.compiled.games
begun = threading.Event()

@global_compiler_lock
def compile_slowly():
    begun.set()
    time.sleep(0.5)

threading.Thread(target=compile_slowly).start()
begun.wait()
if os.fork():
    raise SystemExit(os.waitstatus_to_exitcode(os.wait()[1]))
signal.alarm(100)
"""
    assert run(package, code + SCORE)[0] == "[[0, 0]]"


WITHOUT_NUMBA = """
import sys, warnings, nookopoly as nk, nookopoly.bots
assert not {"numba", "numpy", "nookopoly.batch"} & set(sys.modules)
from nookopoly.analysis import win_chances
from nookopoly.batch import Batch
from nookopoly.simulation import simulate
warnings.simplefilter("always")
batch, short = Batch(2), {"extends": "standard", "rules": {"max_turns": 8}}
batch.step(batch.masks.argmax(1))
chances = win_chances(nk.new_game(2, edition=short), effort=0.01)
results = batch, simulate(["greedy"] * 2, 1), chances
(engine,) = {result.engine for result in results}
try:
    nookopoly.bots.play_game(["expert", "greedy"])
except nk.SetupError as error:
    assert engine.reason in str(error)
    print(engine)
"""


@pytest.mark.parametrize(
    ("numba", "variables", "cause"),
    [
        ("raise ModuleNotFoundError(name='numba')", {}, 'install ".[fast]"'),
        ("raise ImportError('Numba needs NumPy 1.0')", {}, "ImportError: Numba needs NumPy 1.0"),
        ("raise OSError('no libllvmlite')", {}, "OSError: no libllvmlite"),
        (None, {"NUMBA_DISABLE_JIT": "1"}, "NUMBA_DISABLE_JIT"),
    ],
)
def test_numba_that_cannot_run_is_one_case_with_its_cause_named(package, numba, variables, cause):
    if numba:
        (package.parent / "numba.py").write_text(numba)
    engine, said = run(package, WITHOUT_NUMBA, **variables)
    assert engine.startswith("python: ")
    assert cause in engine
    assert said.count("times slower") == said.count(cause) == 1
