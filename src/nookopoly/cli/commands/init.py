"""``nookopoly init``: the standard edition as files to type over."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from typing import Final

from nookopoly.cli import output
from nookopoly.cli.console import say
from nookopoly.cli.failures import Failure
from nookopoly.cli.options import file_path
from nookopoly.editions.loading import EDITION_FILE
from nookopoly.editions.starter import starter_files
from nookopoly.render import printable

EPILOG: Final = f"""\
It writes {EDITION_FILE} and a spreadsheet for each list, and overwrites nothing.

examples:
  nookopoly init my-box"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=file_path, metavar="FOLDER", help="made if it is missing")


def run(args: Namespace) -> int:
    files = {args.folder / name: content for name, content in starter_files().items()}
    if taken := [path.name for path in files if os.path.lexists(path)]:
        raise Failure(f"{args.folder} already holds {', '.join(taken)}; nothing was written")
    args.folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as undo:  # all of the files, or none
        for path, content in files.items():
            path.touch(exist_ok=False)
            undo.callback(path.unlink)
            output.write(content, path)
        undo.pop_all()
    say(*(printable(f"Wrote {path}") for path in files))
    say(printable(f"Type over them, and then run: nookopoly check {args.folder}"))
    return 0
