"""The notebooks in examples/ run, show what they say, and conclude what their numbers support."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from tests.depth import sized

EXAMPLES = Path(__file__).parents[3] / "examples"

# For each notebook: how many outputs it shows of each type, and its conclusions as a last cell.
NOTEBOOKS = {
    "first_game": (
        {"image/svg+xml": 3, "text/html": 1},
        "assert record.state.is_over and halfway.players[0].tokens",
    ),
    "write_a_bot": (
        {"text/html": 2, "image/png": 1},
        """
assert easy.to_pandas("bots").set_index("bot").low["shopper"] > 0.25
assert hard.to_pandas("bots").set_index("bot").high["shopper"] < 0.25
""",
    ),
    "balance_an_edition": (
        {"image/svg+xml": 1, "text/html": 4, "image/png": 3},
        """
turns, unspent, first, last = (path[column] for column in path)
assert 170 < turns["Standard"] < 180 and 65 < unspent["Standard"] < 75
assert passed.idxmax() == 10
assert bells.to_pandas().query("key == 'turns'").change.abs().max() < 10
assert turns["Chance"] <= 130 and unspent["Chance"] <= 30
assert first["Nook Miles"] - last["Nook Miles"] < first["Chance"] - last["Chance"]
assert nk.edition_from_dict({**draft, "name": "Balanced"}) == balanced
means = prices.to_pandas().set_index("key").value
assert means["unspent_bells"].is_monotonic_decreasing and means["turns"].is_monotonic_increasing
after = both.to_pandas().set_index("key").after
assert after["turns"] <= 130 and after["unspent_bells"] <= 30
assert lengths.low.max() < lengths.high.min()
""",
    ),
}


def test_every_notebook_is_listed_here_and_stored_without_outputs():
    paths = list(EXAMPLES.glob("*.ipynb"))
    assert {path.stem for path in paths} == set(NOTEBOOKS)
    for path in paths:
        notebook = nbformat.read(path, as_version=4)
        nbformat.validate(notebook)
        assert not [cell for cell in notebook.cells if cell.get("outputs")]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_and_its_conclusions_hold(name, tmp_path):
    shown, conclusions = NOTEBOOKS[name]
    notebook = nbformat.read(EXAMPLES / f"{name}.ipynb", as_version=4)
    for cell in notebook.cells:
        cell.source = re.sub(r"(?<=games=)\d+", lambda n: str(sized(int(n[0]), 40)), cell.source)
    notebook.cells.append(nbformat.v4.new_code_cell(conclusions))

    NotebookClient(notebook, timeout=None, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    types = [mime for output in outputs for mime in output.get("data", ())]
    assert {mime: types.count(mime) for mime in shown} == shown
    assert not [output for output in outputs if "Warning" in output.get("text", "")]
    # A display hook that raises leaves an error among the outputs, and does not fail its cell.
    assert not [output for output in outputs if output.output_type == "error"]
