"""An edition: the board, the decks, the dice and the numbers of the rules."""

import hashlib
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Annotated, Any, TypeVar

import attrs
from attrs import field, frozen

from nookopoly.arguments import plain, shown
from nookopoly.core.model.cards import Card, ChanceCard, Decoration, MilesCard, Skill, Space, find
from nookopoly.core.model.effects import TieBreak
from nookopoly.core.model.limits import ANY_NUMBER, Amount, Seats
from nookopoly.core.model.luck import DiceFaces
from nookopoly.core.model.value import Value, short_repr

_T = TypeVar("_T")


@frozen(kw_only=True, repr=False)
class Rules:
    """The numbers of an edition's rules.

    The form of ``[rules]`` in a file is read from these fields. One with a default may be left out.
    """

    min_players: Seats
    max_players: Seats
    starting_bells: Amount
    markers: Amount
    shop_size: Amount
    decoration_limit: Amount
    jail_fee: Amount
    jail_escape_roll: Amount
    jail_attempts: Amount
    max_turns: Amount
    offers_per_turn: Amount
    tie_break: Annotated[tuple[TieBreak, ...], ANY_NUMBER] = field(default=(), hash=False)
    """Among the tied, the most of each of these counts in turn wins."""

    __repr__ = short_repr


@frozen(kw_only=True, repr=False, unsafe_hash=False)
class Edition(Value):
    """All the data of a game.

    Get one from :func:`standard_edition`, :func:`load_edition` or :func:`edition_from_dict`.
    One that is made with ``attrs.evolve`` is validated when a game starts.
    """

    name: str
    resources: tuple[str, ...]
    spaces: tuple[Space, ...]
    skills: tuple[Skill, ...]
    chance_cards: tuple[ChanceCard, ...]
    miles_cards: tuple[MilesCard, ...]
    decorations: tuple[Decoration, ...]
    dice: DiceFaces
    rules: Rules
    triggers: tuple[Skill, ...] = ()
    """Effects ``on`` that every player has from the start."""

    _cache: dict[object, Any] = field(init=False, factory=dict, eq=False)

    @property
    def fingerprint(self) -> str:
        """32 hexadecimal digits that differ between any two editions, and never change."""
        return _fingerprint(self)

    def space(self, id: str) -> Space:
        """The space with that id, or a ``KeyError``."""
        return _entry(self, self.spaces, "spaces", id)

    def skill(self, id: str) -> Skill:
        """The skill with that id, or a ``KeyError``."""
        return _entry(self, self.skills, "skills", id)

    def chance_card(self, id: str) -> ChanceCard:
        """The Chance card with that id, or a ``KeyError``."""
        return _entry(self, self.chance_cards, "chance_cards", id)

    def miles_card(self, id: str) -> MilesCard:
        """The Nook Miles card with that id, or a ``KeyError``."""
        return _entry(self, self.miles_cards, "miles_cards", id)

    def decoration(self, id: str) -> Decoration:
        """The decoration with that id, or a ``KeyError``."""
        return _entry(self, self.decorations, "decorations", id)

    def trigger(self, id: str) -> Skill:
        """The trigger with that id, or a ``KeyError``."""
        return _entry(self, self.triggers, "triggers", id)

    def __hash__(self) -> int:
        return hash((self.name, self.rules))

    def __repr__(self) -> str:
        return f"<Edition {self.name!r}: {len(self.spaces)} spaces>"


def per_edition(build: Callable[[Edition], _T]) -> Callable[[Edition], _T]:
    """Decorates a function of an edition, so that it runs once and the edition keeps the result."""

    @wraps(build)
    def cached(edition: Edition) -> _T:
        if cached not in edition._cache:
            edition._cache[cached] = build(edition)
        result: _T = edition._cache[cached]
        return result

    return cached


def remember(cached: Callable[[Edition], _T], edition: Edition, result: _T) -> None:
    """Tell a function under :func:`per_edition` a result that is known already."""
    edition._cache[cached] = result


def _entry(edition: Edition, entries: tuple[Card, ...], key: str, id: str) -> Card:
    if (entry := find(entries, id)) is None:
        raise KeyError(f"There is no {shown(id)} among the {key} of {edition.name}.")
    return entry


@per_edition
def _fingerprint(edition: Edition) -> str:
    import json

    text = json.dumps(_canonical(edition), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _canonical(value: Any) -> object:
    """The value as JSON data. Defaults are left out, so a new option changes no fingerprint."""
    if isinstance(value, Mapping):  # as lists and NumPy's numbers, only from attrs.evolve
        value = sorted(value.items())
    if isinstance(value, tuple | list):
        return tuple([_canonical(item) for item in value])
    if attrs.has(type(value)):
        fields = [a for a in attrs.fields(type(value)) if a.init]
        given = ((a, _canonical(getattr(value, a.name))) for a in fields)
        return {a.name: item for a, item in given if item != a.default}
    return int(value) if isinstance(value, float) and value.is_integer() else plain(value)
