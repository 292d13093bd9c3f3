"""A host's own data, kept as JSON text so that nothing can change it."""

import json
import math
from collections.abc import Mapping
from typing import Final

from nookopoly.arguments import plain, shown
from nookopoly.errors import SetupError

MAX_DEPTH: Final = 16
MAX_BITS: Final = 53
"""Of the integers that JavaScript holds."""


def frozen_meta(meta: object) -> str:
    if meta is not None and not isinstance(meta, Mapping):
        raise SetupError(f"meta must be a dict of JSON data, not {shown(meta)}.")
    return json.dumps(_data(meta or {}, "meta", MAX_DEPTH))


def _data(given: object, place: str, room: int) -> object:
    """Plain data, where ``json`` would quietly turn a key into a string or write ``NaN``."""
    value = plain(given)
    if room < 0:
        raise SetupError(f"meta is nested more than {MAX_DEPTH} deep.")
    match value:
        case None | str():
            return value
        case int() if value.bit_length() <= MAX_BITS:
            return value
        case float() if math.isfinite(value):
            return value
        case list() | tuple():
            return [_data(item, f"{place}[{n}]", room - 1) for n, item in enumerate(value)]
        case Mapping():
            for key in value:
                if not isinstance(key, str):
                    raise SetupError(f"The keys of {place} must be strings, not {shown(key)}.")
            return {k: _data(item, f"{place}[{shown(k)}]", room - 1) for k, item in value.items()}
    raise SetupError(f"{place} must be JSON data, not {shown(value)}.")
