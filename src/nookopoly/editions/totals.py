"""Finding the rows of a spreadsheet that add up the others, and so are no entries."""

import re
from typing import Final

from nookopoly.editions.shapes import Data

_WORD: Final = re.compile(
    r"\b(?:(?:sub)?tota(?:ls?|le|lt|al|ux)|sum|summe|summa|suma|soma|somme|somma|gesamt\w*+"
    r"|ergebnis|i alt|yhteensä|razem|celkem|összesen|toplam|итого?|всего|σύνολο)\b"
    r"|[合小总総總集]?[計计]|합계",
    re.IGNORECASE,
)
_LABEL: Final = re.compile(rf"[\W_]*+(?:grand )?(?:{_WORD.pattern})[\W\d_]*+", re.IGNORECASE)
_FEWEST_ADDED: Final = 3
"""Without such a label, it is common chance that a row is the sum of fewer than these."""


def rows_of_totals(rows: list[Data]) -> list[int]:
    """The rows that are labelled as totals and could be, and any other that is the exact sum."""
    labels = [_labels(row) for row in rows]
    labelled = {n for n, words in enumerate(labels) if words and all(map(_LABEL.fullmatch, words))}
    columns: dict[str, list[float]] = {}
    for index, row in enumerate(rows):
        for key, number in {} if index in labelled else _numbers(row).items():
            columns.setdefault(key, []).append(number)
    most = {key: max(numbers) for key, numbers in columns.items()}
    sums = {key: sum(numbers) for key, numbers in columns.items()}

    def is_total(index: int) -> bool:
        numbers = [(key, n) for key, n in _numbers(rows[index]).items() if n and key in sums]
        if index in labelled:
            return any(n > most[key] or n == sums[key] for key, n in numbers)
        return (
            (len(labels[index]) < 2 or any(map(_WORD.search, labels[index])))
            and all(2 * n == sums[key] for key, n in numbers)
            and sum(len(columns[key]) > _FEWEST_ADDED for key, _ in numbers) > 1
        )

    return [*filter(is_total, range(len(rows)))]


def _labels(row: Data) -> list[str]:
    """Its id and its name, but for a count of the rows."""
    cells = row.get("id"), row.get("name")
    return [cell for cell in cells if isinstance(cell, str) and not cell.isdecimal()]


def _numbers(row: Data) -> dict[str, float]:
    return {key: cell for key, cell in row.items() if isinstance(cell, int | float)}
