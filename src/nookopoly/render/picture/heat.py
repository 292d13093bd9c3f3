"""A number for each space, as a color and in figures."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Final, Protocol, SupportsFloat, TypeAlias

from nookopoly.arguments import plain, printable, shown, unexpected
from nookopoly.core import Edition
from nookopoly.render.picture.canvas import Block, Pen, at, box, stack
from nookopoly.render.picture.colors import LEAF, mix


class _Labeled(Protocol):
    def items(self) -> Iterable[tuple[Any, Any]]: ...


HeatValues: TypeAlias = _Labeled | Iterable[SupportsFloat | None]

_RISING: Final = ("#fff7c9", "#fdc96b", "#f2803f", "#c9333d", "#701238")
_SIGNED: Final = ("#27489c", "#86b4e0", "#f7f5ee", "#f0956c", "#a31c2e")
_STEPS: Final = 40


class Heat:
    """Numbers by space, and the scale that paints them. One that spans zero is white there."""

    def __init__(self, numbers: HeatValues, edition: Edition) -> None:
        self.numbers = _by_index(numbers, edition)
        name = None if isinstance(numbers, Mapping) else getattr(numbers, "name", None)
        self.name = printable(name) if isinstance(name, str) else ""
        self._low = min(self.numbers.values(), default=0.0)
        self._high = max(self.numbers.values(), default=0.0)
        self._colors = _SIGNED if self._low < 0 < self._high else _RISING
        self._largest = max(self._high, -self._low)
        if self._colors is _SIGNED:
            self._low, self._high = -self._largest, self._largest

    def paint(self, number: float) -> str:
        span = self._high / 2 - self._low / 2  # halved, since the whole may overflow
        share = (number / 2 - self._low / 2) / span if span else 0.5
        place = share * (len(self._colors) - 1)
        step = min(int(place), len(self._colors) - 2)
        return mix(self._colors[step], self._colors[step + 1], place - step)

    def figures(self, number: float) -> str:
        """Whole numbers as they are. Others get the places that give the largest three digits."""
        if not 1e-4 <= self._largest < 1e7:
            return f"{number:z.3g}"
        if number.is_integer() and all(map(float.is_integer, self.numbers.values())):
            return f"{number:z.0f}"
        return f"{number:z.{max(2 - math.floor(math.log10(self._largest)), 0)}f}"

    def legend(self, width: float) -> Block:
        if not self.numbers:
            return Block("", width, 0)
        pen, step = Pen(12, LEAF), width / _STEPS
        shares = [(index + 0.5) / _STEPS for index in range(_STEPS)]
        numbers = [self._low * (1 - share) + self._high * share for share in shares]
        markup = "".join(
            at(index * step, 0, box(min(2, _STEPS - index) * step, 14, self.paint(number), 0))
            for index, number in enumerate(numbers)
        )
        markup += pen.write(self.figures(self._low), 0, 24)
        markup += pen.write(self.figures(self._low / 2 + self._high / 2), width / 2, 24, "middle")
        markup += pen.write(self.figures(self._high), width, 24, "end")
        title = Pen(13, LEAF, bold=True).paragraph(self.name, width)
        return stack([title, Block(markup, width, 31)], 3)


def _by_index(numbers: Any, edition: Edition) -> dict[int, float]:
    count = len(edition.spaces)
    if hasattr(numbers, "items"):
        pairs = list(numbers.items())
    elif isinstance(numbers, Iterable) and not isinstance(numbers, str | bytes | set | frozenset):
        pairs = list(enumerate(numbers))
        if len(pairs) != count:
            raise ValueError(f"The heat has {len(pairs)} numbers, but the board {count} spaces.")
    else:
        raise unexpected("the heat as numbers by space", numbers)
    indexes: dict[object, int] = {space.id: index for index, space in enumerate(edition.spaces)}
    indexes |= {index: index for index in range(count)}
    found: dict[int, float] = {}
    for label, value in pairs:
        key = plain(label)
        if type(key) not in (int, str) or key not in indexes:
            raise ValueError(f"The heat names {shown(key)}, which is no space's id or index.")
        if indexes[key] in found:
            raise ValueError(f"The heat names the space {shown(key)} twice.")
        found[indexes[key]] = _number(value, key)
    return {index: number for index, number in found.items() if not math.isnan(number)}


def _number(value: Any, key: object) -> float:
    """A finite number, or NaN for any way to say that there is none."""
    if value is None or type(value).__name__ == "NAType":  # pandas.NA
        return math.nan
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, str | bytes) and not math.isinf(number := float(value)):
            return number
    raise ValueError(f"The heat of {shown(key)} must be a finite number, not {shown(value)}.")
