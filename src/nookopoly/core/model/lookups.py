"""What the rules look up about an edition, built once for each.

Its effects, nested ones too, go by number, so that an agenda can name them. Saves hold these
numbers, so their order stays: event spaces, skills, Chance cards, triggers, and each effect before
those inside it.
"""

from collections.abc import Iterator
from itertools import product
from typing import Final, NamedTuple, TypeAlias, get_args

from nookopoly.core.model import actions as a
from nookopoly.core.model.cards import ChanceCard, Skill, Space
from nookopoly.core.model.edition import Edition, per_edition
from nookopoly.core.model.effects import Effect, EffectName, SpaceKind
from nookopoly.core.model.luck import WILD
from nookopoly.core.model.tokens import Token, TokenKind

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


def parts_in_order(effect: Effect) -> Iterator[Effect]:
    """An effect's steps. Only an empty sequence is left as one."""
    if effect.effect == "sequence" and effect.do:
        for part in effect.do:
            yield from parts_in_order(part)
    else:
        yield effect


def is_basic(effect: Effect) -> bool:
    """Whether the first format of editions could say it."""
    chooses = effect.effect == "gather" and effect.island is None
    narrows = effect.per or effect.resource or effect.color or effect.who
    return effect.effect in BASIC and not (chooses or narrows)


def _owners(edition: Edition) -> Iterator[tuple[str, Owner]]:
    yield from (("spaces", space) for space in edition.spaces if space.kind == "event")
    yield from (("skills", skill) for skill in edition.skills if skill.effect == "on")
    yield from (("chance_cards", card) for card in edition.chance_cards)
    yield from (("triggers", trigger) for trigger in edition.triggers)


class Lookups:
    """What the rules look up about a valid edition. Nothing changes it once it is built."""

    def __init__(self, edition: Edition) -> None:
        spaces = edition.spaces
        self.index = {space.id: index for index, space in enumerate(spaces)}
        """The index of each space, by id."""
        self.decorations = {card.id: index for index, card in enumerate(edition.decorations)}
        """The index of each decoration, by id."""
        self.spaces_of: dict[SpaceKind, list[int]] = {}
        """The indexes of the spaces of each kind."""
        self.islands: dict[Token | TokenKind, int] = {}
        """The index of the island that a token, or a kind of token, comes from."""
        self.island_kinds: dict[int, TokenKind] = {}
        """The kind of token of each island, by its index."""
        self.kinds: dict[Token, TokenKind] = {}
        """The kind of each distinct token."""
        self.fitting: dict[tuple[str | None, ...], list[int]] = {}
        """The indexes of the spaces that fit a kind, resource and color. ``None`` fits any."""
        piles: list[tuple[Token, ...]] = [()] * len(spaces)
        for index, space in enumerate(spaces):
            self.spaces_of.setdefault(space.kind, []).append(index)
            for key in product({space.kind, None}, {space.resource, None}, {space.color, None}):
                self.fitting.setdefault(key, []).append(index)
            if space.resource is not None and space.color is not None:
                kind = self.island_kinds[index] = TokenKind(space.resource, space.color)
                tokens = {value: Token(*kind, value) for value in space.tokens}
                piles[index] = tuple(tokens[value] for value in space.tokens)
                self.islands.update(dict.fromkeys([kind, *tokens.values()], index))
                self.kinds.update(dict.fromkeys(tokens.values(), kind))
        self.piles = tuple(piles)
        """Each space's tokens, unshuffled."""
        self.own_tokens = frozenset(map(id, self.kinds))
        """The identities of those tokens, which listed actions hold and which need no check."""
        self.highest_value = max((token.value for token in self.kinds), default=0)

        airports = self.spaces_of.get("dodo", [])
        ends = airports[1:] + [first + len(spaces) for first in airports[:1]]
        self.flights = {
            start: tuple(index % len(spaces) for index in range(start + 1, end))
            for start, end in zip(airports, ends, strict=True)
        }
        """The spaces between each Dodo Airlines and the next."""
        self.parts, self.part_of = number_parts(edition)
        self.triggers = [(rule, self.part_of["triggers", rule.id]) for rule in edition.triggers]
        """Each with the number of its part."""
        self.whens = frozenset([s.when for s in edition.skills + edition.triggers if s.when])
        """The moments at which any skill or trigger runs."""
        counts = [name for part in self.parts for name in (part.effect.per, part.effect.count)]
        self.counts_rolls = "roll" in counts or bool(self.whens)
        """Whether a count or a trigger may need the last roll. Only then does a state keep it."""
        self.effects = frozenset([part.effect.effect for part in self.parts])
        self.has_effects = not all(is_basic(part.effect) for part in self.parts)
        """Whether any card, space or skill does more than those of the standard edition can."""
        self.menus = tuple(Menu(seat, edition, self) for seat in range(edition.rules.max_players))


class Menu:
    """Every action of one seat that can be listed, but for offers. Most are one-item tuples."""

    def __init__(self, seat: int, edition: Edition, lookups: Lookups) -> None:
        self.roll: tuple[a.Action, ...] = (a.Roll(seat),)
        self.pay_fee: tuple[a.Action, ...] = (a.PayJailFee(seat),)
        self.pay_debt: tuple[a.Action, ...] = (a.PayDebt(seat),)
        self.end_turn: tuple[a.Action, ...] = (a.EndTurn(seat),)
        self.answer: tuple[a.Action, ...] = (a.Accept(seat), a.Decline(seat))
        self.withdraw: tuple[a.Action, ...] = (a.Withdraw(seat),)
        self.choose = {skill.id: a.ChooseSkill(seat, skill.id) for skill in edition.skills}
        self.sell: dict[str | None, dict[Token, tuple[a.Action, ...]]]
        self.sell = {face: {} for face in (*edition.resources, WILD)}
        """For each face of the Nook's Cranny die, the sales of the tokens that it buys."""
        for token in lookups.kinds:
            self.sell[token.resource][token] = self.sell[WILD][token] = (a.Sell(seat, token),)
        self.buy = {card.id: (a.Buy(seat, card.id),) for card in edition.decorations}
        self.complete = {card.id: (a.CompleteCard(seat, card.id),) for card in edition.miles_cards}
        self.fly = {
            start: tuple(a.Fly(seat, space) for space in spaces)
            for start, spaces in lookups.flights.items()
        }


@per_edition
def lookups_of(edition: Edition) -> Lookups:
    return Lookups(edition)
