"""Playing a game between bots."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from random import Random
from typing import SupportsIndex

from nookopoly.bots.basic import Bot, name_of
from nookopoly.errors import IllegalAction, NookopolyError, SetupError
from nookopoly.knowledge import observe
from nookopoly.model._plain import plain_int
from nookopoly.model.actions import Action
from nookopoly.model.edition import Edition
from nookopoly.model.events import Event
from nookopoly.model.limits import MAX_PLAYERS
from nookopoly.model.state import GameState
from nookopoly.rules import new_game, step
from nookopoly.rules.checks import shown
from nookopoly.rules.randomness import key_from
from nookopoly.storage import Record


class BotError(NookopolyError):
    """A bot raised an exception or moved illegally. The same bots and seed repeat it."""

    bot: str
    """The bot's name."""
    seat: int
    """Its seat."""
    seed: int
    """The game's seed, also when :func:`play_game` drew it."""
    ply: int
    """The actions applied before the bot was asked."""

    def __init__(self, bot: str, seat: int, seed: int, ply: int, problem: str) -> None:
        super().__init__(bot, seat, seed, ply, problem)
        self.bot, self.seat, self.seed, self.ply = bot, seat, seed, ply

    def __str__(self) -> str:
        return "{} in seat {} (seed {}, ply {}) {}".format(*self.args)


def play_game(
    bots: Iterable[Bot],
    *,
    seed: SupportsIndex | None = None,
    edition: Edition | None = None,
    names: Iterable[str] | None = None,
    first_player: SupportsIndex | None = None,
) -> Record:
    """Play a whole game, with one bot for each seat, and return its record.

    A bot is asked only when play waits for its seat. Each seat has a generator of its own, made
    from the seed by a one-way hash, so the same bots and seed give the same game.

    :param names: The players' names, by seat. The other arguments are those of :func:`new_game`.
    :raises BotError: If a bot raises an exception or moves illegally.
    :raises SetupError: For a bad argument.
    """
    seated = check_bots(bots)
    number = secrets.randbits(128) if seed is None else plain_int(seed)
    players = len(seated) if names is None else names
    start = new_game(players, seed=number, edition=edition, first_player=first_player)
    if len(start.players) != len(seated):
        raise SetupError(f"There are {len(seated)} bots, but {len(start.players)} names.")
    return Record(start, [action for action, _, _ in play_on(start, seated, number)])


def check_bots(bots: Iterable[Bot]) -> tuple[Bot, ...]:
    """The bots in seat order. One too many is enough for :func:`new_game` to refuse."""
    if not isinstance(bots, Iterable) or isinstance(bots, str | Set | Mapping):
        raise SetupError(f"bots must be a list with one bot for each seat, not {shown(bots)}.")
    seated = tuple(islice(bots, MAX_PLAYERS + 1))
    for bot in seated:
        if isinstance(bot, type):
            raise SetupError(f"{bot.__name__} is a class; give a bot, such as {bot.__name__}().")
        if not callable(bot):
            raise SetupError(f"A bot is a callable (view, rng) -> Action, not {shown(bot)}.")
    return seated


def play_on(
    state: GameState, bots: Sequence[Bot], seed: int
) -> Iterator[tuple[Action, GameState, tuple[Event, ...]]]:
    """Each action of the bots, with what it led to. X4 and E6 end it, whatever they do."""
    generators = [Random(key_from(seed, b"bot %d" % seat)) for seat in range(len(bots))]
    while (seat := state.to_act) is not None:
        action, state, events = ask(bots[seat], state, seat, generators[seat], seed)
        yield action, state, events


def ask(
    bot: Bot, state: GameState, seat: int, rng: Random, seed: int
) -> tuple[Action, GameState, tuple[Event, ...]]:
    """A bot's action for a seat, with what it led to. The game's seed is for the error."""

    def failure(problem: str) -> BotError:
        return BotError(name_of(bot), seat, seed, state.ply, problem)

    view = observe(state, seat)
    try:
        action = bot(view, rng)
    except Exception as error:
        raise failure(f"raised {type(error).__name__}: {error}") from error
    try:
        after, events = step(state, action)
        if action.player != seat:
            raise IllegalAction("not_your_turn", "A bot may move only for its own seat.")
    except IllegalAction as error:
        raise failure(f"moved illegally, with {action!r:.200}: {error}") from error
    return action, after, events
