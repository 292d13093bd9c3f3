"""From the text of a spreadsheet's cell to its value."""

import re
from typing import Final

from nookopoly.editions.problems import Misfit, show
from nookopoly.editions.reading.syntax import MAX_DIGITS, parse
from nookopoly.editions.shapes import Choice, ListOf, MapOf, Number, Shape

_DIGITS: Final = {0x2212: "-"} | {0xFF10 + digit: str(digit) for digit in range(10)}
"""The typographer's minus, and full-width digits."""
_NUMBER: Final = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?(?:[Ee][+-]?[0-9]{1,2})?")
_GROUPED: Final = re.compile(
    r"([+-]?[0-9]{1,3}([,.\s'\u2019])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]0+)?"
)
_EITHER_WAY: Final = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_THOUSANDS: Final = re.compile(r"[0-9][,\xa0\u2009\u202f][0-9]{3}(?![0-9])")
_PAST_A_MILLION: Final = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){2,}")
_FAILED_FORMULA: Final = re.compile(
    r"#[¡¿]?[^\W\d_][\w./ ]*[!?]"  # most, in every language
    r"|#[^\W\d_]+\.?[/_][\w./]+"  # "not available" in most languages, and "getting data"
    r"|#(?:NV|YOK|HIÁNYZIK|NEDOSTUPNÝ|PUUTTUU|SAKNAS)"
    r"|#{4,}"  # a column that was too narrow
)
"""Excel's errors, which are all in capitals."""
_FAILED_IN_CALC: Final = re.compile(r"Err:5\d\d")
_EXAMPLES: Final = {
    "id": "paper-kite",
    "name": "Paper Kite",
    "text": "It flies well.",
    "meta": 'picture = "kite.png"',
    "kind": "island",
    "tokens": "2 bug, 1 fish",
    "color": "green",
    **dict.fromkeys(("resource", "face"), "fish"),
    **dict.fromkeys(("to", "island", "after"), "Cricket Cove"),
}


class BadCell(Exception):
    """What is wrong with a cell."""


def example_of(key: str, shape: Shape) -> str:
    """A right cell."""
    match shape:
        case Number():
            return "3"
        case ListOf(Number()):
            return "2 2 3"
        case ListOf():
            return '{ effect = "collect", amount = 2 }'
        case Choice(values) if key not in _EXAMPLES:
            return str(values[0])
    return _EXAMPLES[key]


def value_of(cell: str, shape: Shape) -> object:
    failed_in_excel = _FAILED_FORMULA.fullmatch(cell) and cell == cell.upper()
    if failed_in_excel or _FAILED_IN_CALC.fullmatch(cell):
        raise BadCell(f"{show(cell)} is a formula that failed; begin text with ' to keep it text")
    match shape:
        case Number():
            return _number(cell)
        case ListOf(Number()):
            return _numbers(cell)
        case ListOf():
            return _nested(cell if cell.startswith("[") else f"[{cell}]")
        case MapOf(item=Number()) if not re.search("[={]", cell):
            return cell.translate(_DIGITS)  # such as "4 fossil", which the reader takes
        case MapOf():
            return _nested(cell if cell.startswith("{") else f"{{{cell}}}")
    return cell


def _number(cell: str) -> object:
    """The number in a cell. What is none stays as it is, for the reader to report."""
    if len(cell) > MAX_DIGITS:
        raise BadCell(f"expected a whole number, not {show(cell)}")
    text = cell.translate(_DIGITS)
    if _EITHER_WAY.fullmatch(text):
        raise BadCell(f"{show(cell)} may hold thousands or decimals; write it with digits only")
    if grouped := _GROUPED.fullmatch(text):
        return int(grouped[1].replace(grouped[2], ""))
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else cell


def _numbers(cell: str) -> list[object]:
    if re.fullmatch(r"[0-9]+,0+", cell):
        raise BadCell(f"{show(cell)} may be one value or two; put spaces between values")
    text = cell.translate(_DIGITS).removeprefix("[").removesuffix("]")
    has_decimal_commas = re.fullmatch(r"(?:[0-9]++,0++(?:[\s;]++|$))++", text)
    words = re.findall(r"[^\s;]+" if has_decimal_commas else r"[^\s;,]+", text)
    is_grouped = _THOUSANDS.search(text) and not _PAST_A_MILLION.fullmatch(text)
    if is_grouped or any(re.fullmatch("0[0-9]+", word) for word in words):
        raise BadCell(
            f"{show(cell)} may hold thousands; use digits only, and spaces between values"
        )
    return [_number(word) for word in words]


def _nested(cell: str) -> object:
    if '"' not in cell:  # a spreadsheet program curls them as they are typed
        cell = re.sub("[\u201c-\u201e]", '"', cell)
    try:
        data = parse(f"cell = {cell}")
    except Misfit as misfit:
        raise BadCell(misfit.problem + misfit.excerpt.replace("cell = ", "", 1)) from None
    if not isinstance(data, dict) or len(data) > 1:
        raise BadCell("holds more than one value")
    return data["cell"]
