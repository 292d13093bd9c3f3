"""What a card, a space or a skill does, as data."""

from typing import Literal, TypeAlias

from attrs import field, frozen

from nookopoly.core.model.value import short_repr

SpaceKind: TypeAlias = Literal[
    "go", "island", "nook_miles", "dodo", "chance", "jail", "free_parking", "go_to_jail", "event"
]
EffectName: TypeAlias = Literal[
    "collect",
    "pay",
    "pay_each",
    "collect_from_each",
    "advance",
    "advance_to_next",
    "move",
    "gather",
    "draw_miles_card",
    "go_to_jail",
    "nothing",
    "sequence",
    "choose",
    "if",
    "each",
    "keep",
    "roll",
    "miles",
    "discard",
    "take",
    "give",
    "advance_to_any",
    "leave_jail",
    "restock",
    "miss_turn",
    "extra_turn",
    "set_cranny",
    "open_shop",
]
Count: TypeAlias = Literal["bells", "decorations", "completed_cards", "islands", "tokens", "roll"]
"""A public number about a player (F8)."""
TieBreak: TypeAlias = Literal["bells", "decorations", "completed_cards", "islands", "tokens"]
"""The counts that may break a tie (F10)."""
Who: TypeAlias = Literal["all", "others", "chosen", "discoverer", "most", "fewest"]
"""The players whom an effect may name (F11)."""
KeepWhen: TypeAlias = Literal["jail", "roll", "market"]
"""The moments at which a kept card may be used (F6)."""
TriggerWhen: TypeAlias = Literal[
    "rolled", "go", "land", "discover", "visit", "visited", "market", "buy"
]
"""The moments at which a trigger runs (F7, F13)."""


@frozen(repr=False)
class Effect:
    """Something that happens to a player. Its ``effect`` decides which other fields count."""

    effect: EffectName
    name: str = field(default="", kw_only=True)
    """Its label, as an option of ``choose``."""
    cost: int = field(default=0, kw_only=True)
    """Its price in Bells, as an option of ``choose``."""
    amount: int = field(default=0, kw_only=True)
    to: str | None = field(default=None, kw_only=True)
    kind: SpaceKind | None = field(default=None, kw_only=True)
    steps: int = field(default=0, kw_only=True)
    island: str | None = field(default=None, kw_only=True)
    resource: str | None = field(default=None, kw_only=True)
    color: str | None = field(default=None, kw_only=True)
    per: Count | None = field(default=None, kw_only=True)
    count: Count | None = field(default=None, kw_only=True)
    at_least: int = field(default=0, kw_only=True)
    who: Who | None = field(default=None, kw_only=True)
    when: KeepWhen | None = field(default=None, kw_only=True)
    face: str | None = field(default=None, kw_only=True)
    within: int | None = field(default=None, kw_only=True)
    do: tuple["Effect", ...] = field(default=(), kw_only=True)
    options: tuple["Effect", ...] = field(default=(), kw_only=True)
    then: tuple["Effect", ...] = field(default=(), kw_only=True)
    otherwise: tuple["Effect", ...] = field(default=(), kw_only=True)

    __repr__ = short_repr
