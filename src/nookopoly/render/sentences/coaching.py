"""A review in words, for print and for the page alike. ``analysis`` lies above this layer."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from math import ceil
from typing import Any, NamedTuple, Protocol

from nookopoly.arguments import safe_line
from nookopoly.core import Action, Adjust, GameState, Record, Sell, apply, scores
from nookopoly.render.sentences.descriptions import describe
from nookopoly.render.sentences.phrases import percent
from nookopoly.render.sentences.status import clock
from nookopoly.uncertainty import Mean, Z
from nookopoly.words.language import Language


class Lesson(NamedTuple):
    """A mistake in full. Both plans begin where they part, and go to the end of that decision."""

    move: int
    seat: int
    played: tuple[Action, ...]
    better: tuple[Action, ...]
    """Out of turn, it is empty: to wait."""
    chances: tuple[Mean, Mean]
    """After each of the two."""
    cost: Mean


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
    def unseen(self) -> float: ...
    @property
    def readers(self) -> Sequence[int]: ...
    @property
    def _lessons(self) -> Sequence[Lesson]: ...
    def rows(self) -> list[dict[str, Any]]: ...


def summary(review: Reviewed, words: Language) -> list[list[str]]:
    """A row of headings, and one for each player. A game that goes on has chances, not miles."""
    state = review.record.state
    first = "text.miles_column" if state.is_over else "review.chances"
    headings = ["text.player_column", first, "review.mistakes", "review.cost", "review.luck"]
    table = [[*map(words.say, headings)]]
    for row, miles in zip(review.rows(), scores(state), strict=True):
        standing = str(miles) if state.is_over else percent(row["end"], words)
        luck = "+" * (round(100 * row["luck"]) > 0) + percent(row["luck"], words)
        figures = standing, str(row["mistakes"]), percent(row["cost"], words), luck
        table.append([words.player(row["name"]), *figures])
    return table


def by_player(review: Reviewed, words: Language) -> Iterator[tuple[str, list[Lesson]]]:
    """A heading for each player, the readers first, and their mistakes, the costliest first."""
    for row in sorted(review.rows(), key=lambda row: row["seat"] not in review.readers):
        own = [lesson for lesson in review._lessons if lesson.seat == row["seat"]]
        heading = words.say(
            "review.made" if own else "review.made_none",
            player=row["name"],
            count=len(own),
            decisions=words.say("review.decisions", count=row["decisions"]),
        )
        yield safe_line(heading), sorted(own, key=lambda lesson: -lesson.cost.value)


def told(lesson: Lesson, record: Record, words: Language) -> list[tuple[str, str]]:
    """When it was, what was played and what was better, beside the chances and their heading."""
    state = record.state_at(lesson.move)
    played, better = ("; ".join(_steps(p, state, words)) for p in (lesson.played, lesson.better))
    when = words.say("review.when", clock=clock(state, words), move=lesson.move + 1)
    advice = words.say("review.better" if better else "review.wait", action=better)
    return [
        (when, words.say("review.chances")),
        (words.say("review.played", action=played), percent(lesson.chances[0].value, words)),
        (advice, percent(lesson.chances[1].value, words)),
    ]


def _steps(plan: Sequence[Action], start: GameState, words: Language) -> Iterator[str]:
    """Each move with the prices of its own moment, but many sales as one."""
    moves = zip(plan, accumulate(plan[:-1], apply, initial=start), strict=False)
    for sold, run in groupby(moves, lambda move: type(move[0]) is Sell and move[0].token.resource):
        labels = [describe(action, state, language=words) for action, state in run]
        if sold and len(labels) > 2:
            labels = [words.say("review.sales", count=len(labels), resource=sold)]
        yield from labels


def limits(review: Reviewed, words: Language) -> str:
    """How large a mistake a review could have missed, how far off its figures may be, and why."""
    errors = [error for row in review.chances for error in row.errors]
    errors += [chance.error for lesson in review._lessons for chance in lesson.chances]
    said = words.say(
        "review.limits",
        cost=percent(ceil(100 * review.unseen) / 100, words),
        error=percent(Z * max(errors), words),
        luck=percent(Z * max([row["luck_error"] for row in review.rows()]), words),
    )
    if any(type(move.action) is Adjust for move in review.record.moves):
        return words.say("review.adjusted", limits=said)
    return said
