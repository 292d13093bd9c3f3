"""Spaces, skills and cards: the entries of an edition's lists."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypeVar

from attrs import field, frozen

from nookopoly.core.model.effects import Effect, EffectName, SpaceKind, TriggerWhen
from nookopoly.core.model.value import short_repr

SkillEffect: TypeAlias = Literal["sale_bonus", "discount", "extra_tokens", "go_income", "on"]
Meta: TypeAlias = tuple[tuple[str, str], ...]
"""Pairs of a key and a value, sorted by key. The rules ignore them, as they do a ``text``."""


@frozen(repr=False)
class Space:
    """A space of the board. Only an island has a resource, a color and its tokens' values."""

    id: str
    name: str
    kind: SpaceKind
    resource: str | None = None
    color: str | None = None
    tokens: tuple[int, ...] = ()
    do: tuple[Effect, ...] = field(default=(), kw_only=True)
    """The action of a space of the kind ``event``."""
    text: str = field(default="", kw_only=True)
    meta: Meta = field(default=(), kw_only=True)

    __repr__ = short_repr


@frozen(repr=False)
class Skill:
    """A lasting advantage. With a ``resource``, it works only for that one.

    With the effect ``on``, it runs ``do`` each time ``when`` happens, and its ``amount`` is 0.
    Then a ``color`` or a ``kind`` of space may narrow it too.
    """

    id: str
    name: str
    effect: SkillEffect
    amount: int
    resource: str | None = None
    when: TriggerWhen | None = field(default=None, kw_only=True)
    kind: SpaceKind | None = field(default=None, kw_only=True)
    color: str | None = field(default=None, kw_only=True)
    do: tuple[Effect, ...] = field(default=(), kw_only=True)
    text: str = field(default="", kw_only=True)
    meta: Meta = field(default=(), kw_only=True)

    __repr__ = short_repr


@frozen(repr=False)
class ChanceCard(Effect):
    """A Chance card: an effect with an id."""

    id: str
    name: str
    effect: EffectName
    amount: int = 0
    to: str | None = None
    kind: SpaceKind | None = None
    steps: int = 0
    island: str | None = None
    text: str = field(default="", kw_only=True)
    meta: Meta = field(default=(), kw_only=True)


@frozen(repr=False)
class MilesCard:
    """A Nook Miles card. It asks for tokens and is secret, or for ``bells`` and is face up."""

    id: str
    name: str
    tokens: tuple[tuple[str, int], ...] = ()
    """Pairs of a resource and how many of its tokens, sorted by resource."""
    bells: int = 0
    miles: int = 0
    penalty: int = 0
    any_tokens: int = field(default=0, kw_only=True)
    """How many more tokens it asks for, of any resource."""
    text: str = field(default="", kw_only=True)
    meta: Meta = field(default=(), kw_only=True)

    __repr__ = short_repr

    @property
    def is_secret(self) -> bool:
        """Whether it asks for tokens, and so is held in hand."""
        return bool(self.tokens or self.any_tokens)


@frozen(repr=False)
class Decoration:
    """A decoration, bought in the shop for ``cost`` Bells."""

    id: str
    name: str
    cost: int
    miles: int
    text: str = field(default="", kw_only=True)
    meta: Meta = field(default=(), kw_only=True)

    __repr__ = short_repr


Entry: TypeAlias = Skill | ChanceCard | MilesCard | Decoration
Card = TypeVar("Card", bound=Entry | Space)


def id_of(entry: str | Entry) -> str:
    """What an action or a draw holds of a card. All else is passed on, for the rules to refuse."""
    return entry.id if isinstance(entry, Entry) else entry


def find(cards: Iterable[Card], card_id: object) -> Card | None:
    """The card or skill with that id, if it is among these."""
    if isinstance(card_id, str):
        for card in cards:
            if card.id == card_id:
                return card
    return None
