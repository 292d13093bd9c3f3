"""Collecting an edition's problems, and wording them."""

from collections.abc import Collection, Iterable, Mapping
from typing import NoReturn

from nookopoly.editions.limits import MAX_PROBLEMS
from nookopoly.errors import EditionError

_SHOWN = 60
_MOST_LISTED = 12
_SUGGESTION_WORK = 5_000_000
"""Pairs of characters to compare for one error: a fraction of a second."""


class Problems:
    """The problems found so far in ``source``, which names what is being read."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.found: list[str] = []
        self._work = _SUGGESTION_WORK

    def add(self, place: str, problem: str) -> None:
        if len(self.found) == MAX_PROBLEMS:
            self.stop("", f"there are more problems; only the first {MAX_PROBLEMS:,} are listed")
        self.found.append(f"{place or 'edition'}: {problem}")

    def stop(self, place: str, problem: str) -> NoReturn:
        """Add a problem past which there is no reading on, and raise."""
        self.found.append(f"{place or 'edition'}: {problem}")
        raise self.error() from None

    def error(self) -> EditionError:
        count = len(self.found)
        counted = "more than" if count > MAX_PROBLEMS else ""
        heading = f"{counted} {min(count, MAX_PROBLEMS):,} problem{'s' * (count > 1)}".lstrip()
        lines = [f"{self.source} has {heading}:", *self.found]
        return EditionError("\n  ".join(lines), self.found)

    def nearest(self, folded: str, names: Mapping[str, str]) -> str | None:
        """The likeliest of ``names``, which are keyed by their folded spelling."""
        from difflib import get_close_matches

        work = (len(folded) + 10) * (sum(map(len, names)) + 10 * len(names))
        if work > self._work:
            return None
        self._work -= work
        close = get_close_matches(folded, names, n=1)
        return names[close[0]] if close else None

    def hint(self, folded: str, names: Mapping[str, str]) -> str:
        return advice(self.nearest(folded, names), names.values())


def advice(nearest: str | None, names: Collection[str]) -> str:
    """The end of a sentence about an unknown name: the nearest, or all if they are few."""
    if nearest is not None:
        return f"; did you mean {show(nearest)}?"
    return f"; expected {listed(names)}" if 0 < len(names) <= _MOST_LISTED else ""


def listed(names: Iterable[str], last_by: str = "or") -> str:
    *others, last = map(show, names)
    return f"{', '.join(others)} {last_by} {last}" if others else last


def printable(text: str) -> str:
    """The text with whatever would disturb a terminal escaped."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def show(value: object) -> str:
    """A value for a message: short, on one line, and whatever its size."""
    if isinstance(value, str):
        return f'"{printable(value[:_SHOWN])}{"..." * (len(value) > _SHOWN)}"'
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int):
        return f"{value:,}" if value.bit_length() < 100 else "a huge number"
    if isinstance(value, float):
        return repr(float(value))
    if isinstance(value, Mapping):
        return "a table"
    return (
        "a list" if isinstance(value, list | tuple) else f"a value of type {type(value).__name__}"
    )


def place_of(place: str, index: int, id: object = None) -> str:
    """The place of a list's item: ``spaces[3] ("brown-fruit")``."""
    named = isinstance(id, str) and id.strip()
    return f"{place}[{index}] ({show(named)})" if named else f"{place}[{index}]"
