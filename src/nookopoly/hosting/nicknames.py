"""The names under which bots play in the terminal and the notebook.

A bot's name ends in its kind, as in "Cog (greedy)". So an ordinary record says who is a bot.
"""

from collections.abc import Sequence
from typing import Final

from nookopoly.bots.basic import Bot
from nookopoly.bots.names import BOTS, check_bot
from nookopoly.hosting.seating import stored_name
from nookopoly.model.edition import Edition

# Twice as many as a game has seats, so that the initials on the board can differ.
_NICKNAMES: Final = (
    *("Cog", "Dot", "Fizz", "Gizmo", "Hex", "Jolt", "Kit", "Lux"),
    *("Mox", "Nib", "Ohm", "Pip", "Rivet", "Sprig", "Tock", "Volt"),
)


def kind_of(word: str) -> str | None:
    """The kind of bot that a word asks for, if it asks for one."""
    kind = word.strip().casefold().replace("-", "_").removesuffix("_bot")
    return kind if kind in BOTS else None


def filled(words: Sequence[str], *editions: Edition) -> list[str]:
    """Greedy bots join a lone player: three, or as near to that as the editions allow."""
    most = min(4, *(edition.rules.max_players for edition in editions))
    players = max(most, *(edition.rules.min_players for edition in editions))
    return [*words, *["greedy"] * (players - 1 if len(words) == 1 else 0)]


def names_for(players: Sequence[str | Bot]) -> list[str]:
    """People keep their names. A bot, or a word for one, gets an initial that no person has."""
    kinds = [kind_of(p) if isinstance(p, str) else stored_name(check_bot(p)) for p in players]
    pairs = [*zip(map(str, players), kinds, strict=True)]
    taken = {name.strip()[:1].upper() for name, kind in pairs if not kind}
    nicknames = (nickname for nickname in _NICKNAMES if nickname[0] not in taken)
    return [f"{next(nicknames, 'Bot')} ({kind})" if kind else name for name, kind in pairs]


def bot_of(name: str) -> str | None:
    """The kind of bot that plays under this name, or ``None`` for a person."""
    return next((kind for kind in BOTS if name.endswith(f" ({kind})")), None)
