"""examples/quickstart.py."""

import os
import re
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "examples" / "quickstart.py"


def test_it_tells_a_whole_game_on_an_ascii_console_without_any_extra(tmp_path):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", SCRIPT],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii:strict"},
        capture_output=True,
        encoding="ascii",
        check=True,
    )
    story, sheet = result.stdout.split("\n\n")

    turns = [int(number) for number in re.findall(r"^Turn (\d+)", story, re.MULTILINE)]
    assert len(turns) > 20
    assert turns == list(range(1, len(turns) + 1))
    assert max(map(len, result.stdout.splitlines())) < 80

    heading, *rows = (line.split() for line in sheet.splitlines())
    assert heading == ["Player", "Decorations", "Cards", "Penalties", "Miles"]
    assert sorted(row[0] for row in rows) == ["Ada", "Bo", "Cy"]
    best, *_, miles, note = rows[0]
    assert note == "winner"
    assert re.search(f"{best}[^.]* with {miles} miles( each)?.$", " ".join(story.split()))

    imported = set(re.findall(r"\| +(\w+)$", result.stderr, re.MULTILINE))
    assert "nookopoly" in imported
    assert not imported & {"numpy", "pandas", "matplotlib", "tqdm", "hypothesis"}
