"""``nookopoly check``: every problem in an edition."""

from argparse import ArgumentParser, Namespace
from typing import Final

import nookopoly as nk
from nookopoly.cli.console import count, say
from nookopoly.cli.failures import FAILED
from nookopoly.cli.options import file_path
from nookopoly.editions.checks.doubts import doubts
from nookopoly.editions.loading import load
from nookopoly.render import printable

EPILOG: Final = """\
The exit code is 1 if any file has a problem. A warning leaves it at 0.

examples:
  nookopoly check house.toml
  nookopoly check my-box"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=file_path, metavar="FILE", nargs="+", help="an edition's file or folder"
    )


def run(args: Namespace) -> int:
    code = 0
    for path in args.files:
        name = printable(str(path))
        try:
            edition, warnings, _ = load(path)
        except nk.EditionError as error:
            say(f"{name}: {count(len(error.problems), 'problem')}")
            say(*(f"  {problem}" for problem in error.problems), indent=4)
            code = FAILED
        else:
            warnings = [*warnings, *doubts(edition, nk.built_in_editions())]
            verdict = (
                f"valid, with {count(len(warnings), 'warning')}" if warnings else "no problems"
            )
            say(f"{name}: {verdict}", *(f"  {line}" for line in _summary(edition)))
            say(*(f"  warning: {doubt}" for doubt in warnings), indent=4)
    return code


def _summary(edition: nk.Edition) -> list[str]:
    """What was read, to hold against the box."""
    parts = {
        "space": len(edition.spaces),
        "token": sum(len(space.tokens) for space in edition.spaces),
        "skill": len(edition.skills),
        "Chance card": len(edition.chance_cards),
        "Nook Miles card": len(edition.miles_cards),
        "decoration": len(edition.decorations),
    } | ({"trigger": len(edition.triggers)} if edition.triggers else {})
    least, most = edition.rules.min_players, edition.rules.max_players
    return [
        f"{printable(edition.name)}, for {least}{f' to {most}' * (most > least)} players",
        ", ".join(count(number, noun) for noun, number in parts.items()),
        f"fingerprint {edition.fingerprint}",
    ]
