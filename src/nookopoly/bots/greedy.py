"""A bot that takes what looks best now."""

from random import Random
from typing import Final

from nookopoly.bots import market
from nookopoly.bots.basic import viewer_of
from nookopoly.bots.deals import is_good_deal
from nookopoly.bots.estimates import (
    TOKENS_A_VISIT,
    Game,
    Plan,
    bell_worth,
    estimates_of,
    laps_left,
    mean,
    miles_cards_left,
)
from nookopoly.model._tables import Menu
from nookopoly.model.actions import Action
from nookopoly.model.cards import Skill
from nookopoly.model.phases import (
    DebtPhase,
    FlightPhase,
    JailPhase,
    MarketPhase,
    OfferPhase,
    RollPhase,
    SkillPhase,
)
from nookopoly.model.state import Player
from nookopoly.model.view import View, pile_size
from nookopoly.rules.skills import bonus

HASTE: Final = 0.7
"""How much of a visit to the shop is won by getting round a lap sooner."""
SOLD: Final = 0.6
"""The part of all tokens that is sold in time."""


def greedy_bot(view: View, rng: Random) -> Action:
    """Take what looks best now, by rules of thumb. It uses no luck, and makes no offers."""
    me = viewer_of(view)
    if view.to_act is None or view.viewer != view.to_act:
        return view.actions[0]
    menu = estimates_of(view.edition).tables.menus[view.to_act]
    if type(view.phase) is OfferPhase:
        accept, decline = menu.answer
        return accept if is_good_deal(view, me, view.phase) else decline
    return plan(view, view.to_act, me, menu)[0]


def plan(game: Game, seat: int, me: Player, menu: Menu) -> Plan:
    """The next moves of the seat that play waits for, with no offer open."""
    phase = game.phase
    if type(phase) is MarketPhase:
        return market.visit_market(game, seat, me, menu)
    if type(phase) is RollPhase:
        return menu.roll
    if type(phase) is FlightPhase:
        worths = flight_worths(game, seat, me)
        return (menu.fly[me.position][worths.index(max(worths))],)
    if type(phase) is SkillPhase:
        best = max(game.skills_left, key=lambda skill: skill_worth(game, skill))
        return (menu.choose[best.id],)
    if type(phase) is JailPhase:
        return menu.pay_fee if _should_pay_fee(game, me) else menu.roll
    if type(phase) is DebtPhase:
        return market.raise_debt(game, seat, me, menu, phase.amount)
    return market.settle_up(game, seat, me, menu)


def flight_worths(game: Game, seat: int, me: Player) -> list[float]:
    """The miles that each flight brings: by the space, and by the ground that it covers."""
    guess, spaces = estimates_of(game.edition), game.edition.spaces
    bell, ending = bell_worth(game, seat), game.is_ending
    if ending:  # One visit to the shop is left, so hurrying only skips islands.
        stride = -bell * guess.income / guess.pace / 2
    else:
        stride = HASTE * guess.miles * guess.basket / len(spaces)
    worths = []
    for steps, space in enumerate(guess.tables.flights[me.position], 1):
        kind = spaces[space].kind
        if ending and me.position + steps >= len(spaces):  # E2: the flight ends on GO
            worth = stride * (len(spaces) - me.position)
        elif kind == "go_to_jail":
            worth = stride * (guess.tables.spaces_of["jail"][0] - me.position)
        elif kind == "island":
            worth = stride * steps + bell * guess.token[space] * _tokens_gained(game, seat, space)
        elif kind == "nook_miles" and miles_cards_left(game):
            worth = stride * steps + guess.card
        else:
            worth = stride * steps
        worths.append(worth)
    return worths


def _tokens_gained(game: Game, seat: int, space: int) -> float:
    """The tokens that landing on an island brings, less the average rival's."""
    pile, owner = pile_size(game, space), game.discoverers[space]
    if owner == seat:
        resource = game.edition.spaces[space].resource
        return min(2 + bonus(game.players[seat], "extra_tokens", resource), pile)
    if owner is not None:
        return min(1, pile) - (pile > 1) / (len(game.players) - 1)
    if game.discoverers.count(seat) >= game.edition.rules.markers:
        return min(1, pile)
    landings = len(game.players) * laps_left(game) / estimates_of(game.edition).pace
    return min(1 + SOLD * landings, pile)


def skill_worth(game: Game, skill: Skill) -> float:
    """The Bells that a skill brings in a lap."""
    guess = estimates_of(game.edition)
    if skill.effect == "go_income":
        return skill.amount
    if skill.effect == "discount":
        return min(skill.amount, guess.cost) * guess.basket
    islands = [
        space.kind == "island" and skill.resource in (None, space.resource)
        for space in game.edition.spaces
    ]
    landings = guess.lap * mean(islands)
    if skill.effect == "sale_bonus":
        return skill.amount * landings * TOKENS_A_VISIT * SOLD
    return skill.amount * landings / len(game.players) * guess.any_token * SOLD


def _should_pay_fee(game: Game, me: Player) -> bool:
    """Pay if rolling would lose more: a turn's tokens, and as much again for its ground.

    In the ending no turn is lost, since the game waits for everyone.
    """
    rules, faces = game.edition.rules, game.edition.dice.number
    if me.bells < rules.jail_fee or game.is_ending:
        return False
    failure = 1 - faces.count(rules.jail_escape_roll) / len(faces)
    tries = min(rules.jail_attempts - me.jail_rolls, 20)
    turns_lost: float = sum([failure**n for n in range(1, tries)])
    return 2 * turns_lost * estimates_of(game.edition).income > rules.jail_fee
