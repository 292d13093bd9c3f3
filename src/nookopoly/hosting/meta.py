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
MAX_BYTES: Final = 16_000_000
"""As JSON: a quarter of what a saved file holds."""


def frozen_meta(meta: object, limit: float = MAX_BYTES) -> str:
    if meta is not None and not isinstance(meta, Mapping):
        raise SetupError(f"meta must be a dict of JSON data, not {shown(meta)}.")
    too_large = f"meta is larger than the limit of {limit:,} bytes of JSON."
    least = 0  # counted on the way, since a list may hold one large value many times

    def data(given: object, place: str, room: int) -> object:
        """Plain data, where ``json`` would quietly turn a key into a string or write ``NaN``."""
        nonlocal least
        value = plain(given)
        least += 2 + (len(value) if isinstance(value, str) else 0)
        if least > limit:
            raise SetupError(too_large)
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
                return [data(item, f"{place}[{n}]", room - 1) for n, item in enumerate(value)]
            case Mapping():
                for key in value:
                    if not isinstance(key, str):
                        raise SetupError(f"The keys of {place} must be strings, not {shown(key)}.")
                    least += len(key)
                return {k: data(v, f"{place}[{shown(k)}]", room - 1) for k, v in value.items()}
        raise SetupError(f"{place} must be JSON data, not {shown(value)}.")

    text = json.dumps(data(meta or {}, "meta", MAX_DEPTH))
    if len(text) > limit:
        raise SetupError(too_large)
    return text
