"""A house: a host's own rules, as a function that asks for adjustments."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from nookopoly.arguments import bad_argument, shown
from nookopoly.bots.basic import name_of
from nookopoly.core import Action, Adjust, Event, GameState, Move, adjust, step
from nookopoly.core.model.limits import MAX_ADDITIONS
from nookopoly.core.record import Played
from nookopoly.core.rules.adjusting import is_at_rest
from nookopoly.errors import HouseError, IllegalAction

House: TypeAlias = Callable[[GameState, tuple[Event, ...]], Iterable[Adjust] | Adjust | None]


def check_house(house: House | None) -> House | None:
    if house is not None and not callable(house):
        raise bad_argument("house", "a function (state, events) -> adjustments", house)
    return house


def house_name(house: House | str | None) -> str | None:
    return house if house is None or isinstance(house, str) else name_of(house)


def additions(
    house: House, action: Action, state: GameState, events: tuple[Event, ...], made: int
) -> Iterator[Played]:
    """What a house adds to an action that has left the game at rest.

    :param events: Those of the actions since the game was last at rest.
    :param made: Its adjustments in this turn so far.
    """
    move = f"{type(action).__name__} of seat {action.player} (ply {state.ply - 1})"
    blame = f"After {move}, the house {shown(name_of(house))}"
    room = max(MAX_ADDITIONS - made, 0)
    try:
        given = house(state, events) or ()
        wanted = [given] if isinstance(given, Adjust) else [*islice(given, room + 1)]
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit() too, as for a bot
        raise HouseError(f"{blame} raised {type(error).__name__}.") from error
    if len(wanted) > room:
        raise HouseError(f"{blame} passed the limit of {MAX_ADDITIONS} adjustments in a turn.")
    for adjustment in wanted:
        try:
            state, happened = adjust(state, adjustment)
        except IllegalAction as error:
            raise HouseError(f"{blame} asked for an adjustment that is refused.") from error
        yield Move(adjustment, by_house=True), state, happened


class Steward:
    """Calls a house through one game that is played forward, and keeps count for it."""

    def __init__(self, house: House) -> None:
        self._house, self._made = house, 0
        self._heard: tuple[Event, ...] = ()

    def follow(self, before: GameState, action: Action) -> list[Played]:
        state, events = step(before, action)
        self._heard += events
        if state.turn != before.turn:
            self._made = 0
        if not is_at_rest(state):
            return []
        added = [*additions(self._house, action, state, self._heard, self._made)]
        self._heard, self._made = (), self._made + len(added)
        return added
