"""``nookopoly sweep``: the same games with each of several values of an edition."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final

from nookopoly.cli.commands import workbench
from nookopoly.cli.failures import Misuse
from nookopoly.simulation import sweep
from nookopoly.simulation.results.measures import GROUPS, MEASURES

EPILOG: Final = """\
VALUES are FIRST..LAST, FIRST..LAST..STEP, or JSON values or words between
commas. Put a space before a leading minus, as in " -3,-1".

examples:
  nookopoly sweep --vary rules.starting_bells 0..30..5 --fast
  nookopoly sweep --vary skills.saver.amount 3,4,5 --skills-by-lot -o saver.csv
  nookopoly sweep --vary decorations.miles=40.cost 30,40 --plot t.pdf --panel turns"""


def add_arguments(parser: ArgumentParser) -> None:
    workbench.add_seats(parser)
    parser.add_argument(
        "--vary",
        nargs=2,
        action="append",
        metavar=("PATH", "VALUES"),
        help="a value of the edition, and what to try. Repeat it for every combination",
    )
    workbench.add_options(parser, [*MEASURES, *GROUPS])


def run(args: Namespace) -> int:
    values = {path: _values(text) for path, text in args.vary or ()}
    if not values or len(values) < len(args.vary):
        raise Misuse("give --vary PATH VALUES, once for each path")

    def experiment(**options: Any) -> object:
        edition = workbench.edition(args, args.edition)
        return sweep(workbench.seated(args, edition), values, edition=edition, **options)

    return workbench.run(args, experiment)


def _values(text: str) -> Iterable[object]:
    if found := re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})(?:\.\.([1-9]\d{0,8}))?", text.strip()):
        return range(int(found[1]), int(found[2]) + 1, int(found[3] or 1))
    with suppress(ValueError, RecursionError):
        return [*json.loads(f"[{text}]")]
    return [word.strip() for word in text.split(",")]
