"""The rules of the board game Monopoly: Animal Crossing New Horizons. Unofficial.

State is immutable, the rules are pure functions, and the board and the decks are data. Start with
:func:`new_game`, :func:`legal_actions` and :func:`apply`.
"""

import importlib
import typing

from nookopoly import core
from nookopoly.core import *  # noqa: F403 (the core lists its public names)

__version__ = "2.0.0"

# Only the core is imported at once. Each of the other names is loaded when it is first used.
if typing.TYPE_CHECKING:
    from nookopoly.editions.loading import (
        built_in_editions as built_in_editions,
        edition_from_dict as edition_from_dict,
        load_edition as load_edition,
        standard_edition as standard_edition,
    )
    from nookopoly.editions.new_games import new_game as new_game
    from nookopoly.hosting.stored_tables import table_from_dict as table_from_dict
    from nookopoly.render import describe as describe
    from nookopoly.saving import load as load, save as save, to_dict as to_dict
    from nookopoly.storage.dicts import (
        action_from_dict as action_from_dict,
        event_from_dict as event_from_dict,
        record_from_dict as record_from_dict,
        state_from_dict as state_from_dict,
        view_from_dict as view_from_dict,
    )
    from nookopoly.storage.shipped import (
        json_schema as json_schema,
        typescript_types as typescript_types,
    )
else:
    _HOMES = {
        name: module
        for module, names in {
            "editions.loading": "built_in_editions edition_from_dict load_edition standard_edition",
            "editions.new_games": "new_game",
            "hosting.stored_tables": "table_from_dict",
            "render": "describe",
            "saving": "load save to_dict",
            "storage.dicts": "action_from_dict event_from_dict record_from_dict "
            "state_from_dict view_from_dict",
            "storage.shipped": "json_schema typescript_types",
        }.items()
        for name in names.split()
    }
    __all__ = sorted([*core.__all__, *_HOMES])

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'nookopoly' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"nookopoly.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
