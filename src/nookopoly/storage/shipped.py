"""The generated files that ship with the package. ``generate`` writes them."""

import json
from importlib.resources import files
from typing import Any, Final

from nookopoly.errors import FormatError
from nookopoly.storage.problems import advice, show

FORMS: Final = (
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
)
TYPES_FILE: Final = "nookopoly.d.ts"


def schema_file(name: str) -> str:
    return f"{name}.schema.json"


def json_schema(name: object) -> dict[str, Any]:
    if not isinstance(name, str) or name not in FORMS:
        raise FormatError(f"There is no schema {show(name)}{advice(name, FORMS)}")
    schema: dict[str, Any] = json.loads(_read(schema_file(name)))
    return schema


def typescript_types() -> str:
    return _read(TYPES_FILE)


def _read(name: str) -> str:
    return (files("nookopoly.storage") / "schemas" / name).read_text(encoding="utf-8")
