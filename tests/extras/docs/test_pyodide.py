"""The manual's JavaScript plays a game in Pyodide under Node, and its data is read back."""

import json
import re
import shutil
import subprocess
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

import nookopoly as nk

MANUAL = Path(__file__).parents[3] / "docs/pyodide.md"
AFTERWARDS = """
const { Record, Roll, observe } = nk;
const start = nk.new_game(2);
const read = [
  [nk.view_from_dict, observe(state, 0)],
  [nk.view_from_dict, observe(start, undefined)],
  [nk.state_from_dict, state],
  [nk.record_from_dict, Record(start).play(Roll(start.to_act))],
];
const equal = pyodide.pyimport("operator").eq;
const converted = pyodide.runPython("lambda read, data: read(data.to_py())");
console.log(JSON.stringify({
  direct: read.map(([reader, value]) => equal(reader(toJs(value)), value)),
  converted: read.map(([reader, value]) => equal(converted(reader, toJs(value)), value)),
  file: pyodide.runPython(`
import nookopoly as nk
def again(state):
    nk.save(state, "game.json")
    nk.save(state, "game.json")
    return nk.load("game.json") == state
again`)(state),
  end: toJs(state),
}));
"""


def wheel_of(name, folder):
    """A wheel of what is installed here, so that the test needs no network."""
    installed = metadata.distribution(name)
    files = {str(file): file.locate() for file in installed.files if ".." not in file.parts}
    if name == "nookopoly":  # which may be installed as a link to its source
        top = Path(nk.__file__).parents[1]
        files |= {file.relative_to(top).as_posix(): file for file in top.glob("nookopoly/**/*.*")}
    path = folder / f"{name}-{installed.version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for inside, file in files.items():
            if "__pycache__" not in inside and not inside.endswith(".pth"):
                wheel.write(file, inside)
    return str(path)


@pytest.mark.heavy
def test_a_game_in_pyodide_is_the_game_in_cpython(tmp_path):
    tsc = shutil.which("tsc")
    assert tsc, "tests/run.py installs Pyodide with npm, beside tsc, and puts that on PATH."
    (tmp_path / "node_modules").symlink_to(Path(tsc).parents[1])
    names = ("attrs", "cattrs", "typing_extensions", "nookopoly")
    wheels = json.dumps([wheel_of(name, tmp_path) for name in names])
    (code,) = re.findall(r"```js\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (tmp_path / "game.mjs").write_text(f"const wheels = {wheels};\n{code}{AFTERWARDS}", "utf-8")
    ran = subprocess.run(["node", "game.mjs"], cwd=tmp_path, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr[-3000:].decode(errors="replace")

    state = nk.new_game(2, seed=7)
    while not state.is_over:
        state = nk.apply(state, nk.legal_actions(state)[0])
    assert json.loads(ran.stdout.splitlines()[-1]) == {
        "direct": [True] * 4,
        "converted": [True] * 4,
        "file": True,
        "end": nk.to_dict(state),
    }
