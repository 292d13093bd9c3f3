"""Drawing results with matplotlib."""

from collections.abc import Mapping, Sequence
from math import ceil, gcd
from textwrap import fill
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from nookopoly.render import printable
from nookopoly.simulation.extras import require

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Rates: TypeAlias = Sequence[tuple[str, float | None, float | None, float | None]]
"""A name, a value and its interval for each row."""

VERBATIM: Final[dict[str, Any]] = {"parse_math": False, "usetex": False}
"""Users' text is never typeset as mathematics."""
BINS: Final = 30
MOST_NAMES: Final = 64


def overview(
    title: str,
    *,
    rates: Mapping[str, Rates],
    even: float,
    turns: Sequence[int],
    scores: Sequence[int],
    landings: Sequence[tuple[str, float]],
) -> "Figure":
    figure, axes = _layout(title, "aabbcc;dddeee;ffffff", 9)
    _rate_panels(axes, rates, even)
    _histogram(axes["d"], "Game length", "Turns", {"": turns})
    _histogram(axes["e"], "Scores", "Nook Miles", {"": scores})
    board, spaces = axes["f"], range(len(landings))
    board.bar(spaces, [count for _, count in landings])
    board.set(title="Landings", ylabel="Per game", xlim=(-0.8, len(landings) - 0.2))
    if len(landings) <= MOST_NAMES:
        names = [_short(name) for name, _ in landings]
        board.set_xticks(spaces, names, rotation=55, ha="right", rotation_mode="anchor", **VERBATIM)
    else:
        board.set_xlabel("Space")
    return figure


def changes(
    title: str,
    *,
    rates: Mapping[str, Rates],
    turns: Mapping[str, Sequence[int]],
    scores: Mapping[str, Sequence[int]],
) -> "Figure":
    figure, axes = _layout(title, "aabbcc;dddeee", 6)
    _rate_panels(axes, rates, 0.0)
    _histogram(axes["d"], "Game length", "Turns", turns)
    _histogram(axes["e"], "Scores", "Nook Miles", scores)
    return figure


def _layout(title: str, mosaic: str, height: float) -> "tuple[Figure, dict[str, Axes]]":
    figure = require("matplotlib.pyplot", "plot").figure(figsize=(11, height), layout="constrained")
    figure.suptitle(fill(printable(title), 100), **VERBATIM)
    # A subfigure for each row, so that long names in one row do not squeeze the others.
    rows = [dict.fromkeys(row) for row in mosaic.split(";")]
    heights = [1, 1, 1.3][: len(rows)]
    axes: dict[str, Axes] = {}
    for row, part in zip(rows, figure.subfigures(len(rows), height_ratios=heights), strict=True):
        axes.update(zip(row, part.subplots(1, len(row), squeeze=False)[0], strict=True))
    for panel in axes.values():
        panel.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _short(name: str) -> str:
    text = printable(name)
    return text if len(text) <= 26 else f"{text[:16]}...{text[-7:]}"


def _rate_panels(axes: "dict[str, Axes]", rates: Mapping[str, Rates], even: float) -> None:
    """A dot and its interval for each row, beside a dashed line where nothing is amiss."""
    percent = require("matplotlib.ticker", "plot").PercentFormatter
    for key, (title, rows) in zip("abc", rates.items(), strict=True):
        panel = axes[key]
        panel.axvline(even, color="gray", linestyle="--", linewidth=1)
        for place, (_, value, low, high) in enumerate(rows):
            if low is not None and high is not None:
                panel.plot([low, high], [place, place], color="C0", linewidth=2)
            if value is not None:
                panel.plot(value, place, "o", color="C0")
        panel.set_yticks(range(len(rows)), [_short(row[0]) for row in rows], **VERBATIM)
        panel.set(title=title, ylim=(max(len(rows), 1) - 0.5, -0.5), xlabel="With 95% intervals")
        panel.locator_params("x", nbins=4, steps=[1, 2, 5, 10])
        panel.xaxis.set_major_formatter(percent(1))


def _histogram(panel: "Axes", title: str, unit: str, series: Mapping[str, Sequence[int]]) -> None:
    """Bins hold equally many of the values that can occur, such as multiples of 5."""
    panel.set(title=title, xlabel=unit, ylabel="Count")
    values = {value for numbers in series.values() for value in numbers}
    if not values:
        return
    least, most = min(values), max(values)
    grain = gcd(*[value - least for value in values]) or 1
    width = grain * ceil((most - least + grain) / grain / BINS)
    edges = [edge - grain / 2 for edge in range(least, most + width + 1, width)]
    for place, (name, numbers) in enumerate(series.items()):
        style: dict[str, Any] = {"histtype": "step", "linewidth": 2} if place else {"alpha": 0.7}
        panel.hist(numbers, edges, label=name, **style)
    if len(series) > 1:
        panel.legend(frameon=False)
