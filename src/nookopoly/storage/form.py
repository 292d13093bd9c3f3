"""What the dicts and their schemas both need to know, beyond the model's own types."""

from types import NoneType, UnionType
from typing import Any, Final, Union, get_args, get_origin

import attrs

from nookopoly.model.actions import Action
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill
from nookopoly.model.events import Event
from nookopoly.model.phases import Phase
from nookopoly.rules.randomness import KEY_SIZE

VERSION: Final = 1
"""The version of the forms of a state, a view and a record."""
MAX_NUMBER: Final = 2**53 - 1
"""The largest integer that JavaScript holds exactly."""
KEY_PATTERN: Final = f"[0-9a-f]{{{2 * KEY_SIZE}}}"

TAGGED: Final = frozenset(get_args(Action | Event | Phase))
"""The classes whose dicts carry their name as ``"type"``."""
CARDS: Final[dict[type, tuple[str, str]]] = {
    Skill: ("skills", "skill"),
    ChanceCard: ("chance_cards", "Chance card"),
    MilesCard: ("miles_cards", "Nook Miles card"),
    Decoration: ("decorations", "decoration"),
}
"""The classes that are stored by id, each with its list in an edition and its name in English."""


def is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType)


def is_optional(hint: Any) -> bool:
    return is_union(hint) and NoneType in get_args(hint)


def is_named_tuple(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, tuple)


def is_object(hint: Any) -> bool:
    """Whether it is stored as an object with a key for each field."""
    return is_named_tuple(hint) or (isinstance(hint, type) and attrs.has(hint))


def keys_of(cls: Any) -> list[str]:
    """The keys of an object's dict, but for its tag. Caches are not stored."""
    if is_named_tuple(cls):
        return [*cls._fields]
    return [field.alias for field in attrs.fields(cls) if field.init]
