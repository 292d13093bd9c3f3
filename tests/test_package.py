"""The package as a whole: what each use loads, and what help shows."""

import inspect
import subprocess
import sys

import pytest

import nookopoly as nk
from nookopoly import bots, render, simulation, testing
from nookopoly.hosting import Table


def parts_loaded(program):
    report = "print(*{name.split('.')[1] for name in sys.modules if name.startswith('nookopoly.')})"
    program = f"import io, sys, nookopoly as nk\n{program}\n{report}"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_importing_loads_the_core_alone():
    assert parts_loaded("") == {"core", "arguments", "errors"}


def test_storing_the_cores_values_loads_nothing_above_storage():
    program = """if True:
        record = nk.Record(nk.new_game(2, first_player=0))
        record = record.play(nk.action_from_dict(nk.to_dict(nk.Roll(0))))
        nk.save(record, file := io.StringIO())
        assert nk.load(io.StringIO(file.getvalue())) == record
    """
    assert parts_loaded(program) == {"core", "arguments", "errors", "editions", "storage", "saving"}


def test_loading_a_table_brings_in_hosting(tmp_path):
    nk.save(Table(nk.Record(nk.new_game(2)), {1: "greedy"}), path := tmp_path / "table.json")
    assert "hosting" in parts_loaded(f"assert nk.load({str(path)!r}).bots == {{1: 'greedy'}}")


def test_every_public_name_is_there_and_no_other():
    assert nk.describe is render.describe
    assert {*dir(nk)} == {*nk.__all__, "__version__"}
    assert all(hasattr(nk, name) for name in nk.__all__)
    with pytest.raises(AttributeError, match="has no attribute 'set_up'"):
        nk.set_up  # noqa: B018


@pytest.mark.parametrize("module", [nk, render, bots, simulation, testing])
def test_help_shows_a_signature_that_can_be_read(module):
    for function in filter(inspect.isfunction, [getattr(module, n) for n in module.__all__]):
        signature = inspect.signature(function)
        assert len(str(signature)) < 800, function
        assert not any(name.startswith("_") for name in signature.parameters), function
