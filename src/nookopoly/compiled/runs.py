"""Playing given games to their ends, and counting what happens: for simulations."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nookopoly.compiled.flattening import flat_of
from nookopoly.compiled.games import Games
from nookopoly.compiled.rules.state import NO_SKILL, NOBODY, Tally
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.compiled.terms import Movers, Numbers
from nookopoly.core import Action, Edition, GameState, apply
from nookopoly.errors import SetupError


class Run:
    """Games of an edition within reach, played as the run is made. Arrays go by game.

    A game follows from its seed, start, policies and lots alone, whatever else is in the run.

    :param seeds: From 0 to 2**63 - 1.
    :param seating: By seat, or by game and seat, a place in ``policies``.
    :param start: A state of this edition. Each game is then ``reseed(start, seed)``.
    :param skill_order: By game, all skills' indexes. A player takes the first that is left.
    """

    def __init__(
        self,
        edition: Edition,
        seeds: ArrayLike,
        policies: Sequence[str],
        seating: ArrayLike,
        *,
        first_player: int = NOBODY,
        start: GameState | None = None,
        skill_order: ArrayLike | None = None,
    ) -> None:
        numbers, players = np.array(seeds, np.int64), np.shape(seating)[-1]
        self._flat, self._which = flat_of(edition, players), np.arange(len(numbers), dtype=np.int64)
        places = np.broadcast_to(seating, (len(numbers), players))
        self._seating = Movers(places, policies)
        if (places < 0).any():
            raise SetupError("Every seat needs a policy.")
        if start is None:
            self._starts = Games(self._flat.encoding, len(numbers))
            self._starts.deal(self._which, numbers, first_player)
        else:
            self._starts = Games.reseeded(start, numbers)
        if skill_order is not None:
            self._starts.draw_lots(np.array(skill_order, np.int64))

        self.games, self._tallies = self._starts.take(self._which), allocate(Tally, len(numbers))
        self.games.play(self._which, None, self._seating, tallies=self._tallies)
        self.outcome = self.games.outcome()

    def by_seat(self, name: str) -> Numbers:
        """At the end, by game and seat: ``"bells"``, ``"decorations"``, or ``"skill"`` (or -1)."""
        values = self.games.fields["players"][name][:, : self._flat.encoding.players]
        numbers: Numbers = values.astype(np.int64)
        return np.where(numbers == NO_SKILL, -1, numbers) if name == "skill" else numbers

    def tally(self, name: str) -> Numbers:
        """A field of ``Tally``, counted from the start: by game, and by seat, space or card."""
        edition = self._flat.edition
        counts: NDArray[Any] = fields(Tally, self._tallies)[name]
        if name in ("discovered", "tokens", "sales"):  # compiled code counts by island
            by_space = np.zeros((len(counts), len(edition.spaces)), np.int64)
            by_space[:, self._flat.island_spaces] = counts[:, : len(self._flat.island_spaces)]
            return by_space
        length = {
            **dict.fromkeys(("visits", "idle_visits"), self._flat.encoding.players),
            **dict.fromkeys(("drawn", "completed"), len(edition.miles_cards)),
            **dict.fromkeys(("bought", "passed"), len(edition.decorations)),
            "landings": len(edition.spaces),
            "chance": len(edition.chance_cards),
        }[name]
        return counts[:, :length].astype(np.int64)

    def moves(self, index: int) -> Iterator[Action]:
        """One game's actions. It is played again to get them."""
        game, state = self._starts.take(np.array([index])), self._starts.state(index)
        logs = np.zeros((1, self.outcome.plies[index] - state.ply), np.int16)
        seating = Movers(self._seating.places[[index]], self._seating.policies)
        game.play(game.all, None, seating, logs=logs)
        for number in logs[0].tolist():
            yield (action := game.encoding.decode(number, state.to_act or 0))
            state = apply(state, action)
