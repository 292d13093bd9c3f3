"""The README's test command on Windows' Python, under wine: ``python -m tests.proof.wine``.

It needs wine, micromamba and GNU ld on PATH, and works on a copy of the files that git tracks.
Arguments that it does not know go to pytest.

Wine 8, which Debian 12 has, is not quite Windows. NumPy 2 crashes on it, so NumPy 1 is installed.
It hangs on any pool of processes, so the tests marked ``pool`` are left out. It makes no symbolic
links, so those marked ``links`` skip, beside those marked ``posix``. It lacks one function
that every extension written in Rust imports, so a library is linked that forwards it.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYTEST = ["-m", "not pool", "-rsfE"]
HANGS = ["-o", "faulthandler_timeout=600", "-o", "faulthandler_exit_on_timeout=true"]
FORWARD = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"


def install_python(python):
    source = ["--platform", "win-64", "-c", "conda-forge", "python=3.11"]
    subprocess.run(["micromamba", "create", "-q", "-y", "-p", python, *source], check=True)
    (python / "forward.def").write_text(FORWARD)
    link = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", "bcryptprimitives.dll"]
    subprocess.run([*link, "forward.def"], cwd=python, check=True)


def copy_project(copy):
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for folder in "docs", "examples", "src", "tests":
        shutil.rmtree(copy / folder, ignore_errors=True)
    for name in tracked.split("\0")[:-1]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)


def run_in(folder, arguments):
    python, copy = folder / "python", folder / "nookopoly"
    if not python.exists():
        install_python(python)
    copy_project(copy)
    (copy / "constraints.txt").write_text("numpy<2\n")
    settings = {"WINEPREFIX": str(folder / "wine"), "WINEDEBUG": "-all"}
    settings["PIP_CONSTRAINT"] = "constraints.txt"
    command = ["wine", python / "python.exe", r"tests\run.py", *PYTEST, *HANGS, *arguments]
    # Python does not start there if a file is its standard input or output.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=copy, env=os.environ | settings, **pipes) as tests:
        for line in tests.stdout:
            print(line.decode("cp1252", "replace").rstrip(), flush=True)
    return tests.returncode


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--folder", type=Path, help="keeps what is installed, for the next run")
    args, others = parser.parse_known_args()
    if missing := [name for name in ("wine", "micromamba", "ld") if not shutil.which(name)]:
        sys.exit(f"This needs {', '.join(missing)} on PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        return run_in((args.folder or Path(scratch)).resolve(), others)


if __name__ == "__main__":
    sys.exit(main())
