"""``nookopoly replay``: a saved game as a log, a web page, or a picture of where it stands."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Final, Literal

import nookopoly as nk
from nookopoly.cli import output, seats
from nookopoly.cli.failures import Misuse
from nookopoly.cli.options import add_language, add_output, file_path
from nookopoly.hosting.controller import record_of
from nookopoly.render import Language, score_table, to_html, to_png, to_svg, to_text
from nookopoly.render.sentences import prompts

EPILOG: Final = """\
Without --player or --spectator, it shows every secret.

examples:
  nookopoly replay game.json --player Ada
  nookopoly replay game.json -o game.html
  nookopoly replay game.json -o board.png    the last position, as .png or .svg"""
_FORMATS: Final = ["text", "html", "svg", "png"]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=file_path, metavar="FILE", help="a saved game")
    viewer = parser.add_mutually_exclusive_group()
    viewer.add_argument("--player", metavar="NAME", help="show only what this player saw")
    viewer.add_argument("--spectator", action="store_true", help="show only what everyone saw")
    add_language(parser)
    add_output(parser, _FORMATS)


def run(args: Namespace) -> int:
    record = record_of(nk.load(args.file))
    viewer: int | Literal["all"] | None = None if args.spectator else "all"
    if args.player is not None:
        viewer = seats.seat_named(args.player, seats.names_in(record.start))
    output.spare(args, args.file, args.catalogue)
    output.check_output(args.output)
    game = record.state if viewer == "all" else nk.observe(record.state, viewer)
    words = args.language
    match output.format_of(args, _FORMATS):
        case "html":
            output.write(
                to_html(record, viewer=viewer, language=words), args.output, encoding="utf-8"
            )
        case "svg":
            output.write(to_svg(game, language=words), args.output, encoding="utf-8")
        case "png" if args.output is None and sys.stdout.isatty():
            raise Misuse("a terminal cannot show a PNG: name a file with --output")
        case "png":
            output.write(to_png(game, language=words), args.output)
        case _:
            lines = _log(record, game, words)
            output.write("".join(f"{line}\n" for line in lines), args.output)
    return 0


def _log(record: nk.Record, game: nk.GameState | nk.View, words: Language) -> Iterator[str]:
    events = prompts.opening(record.start)
    for _, _, happened in record.replay():
        events += happened
    if isinstance(game, nk.View):
        events = [nk.redact(event, game.viewer) for event in events]
    yield prompts.introduction(record.start, words)
    yield from prompts.log_lines(events, game, words)
    yield ""
    yield score_table(game, language=words) if game.is_over else to_text(game, language=words)
