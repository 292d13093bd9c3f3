"""``nookopoly compare-bots``: whether a new bot wins more often than an old one."""

from argparse import ArgumentParser, Namespace
from typing import Any, Final

from nookopoly.cli.commands import workbench
from nookopoly.simulation import compare_bots
from nookopoly.simulation.results.measures import MEASURES

EPILOG: Final = """\
examples:
  nookopoly compare-bots mybots:bold greedy
  nookopoly compare-bots mybots:bold mybots:cautious greedy random"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("new", metavar="NEW", help=workbench.BOT_HELP)
    parser.add_argument("old", metavar="OLD", help="the bot that it is to beat")
    parser.add_argument(
        "rivals",
        metavar="RIVAL",
        nargs="*",
        default=[],
        help="a bot for each other seat (default: the old one, in three seats)",
    )
    workbench.add_options(parser, ["win_rate", *MEASURES])


def run(args: Namespace) -> int:
    def experiment(**options: Any) -> object:
        new, old, *rivals = [workbench.bot(args, w) for w in (args.new, args.old, *args.rivals)]
        edition = workbench.edition(args, args.edition)
        return compare_bots(new, old, against=rivals or None, edition=edition, **options)

    return workbench.run(args, experiment)
