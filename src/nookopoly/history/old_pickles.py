"""Opening the pickles of release 1.0, such as those inside OpenSpiel's serialized states.

They name two modules that have since moved, and lack the fields that were added.
"""

import sys
from types import ModuleType
from typing import Any

import attrs

from nookopoly.history import record
from nookopoly.history.record import Move
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill, Space
from nookopoly.model.edition import Rules
from nookopoly.model.public import PublicGame
from nookopoly.model.state import Player
from nookopoly.model.view import PlayerView
from nookopoly.rules.agenda import implied_agenda
from nookopoly.rules.scoring import Score


def _rebuild(cls: type, given: dict[str, Any]) -> object:
    value = cls(**given)
    return cls(**given, agenda=implied_agenda(value)) if isinstance(value, PublicGame) else value


def _set_state(value: Any, state: dict[str, Any]) -> None:
    for field in attrs.fields(type(value)):
        object.__setattr__(value, field.name, state.get(field.name, field.default))


_values = sys.modules["nookopoly.model._value"] = ModuleType("nookopoly.model._value")
vars(_values)["rebuild"] = _rebuild
sys.modules["nookopoly.storage.record"] = record
_cls: Any
for _cls in (
    Space,
    Skill,
    ChanceCard,
    MilesCard,
    Decoration,
    Rules,
    Score,
    Player,
    PlayerView,
    Move,
):
    _cls.__setstate__ = _set_state
