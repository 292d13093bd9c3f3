"""A program that matches over the unions passes both checkers, and fails them if a case is gone."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = (Path(__file__).parent / "program.py").read_text()
CHECKERS = {
    "mypy": [sys.executable, "-m", "mypy", "--strict", "whole.py", "gaps.py"],
    "pyright": ["pyright", "--pythonpath", sys.executable],
}
LEFT_OUT = ["Withdraw", "GameOver", "Jailed"]


@pytest.mark.parametrize("checker", ["mypy", pytest.param("pyright", marks=pytest.mark.heavy)])
def test_only_a_missing_case_is_an_error(checker, tmp_path):
    gaps = re.sub(r" +case nk\.(Withdraw|GameOver)\(.*\n.*\n| +\| nk\.Jailed\(\)\n", "", PROGRAM)
    (tmp_path / "whole.py").write_text(PROGRAM)
    (tmp_path / "gaps.py").write_text(gaps)
    (tmp_path / "pyrightconfig.json").write_text(json.dumps({"typeCheckingMode": "strict"}))

    run = subprocess.run(CHECKERS[checker], cwd=tmp_path, capture_output=True, text=True)

    errors = [line for line in run.stdout.splitlines() if " error: " in line]
    assert len(errors) == len(LEFT_OUT), run.stdout + run.stderr
    for error, name in zip(errors, LEFT_OUT, strict=True):
        assert "gaps.py" in error
        assert f'"{name}"' in error
