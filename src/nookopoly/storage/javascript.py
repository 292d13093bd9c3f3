"""Data that comes from JavaScript, under Pyodide."""

import sys
from typing import Any, Final

_DEPTH: Final = 64
"""Deeper than any stored data, and so the end of a circle."""


def from_javascript(data: object) -> object:
    """The data with JavaScript's objects as dicts and lists, and its ``null`` as ``None``."""
    ffi = sys.modules.get("pyodide.ffi")
    if ffi is None:
        return data
    null = getattr(ffi, "jsnull", None)  # older versions make it None themselves
    seen: dict[int, object] = {}

    def convert(value: Any, depth: int) -> object:
        if value is null:
            return None
        if depth and type(value) in (dict, list) and id(value) not in seen:
            seen[id(value)] = value
            seen[id(value)] = (
                {key: convert(item, depth - 1) for key, item in value.items()}
                if type(value) is dict
                else [convert(item, depth - 1) for item in value]
            )
        return seen.get(id(value), value)

    return convert(data.to_py() if isinstance(data, ffi.JsProxy) else data, _DEPTH)
