"""A review's parts of the replay page: the curve of the chances, and the mistakes to click."""

from collections.abc import Iterator
from typing import Final

from nookopoly.render.picture.canvas import escaped
from nookopoly.render.picture.colors import BLACK, SEATS, mix
from nookopoly.render.picture.marks import selector
from nookopoly.render.sentences import coaching
from nookopoly.render.sentences.coaching import Lesson, Reviewed
from nookopoly.render.sentences.descriptions import describe
from nookopoly.render.sentences.phrases import percent
from nookopoly.words.language import Language

_TOP: Final = 1000
"""The chart's units from no chance to a sure win. Across, a unit is a move."""


def strip(review: Reviewed, words: Language) -> str:
    """A legend, a line for each seat, a button for each mistake, and a cursor for the script."""
    last, label = max(len(review.chances) - 1, 1), escaped(words.say("review.chances"))
    legend, lines = [f"<b>{label}</b>"], []
    for seat, player in enumerate(review.record.start.players):
        now = escaped(percent(review.chances[-1][seat], words))
        key = f'<i style="background:{SEATS[seat]}"></i>'
        legend.append(f"<span>{key}{escaped(words.player(player.name))} <data>{now}</data></span>")
        points = " ".join(f"{n},{_depth(row[seat])}" for n, row in enumerate(review.chances))
        lines.append(f'<polyline fill="none" stroke="{line_of(seat)}" points="{points}"/>')
    form = escaped(words.say("review.percent", number="{number}"))
    return (
        f'<aside data-percent="{form}"><p>{" ".join(legend)}</p><div>'
        f'<svg role="img" aria-label="{label}" viewBox="0 0 {last} {_TOP}" '
        f'preserveAspectRatio="none"><path d="M0 {_TOP // 2}H{last}"/>{"".join(lines)}'
        f'<line x1="{last}" x2="{last}" y2="{_TOP}"/></svg>'
        f"{''.join(_marks(review, last, words))}</div>"
        f"<small>{escaped(words.say('review.curve'))}</small></aside>\n"
    )


def report(review: Reviewed, words: Language) -> str:
    """What the printed review says, with each mistake as a button."""
    state, (head, *rows) = review.record.state, coaching.summary(review, words)
    table = [_each("th", head), *[_each("td", row) for row in rows]]
    parts = [
        _each("h2", [describe(state.phase, state, language=words)]),
        f"<table><tr>{'</tr><tr>'.join(table)}</tr></table>",
        _each("p", [words.say("review.judged")]),
    ]
    for heading, lessons in coaching.by_player(review, words):
        parts += [_each("h3", [heading]), *[_button(each, review, words) for each in lessons]]
    parts.append(_each("p", [words.say("review.note"), coaching.limits(review, words)]))
    return f'<article tabindex="0">{"".join(parts)}</article>\n'


def remark(lesson: Lesson, review: Reviewed, words: Language) -> str:
    """What the log says of a mistake, just before it is made."""
    state = review.record.state_at(lesson.move)
    action = describe(lesson.played[0], state, short=True, language=words)
    player = state.players[lesson.seat].name
    return escaped(words.say("review.mistake", player=player, action=action))


def line_of(seat: int) -> str:
    """A pawn's color, dark enough for a thin line."""
    return mix(SEATS[seat], BLACK, 0.15)


def _button(lesson: Lesson, review: Reviewed, words: Language) -> str:
    """With the selectors of both moves, for the script to mark them in the picture."""
    state = review.record.state_at(lesson.move)
    played, better = (
        escaped(", ".join(filter(None, [selector(action, state) for action in plan])))
        for plan in (lesson.played, lesson.better)
    )
    lines = [
        f"<span>{escaped(text)}</span> <b>{escaped(chance)}</b> "
        for text, chance in coaching.told(lesson, review.record, words)
    ]
    return (
        f'<button type="button" data-ply="{lesson.move}" data-played="{played}" '
        f'data-better="{better}">{"".join(lines)}</button>'
    )


def _marks(review: Reviewed, last: int, words: Language) -> Iterator[str]:
    for lesson in review._lessons:
        ply, seat, told = lesson.move, lesson.seat, remark(lesson, review, words)
        place = f"left:{ply / last:.2%};top:{1 - review.chances[ply][seat]:.1%}"
        yield (
            f'<button type="button" data-ply="{ply}" title="{told}" aria-label="{told}" '
            f'style="{place};background:{SEATS[seat]}"></button>'
        )


def _each(tag: str, texts: list[str]) -> str:
    return "".join(f"<{tag}>{escaped(text)}</{tag}>" for text in texts)


def _depth(chance: float) -> int:
    return round(_TOP * (1 - chance))
