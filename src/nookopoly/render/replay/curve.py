"""The chances through a game, as a strip of the replay page."""

from collections.abc import Iterator
from typing import Final

from nookopoly.render.picture.canvas import escaped
from nookopoly.render.picture.colors import BLACK, SEATS, mix
from nookopoly.render.sentences import advice
from nookopoly.words.language import Language

_TOP: Final = 1000
"""The chart's units from no chance to a sure win. Across, a unit is a move."""


def strip(review: advice.Reviewed, words: Language) -> str:
    """A legend, a line for each seat, a button for each mistake, and a cursor for the script."""
    last, label = max(len(review.chances) - 1, 1), escaped(words.say("review.chances"))
    legend, lines = [f"<b>{label}</b>"], []
    for seat, player in enumerate(review.record.start.players):
        now = escaped(advice.percent(review.chances[-1][seat], words))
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
        f"<small>{escaped(advice.limits(review, words))}</small></aside>\n"
    )


def line_of(seat: int) -> str:
    """A pawn's color, dark enough for a thin line."""
    return mix(SEATS[seat], BLACK, 0.15)


def _marks(review: advice.Reviewed, last: int, words: Language) -> Iterator[str]:
    for fault in review.mistakes:
        ply, seat = fault[0] + 1, fault[1]
        told = escaped(advice.mistake(fault, review.record, words)[0])
        place = f"left:{ply / last:.2%};top:{1 - review.chances[ply][seat]:.1%}"
        yield (
            f'<button type="button" data-ply="{ply}" title="{told}" aria-label="{told}" '
            f'style="{place};background:{SEATS[seat]}"></button>'
        )


def _depth(chance: float) -> int:
    return round(_TOP * (1 - chance))
