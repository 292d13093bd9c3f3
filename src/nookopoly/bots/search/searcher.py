"""A bot that tries its few best moves in sampled games."""

from collections.abc import Sequence
from random import Random
from typing import Final

from attrs import field, frozen

from nookopoly import core
from nookopoly.arguments import plain_int, whole_number
from nookopoly.bots.basic import check_generator, viewer_of
from nookopoly.bots.heuristics import market
from nookopoly.bots.heuristics.effects import Scales
from nookopoly.bots.heuristics.estimates import Plan, room
from nookopoly.bots.heuristics.greedy import flight_worths, greedy_bot, plan, skill_worth
from nookopoly.bots.heuristics.shopping import Basket, baskets, must_buy
from nookopoly.bots.search.race import race
from nookopoly.bots.search.rollout import Future
from nookopoly.bots.search.win_formula import win_chance
from nookopoly.core.model.lookups import Menu
from nookopoly.weights import averages_of

STEPS: Final = 5_000
HORIZON: Final = 0.4
"""The laps that each player makes before a trial is judged."""
WIDTH: Final = 4
"""The most flights, skills or options that are tried."""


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

    def __call__(self, view: core.View, rng: Random) -> core.Action:
        """The move for this view."""
        me, seat = viewer_of(view), view.to_act
        if (
            seat is None
            or seat != view.viewer
            or type(view.phase) is core.OfferPhase
            or not self.steps
        ):
            return greedy_bot(view, rng)
        check_generator(rng, "getrandbits")
        turns = round(HORIZON * averages_of(view.edition).lap * len(view.players)) + 1
        plans, left = _choices(view, seat, me), self.steps

        def trial(alive: Sequence[int]) -> list[float] | None:
            """Always in Python, so that a seed gives one game with the extra fast and without."""
            nonlocal left
            future = Future(view, rng.getrandbits(64), turns)
            ends = [future.after(plans[place], left) for place in alive]
            left -= future.steps
            return [win_chance(end, seat) for end in ends if end] if all(ends) else None

        return plans[race([first for first, *_ in plans], trial)][0]


search_bot: Final = SearchBot()


def _choices(view: core.View, seat: int, me: core.Player) -> list[Plan]:
    """The plans worth a search, the greedy one first. With one, there is nothing to think about."""
    menu = averages_of(view.edition).lookups.menus[seat]
    greedy, phase = plan(view, seat, me, menu), type(view.phase)
    others: list[Plan] = []
    if phase is core.SkillPhase:
        skills = sorted(view.skills_left, key=lambda skill: -skill_worth(view, me, skill))
        others = [(menu.choose[skill.id],) for skill in skills[:WIDTH]]
    elif phase is core.FlightPhase:
        worths = dict(zip(menu.fly[me.position], flight_worths(view, seat, me), strict=True))
        others = [(fly,) for fly in sorted(worths, key=lambda fly: -worths[fly])[:WIDTH]]
    elif type(view.phase) is core.ChoicePhase:
        brings = dict(
            zip(view.phase.options, Scales(view, seat, me).options(view.phase), strict=True)
        )
        others = [(core.Choose(seat, n),) for n in sorted(brings, key=lambda n: -brings[n])[:WIDTH]]
    elif phase is core.MarketPhase and view.may_shop and not view.is_ending:
        return _shopping(view, seat, me, menu, greedy)
    return [*dict.fromkeys([greedy, *others])]


def _shopping(view: core.View, seat: int, me: core.Player, menu: Menu, greedy: Plan) -> list[Plan]:
    """How many decorations to buy, which also decides whether to end the game."""
    slots, guess = room(view, me), averages_of(view.edition)
    bought = [action.decoration for action in greedy if type(action) is core.Buy]
    if type(greedy[0]) not in (core.Buy, core.EndTurn):
        return [greedy]  # Sales and kept cards come first.
    good = [card for card in view.shop if card.id in bought and card.miles >= guess.miles]
    if good and slots > 1:
        return [menu.buy[max(good, key=lambda card: card.miles).id]]

    goods = market.best_goods(view, me, me.tokens)
    means = me.bells + market.takings(me, goods)
    affordable = map(Basket._make, baskets(view, seat, means, slots, cards=False))
    best = {b.decorations: b for b in sorted(affordable, key=lambda b: (b.miles, -b.cost))}
    if must_buy(view, seat):
        del best[0]
    others = [basket for count, basket in best.items() if count != len(bought)]
    return [greedy, *[market.pay_for(view, basket, me, goods, menu) for basket in others[:WIDTH]]]
