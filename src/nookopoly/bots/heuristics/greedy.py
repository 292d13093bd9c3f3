"""A bot that takes what looks best now."""

from random import Random

from nookopoly import core
from nookopoly.bots.basic import viewer_of
from nookopoly.bots.heuristics import market
from nookopoly.bots.heuristics.board import jail_cost, move_worths
from nookopoly.bots.heuristics.deals import is_good_deal
from nookopoly.bots.heuristics.effects import Scales
from nookopoly.bots.heuristics.estimates import Plan
from nookopoly.core.model.effects import KeepWhen
from nookopoly.core.model.lookups import Menu, lookups_of
from nookopoly.core.model.view import Position
from nookopoly.weights import GREEDY, averages_of, mean


def greedy_bot(view: core.View, rng: Random) -> core.Action:
    """Take what looks best now, by rules of thumb. It uses no luck, and makes no offers."""
    return _move(view, patient=False)


def patient_bot(view: core.View, rng: Random) -> core.Action:
    """A test of editions, and no opponent: :func:`greedy_bot`, but that it never gives in.

    It leaves poor decorations to others, and ends the game only to win it. So where a table of
    these runs to the turn limit, the edition has a standoff.
    """
    return _move(view, patient=True)


def _move(view: core.View, patient: bool) -> core.Action:
    me = viewer_of(view)
    if view.to_act is None or view.viewer != view.to_act:
        return view.actions[0]
    menu = lookups_of(view.edition).menus[view.to_act]
    if type(view.phase) is core.OfferPhase:
        accept, decline = menu.answer
        return accept if is_good_deal(view, me, view.phase) else decline
    return plan(view, view.to_act, me, menu, patient)[0]


def plan(game: Position, seat: int, me: core.Player, menu: Menu, patient: bool = False) -> Plan:
    """The next moves of the seat that play waits for, with no offer open."""
    phase = game.phase
    if type(phase) is core.MarketPhase:
        visit = market.visit_market(game, seat, me, menu, patient)
        if not me.kept_cards:
            return visit
        if type(visit[0]) is core.Sell:  # first, since a card may turn the die
            return visit[:1]
        return _use_card(game, seat, me, "market") or visit[:1]
    if type(phase) is core.RollPhase:
        return (me.kept_cards and _use_card(game, seat, me, "roll")) or menu.roll
    if type(phase) is core.FlightPhase:
        worths = flight_worths(game, seat, me)
        return (menu.fly[me.position][worths.index(max(worths))],)
    if type(phase) is core.SkillPhase:
        best = max(game.skills_left, key=lambda skill: skill_worth(game, me, skill))
        return (menu.choose[best.id],)
    if type(phase) is core.JailPhase:
        fee = game.edition.rules.jail_fee
        pays = me.bells >= fee and jail_cost(game, me) > fee
        return _use_card(game, seat, me, "jail") or (menu.pay_fee if pays else menu.roll)
    if type(phase) is core.DebtPhase:
        return market.raise_debt(game, seat, me, menu, phase.amount)
    if type(phase) is core.ChoicePhase:
        worths = Scales(game, seat, me).options(phase)
        return (core.Choose(seat, phase.options[worths.index(max(worths))]),)
    if type(phase) is core.NumberRollPhase:
        return menu.roll
    return market.settle_up(game, seat, me, menu)


def flight_worths(game: Position, seat: int, me: core.Player) -> list[float]:
    """The miles that each flight brings."""
    lookups = averages_of(game.edition).lookups
    moves = range(1, len(lookups.flights[me.position]) + 1)
    if lookups.has_effects:
        return Scales(game, seat, me).moves(moves)
    return move_worths(game, seat, me.position, moves)


def skill_worth(game: Position, me: core.Player, skill: core.Skill) -> float:
    """The Bells that a skill brings in a lap."""
    guess = averages_of(game.edition)
    if skill.effect == "go_income":
        return skill.amount
    if skill.effect == "discount":
        return min(skill.amount, guess.cost) * guess.basket
    if skill.effect == "on":
        return Scales(game, game.current, me).skill(skill)
    islands = [
        space.kind == "island" and skill.resource in (None, space.resource)
        for space in game.edition.spaces
    ]
    landings = guess.lap * mean(islands)
    if skill.effect == "sale_bonus":
        return skill.amount * landings * GREEDY.tokens_a_visit * GREEDY.sold
    return skill.amount * landings / len(game.players) * guess.any_token * GREEDY.sold


def _use_card(game: Position, seat: int, me: core.Player, when: KeepWhen) -> Plan:
    """Use a kept card that does good, unless a usual moment would bring more and time is left."""
    for card in me.kept_cards:
        if card.when == when:
            scales = Scales(game, seat, me)
            later = 0 if game.is_ending else scales.usually(card.do, when)
            if (now := scales.now(card.do)) > 0 and now >= later - 1e-9:
                return (core.UseCard(seat, card.id),)
    return ()
