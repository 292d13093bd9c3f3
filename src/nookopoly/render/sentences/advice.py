"""Hints in words. ``analysis`` finds them, and lies above this layer."""

from collections.abc import Sequence
from typing import Final

from nookopoly.core import Action, View
from nookopoly.render.sentences.descriptions import describe
from nookopoly.uncertainty import Z
from nookopoly.words.language import Language

HINTS: Final = 5
"""The most moves that a hint lists."""


def hint(ranked: Sequence[tuple[Action, float, float]], view: View, words: Language) -> list[str]:
    """A heading, and a line for each of the best of the moves that ``analysis.rank`` gave."""
    best: dict[str, float] = {}  # Of cards that are alike, one stands for all.
    for action, chance, _ in ranked:
        best.setdefault(describe(action, view, language=words), chance)
    if not best:
        return [words.say("review.no_hint")]
    doubt = percent(Z * max([error for _, _, error in ranked]), words)
    return [words.say("review.hint", error=doubt)] + [
        words.say("review.hint_row", chance=percent(chance, words), action=label)
        for label, chance in [*best.items()][:HINTS]
    ]


def percent(share: float, words: Language) -> str:
    return words.say("review.percent", number=round(100 * share))
