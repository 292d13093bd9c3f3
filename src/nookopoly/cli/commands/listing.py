"""The list of commands, and running one.

A command is a line in ``COMMANDS`` and a module of its name, which is imported only when needed.
The module has ``EPILOG``, ``add_arguments(parser)``, and ``run(args)``, which gives the exit code.
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, Final, NoReturn

from nookopoly import __version__
from nookopoly.cli.failures import Misuse
from nookopoly.render import printable

COMMANDS: Final = {
    "play": "play a game, with people and bots in any mix",
    "simulate": "play many games between bots, and report who wins",
    "sweep": "play the same games with several values of an edition",
    "tournament": "rate any number of bots",
    "compare-bots": "tell whether a new bot wins more often than an old one",
    "replay": "show a saved game as a log or a web page",
    "review": "find the luck and the mistakes in a saved game",
    "check": "list every problem in an edition",
    "init": "write the standard edition as spreadsheets to type over",
}

_ABOUT: Final = """\
Play and study the board game Monopoly: Animal Crossing New Horizons.
Unofficial. For a command's options: nookopoly COMMAND --help"""

_MAIN: Final = """\
examples:
  nookopoly play Ada                        play against three bots
  nookopoly simulate greedy random          see which bot wins
  nookopoly replay game.json -o game.html   watch a saved game in a browser
  nookopoly check house.toml                find the mistakes in an edition

exit codes:
  0    done, or a game was saved on quitting or at the end of input
  1    a file cannot be read or written, an edition has problems,
       a bot failed, or a package is missing
  2    wrong arguments
  130  Ctrl-C (a game also gives 129 on a hang-up, and 143 if terminated)
  141  the reader of the output left"""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False, formatter_class=RawDescriptionHelpFormatter)

    def format_help(self) -> str:
        """Finding out which bots can play imports Numba, so that waits until help is asked for."""
        for action in self._actions:
            if action.help and "{bots" in action.help:
                from nookopoly.bots import built_in_bots

                *names, last = built_in_bots()
                listed = ", ".join(names)
                action.help = action.help.format(
                    bots=f"{listed}, {last}", bots_or=f"{listed} or {last}"
                )
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nFor help: {self.prog} --help\n")


def run(argv: Sequence[str]) -> int:
    """Run the command that the arguments name, and return its exit code."""
    try:
        name = argv[0] if argv else None
        if name not in COMMANDS:
            main = main_parser()
            main.parse_args(argv[:1])  # exits, unless there are no arguments
            main.print_help(sys.stderr)
            return 2
        parser, rest = command_parser(name), argv[1:]
        # Options may stand between the players. That mode mishandles "--" before Python 3.13.
        args = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
        try:
            code: int = _module(name).run(args)
        except Misuse as error:
            parser.error(str(error))
    except SystemExit as stop:  # argparse's way to finish
        if not isinstance(stop.code, int):
            raise
        return stop.code
    return code


def main_parser() -> ArgumentParser:
    main = _Parser(prog="nookopoly", description=_ABOUT, epilog=_MAIN)
    main.add_argument("--version", action="version", version=f"nookopoly {__version__}")
    commands = main.add_subparsers(title="commands", metavar="COMMAND")
    for name, does in COMMANDS.items():
        commands.add_parser(name, help=does)
    return main


def command_parser(name: str) -> ArgumentParser:
    module, does = _module(name), COMMANDS[name]
    description = f"{does[0].upper()}{does[1:]}."
    parser = _Parser(prog=f"nookopoly {name}", description=description, epilog=module.EPILOG)
    module.add_arguments(parser)
    return parser


def _module(name: str) -> ModuleType:
    return import_module(f"nookopoly.cli.commands.{name.replace('-', '_')}")
