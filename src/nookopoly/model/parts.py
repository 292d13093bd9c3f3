"""An edition's effects, nested ones too, by number, so that an agenda can name them.

Saves hold these numbers, so their order stays: event spaces, skills, Chance cards, triggers, and
each effect before those inside it.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias, get_args

from nookopoly.model.cards import ChanceCard, Skill, Space
from nookopoly.model.edition import Edition
from nookopoly.model.effects import Effect, EffectName

Owner: TypeAlias = Space | Skill | ChanceCard

MOVES: Final = frozenset(["advance", "advance_to_next", "advance_to_any", "move", "go_to_jail"])
"""F2: the effects that move a pawn."""
BASIC: Final = get_args(EffectName)[:10]
"""The effects of the standard edition's sort of card."""


class Part(NamedTuple):
    effect: Effect
    owner: Owner
    inner: tuple[int, ...]
    """The numbers of its ``do``, its ``options``, or its ``then`` and ``otherwise``."""


def number_parts(edition: Edition) -> tuple[tuple[Part, ...], dict[tuple[str, str], int]]:
    """Every part, and the number of each outermost one by its owner's list and id."""
    parts: list[Part] = []

    def add(effect: Effect, owner: Owner) -> int:
        number = len(parts)
        parts.append(Part(effect, owner, ()))
        nested = effect.do + effect.options + effect.then + effect.otherwise
        parts[number] = Part(effect, owner, tuple([add(inner, owner) for inner in nested]))
        return number

    outermost = {(key, owner.id): add(effect_of(owner), owner) for key, owner in _owners(edition)}
    return tuple(parts), outermost


def effect_of(owner: Owner) -> Effect:
    """The whole action of a space, skill or trigger counts as a ``sequence``."""
    return owner if isinstance(owner, Effect) else Effect("sequence", do=owner.do)


def is_basic(effect: Effect) -> bool:
    """Whether the first format of editions could say it."""
    chooses = effect.effect == "gather" and effect.island is None
    return effect.effect in BASIC and not (chooses or effect.per or effect.resource or effect.color)


def _owners(edition: Edition) -> Iterator[tuple[str, Owner]]:
    yield from (("spaces", space) for space in edition.spaces if space.kind == "event")
    yield from (("skills", skill) for skill in edition.skills if skill.effect == "on")
    yield from (("chance_cards", card) for card in edition.chance_cards)
    yield from (("triggers", trigger) for trigger in edition.triggers)
