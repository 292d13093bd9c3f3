"""The public names and signatures are kept for good, so the pin only ever grows."""

import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path
from types import UnionType
from typing import Literal, get_args, get_origin

import attrs
import pytest

import nookopoly as nk

HERE = Path(__file__).parent
DOCS = HERE.parents[2] / "docs"
PACKAGES = ["render", "hosting", "notebook", "bots", "batch", "simulation", "analysis"]
PACKAGES += ["engine", "testing", "cli"]
ADAPTERS = ["encoding", "gymnasium", "vector", "stable_baselines", "pettingzoo", "openspiel"]
MODULES = ["", *[f".{name}" for name in PACKAGES], *[f".adapters.{name}" for name in ADAPTERS]]
MADE_BY_THE_LIBRARY = {"GameState", "Player", "View", "PlayerView", "Simulation", "Comparison"}
MADE_BY_THE_LIBRARY |= {"Frame", "Game", "Review", "Sweep", "Tournament", "Outcome", "Update"}
MADE_BY_THE_LIBRARY |= {"Engine", "Estimates"}


def parameters(function):
    signature = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return re.sub(r"<function (\w+) at \w+>", r"\1", str(inspect.Signature(bare)))


def class_lines(name, cls):
    has_constructor = inspect.isfunction(cls.__init__) or issubclass(cls, tuple)
    hidden = cls.__name__ in MADE_BY_THE_LIBRARY or not has_constructor
    yield name if hidden else name + parameters(cls)
    ours = [base for base in cls.__mro__ if base.__module__.startswith("nookopoly")]
    members = {member for base in ours for member in [*vars(base), *inspect.get_annotations(base)]}
    if attrs.has(cls) and not hidden:
        members -= attrs.fields_dict(cls).keys()  # the constructor shows them
    for member in sorted(member for member in members if not member.startswith("_")):
        value = getattr(cls, member, None)
        yield f"{name}.{member}{parameters(value) if inspect.isfunction(value) else ''}"


def public_lines(suffixes=MODULES):
    for suffix in suffixes:
        module = importlib.import_module("nookopoly" + suffix)
        for short in sorted(module.__all__):
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            if isinstance(value, UnionType) or get_origin(value) is Literal:
                yield from (f"{name} has {getattr(m, '__name__', m)}" for m in get_args(value))
            elif inspect.isclass(value):
                yield from class_lines(name, value)
            else:
                yield name + (parameters(value) if inspect.isroutine(value) else "")


@pytest.mark.parametrize("with_torch", [False, pytest.param(True, marks=pytest.mark.heavy)])
def test_the_public_names_and_signatures_are_those_pinned(with_torch):
    def chosen(names):
        return [name for name in names if (".stable_baselines" in name) == with_torch]

    pinned = (HERE / "public_names.txt").read_text().splitlines()
    assert list(public_lines(chosen(MODULES))) == chosen(pinned)


def test_the_manual_lists_every_public_name():
    page = (DOCS / "api.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\.\. (?:auto[cfe]\w+|py:data):: (\w+)", page, re.M)) >= {*nk.__all__}
    assert set(re.findall(r"automodule:: nookopoly(\S+)", page)) == set(MODULES[1:])


def test_the_manual_lists_every_error_code():
    page = (DOCS / "errors.md").read_text(encoding="utf-8")
    assert tuple(re.findall(r"^\| `([a-z_]+)` \|", page, re.M)) == get_args(nk.ErrorCode)


def test_importing_and_playing_load_nothing_but_attrs():
    program = """if True:
        import sys
        before = set(sys.modules)
        import nookopoly as nk, nookopoly.adapters, nookopoly.bots, nookopoly.cli
        import nookopoly.render, nookopoly.simulation, nookopoly.testing
        nookopoly.bots.play_game([nookopoly.bots.random_bot] * 2, seed=0)
        loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
        print(*sorted(loaded - sys.stdlib_module_names - {"__mp_main__"}))
    """
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == ["attr", "attrs", "nookopoly"]
