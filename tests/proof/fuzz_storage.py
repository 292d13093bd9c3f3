"""Fuzz ``load`` and every ``*_from_dict``: ``python -m tests.proof.fuzz_storage [seconds]``.

Any input must give a ``FormatError``, or a value that round-trips and plays to the end. Its bytes
choose sound data and the ways to spoil it, so that many inputs get past the type checks.
An input that fails is saved as ``crash-*`` in the current folder. Give its path in place of the
seconds to run it again.
"""

import sys
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path

import atheris

import nookopoly.core  # not instrumented, so games run at full speed

with atheris.instrument_imports(include=["nookopoly.storage"]):
    import nookopoly.saving  # noqa: F401

from tests.storage.mutation import originals, try_bytes


def main(argument="600"):
    outcomes, seen, runs = Counter(), set(), count(1)
    with tempfile.TemporaryDirectory() as folder:

        def test_one(raw):
            try_bytes(raw, Path(folder, "game.json"), outcomes, seen)
            if next(runs) % 1_000 == 0:
                loaded = [f"{f} {outcomes[f, True]}/{outcomes[f, False]}" for f in originals()]
                print(f"loaded/refused: {', '.join(loaded)}; {len(seen)} distinct", flush=True)

        task = f"-max_total_time={argument}" if argument.isdigit() else argument
        atheris.Setup([sys.argv[0], task, "-max_len=96", "-len_control=0", "-timeout=60"], test_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
