"""Playing a game between bots."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, SupportsIndex, TypeVar

from nookopoly.arguments import plain_int, shown
from nookopoly.bots.basic import Bot, name_of
from nookopoly.bots.house import House, Steward, check_house
from nookopoly.bots.names import check_bots
from nookopoly.core import (
    Action,
    ChooseSkill,
    Edition,
    GameState,
    Move,
    Record,
    SkillPhase,
    View,
    apply,
    reseed,
)
from nookopoly.core.knowledge.views import Observer
from nookopoly.core.record import recorded
from nookopoly.core.rules.randomness import key_from, shuffled, words
from nookopoly.editions.loading import GivenEdition
from nookopoly.editions.new_games import new_game
from nookopoly.errors import HouseError, IllegalAction, NookopolyError, SetupError

_Made = TypeVar("_Made")


class BotError(NookopolyError):
    """A bot raised an exception or moved illegally. The same bots and seed repeat it."""

    bot: str
    """The bot's name."""
    seat: int
    """Its seat."""
    seed: int
    """The game's seed, also when :func:`play_game` drew it."""
    ply: int
    """The moves made before the bot was asked."""

    def __init__(
        self, bot: str | BotError, seat: int = 0, seed: int = 0, ply: int = 0, problem: str = ""
    ) -> None:
        if isinstance(bot, BotError):  # Gymnasium raises a worker's error again like this
            vars(self).update(vars(bot))
            super().__init__(*bot.args)
            return
        super().__init__(bot, seat, seed, ply, problem)
        self.bot, self.seat, self.seed, self.ply = bot, seat, seed, ply

    def __str__(self) -> str:
        return "{} in seat {} (seed {}, ply {}) {}".format(*self.args)


class _DiscreetError(BotError):
    """A host may pass the message on, so it tells no seed and no action. Its cause tells all."""

    def __str__(self) -> str:
        return f"{self.bot} in seat {self.seat} (ply {self.ply}) {self.args[-1]}"


def play_game(
    bots: Iterable[Bot | str],
    *,
    seed: SupportsIndex | None = None,
    edition: GivenEdition = None,
    names: Iterable[str] | None = None,
    first_player: SupportsIndex | None = None,
    start: GameState | None = None,
    skills_by_lot: bool = False,
    house: House | None = None,
) -> Record:
    """Play a whole game, with one bot for each seat, and return its record.

    A bot is asked only when play waits for its seat. Each seat has a generator of its own, made
    from the seed by a one-way hash, so the same bots and seed give the same game.

    :param bots: Each a bot, or the name of a built-in one, such as ``"greedy"``.
    :param names: The players' names, by seat. ``seed``, ``edition`` and ``first_player`` are those
        of :func:`new_game`.
    :param start: A position to play on from, in place of a new game. The record starts at
        ``reseed(start, seed)``.
    :param skills_by_lot: Whether chance picks each player's skill, in place of their bot.
    :param house: Your own rules: a function ``(state, events)`` that gives :class:`Adjust` values.
    :raises BotError: If a bot raises an exception or moves illegally.
    :raises HouseError: If the house fails.
    :raises SetupError: For a bad argument.
    """
    seated = check_bots(bots)
    number = secrets.randbits(128) if seed is None else plain_int(seed)
    setup: dict[str, Any] = {"edition": edition, "names": names, "first_player": first_player}
    first = opening(len(seated), number, start, **setup)
    try:
        return recorded(first, play_on(first, seated, number, skills_by_lot, check_house(house)))
    except HouseError as error:
        error.add_note(f"To repeat this game, give seed={number}.")
        raise


def opening(bots: int, seed: int, start: GameState | None = None, **setup: Any) -> GameState:
    """The state from which so many bots play: a new game, or a position with fresh luck."""
    if start is None:
        names = setup.pop("names", None)
        state = new_game(bots if names is None else names, seed=seed, **setup)
    elif not isinstance(start, GameState):
        raise SetupError(
            "start must be a GameState, such as a record's state or a view's sample(), "
            f"not {shown(start)}."
        )
    elif given := [name for name, value in setup.items() if value is not None]:
        raise SetupError(f"Leave out {' and '.join(given)}: start has its own.")
    else:
        state = reseed(start, seed)
    if len(state.players) != bots:
        seats = "names" if start is None else "players in start"
        raise SetupError(f"There are {bots} bots, but {len(state.players)} {seats}.")
    return state


def play_on(
    state: GameState,
    bots: Sequence[Bot],
    seed: int,
    skills_by_lot: bool = False,
    house: House | None = None,
    make: Callable[[GameState, Action], GameState] = apply,
) -> Iterator[tuple[Move, GameState]]:
    """Each move, with the state after it. X4, E6 and the house's limit end it, whatever they do."""
    generators = [Random(key_from(seed, b"bot %d" % seat)) for seat in range(len(bots))]
    lot = [state.edition.skills[n] for n in skill_lot(state.edition, seed)] if skills_by_lot else []
    observer, steward = Observer(state), None if house is None else Steward(house)
    while (seat := state.to_act) is not None:
        before = state
        if lot and type(state.phase) is SkillPhase:
            action: Action = ChooseSkill(seat, min(state.skills_left, key=lot.index).id)
            state = make(state, action)
        else:
            view = observer.view(state, seat)
            action, state = ask(bots[seat], view, generators[seat], seed, partial(make, state))
        yield Move(action), state
        if steward:
            for move, state, _ in steward.follow(before, action):
                yield move, state


def skill_lot(edition: Edition, seed: int) -> tuple[int, ...]:
    """The order in which a lot hands out the skills, as places in the edition's list."""
    size = len(edition.skills)
    return shuffled(range(size), iter(words(key_from(seed, b"skills"), b"lot", 0, size)))


def ask(
    bot: Bot, view: View, rng: Random, seed: int | None, make: Callable[[Action], _Made]
) -> tuple[Action, _Made]:
    """A bot's action for the viewer, whom play waits for, and what ``make`` made of it.

    :param seed: The game's, for the error. With ``None`` the error's message tells no secret.
    """
    try:
        action = bot(view, rng)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit() too, which would end a simulation without a word
        raise _failure(bot, view, seed, f"raised {type(error).__name__}", f": {error}") from error
    try:
        made = make(action)
        if action.player != view.viewer:
            raise IllegalAction("not_your_turn", "A bot may move only for its own seat.")
    except IllegalAction as error:
        detail = f", with {action!r:.200}: {error}"
        raise _failure(bot, view, seed, "moved illegally", detail) from error
    return action, made


def _failure(bot: Bot, view: View, seed: int | None, problem: str, detail: str) -> BotError:
    name, seat = name_of(bot), view.viewer or 0
    if seed is None:
        return _DiscreetError(name, seat, ply=view.ply, problem=f"{problem}.")
    return BotError(name, seat, seed, view.ply, problem + detail)
