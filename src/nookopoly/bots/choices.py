"""The few moves that are worth a search. The greedy one is always the first."""

from typing import Final

from nookopoly.bots import market
from nookopoly.bots.effects import Scales
from nookopoly.bots.estimates import Plan, room
from nookopoly.bots.greedy import flight_worths, plan, skill_worth
from nookopoly.bots.shopping import baskets
from nookopoly.model.actions import Buy, Choose, EndTurn
from nookopoly.model.phases import ChoicePhase, FlightPhase, MarketPhase, SkillPhase
from nookopoly.model.state import Player
from nookopoly.model.tables import Menu
from nookopoly.model.view import View
from nookopoly.weights import averages_of

WIDTH: Final = 4
"""The most flights, skills or options that are tried."""


def choices(view: View, seat: int, me: Player) -> list[Plan]:
    """Plans to choose from. One alone means that there is nothing to think about."""
    menu = averages_of(view.edition).lookups.menus[seat]
    greedy, phase = plan(view, seat, me, menu), type(view.phase)
    others: list[Plan] = []
    if phase is SkillPhase:
        skills = sorted(view.skills_left, key=lambda skill: -skill_worth(view, me, skill))
        others = [(menu.choose[skill.id],) for skill in skills[:WIDTH]]
    elif phase is FlightPhase:
        worths = dict(zip(menu.fly[me.position], flight_worths(view, seat, me), strict=True))
        others = [(fly,) for fly in sorted(worths, key=lambda fly: -worths[fly])[:WIDTH]]
    elif type(view.phase) is ChoicePhase:
        brings = dict(
            zip(view.phase.options, Scales(view, seat, me).options(view.phase), strict=True)
        )
        others = [(Choose(seat, n),) for n in sorted(brings, key=lambda n: -brings[n])[:WIDTH]]
    elif phase is MarketPhase and view.may_shop and not view.is_ending:
        return _shopping(view, seat, me, menu, greedy)
    return [*dict.fromkeys([greedy, *others])]


def _shopping(view: View, seat: int, me: Player, menu: Menu, greedy: Plan) -> list[Plan]:
    """How many decorations to buy, which also decides whether to end the game."""
    slots, guess = room(view, me), averages_of(view.edition)
    bought = [action.decoration for action in greedy if type(action) is Buy]
    if type(greedy[0]) not in (Buy, EndTurn):
        return [greedy]  # Sales and kept cards come first.
    good = [card for card in view.shop if card.id in bought and card.miles >= guess.miles]
    if good and slots > 1:
        return [menu.buy[max(good, key=lambda card: card.miles).id]]

    goods = market.best_goods(view, me, me.tokens)
    affordable = baskets(view, seat, me.bells + market.takings(me, goods), slots, cards=False)
    best = {b.decorations: b for b in sorted(affordable, key=lambda b: (b.miles, -b.cost))}
    others = [basket for count, basket in best.items() if count != len(bought)]
    return [greedy, *[market.pay_for(view, basket, me, goods, menu) for basket in others[:WIDTH]]]
