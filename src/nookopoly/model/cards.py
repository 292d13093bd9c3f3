"""Spaces, skills and cards: the entries of an edition's lists."""

from typing import Literal, TypeAlias

from attrs import frozen

SpaceKind: TypeAlias = Literal[
    "go", "island", "nook_miles", "dodo", "chance", "jail", "free_parking", "go_to_jail"
]
SkillEffect: TypeAlias = Literal["sale_bonus", "discount", "extra_tokens", "go_income"]
ChanceEffect: TypeAlias = Literal[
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
]


@frozen
class Space:
    """A space of the board. Only an island has a resource, a color and its tokens' values."""

    id: str
    name: str
    kind: SpaceKind
    resource: str | None = None
    color: str | None = None
    tokens: tuple[int, ...] = ()


@frozen
class Skill:
    """A lasting advantage. With a ``resource``, it works only for that one."""

    id: str
    name: str
    effect: SkillEffect
    amount: int
    resource: str | None = None


@frozen
class ChanceCard:
    """A Chance card. Its ``effect`` decides which of the fields after it count."""

    id: str
    name: str
    effect: ChanceEffect
    amount: int = 0
    to: str | None = None
    kind: SpaceKind | None = None
    steps: int = 0
    island: str | None = None


@frozen
class MilesCard:
    """A Nook Miles card. It asks for ``tokens`` and is secret, or for ``bells`` and is face up."""

    id: str
    name: str
    tokens: tuple[tuple[str, int], ...] = ()
    """Pairs of a resource and how many of its tokens, sorted by resource."""
    bells: int = 0
    miles: int = 0
    penalty: int = 0


@frozen
class Decoration:
    """A decoration, bought in the shop for ``cost`` Bells."""

    id: str
    name: str
    cost: int
    miles: int
