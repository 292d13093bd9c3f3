"""An edition: the board, the decks, the dice and the numbers of the rules."""

import hashlib
from typing import Any

import attrs
from attrs import field, frozen

from nookopoly.model._value import Value
from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill, Space
from nookopoly.model.dice import DiceFaces


@frozen(kw_only=True)
class Rules:
    """The numbers of an edition's rules."""

    min_players: int
    max_players: int
    starting_bells: int
    markers: int
    shop_size: int
    decoration_limit: int
    jail_fee: int
    jail_escape_roll: int
    jail_attempts: int
    max_turns: int
    offers_per_turn: int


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

    _cache: dict[str, Any] = field(init=False, factory=dict, eq=False)

    @property
    def fingerprint(self) -> str:
        """32 hexadecimal digits that differ between any two editions, and never change."""
        if "fingerprint" not in self._cache:
            import json

            text = json.dumps(_canonical(self), sort_keys=True, separators=(",", ":"))
            self._cache["fingerprint"] = hashlib.sha256(text.encode()).hexdigest()[:32]
        fingerprint: str = self._cache["fingerprint"]
        return fingerprint

    def __hash__(self) -> int:
        return hash((self.name, self.rules))

    def __repr__(self) -> str:
        return f"<Edition {self.name!r}: {len(self.spaces)} spaces>"


def _canonical(value: Any) -> object:
    """The value as JSON data. Defaults are left out, so a new option changes no fingerprint."""
    if isinstance(value, tuple):
        return [_canonical(item) for item in value]
    if attrs.has(type(value)):
        given = ((a, getattr(value, a.name)) for a in attrs.fields(type(value)) if a.init)
        return {a.name: _canonical(item) for a, item in given if item != a.default}
    return value
