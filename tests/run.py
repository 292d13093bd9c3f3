"""Sets up ``.venv`` with what the tests need, and runs them. Arguments go to pytest.

It needs only Python and pip. With ``--heavy`` it also installs PyTorch and the npm packages, runs
the tests that are marked so, and lets the others try more examples.
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"
NODE_PACKAGES = ["axe-core", "pyodide", "pyright", "typescript"]
PROGRAMS = [("chromium",), ("firefox-esr", "firefox"), ("npm",)]
"""What the heavy tests need on PATH, each by any of its names."""


def call(*command):
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def group(name):
    """A dependency group's requirements. Before 25.1, pip cannot read them itself."""
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    for item in groups[name]:
        yield from [item] if isinstance(item, str) else group(item["include-group"])


def install(heavy):
    """Install what is missing, unless the same was installed for this very pyproject.toml."""
    wanted = [".[all,sb3]", *group("heavy-tests")] if heavy else [".[all]", *group("tests")]
    done = VENV / ("heavy-tests.toml" if heavy else "tests.toml")
    project = (ROOT / "pyproject.toml").read_bytes()
    where = [PYTHON, "-I", "-c", "import nookopoly; print(nookopoly.__file__)"]
    if not (VENV / "pyvenv.cfg").exists():
        venv.create(VENV, with_pip=True)
    is_editable = os.fsencode(ROOT / "src") in subprocess.run(where, capture_output=True).stdout
    if not (is_editable and done.exists() and done.read_bytes() == project):
        print("Installing what the tests need into .venv", flush=True)
        # Some Macs have wheels only of an older Numba.
        call(PYTHON, "-m", "pip", "install", "-q", "--prefer-binary", "-e", *wanted)
        if heavy:
            npm = shutil.which("npm")
            call(npm, "install", "--silent", "--prefix", VENV / "node", *NODE_PACKAGES)
        done.write_bytes(project)


def main(arguments):
    heavy = "--heavy" in arguments
    if heavy and (missing := [names[0] for names in PROGRAMS if not any(map(shutil.which, names))]):
        sys.exit(f"--heavy needs {', '.join(missing)} on PATH. See docs/contributing.md.")
    install(heavy)
    folders = SCRIPTS, VENV / "node/node_modules/.bin", os.environ.get("PATH", "")
    os.environ["PATH"] = os.pathsep.join(map(str, folders))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each core has a worker already
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # many tests start a process
    call(PYTHON, "-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
