"""What the command does with matplotlib and tqdm."""

import json
from pathlib import Path

import matplotlib
import pytest

from tests.cli.helpers import edition, isolate, run


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    matplotlib.use("agg")  # finds its font cache before the home folder moves
    isolate(tmp_path, monkeypatch)


def test_a_plot_is_drawn_beside_the_table():
    result = run("simulate", "--games", 4, "--edition", edition(), "--plot", "plot.png")
    assert (result.code, "Win rate" in result.out) == (0, True)
    assert Path("plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "tty", "shown"),
    [
        ([], False, False),
        ([], True, True),
        (["--progress"], False, True),
        (["--no-progress"], True, False),
    ],
)
def test_progress_goes_to_standard_error_alone(options, tty, shown):
    command = ["simulate", "--games", 4, "--edition", edition(), "--format", "json", *options]
    result = run(*command, tty=tty, encoding="ascii")
    assert json.loads(result.out)["games"] == 4
    assert ("0/4" in result.err) == shown
