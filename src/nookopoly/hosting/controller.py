"""A table at one screen: what the terminal and the notebook both do, whatever they look like."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from nookopoly.bots import ExpertBot
from nookopoly.core import Action, GameState, Move, Record, observe
from nookopoly.hosting.history import events_of
from nookopoly.hosting.seating import bot_of, found
from nookopoly.hosting.table import Table
from nookopoly.hosting.warming import warm_up
from nookopoly.render.sentences import prompts
from nookopoly.words.language import Language

Saved: TypeAlias = GameState | Record | Table

START: Final = -1
"""Before the first move, and the line that begins the first turn."""


def record_of(game: Saved) -> Record:
    """A table's record, or one that starts from a state."""
    if isinstance(game, Table):
        return game.record
    return game if isinstance(game, Record) else Record(game)


def named_table(game: Saved) -> Table:
    """A table at which the players' names say who is a bot, as in "Cog (greedy)"."""
    record = record_of(game)
    kinds = enumerate(bot_of(player.name) for player in record.start.players)
    return Table(record, {seat: kind for seat, kind in kinds if kind})


def people_in(game: Record | Table) -> tuple[int, ...]:
    """The seats that no bot has, by a table's seating or by a record's names."""
    seats = enumerate(game.state.players)
    if isinstance(game, Table):
        return tuple([seat for seat, _ in seats if seat not in game.bots])
    return tuple([seat for seat, player in seats if not bot_of(player.name)])


class Controller:
    """People answer, take an answer back, and read the log from where they left it."""

    def __init__(self, table: Table, words: Language) -> None:
        self.table, self._words = table, words
        self.people = people_in(table)
        self.read: dict[int | None, int] = dict.fromkeys([None, *self.people], START)
        """The moves of which each person, and a spectator, has been shown the log."""
        self._heard = dict.fromkeys(self.read, 0)
        """The version up to which each has been told of undos and handovers."""
        self._answers: list[int] = []
        """How many moves there were before each answer. One answer may make several."""

    def answer(self, seat: int, actions: Sequence[Action]) -> None:
        """Make all of the moves, or with an ``IllegalAction`` none."""
        table = self.table
        for action in actions:
            table = table.submit(seat, action, table.version)
        self._answers.append(len(self.table.record))
        self.table = table

    def take_back(self, seat: int) -> tuple[Move, ...]:
        """Undo the last answer, as far as the table allows, and give those moves.

        :raises IllegalAction: If not even the last move can be taken back.
        """
        moves, table = self.table.record.moves, self.table.undo(seat)
        kept = self._answers.pop() if self._answers else len(table.record)
        while len(table.record) > kept and table.can_undo(seat):
            table = table.undo(seat)
        self.table, kept = table, len(table.record)
        self.read = {reader: min(read, kept) for reader, read in self.read.items()}
        self._heard[seat] = table.version
        return moves[kept:]

    def delays(self, seat: int) -> list[str]:
        """What there will be to wait for: before a person's hint, or before a bot's move."""
        bot = self.table.bots.get(seat)
        keys = ["review.hinting"] if bot is None else []
        if bot is None or isinstance(found(bot, {}), ExpertBot):
            keys += ["review.compiling"] * warm_up(self.table.state.edition)
        return [*map(self._words.say, keys)]

    def log(self, seat: int | None, since: int | None = None) -> list[str]:
        """The lines after so many moves, or else all that is unread, as a seat may know them.

        With nobody playing, nothing is secret.
        """
        table, since = self.table, self.read[seat] if since is None else since
        view, first = observe(table.state, seat), max(since, 0)
        if self.people:
            news = table._update(view, first, 0 if since == START else self._heard[seat]).log
        else:
            news = [*events_of(table._history.last(len(table.record) - first))]
        opening = prompts.opening(table.record.start) if since == START else []
        self.read[seat], self._heard[seat] = len(table.record), table.version
        return [*prompts.log_lines([*opening, *news], view, self._words)]
