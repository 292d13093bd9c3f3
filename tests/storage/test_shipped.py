"""The schemas and the TypeScript types in the package. ``tests/extras`` puts them to use."""

from importlib.resources import files
from typing import get_args, get_type_hints

import pytest

import nookopoly as nk
from tests.storage.generate import generated


def test_the_shipped_files_are_up_to_date():
    shipped = (files("nookopoly.storage") / "schemas").iterdir()
    stale = "Run: python -m tests.storage.generate"
    assert {file.name: file.read_text("utf-8") for file in shipped} == generated(), stale


@pytest.mark.parametrize("name", get_args(get_type_hints(nk.json_schema)["name"]))
def test_each_schema_comes_fresh(name):
    nk.json_schema(name).clear()
    assert nk.json_schema(name)["title"] == f"nookopoly {name}"


@pytest.mark.parametrize("name", ["states", "../form", None, []])
def test_an_unknown_schema_is_refused(name):
    with pytest.raises(nk.FormatError, match=r'There is no schema .*"state"'):
        nk.json_schema(name)


def test_the_types_are_a_typescript_module():
    assert "\nexport interface View {\n" in nk.typescript_types()
