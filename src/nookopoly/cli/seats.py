"""The players that a command's arguments name."""

from collections.abc import Sequence
from difflib import get_close_matches

from nookopoly import GameState
from nookopoly.bots import built_in_bots
from nookopoly.bots.names import BOTS
from nookopoly.cli import console
from nookopoly.cli.failures import Misuse
from nookopoly.hosting import Table, seating
from nookopoly.hosting.seating import bot_of, kind_of


def names_for(words: Sequence[str]) -> list[str]:
    """The players' names, from arguments that are people's names or kinds of bot."""
    return seating.names_for([word if kind_of(word) else _person(word) for word in words])


def names_at(table: Table) -> list[str]:
    """A table's names, ending as they must for a record to say who is a bot."""
    names = names_in(table.state)
    for seat, bot in table.bots.items():
        if bot not in BOTS:
            raise Misuse(
                f"{names[seat]} is played by the host's own bot {bot}. To go on without it, give a "
                f"player for each of these seats: {', '.join(names_in(table.state))}"
            )
        names[seat] = names[seat].removesuffix(f" ({bot_of(names[seat])})") + f" ({bot})"
    return names


def _person(word: str) -> str:
    name = word.strip()
    if name.casefold().endswith((".json", ".toml")):
        raise Misuse(f"{name} looks like a file, not a player: use --resume, --save or --edition")
    if len(name) == 1 and name.isdigit():
        raise Misuse("name each player, as in: nookopoly play Ada Bo greedy")
    if name == "bot" or (name.islower() and get_close_matches(name, BOTS, cutoff=0.8)):
        bots = ", ".join(built_in_bots())
        console.warn(f"Note: {name} is taken for a person. The bots are {bots}.")
    return name


def seat_named(wanted: str, names: Sequence[str]) -> int:
    """The seat with this name. Letter case and a bot's kind matter only if they must."""
    wanted = wanted.strip()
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
