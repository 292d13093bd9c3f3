"""JSON Schemas of the forms, from the Python types."""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from types import NoneType
from typing import (
    Annotated,
    Any,
    Final,
    Literal,
    TypeAlias,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs

from nookopoly.editions import form as edition_form
from nookopoly.model import cards, events, phases
from nookopoly.model.actions import Action
from nookopoly.model.edition import Edition
from nookopoly.model.limits import MAX_TEXT
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.storage import form
from nookopoly.storage.record import Move, Record

Schema: TypeAlias = dict[str, Any]

ROOTS: Final[dict[str, Any]] = {
    "action": Action,
    "event": events.Event,
    "view": View,
    "state": GameState,
    "record": Record,
    "save": GameState | Record,
    "edition": edition_form.EditionFile,
}
_NAMES: Final[dict[Any, str]] = {
    Action: "Action",
    events.Event: "Event",
    events.Travel: "Travel",
    events.Reason: "Reason",
    events.Release: "Release",
    phases.Phase: "Phase",
    phases.TradingPhase: "TradingPhase",
    cards.SpaceKind: "SpaceKind",
    edition_form.SpaceEntry: "SpaceEntry",
    edition_form.SkillEntry: "SkillEntry",
    edition_form.ChanceEntry: "ChanceEntry",
    edition_form.MilesEntry: "MilesEntry",
    edition_form.EditionFile: "EditionFile",
    GameState | Record: "SavedFile",
    Record: "GameRecord",  # TypeScript has a Record of its own
    **{cls: f"{cls.__name__}Id" for cls in form.CARDS},
}
"""The aliases that keep their names. Any other class goes by its own."""
_TEXT: Final[Schema] = {"type": "string", "maxLength": MAX_TEXT}
_SIMPLE: Final[dict[Any, Schema]] = {
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer", "minimum": -form.MAX_NUMBER, "maximum": form.MAX_NUMBER},
    str: _TEXT,
    bytes: {"type": "string", "pattern": f"^{form.KEY_PATTERN}$"},
    Edition: {"type": "string", "pattern": "^[0-9a-f]{32}$", "description": "Its fingerprint."},
}
_BOUNDS: Final = {
    "integer": ("minimum", "maximum"),
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}


def schema_of(name: str) -> Schema:
    """The schema of one of ``ROOTS``, with all that it refers to."""
    definitions = Definitions()
    root = definitions.refer(ROOTS[name])
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": f"nookopoly {name}", **root, "$defs": {**definitions}}


class Definitions(dict[str, Schema]):
    """The schemas of the named types met so far."""

    def refer(self, hint: Any) -> Schema:
        """A type's schema, or if it has a name, a reference to that."""
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        name = _NAMES.get(hint) or (hint.__name__ if isinstance(hint, type) else None)
        if name is None:
            return self._spell_out(hint)
        if name not in self:
            self[name] = {}  # keeps its place ahead of its parts
            self[name] = self._spell_out(hint)
        return {"$ref": f"#/$defs/{name}"}

    def _spell_out(self, hint: Any) -> Schema:
        origin, args = get_origin(hint), get_args(hint)
        if hint in form.CARDS:
            return _TEXT
        if origin is Annotated:
            return _marked(self.refer(args[0]), args[1])
        if origin is Literal:
            return {"enum": [*args]} if len(args) > 1 else {"const": args[0]}
        if origin in (tuple, list):
            return {"type": "array", "items": self.refer(args[0])}
        if origin is dict:
            keys, values = map(self.refer, args)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if form.is_union(hint):
            return {"oneOf": [self.refer(arg) for arg in args]}
        return self._object(hint)

    def _object(self, cls: Any) -> Schema:
        hints, optional = _fields(cls)
        docs = {key: doc for base in reversed(cls.__mro__) for key, doc in _docs(base).items()}
        properties = {
            key: self.refer(hint) | ({"description": docs[key]} if key in docs else {})
            for key, hint in hints.items()
        }
        return {
            **({"description": docs[cls.__name__]} if cls.__name__ in docs else {}),
            "type": "object",
            "properties": properties,
            "required": [key for key in hints if key not in optional],
            "additionalProperties": False,
        }


def _fields(cls: Any) -> tuple[dict[str, Any], set[str]]:
    """The type of each key of a class's dict, and the keys that may be left out."""
    literal: Any = Literal
    tag, version = {"type": literal[cls.__name__]}, {"version": literal[form.VERSION]}
    if cls is Record:
        return tag | version | {"start": GameState, "moves": tuple[Move, ...]}, set()
    hints = get_type_hints(cls, include_extras=True)
    if is_typeddict(cls):
        optional = {*cls.__optional_keys__}
        wrapped = optional if cls.__total__ else ()  # in NotRequired
        return {
            k: get_args(hint)[0] if k in wrapped else hint for k, hint in hints.items()
        }, optional
    if form.is_named_tuple(cls):
        return hints, set()
    stored = [field for field in attrs.fields(cls) if field.init]
    hints = {field.alias: hints[field.name] for field in stored}
    if cls is GameState:
        hints["edition"] = edition_form.CompleteFile
    heading = tag | version if cls in (GameState, View) else tag if cls in form.TAGGED else {}
    return heading | hints, {field.alias for field in stored if field.default is not attrs.NOTHING}


def _marked(schema: Schema, mark: edition_form.Range | edition_form.Name) -> Schema:
    if isinstance(mark, edition_form.Name):
        return schema | {"pattern": r"\S"}
    return schema | dict(zip(_BOUNDS[schema["type"]], mark, strict=True))


@cache
def _docs(cls: type) -> dict[str, str]:
    """The first paragraph of a class's docstring, by its name, and of its fields' by theirs."""
    if not cls.__module__.startswith("nookopoly."):
        return {}
    (tree,) = ast.parse(inspect.getsource(cls)).body
    assert isinstance(tree, ast.ClassDef)
    docs = {cls.__name__: ast.get_docstring(tree)}
    for pair in pairwise(tree.body):
        match pair:
            case ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(doc))):
                docs[key] = doc
    return {key: _as_markdown(doc.split("\n\n")[0]) for key, doc in docs.items() if doc}


def _as_markdown(text: str) -> str:
    """A docstring without what only Python's readers know."""
    text = re.sub(r":\w+:(?=`)|: immutable, hashable and picklable", "", " ".join(text.split()))
    return text.replace("``", "`").replace("`None`", "`null`")
