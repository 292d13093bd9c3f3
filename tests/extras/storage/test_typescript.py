"""A small client, and the data of real games, compile against the shipped types."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import nookopoly as nk
from tests.storage.helpers import hosted, moments, one_of_each, tiny_edition, tiny_games


def compiled(folder, types, **sources):
    """What ``tsc --strict`` says about the client and these modules."""
    tsc = shutil.which("tsc")
    assert tsc, "tsc is not on PATH; install it with: npm install --global typescript"
    sources["client"] = Path(__file__).with_name("client.ts").read_text("utf-8")
    for name, text in (sources | {"nookopoly.d": types}).items():
        (folder / f"{name}.ts").write_text(text, "utf-8")
    command = [tsc, "--strict", "--noEmit", "--lib", "es2020", *(f"{name}.ts" for name in sources)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.heavy
def test_the_client_and_real_games_compile(tmp_path):
    samples = [*one_of_each().values()]
    events = [thing for thing in samples if isinstance(thing, nk.Event)]
    typed = {
        "Action": [thing for thing in samples if isinstance(thing, nk.Action)],
        "Event": events + [nk.redact(event, None) for event in events],
        "View": [nk.observe(state, seat) for state in moments().values() for seat in (1, None)],
        "SavedFile": [*moments().values(), tiny_games()[0]],
        "Table": [hosted()],
        "Update": [hosted().update(0), hosted().update(None)],
        "Score": nk.score_sheet(tiny_games()[0].state),
        "Refusal": [nk.why_illegal(moments()["roll"], nk.Roll(1))],
        "EditionFile": [nk.standard_edition(), tiny_edition()],
    }
    lines = ['import type * as nk from "./nookopoly";'] + [
        f"export const all{name}: nk.{name}[] = {json.dumps([*map(nk.to_dict, values)])};"
        for name, values in typed.items()
    ]
    short = json.dumps(nk.to_dict(hosted(), edition=False))
    lines.append(f"export const short: nk.Table<string> = {short};")
    result = compiled(tmp_path, nk.typescript_types(), games="\n".join(lines))
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


@pytest.mark.heavy
def test_the_client_does_not_compile_if_it_misses_a_member(tmp_path):
    types = nk.typescript_types().replace("  | Rolled\n", '  | Rolled\n  | { type: "Bankrupt" }\n')
    result = compiled(tmp_path, types)
    assert result.returncode
    assert "Bankrupt" in result.stdout
