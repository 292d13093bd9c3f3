"""Mutation testing of rules/ and knowledge/: ``python -m tests.proof.mutation [PATTERN ...]``.

It prints each mutant that survives and what was not mutated, and fails if under 95% are killed.

mutmut writes the mutants into a copy of the project, and finds the tests that reach each one. They
are then tried here, in forks of one pytest session, because mutmut's own loop collects the tests
anew for every mutant and counts a busy machine's slowness as a kill.
"""

import argparse
import ast
import contextlib
import json
import multiprocessing
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.mutation.trampoline import set_mutant_under_test

ROOT = Path(__file__).parents[2]
PACKAGES = ["src/nookopoly/core/rules", "src/nookopoly/core/knowledge"]
TESTS = [
    "tests/core/model",
    "tests/core/rules",
    "tests/core/knowledge",
    "tests/golden/test_stream.py",
]
TARGET = 0.95
CONFIG = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {[f"{package}/*" for package in PACKAGES]}
pytest_add_cli_args_test_selection = {TESTS}
process_isolation = "forkserver"
use_git_change_detection = false

[tool.pytest.ini_options]
pythonpath = [".", "src"]
addopts = ["--import-mode=importlib", "--noconftest", "--tb=no", "-p", "no:cacheprovider"]
"""


class Trials:
    """A pytest plugin that runs the tests on each mutant, the latest killers first."""

    def __init__(self, mutants, stats):
        self.mutants, self.reach = mutants, stats["tests_by_mangled_function_name"]
        self.seconds = stats["duration_by_test"]
        self.verdicts = {}

    def pytest_runtestloop(self, session):
        assert Path(sys.modules["nookopoly"].__file__).is_relative_to(Path.cwd())
        items = sorted(session.items, key=lambda item: self.seconds[item.nodeid])
        assert self.judge("", items)[0] == "survived", "the tests fail without a mutant"
        for mutant in self.mutants:
            reach = set(self.reach.get(mutant.partition("__mutmut_")[0], ()))
            verdict, killer = self.judge(mutant, [item for item in items if item.nodeid in reach])
            self.verdicts[mutant] = verdict
            if verdict == "killed":
                items.insert(0, items.pop(items.index(killer)))
            if len(self.verdicts) % 250 == 0:
                print(f"Tried {len(self.verdicts)} of {len(self.mutants)}", flush=True)
        return True

    def judge(self, mutant, items):
        running = multiprocessing.RawValue("i")
        if not (child := os.fork()):
            status = 2
            try:
                resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
                set_mutant_under_test(mutant)
                for running.value, item in enumerate(items):
                    # A test that takes far more CPU time than usual is in an endless loop.
                    signal.setitimer(signal.ITIMER_PROF, 2 + 5 * self.seconds[item.nodeid])
                    if any(report.failed for report in runtestprotocol(item, log=False)):
                        os._exit(1)
                status = 0
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        verdict = {0: "survived", 1: "killed", -signal.SIGPROF: "endless"}.get(status, "crashed")
        return verdict, items[running.value] if items else None


def write_mutants():
    """Have mutmut fill ./mutants, and give each one's file. Told of one, it tries no other."""
    for name in ("src", "tests"):
        shutil.copytree(ROOT / name, name, ignore=shutil.ignore_patterns("__pycache__"))
    Path("pyproject.toml").write_text(CONFIG, encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "mutmut",
        "run",
        "nookopoly.core.rules.holdings.x_bonus__mutmut_1",
    ]
    run = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    if run.returncode:
        sys.exit(run.stdout)
    return {
        mutant: meta.relative_to("mutants").with_suffix("")
        for meta in sorted(Path("mutants").rglob("*.py.meta"))
        for mutant in json.loads(meta.read_bytes())["exit_code_by_key"]
    }


def not_mutated():
    """mutmut changes only the bodies of functions, and of those none that has a decorator."""
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).glob("*.py")):
        module = ast.parse(path.read_bytes())
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef) and node.decorator_list:
                yield f"{path.stem}.{node.name}()"
        for node in module.body:
            if isinstance(node, ast.AnnAssign) and "Final" in ast.unparse(node.annotation):
                yield f"{path.stem}.{node.target.id}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as '*.jail.*'")
    patterns = parser.parse_args().patterns
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        files = write_mutants()
        mutants = [name for name in files if any(fnmatch(name, p) for p in patterns)]
        trials = Trials(mutants, json.loads(Path("mutants/mutmut-stats.json").read_bytes()))
        with contextlib.chdir("mutants"):
            pytest.main(["-qq", "--capture=no", *TESTS], plugins=[trials])
        if not mutants or len(trials.verdicts) < len(mutants):
            sys.exit("No mutant matches, or not all were tried.")
        alive = [name for name in mutants if trials.verdicts[name] not in ("killed", "endless")]
        for name in alive:
            diff = get_diff_for_mutant(name, path=files[name]).splitlines()
            changed = [line for line in diff if line.startswith(("- ", "+ "))]
            print(f"{name} {trials.verdicts[name]}", *changed, sep="\n")
    print("Not mutated (decorated functions and constants):", ", ".join(not_mutated()))
    killed, endless = len(mutants) - len(alive), [*trials.verdicts.values()].count("endless")
    share = killed / len(mutants)
    print(f"Killed {killed} of {len(mutants)} mutants ({share:.1%}), {endless} as endless loops.")
    return 0 if share >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
