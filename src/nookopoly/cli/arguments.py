"""The commands, their options and their help."""

import sys
from argparse import (
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, Final, NoReturn

from nookopoly.cli.failures import Misuse
from nookopoly.render import printable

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

_PLAY: Final = """\
The game is saved before every question, so quitting or Ctrl-C loses nothing.
People who share the screen see only their own hands.

examples:
  nookopoly play Ada                                    against three bots
  nookopoly play greedy random --seed 7                 watch two bots
  nookopoly play Ada Bo search --save game.json         two people and a bot
  nookopoly play --resume game.json                     go on with it
  nookopoly play --resume game.json Ada greedy search   a bot takes Bo's seat"""

_SIMULATE: Final = """\
Ctrl-C reports the games that are finished.

examples:
  nookopoly simulate greedy random random random --games 200
  nookopoly simulate --compare house.toml --workers all
  nookopoly simulate mybots:cautious greedy --table games -o games.csv"""

_REPLAY: Final = """\
Without --player or --spectator, it shows every secret.

examples:
  nookopoly replay game.json --player Ada
  nookopoly replay game.json -o game.html"""

_CHECK: Final = """\
The exit code is 1 if any file has a problem.

examples:
  nookopoly check house.toml"""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False, formatter_class=RawDescriptionHelpFormatter)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nFor help: {self.prog} --help\n")


def run(argv: Sequence[str]) -> int:
    """Run the command that the arguments name, and return its exit code."""
    main, commands = _parsers()
    try:
        name = argv[0] if argv else None
        if name not in commands:
            main.parse_args(argv[:1])  # exits, unless there are no arguments
            main.print_help(sys.stderr)
            return 2
        parser, rest = commands[name], argv[1:]
        # Options may stand between the players. That mode mishandles "--" before Python 3.13.
        args = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
        try:
            code: int = import_module(f"nookopoly.cli.{name}").run(args)
        except Misuse as error:
            parser.error(str(error))
    except SystemExit as stop:  # argparse's way to finish
        if not isinstance(stop.code, int):
            raise
        return stop.code
    return code


def _parsers() -> tuple[ArgumentParser, dict[str, _Parser]]:
    main = _Parser(prog="nookopoly", description=_ABOUT, epilog=_MAIN)
    main.add_argument("--version", action="version", version=f"nookopoly {_version()}")
    commands = main.add_subparsers(title="commands", metavar="COMMAND")
    for name, does, epilog, add_arguments in [
        ("play", "play a game, with people and bots in any mix", _PLAY, _play),
        ("simulate", "play many games between bots, and report who wins", _SIMULATE, _simulate),
        ("replay", "show a saved game as a log or a web page", _REPLAY, _replay),
        ("check", "list every problem in an edition", _CHECK, _check),
    ]:
        description = f"{does.capitalize()}."
        add_arguments(commands.add_parser(name, help=does, description=description, epilog=epilog))
    return main, commands.choices


def _play(parser: ArgumentParser) -> None:
    parser.add_argument(
        "players",
        metavar="PLAYER",
        nargs="*",
        help="in seat order, a person's name or a bot: random, greedy or search. "
        "Greedy bots join a lone player",
    )
    _add_edition(parser)
    parser.add_argument(
        "--seed",
        type=_integer,
        metavar="N",
        help="fix the deal and the dice (default: unpredictable)",
    )
    parser.add_argument("--first", metavar="NAME", help="who starts (default: the highest roll)")
    parser.add_argument(
        "--save",
        type=_path,
        metavar="FILE",
        help="a new file to keep the game in (default: the resumed one, or nookopoly-N.json)",
    )
    parser.add_argument("--resume", type=_path, metavar="FILE", help="go on with a saved game")


def _simulate(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        metavar="BOT",
        nargs="*",
        help="for each seat: random, greedy, search, or MODULE:NAME to import your own. "
        "Greedy bots join a lone one",
    )
    parser.add_argument(
        "--games", type=_positive, default=1000, metavar="N", help="how many (default: 1000)"
    )
    parser.add_argument(
        "--seed", type=_integer, default=0, metavar="N", help="fixes every game (default: 0)"
    )
    _add_edition(parser)
    parser.add_argument(
        "--compare",
        type=_path,
        metavar="FILE",
        help="play the same games in this edition too, and report what changes",
    )
    parser.add_argument(
        "--workers",
        type=lambda word: word if word == "all" else _positive(word, " or all"),
        default=1,
        metavar="N",
        help="how many processes, or all for one on each core (default: 1)",
    )
    _add_output(parser, ["text", "json", "csv"])
    parser.add_argument(
        "--table",
        choices=["bots", "turn_order", "skills", "summary", "landings", "games", "seats"],
        metavar="NAME",
        help="one table for JSON or CSV: %(choices)s (default for CSV: bots)",
    )
    parser.add_argument(
        "--plot", type=_path, metavar="FILE", help="draw a .png, .svg or .pdf (needs matplotlib)"
    )
    parser.add_argument(
        "--progress",
        action=BooleanOptionalAction,
        help="show a bar on standard error (needs tqdm; default: on a terminal, if installed)",
    )


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=_path, metavar="FILE", help="a saved game")
    viewer = parser.add_mutually_exclusive_group()
    viewer.add_argument("--player", metavar="NAME", help="show only what this player saw")
    viewer.add_argument("--spectator", action="store_true", help="show only what everyone saw")
    _add_output(parser, ["text", "html"])


def _check(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=_path, metavar="FILE", nargs="+", help="an edition, in TOML or JSON"
    )


def _add_edition(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--edition", type=_path, metavar="FILE", help="an edition (default: the standard one)"
    )


def _add_output(parser: ArgumentParser, formats: list[str]) -> None:
    parser.add_argument(
        "--format", choices=formats, help="default: by the output's suffix, or else text"
    )
    parser.add_argument(
        "-o", "--output", type=_path, metavar="FILE", help="write this file instead of printing"
    )


def _integer(word: str) -> int:
    with suppress(ValueError):
        return int(word)
    raise ArgumentTypeError(f"expected a whole number, not {word!r:.80}")


def _positive(word: str, otherwise: str = "") -> int:
    with suppress(ValueError):
        if int(word) >= 1:
            return int(word)
    raise ArgumentTypeError(f"expected a whole number of 1 or more{otherwise}, not {word!r:.80}")


def _path(word: str) -> Path:
    if not word:
        raise ArgumentTypeError("expected the name of a file")
    with suppress(RuntimeError):  # a shell leaves the tilde of --save=~/game.json alone
        return Path(word).expanduser()
    return Path(word)


def _version() -> str:
    with suppress(PackageNotFoundError):
        return version("nookopoly")
    return "(not installed)"
