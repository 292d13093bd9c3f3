"""Phrases for numbers and tokens, and for what spaces, skills and Nook Miles cards do."""

from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from nookopoly.core import Decoration, Edition, Effect, MilesCard, Skill, Space, Token, TokenKind
from nookopoly.core.model.tokens import kind_of
from nookopoly.render.facts import Tokens, space_name
from nookopoly.render.sentences.effects import effect_does, in_order, place_of
from nookopoly.words.language import Language


def bells(amount: int, words: Language) -> str:
    return words.say("phrase.bells", count=amount)


def miles(amount: int, words: Language) -> str:
    return words.say("phrase.miles", count=amount)


def explained(name: str, does: str, words: Language) -> str:
    """An entry's name, translated, and what it does."""
    return words.say("phrase.explained", name=words.name(name), does=does)


def ware(key: str, item: Decoration, cost: int, words: Language) -> str:
    """A message with places for a decoration's name, its miles, and what it is to cost."""
    worth, paid = miles(item.miles, words), bells(cost, words)
    return words.say(key, name=words.name(item.name), miles=worth, bells=paid)


def kind(color: str | None, resource: str | None, words: Language) -> str:
    """Such as "red bug"."""
    color, resource = words.color(color or ""), words.resource(resource or "")
    return words.say("phrase.kind", color_name=color, resource_name=resource)


def by_kind(tokens: Tokens) -> list[tuple[TokenKind, int, list[int]]]:
    """For each kind in a sorted bundle: how many there are, and the values that are known."""
    kinds = []
    for shared, run in groupby(tokens, kind_of):
        same = list(run)
        kinds.append((shared, len(same), [token.value for token in same if type(token) is Token]))
    return kinds


def bundle(tokens: Tokens, words: Language, amount: int = 0) -> str:
    """Such as "2 red bug tokens (worth 5 and 6) and 3 Bells"."""
    parts = []
    for (resource, color), count, values in by_kind(tokens):
        part = words.say(
            "phrase.color_resource_tokens", count=count, color=color, resource=resource
        )
        if values:
            part = words.say("phrase.worth", tokens=part, values=words.listed(map(str, values)))
        parts.append(part)
    return words.listed([*parts, bells(amount, words)] if amount else parts)


def swap(give: Tokens, paid: int, get: Tokens, asked: int, words: Language) -> str:
    return words.say("phrase.swap", given=bundle(give, words, paid), got=bundle(get, words, asked))


def sold(token: Token, fetches: int, words: Language) -> str:
    """The value is left out when the price tells it."""
    return bundle([token.kind if fetches == token.value else token], words)


def value_range(island: Space) -> str:
    low, high = min(island.tokens), max(island.tokens)
    return str(low) if low == high else f"{low}-{high}"


def space_does(space: Space, edition: Edition, words: Language) -> str:
    match space.kind:
        case "island" if space.tokens:
            worth = value_range(space)
            return words.say(
                "phrase.island", color=space.color, resource=space.resource, values=worth
            )
        case "island":
            return words.say("phrase.bare_island", color=space.color, resource=space.resource)
        case "go":
            return words.say("phrase.go" if edition.skills else "phrase.go_without_skills")
        case "nook_miles":
            return words.say("effect.draw_miles_card")
        case "dodo":
            place = place_of(Effect("advance_to_next", kind="dodo"), edition, words)
            return words.say("phrase.dodo", place=place or words.name(space.name))
        case "chance" | "jail" | "free_parking":
            return words.say(f"phrase.{space.kind}")
        case "go_to_jail":
            return effect_does(Effect("go_to_jail"), edition, words)
        case "event":
            return in_order(space.do, edition, words)
        case unknown:
            assert_never(unknown)


def skill_does(skill: Skill, edition: Edition, words: Language) -> str:
    """What a skill does, or one of the edition's triggers."""
    go = space_name(edition, 0, words)
    match skill.effect:
        case "sale_bonus" | "extra_tokens":
            key = f"phrase.{'resource_' * bool(skill.resource)}{skill.effect}"
            return words.say(key, count=skill.amount, resource=skill.resource)
        case "discount" | "go_income":
            return words.say(f"phrase.{skill.effect}", count=skill.amount, go=go)
        case "on":
            kind = skill.kind if skill.when == "land" else "island"
            fits = Effect("nothing", kind=kind, resource=skill.resource, color=skill.color)
            place, does = place_of(fits, edition, words), in_order(skill.do, edition, words)
            if place is None:
                return words.say("effect.nothing")
            return words.say(f"phrase.on_{skill.when}", does=does, go=go, place=place)
        case unknown:
            assert_never(unknown)


def tokens_asked(tokens: Iterable[tuple[str, int]], any_tokens: int, words: Language) -> str:
    asked = [
        words.say("phrase.resource_tokens", count=count, resource=resource)
        for resource, count in tokens
        if count
    ]
    if any_tokens:
        asked.append(words.say("phrase.any_tokens", count=any_tokens))
    return words.listed(asked)


def card_brings(card: MilesCard, words: Language) -> str:
    """What completing a Nook Miles card is good for, to follow "to"."""
    key = "earn" if not card.penalty else "earn_and_avoid" if card.miles else "avoid"
    earned, saved = miles(card.miles, words), miles(card.penalty, words)
    return words.say(f"phrase.{key}", miles=earned, penalty=saved)


def card_does(card: MilesCard, words: Language, named: Tokens = ()) -> str:
    """What a Nook Miles card takes and brings, perhaps with the very tokens that are given."""
    gain = card_brings(card, words)
    if not (named or card.is_secret):
        return words.say("phrase.pay_to", bells=bells(card.bells, words), gain=gain)
    tokens = bundle(named, words) if named else tokens_asked(card.tokens, card.any_tokens, words)
    return words.say("phrase.give_to", tokens=tokens, gain=gain)


def percent(share: float, words: Language) -> str:
    return words.say("review.percent", number=round(100 * share))
