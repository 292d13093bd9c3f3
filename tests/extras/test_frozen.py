"""A program that PyInstaller has frozen finds all that it does when it is installed."""

import subprocess
import sys

import pytest

GAME = """
import hashlib
import nookopoly as nk
from nookopoly.bots import play_game
from nookopoly.cli import main
from nookopoly.render import to_html, to_png

record = play_game(["greedy", "random"], seed=1, edition="balanced")
made = to_png(record.state, scale=0.5), to_html(record, language="nb"), nk.json_schema("view")
print(*nk.built_in_editions(), hashlib.sha256(ascii(made).encode()).hexdigest())
nk.save(record, "game.json")
main(["replay", "game.json"])
"""
UNUSED = ["IPython", "matplotlib", "numba", "numpy", "pandas", "PIL", "setuptools", "tqdm"]
"""Extras that would only make the freezing slow."""


@pytest.mark.heavy
def test_a_frozen_game_has_its_editions_words_font_and_commands(tmp_path):
    (tmp_path / "game.py").write_text(GAME)
    freeze = ["-m", "PyInstaller", "game.py", *(f"--exclude-module={name}" for name in UNUSED)]
    subprocess.run([sys.executable, *freeze], cwd=tmp_path, check=True)
    frozen = subprocess.check_output([tmp_path / "dist/game/game"], cwd=tmp_path)
    assert frozen.startswith(b"balanced standard ")
    assert frozen == subprocess.check_output([sys.executable, "game.py"], cwd=tmp_path)
