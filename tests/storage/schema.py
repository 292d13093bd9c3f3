"""JSON Schemas of the forms, from their shapes."""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from types import NoneType
from typing import Any, Final, TypeAlias

from attrs import evolve

from nookopoly import (
    Action,
    Edition,
    ErrorCode,
    GameState,
    IllegalAction,
    Move,
    Record,
    Score,
    Token,
    TokenKind,
    View,
    hosting,
)
from nookopoly.core.model import cards, events, phases
from nookopoly.core.model.limits import MAX_TEXT, Range
from nookopoly.editions import form as edition_form
from nookopoly.editions.shapes import (
    Choice,
    Keyed,
    ListOf,
    MapOf,
    Number,
    OneOf,
    Plain,
    Shape,
    Text,
    shape_of,
    table_of,
)
from nookopoly.hosting.table import Stored
from nookopoly.storage import conventions
from tests.storage.edition_files import DOCS, EDITION_FILE

Schema: TypeAlias = dict[str, Any]

ROOTS: Final[dict[str, Shape]] = {
    "action": shape_of(Action),
    "event": shape_of(events.Event),
    "view": shape_of(View),
    "state": shape_of(GameState),
    "record": shape_of(Record),
    "table": shape_of(hosting.Table),
    "update": shape_of(hosting.Update),
    "score": shape_of(Score),
    "token": shape_of(Token | TokenKind),
    "refusal": shape_of(IllegalAction),
    "save": shape_of(GameState | Record | hosting.Table),
    "edition": EDITION_FILE,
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
    ErrorCode: "ErrorCode",
    IllegalAction: "Refusal",
    hosting.Table: "Table",
    GameState | Record: "SavedFile",
    Record: "GameRecord",  # TypeScript has a Record of its own
    **{cls: f"{cls.__name__}Id" for cls in conventions.CARDS},
}
"""The aliases that keep their names. Any other class goes by its own."""
_BY_HAND: Final[dict[type, dict[str, Shape]]] = {
    Record: {"start": shape_of(GameState), "moves": ListOf(Move)},
    hosting.Table: {**table_of(Stored).keys, "meta": Plain(dict), "record": shape_of(Record)},
    IllegalAction: {
        "code": shape_of(ErrorCode),
        "reason": Text(),
        "params": MapOf(Text(), OneOf([Plain(str), Plain(int), MapOf(Text(), Plain(int))])),
        "sentence": Plain(str),
    },
}
"""The keys of the classes whose fields do not give them."""
_TEXT: Final[Schema] = {"type": "string", "maxLength": MAX_TEXT}
_SIMPLE: Final[dict[Any, Schema]] = {
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    str: {"type": "string"},
    dict: {"type": "object"},
    bytes: {"type": "string", "pattern": f"^{conventions.KEY_PATTERN}$"},
    Edition: {"type": "string", "pattern": "^[0-9a-f]{32}$", "description": "Its fingerprint."},
}


def schema_of(name: str) -> Schema:
    """The schema of one of ``ROOTS``, with all that it refers to."""
    definitions = Definitions()
    root = definitions.refer(ROOTS[name])
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": f"nookopoly {name}", **root, "$defs": {**definitions}}


class Definitions(dict[str, Schema]):
    """The schemas of the named shapes met so far."""

    def refer(self, shape: Shape) -> Schema:
        """A shape's schema, or if it has a name, a reference to that."""
        hint = getattr(shape, "hint", None)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        name = _NAMES.get(hint) or (shape.name if isinstance(shape, Keyed | OneOf) else "")
        if not name:
            return self._spell_out(shape)
        if name not in self:
            self[name] = {}  # keeps its place ahead of its parts
            self[name] = _TEXT if hint in conventions.CARDS else self._spell_out(shape)
        return {"$ref": f"#/$defs/{name}"}

    def _spell_out(self, shape: Shape) -> Schema:
        match shape:
            case Number(bounds):
                low, high = bounds or (-conventions.MAX_NUMBER, conventions.MAX_NUMBER)
                return {"type": "integer", "minimum": low, "maximum": high}
            case Text(name, limit):
                return _TEXT | {"maxLength": limit} | ({"pattern": r"\S"} if name else {})
            case Choice(values):
                return {"enum": [*values]} if len(values) > 1 else {"const": values[0]}
            case ListOf(size=size):
                return {"type": "array", "items": self.refer(shape.item), **_size("Items", size)}
            case MapOf(key, item, size):
                parts = {"propertyNames": self.refer(key), "additionalProperties": self.refer(item)}
                return {"type": "object", **parts, **_size("Properties", size)}
            case OneOf(members):
                overlap = shape is EDITION_FILE
                return {"anyOf" if overlap else "oneOf": [self.refer(member) for member in members]}
            case Plain(hint) if keys := _BY_HAND.get(hint):
                table = Keyed(hint.__name__, keys, frozenset(keys), hint=hint)
                return self._object(_as_stored(table))
            case Keyed():
                return self._object(_as_stored(shape))
        raise TypeError(f"There is no schema for {shape}.")

    def _object(self, table: Keyed) -> Schema:
        bases = reversed(table.hint.__mro__) if table.hint else ()
        docs = {key: doc for base in bases for key, doc in _docs(base).items()}
        properties = {
            key: self.refer(shape) | ({"description": docs[key]} if key in docs else {})
            for key, shape in table.keys.items()
        }
        doc = DOCS.get(table.name) or docs.get(table.name)
        return {
            **({"description": doc} if doc else {}),
            "type": "object",
            "properties": properties,
            "required": [key for key in table.keys if key in table.required],
            "additionalProperties": False,
        }


def _as_stored(table: Keyed) -> Keyed:
    """A class's keys with the heading of its dict, and with what is stored in another way."""
    cls, keys = table.hint, table.keys
    required = table.required.difference(getattr(cls, "_field_defaults", ()))  # of a named tuple
    heading: dict[str, Shape] = {}
    if cls in (GameState, View, Record, hosting.Table):
        heading = {"type": Choice((cls.__name__,)), "version": Choice((conventions.VERSION,))}
    elif cls in conventions.TAGGED:
        heading = {"type": Choice((cls.__name__,))}
    if cls is hosting.Table:
        required -= {"notices", "house"}
    if cls is GameState:
        keys = keys | {"edition": OneOf([edition_form.COMPLETE_FILE, Plain(Edition)])}
    return evolve(table, keys=heading | keys, required=required.union(heading))


def _size(what: str, size: Range | None) -> Schema:
    return {f"min{what}": size.low, f"max{what}": size.high} if size else {}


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
    text = re.sub(
        r":\w+:(?=`)|: immutable, hashable and picklable| ``str\(.*", "", " ".join(text.split())
    )
    return text.replace("``", "`").replace("`None`", "`null`")
