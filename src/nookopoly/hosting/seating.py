"""The bots at a table: their names, their luck, and asking one for its move."""

from collections.abc import Mapping
from random import Random
from typing import TypeAlias

from nookopoly.arguments import plain, shown
from nookopoly.bots.basic import Bot, name_of
from nookopoly.bots.names import BOTS
from nookopoly.bots.playing import BotError, check_bots
from nookopoly.errors import IllegalAction, SetupError
from nookopoly.history import Record
from nookopoly.knowledge import observe
from nookopoly.model.events import Event
from nookopoly.model.public import check_seat
from nookopoly.model.state import GameState
from nookopoly.rules.randomness import words

Seating: TypeAlias = tuple[Bot | str | None, ...]
"""For each seat a bot, a bot's name, or ``None`` for a person."""


class TableBotError(BotError):
    """A host may pass the message on, so it tells no seed and no action. Its cause tells all."""

    def __str__(self) -> str:
        return f"{self.bot} in seat {self.seat} (ply {self.ply}) {self.args[-1]}"


def seated(state: GameState, bots: Mapping[int, Bot | str] | None) -> Seating:
    if bots is not None and not isinstance(bots, Mapping):
        raise SetupError(f'bots must map seats to bots, as in {{1: "greedy"}}, not {shown(bots)}.')
    try:
        given = {check_seat(state, seat, "seat"): bot for seat, bot in (bots or {}).items()}
    except IllegalAction as error:
        raise SetupError(f"bots: {error}") from None
    return tuple(checked(given.get(seat)) for seat in range(len(state.players)))


def checked(bot: Bot | str | None) -> Bot | str | None:
    if not isinstance(bot, str):
        return None if bot is None else check_bots([bot])[0]
    if bot not in BOTS:
        raise SetupError(f"There is no bot {shown(bot)}: the built-in ones are {', '.join(BOTS)}.")
    return str(plain(bot))


def stored_name(bot: Bot | str) -> str:
    """What a file calls a bot. One's own never gets the name of a built-in one."""
    if isinstance(bot, str):
        return bot
    own = f"own {name_of(bot)}" if name_of(bot) in BOTS else name_of(bot)
    return next((name for name, built_in in BOTS.items() if built_in is bot), own)


def found(bot: Bot | str, own: Mapping[str, Bot]) -> Bot:
    if not isinstance(bot, str):
        return bot
    if bot not in own and bot not in BOTS:
        raise SetupError(
            f"The bot {shown(bot)} is not built in, and a file holds only its name. "
            f"Give it again, as in advance(bots={{{shown(bot)}: my_bot}})."
        )
    return own[bot] if bot in own else BOTS[bot]


def ask(bot: Bot, record: Record, seat: int) -> tuple[Record, tuple[Event, ...]]:
    """The record after a bot's move. Its luck is a one-way hash of the game's key and the ply."""
    state = record.state
    rng = Random(words(state._key, b"table", state.ply, 1)[0])
    problem = "raised {}."
    try:
        action = bot(observe(state, seat), rng)
        problem = "moved illegally."
        after = record.step(action)
        if action.player != seat:
            raise IllegalAction("not_your_turn", "A bot may move only for its own seat.")
    except (Exception, SystemExit) as error:
        problem = problem.format(type(error).__name__)
        raise TableBotError(name_of(bot), seat, ply=state.ply, problem=problem) from error
    return after
