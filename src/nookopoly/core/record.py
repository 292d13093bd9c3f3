"""A game's history: its start and its moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, SupportsIndex, TypeAlias, final

from attrs import field, frozen

from nookopoly.arguments import whole_index
from nookopoly.core.model.actions import Action
from nookopoly.core.model.adjustments import Adjust
from nookopoly.core.model.events import Event
from nookopoly.core.model.luck import Dice, Draws, plain_draws
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.state import GameState, check_state
from nookopoly.core.model.tokens import Token
from nookopoly.core.model.value import Immutable, short_repr
from nookopoly.core.rules.adjusting import adjust
from nookopoly.core.rules.engine import apply, step
from nookopoly.errors import IllegalAction

_LEG: Final = 64
"""Moves from one kept state to the next."""


@final
@frozen(repr=False)
class Move:
    """An action or an adjustment, and the dice and draws that were given with it, if any were."""

    action: Action | Adjust
    dice: Dice | None = None
    draws: tuple[Token | str, ...] = field(default=(), converter=plain_draws)
    by_house: bool = field(default=False, kw_only=True)
    """Whether it is an adjustment that a house made."""

    __repr__ = short_repr


Played: TypeAlias = tuple[Move, GameState, tuple[Event, ...]]
"""A move, the state after it, and what happened."""


def played(state: GameState, move: Move) -> Played:
    if type(move.action) is not Adjust:
        return move, *step(state, move.action, dice=move.dice, draws=move.draws)
    if move.dice is not None:
        raise refusal("dice_without_roll")
    return move, *adjust(state, move.action, draws=move.draws)


def after(state: GameState, move: Move) -> GameState:
    if type(move.action) is Adjust:
        return played(state, move)[1]
    if move.by_house:
        raise malformed("move of a house", "an Adjust", type(move.action).__name__)
    return apply(state, move.action, dice=move.dice, draws=move.draws)


def replayed(state: GameState, moves: Iterable[Move]) -> Iterator[Played]:
    for move in moves:
        yield (outcome := played(state, move))
        state = outcome[1]


class _Leg(NamedTuple):
    """A run of moves, linked to the runs before it, which a record shares with its branches."""

    before: _Leg | None
    skipped: int
    """How many moves come before it."""
    start: GameState
    moves: tuple[Move, ...]

    def plus(self, move: Move, state: GameState) -> _Leg:
        """The last leg after one more move, which is made in ``state``."""
        if len(self.moves) == _LEG:
            return _Leg(self, self.skipped + _LEG, state, (move,))
        return _Leg(self.before, self.skipped, self.start, self.moves + (move,))


@final
class Record(Immutable):
    """A start and the moves made from it. Like a state, a record holds every secret.

    It is immutable, hashable and picklable. ``len(record)`` counts the moves, so a record without
    any is falsy.

    :param moves: Each a :class:`Move`, or a bare action or adjustment.
    :raises IllegalAction: If the rules refuse one. The message gives its index.
    """

    __slots__ = ("__weakref__", "_last", "_moves", "_start", "_state")

    def __init__(self, start: GameState, moves: Iterable[Move | Action | Adjust] = ()) -> None:
        check_state(start)
        last, state = _Leg(None, 0, start, ()), start
        for index, given in enumerate(moves):
            move = given if type(given) is Move else Move(given)
            last = last.plus(move, state)
            try:
                state = after(state, move)
            except IllegalAction as error:
                error.args = (f"moves[{index}]: {error}",)
                raise error.with_traceback(None) from None
        self._start, self._last, self._state = start, last, state
        self._moves: tuple[Move, ...] | None = None

    @property
    def start(self) -> GameState:
        """The state before the first move."""
        return self._start

    @property
    def state(self) -> GameState:
        """The state after the last move."""
        return self._state

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves, first to last."""
        if self._moves is None:
            legs = [*self._legs()]
            self._moves = tuple([move for leg in reversed(legs) for move in leg.moves])
        return self._moves

    def play(self, action: Action, *, dice: Dice | None = None, draws: Draws = ()) -> Record:
        """The record with one more move. Its cost does not grow with the record.

        :raises IllegalAction: As :func:`apply`.
        """
        move = Move(action, dice, draws)
        state = apply(self._state, action, dice=dice, draws=move.draws)
        return self._plus(move, state)

    def step(
        self, action: Action, *, dice: Dice | None = None, draws: Draws = ()
    ) -> tuple[Record, tuple[Event, ...]]:
        """As :meth:`play`, also telling all that happened."""
        move = Move(action, dice, draws)
        state, events = step(self._state, action, dice=dice, draws=move.draws)
        return self._plus(move, state), events

    def adjust(self, adjustment: Adjust, *, draws: Draws = ()) -> Record:
        """The record with an adjustment as one more move.

        :raises IllegalAction: As :func:`adjust`.
        """
        move = Move(adjustment, None, draws)
        return self._plus(move, adjust(self._state, adjustment, draws=move.draws)[0])

    def state_at(self, n: SupportsIndex) -> GameState:
        """The state after the first ``n`` moves.

        :raises IndexError: Unless ``n`` is from 0 to ``len(record)``.
        """
        return self.branch(n).state

    def branch(self, n: SupportsIndex) -> Record:
        """The record of the first ``n`` moves, from which to :meth:`play` another line.

        :raises IndexError: Unless ``n`` is from 0 to ``len(record)``.
        """
        count = whole_index("The number of moves", n, 0, len(self))
        if count == len(self):
            return self
        leg = next(leg for leg in self._legs() if leg.skipped <= count)
        state, moves = leg.start, leg.moves[: count - leg.skipped]
        for move in moves:
            state = after(state, move)
        return self._ending(leg._replace(moves=moves), state)

    def undo(self, n: SupportsIndex = 1) -> Record:
        """The record without its last ``n`` moves. The same moves then roll the same dice.

        :raises IndexError: Unless ``n`` is from 0 to ``len(record)``.
        """
        return self.branch(len(self) - whole_index("The number of moves", n, 0, len(self)))

    def replay(self) -> Iterator[tuple[Move, GameState, tuple[Event, ...]]]:
        """Each move, with the state after it and what happened."""
        return replayed(self._start, self.moves)

    def _plus(self, move: Move, state: GameState) -> Record:
        return self._ending(self._last.plus(move, self._state), state)

    def _legs(self) -> Iterator[_Leg]:
        """The legs, last to first."""
        leg: _Leg | None = self._last
        while leg is not None:
            yield leg
            leg = leg.before

    def _ending(self, last: _Leg, state: GameState) -> Record:
        record = object.__new__(Record)
        record._start, record._last, record._state, record._moves = self._start, last, state, None
        return record

    def __len__(self) -> int:
        return self._last.skipped + len(self._last.moves)

    def __eq__(self, other: object) -> bool:
        if type(other) is not Record:
            return NotImplemented
        return len(self) == len(other) and (self.start, self.moves) == (other.start, other.moves)

    def __hash__(self) -> int:
        return hash((self._start, self._state))

    def __reduce__(self) -> tuple[object, ...]:
        return Record, (self._start, self.moves)

    def __repr__(self) -> str:
        return f"<Record of {len(self)} move{'s' * (len(self) != 1)}: {self._state._summary()}>"

    def _repr_html_(self) -> str:
        from nookopoly.render import to_html

        return to_html(self)


def recorded(start: GameState, made: Iterable[tuple[Move, GameState]]) -> Record:
    """The record of moves that were made already, each given with the state after it."""
    leg, state, moves = _Leg(None, 0, start, ()), start, list[Move]()
    for move, outcome in made:
        if len(moves) == _LEG:
            leg, moves = _Leg(leg._replace(moves=tuple(moves)), leg.skipped + _LEG, state, ()), []
        moves.append(move)
        state = outcome
    return Record(start)._ending(leg._replace(moves=tuple(moves)), state)
