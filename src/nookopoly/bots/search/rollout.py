"""Playing one sampled game on by the Python rules, with the same luck for every plan."""

from functools import lru_cache
from math import inf
from random import Random
from typing import Final

from nookopoly import core
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.bots.heuristics.greedy import greedy_bot, plan
from nookopoly.core import Dice, GameState, View, apply, reseed, sample
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.view import Position
from nookopoly.core.rules.randomness import words
from nookopoly.errors import IllegalAction

_throw: Final = lru_cache(1024)(Dice)


class Future:
    """One way that the game could go: a sample, and what each seat rolls from each space.

    Dice belong to a seat, a lap and a space, not to a moment. So the others roll alike whatever is
    tried, and pawns that part ways meet again; what differs in the end is the move's own doing.
    From a state it keeps the hands, and shuffles the rest.

    :param turns: How many are played after a plan.
    """

    def __init__(self, game: Position, seed: int, turns: float = inf) -> None:
        self._start = sample(game, seed=seed) if isinstance(game, View) else reseed(game, seed)
        self._key, self._last_turn = seed.to_bytes(8), game.turn + turns
        self._luck: dict[tuple[int, int, int], tuple[int, ...]] = {}
        self._ends: dict[tuple[object, ...], GameState] = {}
        self.steps = 0
        """The actions applied in all."""

    def after(self, first: Plan, limit: float = inf) -> GameState | None:
        """The state after a plan, as far as it is legal here, and greedy play. No offer is open.

        It is ``None`` if ``steps`` would pass the limit.
        """
        state, laps = self._start, [0] * len(self._start.players)
        for place, action in enumerate(first):
            if self.steps >= limit:
                return None
            try:
                state = self._made(state, action, laps)
            except IllegalAction:  # An effect took another course in this sample.
                if not place:
                    raise
                break
        if type(state.phase) is core.OfferPhase:
            answer = greedy_bot(core.observe(state, state.to_act), Random(0))
            state = self._made(state, answer, laps)
        return self._greedily(state, laps, limit)

    def _greedily(self, state: GameState, laps: list[int], limit: float) -> GameState | None:
        """Like ``greedy_bot``, it plans anew at each move. Whole plans would be another bot."""
        menus, rolled = lookups_of(state.edition).menus, set[tuple[int, int, int, int]]()
        fork: tuple[object, ...] = ()
        while (seat := state.to_act) is not None and state.turn < self._last_turn:
            if self.steps >= limit:
                return None
            me = state.players[seat]
            action = plan(state, seat, me, menus[seat])[0]
            if type(action) is not core.Roll or type(state.phase) is not core.RollPhase:
                state = self._made(state, action, laps)
                continue
            # Plans that differ only in the order of their sales have met again by the first roll.
            if not fork and (fork := (state, *laps)) in self._ends:
                return self._ends[fork]
            again = 0
            while (where := (seat, laps[seat], again, me.position)) in rolled:  # It was sent back.
                again += 1
            rolled.add(where)
            self.steps += 1
            state = apply(state, action, dice=self._dice(*where))
        if fork:
            self._ends[fork] = state
        return state

    def _made(self, state: GameState, action: core.Action, laps: list[int]) -> GameState:
        self.steps += 1
        if state.reached_go and type(action) is core.EndTurn:
            laps[state.current] += 1
        return apply(state, action)

    def _dice(self, seat: int, lap: int, again: int, space: int) -> Dice:
        if (luck := self._luck.get((seat, lap, again))) is None:
            luck = words(self._key, b"%d %d" % (seat, again), lap, len(self._start.piles))
            self._luck[seat, lap, again] = luck
        faces = self._start.edition.dice
        rest, side = divmod(luck[space], len(faces.number))
        return _throw(faces.number[side], faces.cranny[rest % len(faces.cranny)])
