"""Effects as commands, such as "pay 2 Bells, then roll the number die"."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Final, assert_never

from nookopoly.core import WILD, Edition, Effect
from nookopoly.render.facts import find
from nookopoly.words.language import Language

_OPEN_ENDED: Final = ("choose", "if", "each", "keep")
"""Effects that would seem to take in whatever follows them, and so may need parentheses."""
_MOST_NAMES: Final = 3


def effect_does(effect: Effect, edition: Edition, words: Language) -> str:
    say, amount, options = words.say, effect.amount, effect.options
    match effect.effect:
        case "collect" | "pay" | "pay_each" | "collect_from_each":
            return _per(say(f"effect.{effect.effect}", count=amount), effect, words)
        case "miles":
            key = "effect.lose_miles" if amount < 0 else "effect.gain_miles"
            return _per(say(key, count=abs(amount)), effect, words)

        case "advance":
            return say("effect.advance", name=words.name(find(edition.spaces, effect.to).name))
        case "advance_to_next" | "advance_to_any":
            place = place_of(effect, edition, words)
            if place is None:
                return say("effect.nothing")
            if effect.within:
                return say("effect.advance_within", place=place, count=effect.within)
            return say(f"effect.{effect.effect}", place=place)
        case "move":
            key = "effect.forward" if effect.steps > 0 else "effect.back"
            return say(key, count=abs(effect.steps))
        case "go_to_jail":
            jail = next((space.name for space in edition.spaces if space.kind == "jail"), "jail")
            if jail.lower() == "jail":
                return say("effect.go_to_jail")
            return say("effect.go_to_named_jail", name=words.name(jail))

        case "gather" if effect.island is not None:
            name = words.name(find(edition.spaces, effect.island).name)
            return say("effect.gather", tokens=say("phrase.tokens", count=amount), name=name)
        case "gather":
            return say("effect.gather_any", tokens=_tokens(effect, amount, words), count=amount)
        case "discard":
            return say("effect.discard", tokens=_tokens(effect, amount, words))
        case "take" | "give":
            return say(f"effect.{effect.effect}", tokens=_tokens(effect, 1, words))
        case "set_cranny":
            key = "effect.set_cranny_wild" if effect.face == WILD else "effect.set_cranny"
            return say(key, resource=effect.face)
        case "nothing" | "draw_miles_card" | "roll" | "restock" | "open_shop":
            return say(f"effect.{effect.effect}")
        case "leave_jail" | "miss_turn" | "extra_turn":
            return say(f"effect.{effect.effect}")

        case "sequence":
            return in_order(effect.do, edition, words)
        case "choose" if all(each.face not in (None, WILD) and not each.name for each in options):
            faces = [words.resource(str(option.face)) for option in options]
            return say("effect.choose_cranny", options=words.listed(faces, "or"))
        case "choose":
            clauses = [_option(option, edition, words) for option in options]
            return say("effect.choose", options=words.listed(clauses, "or"))
        case "if":
            return _branches(effect, edition, words)
        case "each":
            return say(f"effect.each_{effect.who}", does=in_order(effect.do, edition, words))
        case "keep":
            return say(f"effect.keep_{effect.when}", does=in_order(effect.do, edition, words))
        case unknown:
            assert_never(unknown)


def in_order(
    effects: Iterable[Effect], edition: Edition, words: Language, *, followed: bool = False
) -> str:
    """One after another. ``followed`` says that the sentence goes on after the last."""
    steps, clauses = [*_steps(effects)] or [Effect("nothing")], []
    for number, step in enumerate(steps, 1):
        does = effect_does(step, edition, words)
        closed = step.effect in _OPEN_ENDED and (followed or number < len(steps))
        clauses.append(words.say("effect.group", does=does) if closed else does)
    return reduce(lambda a, b: words.say("effect.then", first=a, second=b), clauses)


def _steps(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        if effect.effect == "sequence":
            yield from _steps(effect.do)
        elif effect.effect != "nothing":
            yield effect


def _option(option: Effect, edition: Edition, words: Language) -> str:
    does, steps = effect_does(option, edition, words), [*_steps([option])]
    if option.name:
        return words.say("effect.option", name=words.name(option.name), does=does)
    compound = len(steps) > 1 or any(step.effect in _OPEN_ENDED for step in steps)
    return words.say("effect.group", does=does) if compound else does


def _branches(effect: Effect, edition: Edition, words: Language) -> str:
    key = f"effect.has_{'resource_' * bool(effect.resource)}{effect.count}"
    condition = words.say(key, count=effect.at_least, resource=effect.resource)
    then, otherwise = [*_steps(effect.then)], [*_steps(effect.otherwise)]
    key = "effect.if" if not otherwise else "effect.if_else" if then else "effect.unless"
    # Even a last step is closed here if it has an "otherwise" that could be taken for ours.
    followed = bool(otherwise) or any(step.effect in _OPEN_ENDED for step in then[-1:])
    return words.say(
        key,
        condition=condition,
        does=in_order(then, edition, words, followed=followed),
        otherwise=in_order(otherwise, edition, words),
    )


def _per(does: str, effect: Effect, words: Language) -> str:
    if effect.per is None:
        return does
    key = f"effect.per_{'resource_' * bool(effect.resource)}{effect.per}"
    return words.say(key, does=does, resource=effect.resource)


def _narrowed(area: str, noun: str, effect: Effect, count: int, words: Language) -> str:
    """The noun with the effect's color and resource, as far as it gives them."""
    key = f"{area}.{'color_' * bool(effect.color)}{'resource_' * bool(effect.resource)}{noun}"
    return words.say(key, count=count, color=effect.color, resource=effect.resource)


def _tokens(effect: Effect, count: int, words: Language) -> str:
    return _narrowed("phrase", "tokens", effect, count, words)


def place_of(effect: Effect, edition: Edition, words: Language) -> str | None:
    """The spaces that fit an effect, by this edition's names for them, unless there is none."""
    if effect.kind == "island" or effect.resource or effect.color:
        fits = effect.kind in (None, "island")
        return _narrowed("effect", "island", effect, 1, words) if fits else None
    if effect.kind is None:
        return words.say("effect.space")
    names = [*{words.name(s.name): None for s in edition.spaces if s.kind == effect.kind}]
    if len(names) > _MOST_NAMES:
        return words.say("effect.space_like", name=names[0])
    return words.say("effect.named_space", names=words.listed(names, "or")) if names else None
