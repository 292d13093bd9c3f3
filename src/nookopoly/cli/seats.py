"""Who sits where.

A bot's name ends in its kind, as in "Cog (greedy)". So an ordinary saved game says who is a bot.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import Final

from nookopoly import Edition, GameState
from nookopoly.bots import Bot, greedy_bot, random_bot, search_bot
from nookopoly.cli import console
from nookopoly.cli.failures import Misuse

BOTS: Final[dict[str, Bot]] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}

# Twice as many as a game has seats, so that the initials on the board can differ.
_NICKNAMES: Final = (
    *("Cog", "Dot", "Fizz", "Gizmo", "Hex", "Jolt", "Kit", "Lux"),
    *("Mox", "Nib", "Ohm", "Pip", "Rivet", "Sprig", "Tock", "Volt"),
)


def kind_of(word: str) -> str | None:
    """The kind of bot that an argument asks for, if it asks for one."""
    kind = word.strip().casefold().replace("-", "_").removesuffix("_bot")
    return kind if kind in BOTS else None


def bot_of(name: str) -> Bot | None:
    """The bot that plays under this name, or ``None`` for a person."""
    return next((bot for kind, bot in BOTS.items() if name.endswith(f" ({kind})")), None)


def filled(words: Sequence[str], *editions: Edition) -> list[str]:
    """Greedy bots join a lone player: three, or as near to that as the editions allow."""
    most = min(4, *(edition.rules.max_players for edition in editions))
    players = max(most, *(edition.rules.min_players for edition in editions))
    return [*words, *["greedy"] * (players - 1 if len(words) == 1 else 0)]


def names_for(words: Sequence[str]) -> list[str]:
    """The players' names, from arguments that are people's names or kinds of bot."""
    taken = {word.strip()[:1].upper() for word in words if not kind_of(word)}
    nicknames = (nickname for nickname in _NICKNAMES if nickname[0] not in taken)
    return [
        f"{next(nicknames, 'Bot')} ({kind})" if (kind := kind_of(word)) else _person(word)
        for word in words
    ]


def _person(word: str) -> str:
    name = _decoded(word)
    if name.casefold().endswith((".json", ".toml")):
        raise Misuse(f"{name} looks like a file, not a player: use --resume, --save or --edition")
    if len(name) == 1 and name.isdigit():
        raise Misuse("name each player, as in: nookopoly play Ada Bo greedy")
    if name == "bot" or (name.islower() and get_close_matches(name, BOTS, cutoff=0.8)):
        console.warn(f"Note: {name} is taken for a person. The bots are {', '.join(BOTS)}.")
    return name


def _decoded(word: str) -> str:
    """An argument as it was meant: under the C locale, its UTF-8 arrives undecoded."""
    with suppress(UnicodeError):
        word.encode()
        return word.strip()
    with suppress(UnicodeError):
        return os.fsencode(word).decode().strip()
    raise Misuse(f"the name {word} is not text in this console's encoding")


def seat_named(wanted: str, names: Sequence[str]) -> int:
    """The seat with this name. Letter case and a bot's kind matter only if they must."""
    wanted = _decoded(wanted)
    if wanted in names:
        return names.index(wanted)
    seats = [seat for seat, name in enumerate(names) if wanted.casefold() in spellings(name)]
    if len(seats) != 1:
        raise Misuse(f"no one player is named {wanted}; the players are {', '.join(names)}")
    return seats[0]


def spellings(name: str) -> list[str]:
    """The ways to type a name."""
    short = name.removesuffix(")").rsplit(" (", 1) if bot_of(name) else []
    return [spelling.casefold() for spelling in (name, *short)]


def names_in(state: GameState) -> list[str]:
    return [player.name for player in state.players]
