"""Effects as commands, such as "pay 2 Bells, then roll the number die"."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, Final, assert_never

from attrs import evolve

from nookopoly.core import WILD, Edition, Effect
from nookopoly.core.model.lookups import parts_in_order
from nookopoly.render.facts import find
from nookopoly.words.language import Language

_OPEN_ENDED: Final = ("choose", "if", "each", "keep")
"""Effects that would seem to take in whatever follows them, and so may need parentheses."""
_EVERYONE: Final = (None, "all", "others")
_MOST_NAMES: Final = 3


def effect_does(effect: Effect, edition: Edition, words: Language) -> str:
    say, amount, options = words.say, effect.amount, effect.options
    if effect.cost:
        does = effect_does(evolve(effect, cost=0), edition, words)
        return say("effect.priced", count=effect.cost, does=does)
    match effect.effect:
        case "pay_each" | "collect_from_each" if effect.who not in _EVERYONE:
            key = "effect.pay_to" if effect.effect == "pay_each" else "effect.collect_from"
            return _per(say(key, count=amount, who=_who(effect, words)), effect, words)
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
        case "choose" if all(map(_is_bare_face, options)):
            faces = [words.resource(str(option.face)) for option in options]
            return say("effect.choose_cranny", options=words.listed(faces, "or"))
        case "choose":
            clauses = [_option(option, edition, words) for option in options]
            return say("effect.choose", options=words.listed(clauses, "or"))
        case "if":
            return _branches(effect, edition, words)
        case "each":
            does = in_order(effect.do, edition, words)
            if effect.who in _EVERYONE:
                return say(f"effect.each_{effect.who}", does=does)
            return say("effect.each", who=_who(effect, words), does=does)
        case "keep":
            return say(f"effect.keep_{effect.when}", does=in_order(effect.do, edition, words))
        case unknown:
            assert_never(unknown)


def in_order(
    effects: Iterable[Effect], edition: Edition, words: Language, *, followed: bool = False
) -> str:
    """One after another. ``followed`` says that the sentence goes on after the last."""
    steps, clauses = _steps(effects) or [Effect("nothing")], []
    for number, step in enumerate(steps, 1):
        does = effect_does(step, edition, words)
        closed = step.effect in _OPEN_ENDED and (followed or number < len(steps))
        clauses.append(words.say("effect.group", does=does) if closed else does)
    return chained(clauses, words)


def chained(clauses: list[str], words: Language) -> str:
    return reduce(lambda a, b: words.say("effect.then", first=a, second=b), clauses)


def _steps(effects: Iterable[Effect]) -> list[Effect]:
    steps = [step for effect in effects for step in parts_in_order(effect)]
    return [step for step in steps if step.effect not in ("nothing", "sequence")]


def _is_bare_face(option: Effect) -> bool:
    return option.face not in (None, WILD) and not (option.name or option.cost)


def _option(option: Effect, edition: Edition, words: Language) -> str:
    does, steps = effect_does(option, edition, words), _steps([option])
    if option.name:
        return words.say("effect.option", name=words.name(option.name), does=does)
    compound = option.cost or len(steps) > 1 or any(step.effect in _OPEN_ENDED for step in steps)
    return words.say("effect.group", does=does) if compound else does


def _branches(effect: Effect, edition: Edition, words: Language) -> str:
    condition = _narrowed("effect.has_", effect.count, effect, words, count=effect.at_least)
    then, otherwise = _steps(effect.then), _steps(effect.otherwise)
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
    return _narrowed("effect.per_", effect.per, effect, words, does=does) if effect.per else does


def _who(effect: Effect, words: Language) -> str:
    things = effect.count and _narrowed("effect.of_", effect.count, effect, words, count=2)
    return words.say(f"effect.who_{effect.who}", things=things)


def _narrowed(area: str, noun: str | None, effect: Effect, words: Language, **places: Any) -> str:
    """The noun's message with the effect's color and resource, as far as they narrow it."""
    if noun in ("island", "islands", "tokens"):
        area += "color_" * bool(effect.color) + "resource_" * bool(effect.resource)
    places = {"count": 1, "color": effect.color, "resource": effect.resource, **places}
    return words.say(f"{area}{noun}", **places)


def _tokens(effect: Effect, count: int, words: Language) -> str:
    return _narrowed("phrase.", "tokens", effect, words, count=count)


def place_of(effect: Effect, edition: Edition, words: Language) -> str | None:
    """The spaces that fit an effect, by this edition's names for them, unless there is none."""
    if effect.kind == "island" or effect.resource or effect.color:
        fits = effect.kind in (None, "island")
        return _narrowed("effect.", "island", effect, words) if fits else None
    if effect.kind is None:
        return words.say("effect.space")
    names = [*{words.name(s.name): None for s in edition.spaces if s.kind == effect.kind}]
    if len(names) > _MOST_NAMES:
        return words.say("effect.space_like", name=names[0])
    return words.say("effect.named_space", names=words.listed(names, "or")) if names else None
