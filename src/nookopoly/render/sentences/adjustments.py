"""Adjustments and counters in words. Reasons and names are a host's text, and stay so."""

from collections.abc import Iterator, Mapping

from nookopoly.arguments import printable
from nookopoly.core import Adjust, Effect
from nookopoly.core.model.view import Position
from nookopoly.render.facts import find, name_of
from nookopoly.render.sentences.effects import chained, effect_does
from nookopoly.render.sentences.phrases import bundle
from nookopoly.words.language import Language


def counted(counters: Mapping[str, int], words: Language, sign: str = "") -> list[str]:
    """Each counter's name and number. With the sign ``"+"`` the numbers are changes."""
    return [
        words.say("phrase.counter", name=printable(name), number=f"{number:{sign}}")
        for name, number in counters.items()
    ]


def announced(why: str, changes: list[str], words: Language) -> str:
    """The reason, if one is given, and the changes."""
    key = "event.adjusted" + "_for" * bool(why) + "_by" * bool(changes)
    return words.say(key, why=printable(why), changes=words.listed(changes, "comma"))


def whole(adjustment: Adjust, game: Position, words: Language) -> str:
    changes = counted(adjustment.counters, words, "+")
    if adjustment.player is not None and (steps := [*_steps(adjustment, game, words)]):
        name = name_of(game, adjustment.player, words)
        changes.insert(0, words.say("phrase.is_to", player=name, does=chained(steps, words)))
    return announced(adjustment.why, changes, words)


def _steps(adjustment: Adjust, game: Position, words: Language) -> Iterator[str]:
    edition, bells = game.edition, adjustment.bells
    money = Effect("collect" if bells > 0 else "pay", amount=abs(bells))
    for effect in money, Effect("miles", amount=adjustment.miles):
        if effect.amount:
            yield effect_does(effect, edition, words)
    if adjustment.to is not None:
        yield words.say("effect.put", name=words.name(find(edition.spaces, adjustment.to).name))
    for key, kinds in ("effect.lose", adjustment.lose), ("effect.gain", adjustment.gain):
        if kinds:
            yield words.say(key, tokens=bundle(sorted(kinds), words))
