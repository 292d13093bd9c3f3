"""``nookopoly check``: every problem in an edition."""

from argparse import Namespace

import nookopoly as nk
from nookopoly.cli.console import count, say
from nookopoly.cli.failures import FAILED


def run(args: Namespace) -> int:
    code = 0
    for path in args.files:
        try:
            edition = nk.load_edition(path)
        except nk.EditionError as error:
            say(f"{path}: {count(len(error.problems), 'problem')}")
            say(*(f"  {problem}" for problem in error.problems), indent=4)
            code = FAILED
        else:
            say(f"{path}: no problems", *(f"  {line}" for line in _summary(edition)))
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
    }
    least, most = edition.rules.min_players, edition.rules.max_players
    return [
        f"{edition.name}, for {least}{f' to {most}' * (most > least)} players",
        ", ".join(count(number, noun) for noun, number in parts.items()),
        f"fingerprint {edition.fingerprint}",
    ]
