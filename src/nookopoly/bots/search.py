"""A bot that tries its moves in sampled games."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Final

from attrs import field, frozen

from nookopoly.arguments import plain_int, whole_number
from nookopoly.bots.basic import check_generator, viewer_of
from nookopoly.bots.choices import choices
from nookopoly.bots.estimates import Plan
from nookopoly.bots.greedy import greedy_bot
from nookopoly.bots.outlook import win_chance
from nookopoly.bots.race import Results, race
from nookopoly.bots.rollout import Future
from nookopoly.model.actions import Action
from nookopoly.model.phases import OfferPhase
from nookopoly.model.view import View
from nookopoly.weights import averages_of

STEPS: Final = 5_000
HORIZON: Final = 0.4
"""The laps that each player makes before a trial is judged."""
BATCH: Final = 8
"""Futures between looks at which moves can be given up."""


@frozen
class SearchBot:
    """A bot that searches, with a budget of your choice. ``search_bot`` is ``SearchBot()``.

    At a skill, a flight, a choice or the shop, it tries its few best moves in the same games from
    :func:`sample`, plays each on for a few turns with greedy moves, and takes the one with the best
    chance to win. Elsewhere it plays as :func:`greedy_bot` does.

    :raises SetupError: If the budget is no whole number of 0 or more.
    """

    steps: int = field(default=STEPS, converter=plain_int)
    """The actions that it may apply in thinking about one move. With 0 it is the greedy bot."""

    def __attrs_post_init__(self) -> None:
        whole_number("steps", self.steps, 0)

    @property
    def __name__(self) -> str:
        return "search_bot" if self.steps == STEPS else repr(self)

    def __call__(self, view: View, rng: Random) -> Action:
        """The move for this view."""
        me, seat = viewer_of(view), view.to_act
        if seat is None or seat != view.viewer or type(view.phase) is OfferPhase or not self.steps:
            return greedy_bot(view, rng)
        check_generator(rng, "getrandbits")
        return _best(view, seat, choices(view, seat, me), self.steps, rng)[0]


def _best(view: View, seat: int, plans: list[Plan], steps: int, rng: Random) -> Plan:
    turns = round(HORIZON * averages_of(view.edition).lap * len(view.players)) + 1

    def trial(alive: Sequence[int], count: int, steps: float) -> tuple[list[Results], float]:
        """A future that would take more steps than are left ends the race."""
        futures: list[Results] = []
        left = int(steps)
        for _ in range(count):
            future, chances = Future(view, rng), []
            for plan in alive:
                if (state := future.after(plans[plan], turns, left)) is None:
                    return futures, inf
                left -= state.ply - view.ply
                chances.append(win_chance(state, seat))
            futures.append(chances)
        return futures, steps - left

    return plans[race([plan[0] for plan in plans], trial, steps, BATCH)]


search_bot: Final = SearchBot()
