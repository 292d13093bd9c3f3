"""The options and the kinds of value that several commands take."""

from argparse import (
    Action,
    ArgumentError,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
)
from contextlib import suppress
from pathlib import Path
from typing import Any

from nookopoly import NookopolyError
from nookopoly.cli.failures import explain
from nookopoly.render import Language


def add_edition(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--edition",
        type=file_path,
        metavar="FILE",
        help="an edition's file or folder, or a built-in one's name (default: standard)",
    )


def add_language(parser: ArgumentParser) -> None:
    parser.set_defaults(catalogue=None)
    parser.add_argument(
        "--language",
        action=_SetLanguage,
        default=Language(),
        metavar="TAG",
        help=f"{', '.join(Language.known())}, or your own catalogue's .mo file (default: en)",
    )


class _SetLanguage(Action):
    """Sets ``language``, and ``catalogue`` to the file that it is read from, if any."""

    def __call__(self, _: ArgumentParser, args: Namespace, word: Any, __: object = None) -> None:
        args.catalogue = file_path(word) if word.casefold().endswith(".mo") else None
        try:
            args.language = Language(args.catalogue or word)
        except (NookopolyError, OSError) as error:
            raise ArgumentError(self, explain(error)) from None


def add_output(parser: ArgumentParser, formats: list[str]) -> None:
    parser.add_argument(
        "--format", choices=formats, help="default: by the output's suffix, or else text"
    )
    parser.add_argument(
        "-o", "--output", type=file_path, metavar="FILE", help="write this file instead of printing"
    )


def add_progress(parser: ArgumentParser) -> None:
    text = "show a bar on standard error (default: on a terminal)"
    parser.add_argument("--progress", action=BooleanOptionalAction, help=text)


def integer(word: str) -> int:
    with suppress(ValueError):
        return int(word)
    raise ArgumentTypeError(f"expected a whole number, not {word!r:.80}")


def positive(word: str, otherwise: str = "") -> int:
    with suppress(ValueError):
        if int(word) >= 1:
            return int(word)
    raise ArgumentTypeError(f"expected a whole number of 1 or more{otherwise}, not {word!r:.80}")


def file_path(word: str) -> Path:
    if not word:
        raise ArgumentTypeError("expected the name of a file")
    with suppress(RuntimeError):  # a shell leaves the tilde of --save=~/game.json alone
        return Path(word).expanduser()
    return Path(word)
