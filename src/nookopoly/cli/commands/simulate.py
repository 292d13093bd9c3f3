"""``nookopoly simulate``: many games between bots, as a table, JSON or CSV."""

from argparse import ArgumentParser, Namespace
from typing import Any, Final

import nookopoly as nk
from nookopoly.cli import output
from nookopoly.cli.commands import workbench
from nookopoly.cli.failures import Misuse
from nookopoly.cli.options import file_path
from nookopoly.hosting.controller import record_of
from nookopoly.simulation import compare, simulate
from nookopoly.simulation.results.measures import GROUPS, MEASURES
from nookopoly.simulation.results.simulations import PANELS
from nookopoly.simulation.results.tables import LOGS, TABLES

EPILOG: Final = """\
Ctrl-C reports the games that are finished.

examples:
  nookopoly simulate greedy random random random --games 200
  nookopoly simulate --compare house.toml --workers all
  nookopoly simulate mybots:cautious greedy --table games -o games.csv
  nookopoly simulate --fast --plot islands.pdf --panel islands"""


def add_arguments(parser: ArgumentParser) -> None:
    workbench.add_seats(parser)
    parser.add_argument(
        "--compare",
        type=file_path,
        metavar="FILE",
        help="play the same games in this edition too, and report what changes",
    )
    parser.add_argument(
        "--start", type=file_path, metavar="FILE", help="play on from where a saved game stands"
    )
    workbench.add_options(parser, [*PANELS], [*TABLES, *LOGS])


def run(args: Namespace) -> int:
    if args.compare and args.table:
        raise Misuse("--table goes with --format json or csv, and not with --compare")
    if args.compare and args.panel not in (None, *GROUPS, *MEASURES):
        raise Misuse(f"--panel {args.panel} does not go with --compare")
    if args.start and (args.edition or args.compare):
        raise Misuse("--start has its own edition: leave out --edition and --compare")

    def experiment(**options: Any) -> object:
        if args.start:
            output.spare(args, args.start)
            start = record_of(nk.load(args.start)).state
            rivals = ["greedy"] * (len(start.players) - len(args.bots)) * (len(args.bots) < 2)
            bots = [workbench.bot(args, word) for word in [*args.bots, *rivals]]
            return simulate(bots, start=start, **options)
        edition = workbench.edition(args, args.edition)
        if args.compare:
            other = workbench.edition(args, args.compare)
            return compare(workbench.seated(args, edition, other), edition, other, **options)
        return simulate(workbench.seated(args, edition), edition=edition, **options)

    return workbench.run(args, experiment)
