"""Release 1.0 out of the history, to measure and to play beside the present code."""

import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

COMMIT = "f8f2470"
ROOT = Path(__file__).parents[2]


@contextmanager
def release_1_0():
    """Gives a function that runs Python on 1.0's package, and returns what it prints."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "old.zip")
        subprocess.run(["git", "archive", "-o", archive, COMMIT, "src"], cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(folder)

        def python(*arguments, input=None):
            env = os.environ | {"PYTHONPATH": f"{folder}/src"}
            command = [sys.executable, "-P", *arguments]
            return subprocess.check_output(command, input=input, env=env, text=True)

        assert python("-c", "import nookopoly; print(nookopoly.__file__)").startswith(folder)
        yield python
