"""A bot that takes what looks best now."""

from random import Random

from nookopoly.bots import market
from nookopoly.bots.basic import viewer_of
from nookopoly.bots.deals import is_good_deal
from nookopoly.bots.estimates import (
    TOKENS_A_VISIT,
    Game,
    estimates_of,
    laps_left,
    mean,
    pile_size,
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
from nookopoly.model.view import View
from nookopoly.rules.skills import bonus

HASTE = 0.0
DAWDLE = 0.5
MARKER = 1.0
JAIL = 1.0


def greedy_bot(view: View, rng: Random) -> Action:
    """Play by rules of thumb. It uses no luck, and makes no offers."""
    me = viewer_of(view)
    if view.to_act is None or view.viewer != view.to_act:
        return view.actions[0]
    return choose(view, view.to_act, me, estimates_of(view.edition).tables.menus[view.to_act])


def choose(game: Game, seat: int, me: Player, menu: Menu) -> Action:
    """The greedy move of the seat that play waits for."""
    phase = game.phase
    if type(phase) is MarketPhase:
        return market.visit_market(game, me, menu)
    if type(phase) is RollPhase:
        return menu.roll[0]
    if type(phase) is FlightPhase:
        spaces = estimates_of(game.edition).tables.flights[me.position]
        worths = [flight_worth(game, seat, me, space) for space in spaces]
        return menu.fly[me.position][worths.index(max(worths))]
    if type(phase) is SkillPhase:
        return menu.choose[max(game.skills_left, key=lambda skill: skill_worth(game, skill)).id]
    if type(phase) is JailPhase:
        return menu.pay_fee[0] if _should_pay_fee(game, me) else menu.roll[0]
    if type(phase) is DebtPhase:
        return market.raise_debt(me, menu, phase.amount)
    if type(phase) is OfferPhase:
        accept, decline = menu.answer
        return accept if is_good_deal(game, me, phase) else decline
    return market.settle_up(me, menu)


def flight_worth(game: Game, seat: int, me: Player, space: int) -> float:
    """The miles that a flight brings: by the space, and by the ground that it covers."""
    guess, lap = estimates_of(game.edition), len(game.edition.spaces)
    steps = (space - me.position) % lap
    kind = game.edition.spaces[space].kind
    step = guess.bell * guess.income / guess.pace
    if kind == "go_to_jail":
        steps = guess.tables.spaces_of["jail"][0] - me.position
    if game.is_ending:
        if me.position + steps >= lap:
            return -DAWDLE * step * (lap - me.position)
        worth = -DAWDLE * step * steps
    else:
        worth = HASTE * step * steps
    if kind == "island":
        worth += guess.bell * guess.token[space] * _tokens_gained(game, seat, me, space)
    elif kind == "nook_miles":
        worth += guess.card
    return worth


def _tokens_gained(game: Game, seat: int, me: Player, space: int) -> float:
    """The tokens that landing on an island brings, less the average rival's."""
    pile, owner = pile_size(game, space), game.discoverers[space]
    if owner == seat:
        return min(2 + bonus(me, "extra_tokens", game.edition.spaces[space].resource), pile)
    if owner is not None:
        return min(1, pile) - (pile > 1) / (len(game.players) - 1)
    if game.discoverers.count(seat) >= game.edition.rules.markers:
        return min(1, pile)
    landings = len(game.players) * laps_left(game) / estimates_of(game.edition).pace
    return min(1 + MARKER * landings / 2, pile)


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
        return skill.amount * landings * TOKENS_A_VISIT * 0.7
    return skill.amount * landings / len(game.players) * guess.any_token * 0.7


def _should_pay_fee(game: Game, me: Player) -> bool:
    """Pay if the turns that rolling would lose are worth more. In the ending, none are lost."""
    rules, faces = game.edition.rules, game.edition.dice.number
    if me.bells < rules.jail_fee or game.is_ending:
        return False
    failure = 1 - faces.count(rules.jail_escape_roll) / len(faces)
    tries = min(rules.jail_attempts - me.jail_rolls, 20)
    turns_lost: float = sum([failure**n for n in range(1, tries)])
    return JAIL * turns_lost * estimates_of(game.edition).income > rules.jail_fee
