"""What the command does with matplotlib and tqdm."""

import errno
import json
from pathlib import Path
from unittest import mock

import matplotlib
import pytest

from nookopoly.testing import position
from tests.cli.helpers import edition, isolate, resume, run


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    matplotlib.use("agg")  # finds its font cache before the home folder moves
    isolate(tmp_path, monkeypatch)


def test_a_plot_is_drawn_beside_the_table():
    result = run("simulate", "--games", 4, "--edition", edition(), "--plot", "plot.png")
    assert (result.code, "Win rate" in result.out) == (0, True)
    assert Path("plot.png").read_bytes().startswith(b"\x89PNG")


def test_a_plot_destroys_no_file():
    command = "simulate", "--games", 2, "--edition", edition("short.svg"), "--panel", "turns"
    assert "would overwrite" in run(*command, "--plot", "short.svg").err
    assert "the same file" in run(*command, "--plot", "a.svg", "-o", "./a.svg").err
    Path("old.PDF").write_text("old")
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
        assert run(*command, "--plot", "old.PDF").code == 1
    assert Path("old.PDF").read_bytes() == b"old"
    assert run(*command, "--plot", "old.PDF").code == 0
    assert Path("old.PDF").read_bytes().startswith(b"%PDF")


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


@pytest.mark.parametrize(("bot", "times"), [("expert", 1), ("greedy", 0)])
def test_only_the_expert_is_said_to_wait_for_the_compiler(while_compiling, bot, times):
    result, state = resume(position({"name": "Ada"}, {"name": f"Cog ({bot})"}, cranny="bug"), "e")
    assert (result.out.count("being compiled"), state.to_act) == (times, 0)
