"""``nookopoly tournament``: ratings for any number of bots."""

from argparse import ArgumentParser, Namespace
from typing import Any, Final

from nookopoly.cli.commands import workbench
from nookopoly.cli.options import positive
from nookopoly.simulation import tournament
from nookopoly.simulation.results.simulations import PANELS
from nookopoly.simulation.results.tables import LOGS, TABLES

EPILOG: Final = """\
example:
  nookopoly tournament greedy random mybots:bold mybots:cautious --players 3"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bots", metavar="BOT", nargs="+", help=workbench.BOT_HELP)
    parser.add_argument(
        "--players", type=positive, default=4, metavar="N", help="seats in a game (default: 4)"
    )
    workbench.add_options(parser, ["ratings", *PANELS], ["ratings", *TABLES, *LOGS])


def run(args: Namespace) -> int:
    def experiment(**options: Any) -> object:
        bots = [workbench.bot(args, word) for word in args.bots]
        edition = workbench.edition(args, args.edition)
        return tournament(bots, players=args.players, edition=edition, **options)

    return workbench.run(args, experiment)
