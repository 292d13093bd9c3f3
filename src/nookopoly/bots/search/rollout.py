"""Playing a sampled game on, with the same luck for every move that is tried."""

from random import Random

from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.bots.heuristics.greedy import plan
from nookopoly.core import Dice, GameState, RollPhase, View, apply, reseed, sample
from nookopoly.core.model.view import Position
from nookopoly.weights import averages_of


class Future:
    """One way that the game could go: a sample, and what each seat rolls from each space.

    Dice belong to a seat, a lap and a space, not to a moment. So the others roll alike whatever is
    tried, and pawns that part ways meet again; what differs in the end is the move's own doing.
    From a state it keeps the hands, and shuffles the rest.
    """

    def __init__(self, game: Position, rng: Random) -> None:
        seed = rng.getrandbits(64)
        self._start = sample(game, seed=seed) if isinstance(game, View) else reseed(game, seed)
        self._rng = rng
        self._dice: dict[tuple[int, ...], Dice] = {}

    def after(self, first: Plan, turns: int, steps: int) -> GameState | None:
        """The state some turns of greedy play after a plan; ``None`` if that takes more steps."""
        state, actions = self._start, first
        menus, end = averages_of(state.edition).lookups.menus, state.turn + turns
        last_ply = state.ply + steps
        laps, rolled = [0] * len(state.players), set[tuple[int, ...]]()
        while True:
            if state.ply + len(actions) > last_ply:
                return None
            for action in actions:
                state = apply(state, action)
            seat = state.to_act
            if seat is None or state.turn >= end:
                return state
            actions = plan(state, seat, state.players[seat], menus[seat])
            rolls = type(state.phase) is RollPhase and actions is menus[seat].roll
            if rolls and state.ply < last_ply:
                where: tuple[int, ...] = (seat, laps[seat], state.players[seat].position)
                while where in rolled:  # sent back, and here again in one lap
                    where += (0,)
                rolled.add(where)
                dice = self._dice.get(where) or self._roll(where)
                state, actions = apply(state, menus[seat].roll[0], dice=dice), ()
                laps[seat] += state.reached_go

    def _roll(self, where: tuple[int, ...]) -> Dice:
        faces = self._start.edition.dice
        dice = Dice(self._rng.choice(faces.number), self._rng.choice(faces.cranny))
        self._dice[where] = dice
        return dice
