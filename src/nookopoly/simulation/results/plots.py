"""Drawing with matplotlib. A panel draws on the axes that it is given, and on nothing else."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from math import ceil, gcd, nan
from textwrap import fill
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from nookopoly.arguments import unexpected
from nookopoly.extras import needs
from nookopoly.render import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
    from matplotlib.figure import Figure

Panel: TypeAlias = Callable[["Axes"], None]
Rows: TypeAlias = Sequence[tuple[Any, Sequence[float | None]]]
"""For each row a name, and a value with its interval."""

VERBATIM: Final[dict[str, Any]] = {"parse_math": False, "usetex": False}
"""Users' text is never typeset as mathematics."""
BINS: Final = 30
MOST_NAMES: Final = 64


def overview(title: str, rows: Sequence[Sequence[Panel]]) -> "Figure":
    figure: Any = _new_figure(11, 0.4 + 3 * len(rows))
    figure.suptitle(fill(f"{printable(title)}. Intervals are at 95%.", 110), **VERBATIM)
    # A subfigure for each row, so that long names in one row do not squeeze the others.
    for row, part in zip(rows, figure.subfigures(len(rows), squeeze=False)[:, 0], strict=True):
        for panel, ax in zip(row, part.subplots(1, len(row), squeeze=False)[0], strict=True):
            ax.spines[["top", "right"]].set_visible(False)
            panel(ax)
    return figure  # type: ignore[no-any-return]


def single(panel: Panel, ax: "Axes | None") -> "Axes":
    if ax is not None:
        if not hasattr(ax, "set_xlabel"):
            raise unexpected("matplotlib's Axes as ax", ax)
        panel(ax)
        return ax
    figure = _new_figure(5, 3.2)
    ax = figure.subplots()
    ax.spines[["top", "right"]].set_visible(False)
    panel(ax)
    names = [len(axis.get_majorticklocs()) for axis in (ax.xaxis, ax.yaxis)]
    figure.set_size_inches(max(5, 0.28 * names[0]), max(3.2, 0.6 + 0.2 * names[1]))
    return ax


def dots(
    ax: "Axes", label: str, rows: Rows, *, even: float | None = None, percent: bool = False
) -> None:
    """A dot and its interval for each row, beside a dashed line where nothing is amiss."""
    if even is not None:
        ax.axvline(even, color="gray", linestyle="--", linewidth=1)
    for place, (_, (value, low, high)) in enumerate(rows):
        if low is not None and high is not None:
            ax.plot([low, high], [place, place], color="C0", linewidth=2)
        if value is not None:
            ax.plot(value, place, "o", color="C0", markersize=5)
    if len(rows) <= MOST_NAMES:
        ax.set_yticks(range(len(rows)), [_short(name) for name, _ in rows], **VERBATIM)
    ax.set(xlabel=label, ylim=(max(len(rows), 1) - 0.5, -0.5))
    ax.locator_params("x", nbins=5, steps=[1, 2, 5, 10])
    if percent:
        _in_percent(ax.xaxis)


def bars(ax: "Axes", label: str, rows: Rows) -> None:
    """A bar for each space of the board."""
    places, (values, lows, highs) = range(len(rows)), _columns(rows)
    ax.bar(places, values)
    ax.vlines(places, lows, highs, color="black", linewidth=1)
    ax.set(ylabel=label, xlim=(-0.8, len(rows) - 0.2))
    if len(rows) <= MOST_NAMES:
        names = [_short(name) for name, _ in rows]
        ax.set_xticks(places, names, rotation=55, ha="right", rotation_mode="anchor", **VERBATIM)
    else:
        ax.set_xlabel("Space")


def curves(
    ax: "Axes", across: str, label: str, series: Mapping[str, Rows], *, percent: bool
) -> None:
    """A line in the band of its intervals for each series. Markers tell them apart in gray."""
    given = [x for rows in series.values() for x, _ in rows]
    names = [] if all(type(x) in (int, float) for x in given) else [*dict.fromkeys(map(str, given))]
    for (name, rows), marker in zip(series.items(), cycle("os^Dv<>P")):
        points = [(names.index(str(x)) if names else x, figures) for x, figures in rows]
        points.sort(key=lambda point: point[0])
        xs, (values, lows, highs) = [x for x, _ in points], _columns(points)
        (line,) = ax.plot(xs, values, marker=marker, markersize=4, label=f" {printable(name)}")
        ax.fill_between(xs, lows, highs, color=line.get_color(), alpha=0.2, linewidth=0)
    if names:
        ax.set_xticks(range(len(names)), [*map(_short, names)], **VERBATIM)
    elif all(type(x) is int for x in given):
        ax.locator_params("x", integer=True, steps=[1, 2, 5, 10])
    ax.set_xlabel(printable(across), **VERBATIM)
    ax.set_ylabel(label)
    if percent:
        _in_percent(ax.yaxis)
    if any(series):
        for text in ax.legend(frameon=False, fontsize="small").get_texts():
            text.set(**VERBATIM)


def histogram(ax: "Axes", label: str, series: Mapping[str, Sequence[int]]) -> None:
    """Bins hold equally many of the values that can occur, such as multiples of 5."""
    ax.set(xlabel=label, ylabel="Count")
    values = {value for numbers in series.values() for value in numbers}
    if not values:
        return
    least, most = min(values), max(values)
    grain = gcd(*[value - least for value in values]) or 1
    width = grain * ceil((most - least + grain) / grain / BINS)
    edges = [edge - grain / 2 for edge in range(least, most + width + 1, width)]
    for place, (name, numbers) in enumerate(series.items()):
        style: dict[str, Any] = {"histtype": "step", "linewidth": 2} if place else {"alpha": 0.7}
        ax.hist(numbers, edges, label=name, **style)
    if len(series) > 1:
        ax.legend(frameon=False)


def _new_figure(width: float, height: float) -> "Figure":
    with needs("simulation"):
        from matplotlib import pyplot
    return pyplot.figure(figsize=(width, height), layout="constrained")


def _columns(rows: Rows) -> list[list[float]]:
    cells = [[nan if cell is None else cell for cell in figures] for _, figures in rows]
    return [[row[column] for row in cells] for column in range(3)]


def _in_percent(axis: Any) -> None:
    from matplotlib.ticker import PercentFormatter

    axis.set_major_formatter(PercentFormatter(1))


def _short(name: str) -> str:
    text = printable(name)
    return text if len(text) <= 32 else f"{text[:22]}...{text[-7:]}"
