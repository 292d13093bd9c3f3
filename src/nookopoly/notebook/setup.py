"""Seating a person and the bots."""

from typing import SupportsIndex

from nookopoly.arguments import unexpected
from nookopoly.bots.basic import Bot
from nookopoly.bots.playing import check_bots
from nookopoly.editions import standard_edition
from nookopoly.errors import SetupError
from nookopoly.history import Record
from nookopoly.hosting import Table, nicknames, seating
from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.notebook.game import Game
from nookopoly.rules import new_game
from nookopoly.words.language import Spoken


def play(
    *players: str | Bot,
    edition: Edition | None = None,
    seed: SupportsIndex | None = None,
    first_player: SupportsIndex | None = None,
    resume: Table | Record | GameState | None = None,
    language: Spoken = "en",
) -> Game:
    """A game against bots, which shows when it is a cell's last value.

    :param players: In seat order: your name, and for each other seat a bot or a built-in bot's
        name. Greedy bots join a lone player. The next three are those of :func:`new_game`.
    :param resume: A game to go on with, in place of all those: a table, or else a record or state
        whose bots are named as in the terminal, such as "Cog (greedy)".
    :param language: A tag such as ``"nb"``, or the ``Path`` of a catalogue.
    :raises SetupError: For a bad argument, or unless exactly one player is a person.
    """
    if resume is None:
        return Game(_new(players or ("Player",), edition, seed, first_player), language)
    if players or any(option is not None for option in (edition, seed, first_player)):
        raise SetupError("A resumed game has its own players, edition, seed and first player.")
    if isinstance(resume, Table):
        return Game(resume, language)
    if not isinstance(resume, Record | GameState):
        raise unexpected("a Table, a Record or a GameState, such as load() gives", resume)
    record = resume if isinstance(resume, Record) else Record(resume)
    return Game(Table(record, nicknames.bots_in(record.start)), language)


def _new(
    players: tuple[str | Bot, ...],
    edition: Edition | None,
    seed: SupportsIndex | None,
    first_player: SupportsIndex | None,
) -> Table:
    if len(players) == 1 and isinstance(players[0], str):
        box = edition if isinstance(edition, Edition) else standard_edition()
        players = (*nicknames.filled([players[0]], box),)
    people: list[str] = []
    bots: dict[int, Bot | str] = {}
    for seat, player in enumerate(players):
        if not isinstance(player, str):
            [bots[seat]] = check_bots([player])
        elif kind := nicknames.kind_of(player):
            bots[seat] = kind
        else:
            people.append(player)
    robots = nicknames.nicknamed(people, [*map(seating.stored_name, bots.values())])
    names = [(robots if seat in bots else people).pop(0) for seat in range(len(players))]
    start = new_game(names, seed=seed, edition=edition, first_player=first_player)
    return Table(Record(start), bots)
