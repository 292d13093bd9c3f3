"""The schemas and the TypeScript types in the package. ``tests.storage.generate`` writes them."""

import json
from importlib.resources import files
from typing import Any, Literal, TypeAlias, get_args

from nookopoly.errors import FormatError
from nookopoly.storage.problems import advice, show

SchemaName: TypeAlias = Literal[
    "state",
    "view",
    "action",
    "event",
    "record",
    "table",
    "update",
    "score",
    "token",
    "refusal",
    "save",
    "edition",
]


def json_schema(name: SchemaName) -> dict[str, Any]:
    """The JSON Schema (2020-12) of one form, which stands alone.

    ``"save"`` is that of a saved file, and ``"edition"`` that of an edition file.

    :raises FormatError: If there is no form of that name.
    """
    if not isinstance(name, str) or name not in get_args(SchemaName):
        raise FormatError(f"There is no schema {show(name)}{advice(name, get_args(SchemaName))}")
    schema: dict[str, Any] = json.loads(_read(f"{name}.schema.json"))
    return schema


def typescript_types() -> str:
    """The source of a TypeScript module that declares a type for each form."""
    return _read("nookopoly.d.ts")


def _read(name: str) -> str:
    return (files("nookopoly.storage") / "schemas" / name).read_text(encoding="utf-8")
