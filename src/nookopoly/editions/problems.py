"""An edition's problems: where each is, collecting them, and wording them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Final, NoReturn, Self

from nookopoly.arguments import printable
from nookopoly.errors import EditionError

MAX_PROBLEMS: Final = 1_000
"""Problems listed in one error."""
_SHOWN = 60
_MOST_LISTED = 12
_SUGGESTION_WORK = 5_000_000
"""Pairs of characters to compare for one error: a fraction of a second."""


class SheetRow(str):
    """The place of a row. It knows the letter of each key's column, and an example for each key."""

    columns: Mapping[str, str]
    examples: Mapping[str, str]

    def __new__(cls, place: str, columns: Mapping[str, str], examples: Mapping[str, str]) -> Self:
        row = super().__new__(cls, place)
        row.columns, row.examples = columns, examples
        return row


class Cell(str):
    """The place of a cell, or of something in it."""

    example: str

    def __new__(cls, place: str, example: str) -> Self:
        cell = super().__new__(cls, place)
        cell.example = example
        return cell


def inside(place: str, part: str) -> str:
    return Cell(place + part, place.example) if isinstance(place, Cell) else place + part


def key_place(place: str, key: str) -> str:
    """The place of a table's value: ``rules.markers``, or a row's column."""
    if isinstance(place, SheetRow) and key in place.columns:
        return Cell(f"{place}, column {place.columns[key]} ({key})", place.examples[key])
    return inside(place, f".{key}")


def lacking(place: str, keys: Iterable[str]) -> str:
    """The place of a table that should have these keys."""
    if not isinstance(place, SheetRow):
        return place
    return Cell(place, "; ".join(f"{place.examples[key]} under {key}" for key in keys))


class Misfit(Exception):
    """A problem at a place, such as ``.players[1].bells``, which grows on the way out."""

    def __init__(self, place: str, problem: str, excerpt: str = "") -> None:
        super().__init__(place, problem)
        self.place, self.problem = place, problem
        self.excerpt = f". It reads: {excerpt}" if excerpt else ""
        """The text at that place. It is never shown of a saved game, which holds secrets."""

    def within(self, place: str) -> "Misfit":
        return Misfit(place + self.place, self.problem)


class Problems:
    """The problems found so far in ``source``, which names what is being read."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.found: list[str] = []
        self.warnings: list[str] = []
        """What is valid but may surprise, in the form of a problem."""
        self._work = _SUGGESTION_WORK

    def add(self, place: str, problem: str) -> None:
        example = f" (a right cell: {place.example})" if isinstance(place, Cell) else ""
        line = f"{place or 'edition'}: {problem}{example}"
        if line in self.found:  # a card's copies share its place
            return
        if len(self.found) == MAX_PROBLEMS:
            self.stop("", f"there are more problems; only the first {MAX_PROBLEMS:,} are listed")
        self.found.append(line)

    @contextmanager
    def of_file(self, name: str) -> Iterator["Problems"]:
        """The problems of another file. If they stop its reading, they join these."""
        inner = Problems(printable(name))
        try:
            yield inner
        except EditionError as error:
            for problem in error.problems:
                self.add(inner.source, problem.removeprefix("file: "))
        self.warnings += [f"{inner.source}: {warning}" for warning in inner.warnings]

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """A misfit in this block is a problem past which there is no reading on."""
        try:
            yield
        except Misfit as misfit:
            self.stop(misfit.place, misfit.problem + misfit.excerpt)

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

    def hint(self, folded: str, names: Mapping[str, str], most: int = _MOST_LISTED) -> str:
        return advice(self.nearest(folded, names), names.values(), most)


def advice(nearest: str | None, names: Collection[str], most: int = _MOST_LISTED) -> str:
    """The end of a sentence about an unknown name: the nearest, or all if they are few."""
    if nearest is not None:
        return f"; did you mean {show(nearest)}?"
    return f"; expected {quoted_list(names)}" if 0 < len(names) <= most else ""


def quoted_list(names: Iterable[str], last_by: str = "or") -> str:
    *others, last = map(show, names)
    return f"{', '.join(others)} {last_by} {last}" if others else last


def visible(text: str) -> str:
    """Even harmless invisible characters are escaped: one may be why an id is unknown."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def show(value: object) -> str:
    """A value for a message: short, on one line, and whatever its size."""
    if isinstance(value, str):
        return f'"{visible(value[:_SHOWN])}{"..." * (len(value) > _SHOWN)}"'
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
    return inside(place, f"[{index}] ({show(named)})" if named else f"[{index}]")
