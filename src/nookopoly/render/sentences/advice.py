"""Hints and mistakes in words. ``analysis`` finds them, and lies above this layer."""

from collections.abc import Sequence
from itertools import takewhile
from math import ceil
from typing import Final, Protocol

from nookopoly.arguments import safe_line
from nookopoly.core import Action, Adjust, Buy, EndTurn, Record, Sell, View
from nookopoly.render.sentences.descriptions import describe
from nookopoly.render.sentences.status import clock
from nookopoly.uncertainty import Z
from nookopoly.words.language import Language

HINTS: Final = 5
"""The most moves that a hint lists."""

Fault = tuple[int, int, Action, Action | None, float, float]
"""An ``analysis.Mistake``."""


class Chances(Protocol):
    """By seat: an ``analysis.Estimates``."""

    def __getitem__(self, seat: int, /) -> float: ...
    @property
    def errors(self) -> Sequence[float]: ...


class Reviewed(Protocol):
    """An ``analysis.Review``."""

    @property
    def record(self) -> Record: ...
    @property
    def chances(self) -> Sequence[Chances]: ...
    @property
    def mistakes(self) -> Sequence[Fault]: ...
    @property
    def unseen(self) -> float: ...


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


def mistake(fault: Fault, record: Record, words: Language) -> list[str]:
    """Who lost what, the move that they made, and the better one. Moves count from 1."""
    index, seat, action, better, cost, error = fault
    state = record.state_at(index)
    when = {"move": index + 1, "clock": clock(state, words), "player": state.players[seat].name}
    if better is None:
        advice = words.say("review.wait")
    else:  # A sale or a purchase may have been made all the same, later in that visit.
        later = (move.action for move in record.moves[index:] if type(move.action) is not Adjust)
        visit = takewhile(lambda each: each.player == seat and type(each) is not EndTurn, later)
        key = (
            "review.without" if type(better) in (Buy, Sell) and better in visit else "review.better"
        )
        advice = words.say(key, action=describe(better, state, language=words))
    return [
        safe_line(words.say("review.mistake", **when, cost=round(100 * cost), error=margin(error))),
        words.say("review.played", action=describe(action, state, language=words)),
        advice,
    ]


def limits(review: Reviewed, words: Language) -> str:
    """How large a mistake a review could have missed, how far off a chance may be, and why."""
    error = margin(max([error for row in review.chances for error in row.errors]))
    said = words.say("review.limits", cost=ceil(100 * review.unseen), count=error)
    if any(type(move.action) is Adjust for move in review.record.moves):
        return words.say("review.adjusted", limits=said)
    return said


def percent(share: float, words: Language) -> str:
    return words.say("review.percent", number=round(100 * share))


def margin(error: float) -> int:
    """Half of a 95% interval, in points."""
    return round(100 * Z * error)
