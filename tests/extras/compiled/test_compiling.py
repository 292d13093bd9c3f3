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
print(Games(Encoding(2), 1).score(np.arange(1))[0].tolist())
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
    scores, said = run(package, HOME=str(blocked), XDG_CACHE_HOME=str(blocked))
    assert scores == "[[0, 0]]"
    assert "NUMBA_CACHE_DIR" in said


def test_the_extra_is_loaded_only_for_batches_and_named_if_missing(package):
    code = """
import sys, nookopoly, nookopoly.bots
assert not {"numba", "numpy", "nookopoly.compiled", "nookopoly.batch"} & set(sys.modules)
sys.modules["numba"] = None
try:
    import nookopoly.batch
except ModuleNotFoundError as error:
    print(error)
"""
    assert "[fast]" in run(package, code)[0]
