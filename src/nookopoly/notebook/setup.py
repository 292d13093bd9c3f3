"""Seating a person and the bots."""

from typing import SupportsIndex

from nookopoly.arguments import unexpected
from nookopoly.bots.basic import Bot
from nookopoly.editions.loading import GivenEdition, edition_of
from nookopoly.editions.new_games import new_game
from nookopoly.errors import SetupError
from nookopoly.history import Record
from nookopoly.hosting import Table, nicknames
from nookopoly.hosting.controller import Saved, named_table
from nookopoly.model.state import GameState
from nookopoly.notebook.game import Game
from nookopoly.words.language import Spoken


def play(
    *players: str | Bot,
    edition: GivenEdition = None,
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
        box, players = edition_of(edition), players or ("Player",)
        if len(players) == 1 and isinstance(players[0], str):
            players = (*nicknames.filled([players[0]], box),)
        names = nicknames.names_for(players)
        start = new_game(names, seed=seed, edition=box, first_player=first_player)
        given = [nicknames.kind_of(p) if isinstance(p, str) else p for p in players]
        bots = {seat: bot for seat, bot in enumerate(given) if bot is not None}
        return Game(Table(Record(start), bots), language)
    if players or any(option is not None for option in (edition, seed, first_player)):
        raise SetupError("A resumed game has its own players, edition, seed and first player.")
    if not isinstance(resume, Saved):
        raise unexpected("a Table, a Record or a GameState, such as load() gives", resume)
    return Game(resume if isinstance(resume, Table) else named_table(resume), language)
