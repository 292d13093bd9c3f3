"""English phrases for numbers, tokens, spaces, skills and cards."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Final, assert_never

from nookopoly.model.cards import ChanceCard, Decoration, MilesCard, Skill, Space, SpaceKind
from nookopoly.model.edition import Edition
from nookopoly.model.tokens import Token, TokenKind, kind_of
from nookopoly.rules import checks

_VOWEL_SOUND: Final = re.compile(
    r"(?!uni(?!n|m|d)|u[rst][aeiou]|uk|eu|ew|one\b)[aeiouàáâäåæèéêíîóôöøúü]"
    r"|hour|heir|hono|hones|8|1[18](?!\d)|[fhlmnrsx]\b",
    re.IGNORECASE,
)
_KINDS: Final[dict[SpaceKind, str]] = {
    "go": "GO",
    "island": "island",
    "nook_miles": "Nook Miles",
    "dodo": "Dodo Airlines",
    "chance": "Chance",
    "jail": "Jail",
    "free_parking": "Free Parking",
    "go_to_jail": "Go to Jail",
}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def one(noun: str) -> str:
    return f"an {noun}" if _VOWEL_SOUND.match(noun) else f"a {noun}"


def some(number: int, noun: str) -> str:
    return one(noun) if number == 1 else count(number, noun)


def listed(items: Iterable[str]) -> str:
    *first, last = [*items] or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


def bells(amount: int) -> str:
    return count(amount, "Bell")


def miles(amount: int) -> str:
    return count(amount, "mile")


def find(entries: Iterable[checks.Card], wanted: str | None) -> checks.Card:
    """The entry of an edition's list with this id."""
    entry = checks.find(entries, wanted)
    if entry is None:
        raise ValueError(f"This game's edition has no such entry as {wanted!r}.")
    return entry


def by_kind(tokens: Iterable[Token | TokenKind]) -> list[tuple[TokenKind, int, list[int]]]:
    """For each kind in a sorted bundle: how many there are, and the values that are known."""
    kinds = []
    for kind, run in groupby(tokens, kind_of):
        same = list(run)
        kinds.append((kind, len(same), [token.value for token in same if type(token) is Token]))
    return kinds


def bundle(tokens: Iterable[Token | TokenKind], amount: int = 0) -> str:
    """Such as "2 red bug tokens (worth 5 and 6) and 3 Bells"."""
    parts = []
    for kind, number, values in by_kind(tokens):
        worth = f" (worth {listed(map(str, values))})" if values else ""
        parts.append(some(number, f"{kind.color} {kind.resource} token") + worth)
    return listed([*parts, bells(amount)] if amount else parts)


def swap(
    give: Iterable[Token | TokenKind], paid: int, get: Iterable[Token | TokenKind], asked: int
) -> str:
    return f"{bundle(give, paid)} for {bundle(get, asked)}"


def sale(token: Token, fetches: int) -> str:
    """The value is left out when the price tells it."""
    return f"{bundle([token.kind if fetches == token.value else token])} for {bells(fetches)}"


def purchase(decoration: Decoration, cost: int) -> str:
    return f"{decoration.name} ({miles(decoration.miles)}) for {bells(cost)}"


def value_range(island: Space) -> str:
    low, high = min(island.tokens), max(island.tokens)
    return str(low) if low == high else f"{low}-{high}"


def space_does(space: Space) -> str:
    match space.kind:
        case "island":
            worth = f" worth {value_range(space)}" if space.tokens else ""
            return f"{space.color} {space.resource} tokens{worth}"
        case "go":
            return "reach it to choose a skill and to shop"
        case "nook_miles":
            return "draw a Nook Miles card"
        case "chance":
            return "draw a Chance card"
        case "dodo":
            return "fly to a space before the next airport"
        case "jail":
            return "just visiting"
        case "free_parking":
            return "nothing happens"
        case "go_to_jail":
            return "go straight to jail"
        case unknown:
            assert_never(unknown)


def skill_does(skill: Skill) -> str:
    only = f"{skill.resource} " if skill.resource else ""
    match skill.effect:
        case "sale_bonus":
            return f"{count(skill.amount, 'more Bell')} for each {only}token sold"
        case "discount":
            return f"decorations cost {bells(skill.amount)} less"
        case "extra_tokens":
            return f"{count(skill.amount, 'more token')} on landing on one's own {only}island"
        case "go_income":
            return f"{bells(skill.amount)} on reaching GO"
        case unknown:
            assert_never(unknown)


def chance_does(card: ChanceCard, edition: Edition) -> str:
    match card.effect:
        case "collect" | "pay":
            return f"{card.effect} {bells(card.amount)}"
        case "pay_each":
            return f"pay each other player {bells(card.amount)}"
        case "collect_from_each":
            return f"collect {bells(card.amount)} from each other player"
        case "advance":
            return f"advance to {find(edition.spaces, card.to).name}"
        case "advance_to_next":
            assert card.kind is not None
            return f"advance to the next {_KINDS[card.kind]} space"
        case "move":
            way = "forward" if card.steps > 0 else "back"
            return f"move {way} {count(abs(card.steps), 'space')}"
        case "gather":
            island = find(edition.spaces, card.island)
            return f"take {some(card.amount, 'token')} from {island.name}"
        case "draw_miles_card":
            return "draw a Nook Miles card"
        case "go_to_jail":
            return "go to jail"
        case unknown:
            assert_never(unknown)


def card_asks(card: MilesCard) -> str:
    asked = [some(number, f"{resource} token") for resource, number in card.tokens if number]
    return listed(asked) if card.tokens else bells(card.bells)


def card_brings(card: MilesCard) -> str:
    """What completing a Nook Miles card is good for, to follow "to"."""
    gains = [f"earn {miles(card.miles)}"] if card.miles or not card.penalty else []
    return listed([*gains, f"avoid losing {miles(card.penalty)}"] if card.penalty else gains)


def card_does(card: MilesCard) -> str:
    return f"{'give' if card.tokens else 'pay'} {card_asks(card)} to {card_brings(card)}"
