"""A bot that tries its moves in sampled games."""

from math import sqrt
from random import Random
from typing import Final

from attrs import field, frozen

from nookopoly.arguments import plain_int, shown
from nookopoly.bots.basic import check_generator, viewer_of
from nookopoly.bots.choices import choices
from nookopoly.bots.estimates import Plan, estimates_of, mean
from nookopoly.bots.greedy import greedy_bot
from nookopoly.bots.outlook import win_chance
from nookopoly.bots.rollout import Future
from nookopoly.errors import SetupError
from nookopoly.model.actions import Action
from nookopoly.model.phases import OfferPhase
from nookopoly.model.view import View

STEPS: Final = 5_000
HORIZON: Final = 0.4
"""The laps that each player makes before a trial is judged."""
BATCH: Final = 8
"""Futures between looks at which moves can be given up."""
CLEAR: Final = 2.5
"""The standard errors by which a move must trail to be given up."""
DOUBT: Final = 1.0
"""The standard errors by which a move must beat the greedy one to be played."""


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
        if type(self.steps) is not int or self.steps < 0:
            raise SetupError(f"steps must be a whole number of 0 or more, not {shown(self.steps)}.")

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
    """Race the plans through one future after another, until one is left or the steps run out."""
    turns = round(HORIZON * estimates_of(view.edition).lap * len(view.players)) + 1
    results: dict[Plan, list[float]] = {plan: [] for plan in plans}
    futures = 0
    while len({plan[0] for plan in results}) > 1:
        future, chances = Future(view, rng), []
        for plan in results:
            state = future.after(plan, turns, steps)
            if state is None:
                return _leader(results, plans[0])
            steps -= state.ply - view.ply
            chances.append(win_chance(state, seat))
        for row, chance in zip(results.values(), chances, strict=True):
            row.append(chance)
        futures += 1
        if futures % BATCH == 0:
            best = results[_leader(results, plans[0])]
            results = {p: row for p, row in results.items() if not _beats(best, row, CLEAR)}
    return next(iter(results))


def _leader(results: dict[Plan, list[float]], greedy: Plan) -> Plan:
    leader = max(results, key=lambda plan: sum(results[plan]))
    if greedy in results and not _beats(results[leader], results[greedy], DOUBT):
        return greedy
    return leader


def _beats(one: list[float], other: list[float], errors: float) -> bool:
    """Whether one plan did better in the same futures, by so many standard errors."""
    if len(one) < 2:
        return False
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    lead = mean(gaps)
    return lead > errors * sqrt(mean([(gap - lead) ** 2 for gap in gaps]) / (len(gaps) - 1))


search_bot: Final = SearchBot()
