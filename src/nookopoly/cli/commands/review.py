"""``nookopoly review``: a saved game's luck and mistakes, as text or as a web page."""

from argparse import ArgumentParser, Namespace
from typing import Final

import nookopoly as nk
from nookopoly.analysis import review
from nookopoly.cli import output
from nookopoly.cli.failures import Misuse
from nookopoly.cli.options import add_language, add_output, add_progress, file_path, integer
from nookopoly.hosting import Table
from nookopoly.hosting.controller import record_of
from nookopoly.render import to_html

EPILOG: Final = """\
It shows every secret. It takes some minutes, or with the extra fast some seconds.

examples:
  nookopoly review game.json
  nookopoly review game.json -o game.html    the replay, with the chances and the mistakes"""
_FORMATS: Final = ["text", "html"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=file_path, metavar="FILE", help="a saved game")
    add("--effort", type=float, default=1, metavar="X", help="work X times as long (default: 1)")
    add("--seed", type=integer, default=0, metavar="N", help="fixes the samples (default: 0)")
    add_language(parser)
    add_output(parser, _FORMATS)
    add_progress(parser)


def run(args: Namespace) -> int:
    game = nk.load(args.file)
    game = game if isinstance(game, Table) else record_of(game)  # A table says who is a person.
    output.spare(args, args.file, args.catalogue)
    output.check_output(args.output)
    try:
        found = review(game, seed=args.seed, effort=args.effort, progress=args.progress)
    except nk.SetupError as error:
        raise Misuse(str(error)) from None
    if output.format_of(args, _FORMATS) == "html":
        page = to_html(found.record, review=found, language=args.language)
        output.write(page, args.output, encoding="utf-8")
    else:
        output.write(f"{found.to_text(language=args.language)}\n", args.output)
    return 0
