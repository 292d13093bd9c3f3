"""Writes the shipped schemas and TypeScript types: ``python -m tests.storage.generate``."""

import json
from pathlib import Path
from typing import Final

from nookopoly import GameState, Record
from nookopoly.editions.shapes import shape_of
from tests.storage.schema import ROOTS, Definitions, Schema, schema_of

_HEADER: Final = """\
// The JSON forms of nookopoly. Seats are numbers, spaces are indexes, and cards are ids.
// Generated from the Python types by `python -m tests.storage.generate`.
"""
_WIDTH: Final = 100
_GAMES: Final = ("GameState", "GameRecord", "Table")
"""These take the type of their edition: ``GameState<string>`` has only a fingerprint."""


def generated() -> dict[str, str]:
    """The text of each shipped file, by its name."""
    definitions = Definitions()
    for root in [*ROOTS.values(), shape_of(GameState | Record)]:
        definitions.refer(root)
    types = "\n".join([_HEADER, *map(_declaration, definitions, definitions.values())])
    return {"nookopoly.d.ts": types} | {
        f"{n}.schema.json": _json(schema_of(n), "\n") + "\n" for n in ROOTS
    }


def _json(value: object, line: str) -> str:
    """JSON with whatever is short on one line."""
    text, inner = json.dumps(value), line + "  "
    if len(text) > _WIDTH and isinstance(value, dict):
        items = [f'{inner}"{key}": {_json(item, inner)}' for key, item in value.items()]
        return f"{{{','.join(items)}{line}}}"
    if len(text) > _WIDTH and isinstance(value, list):
        return f"[{','.join([inner + _json(item, inner) for item in value])}{line}]"
    return text


def _declaration(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        union = _type(schema)
        if len(name + union) > _WIDTH - 20:
            return f"export type {name} =" + f" | {union};\n".replace(" | ", "\n  | ")
        return f"export type {name} = {union};\n"
    types = {key: _type(field) for key, field in schema["properties"].items()}
    if name in _GAMES:
        types = {k: "E" if k == "edition" else t + "<E>" * (t in _GAMES) for k, t in types.items()}
        name += "<E = CompleteFile>"
    fields = [
        f"{_comment(field, '  ')}  {key}{'?' * (key not in schema['required'])}: {types[key]};\n"
        for key, field in schema["properties"].items()
    ]
    return f"{_comment(schema, '')}export interface {name} {{\n{''.join(fields)}}}\n"


def _comment(schema: Schema, indent: str) -> str:
    return f"{indent}/** {schema['description']} */\n" if "description" in schema else ""


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(path)}:
            return path.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"oneOf": members} | {"anyOf": members}:
            return " | ".join(map(_type, members))
        case {"items": item}:
            return f"({_type(item)})[]" if "|" in _type(item) else f"{_type(item)}[]"
        case {"additionalProperties": value}:
            return f"{{ [key: string]: {_type(value)} }}"
        case {"type": "object"}:
            return "{ [key: string]: unknown }"
    return "number" if schema["type"] == "integer" else str(schema["type"])


if __name__ == "__main__":
    for _name, _text in generated().items():
        (Path(__file__).parents[2] / "src/nookopoly/storage/schemas" / _name).write_text(
            _text, "utf-8", newline="\n"
        )
