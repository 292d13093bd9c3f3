"""Actions as labels, and phases as what play waits for. Both speak of the present moment."""

from typing import assert_never

from nookopoly.model import actions as a
from nookopoly.model import phases as p
from nookopoly.model.dice import WILD
from nookopoly.model.view import pile_size
from nookopoly.render import story, words
from nookopoly.render.facts import Game, at, holdings, name_of
from nookopoly.render.words import bells, bundle, count, find, listed
from nookopoly.rules import price, sale_price, scores, winners


def label(action: a.Action, game: Game) -> str:
    player, edition, phase = holdings(game, action.player), game.edition, game.phase
    match action:
        case a.Roll() if player.in_jail:
            return f"Roll for {words.one(str(edition.rules.jail_escape_roll))} to leave jail"
        case a.Roll():
            return "Roll the dice"
        case a.PayJailFee():
            return f"Pay {bells(edition.rules.jail_fee)} to leave jail"
        case a.ChooseSkill():
            skill = find(edition.skills, action.skill)
            return f"Choose {skill.name}: {words.skill_does(skill)}"
        case a.Fly():
            return _flight(action, game)
        case a.Sell(token=token):
            fetches = token.value if type(phase) is p.DebtPhase else sale_price(player, token)
            return f"Sell {words.sale(token, fetches)}"
        case a.PayDebt():
            return f"Pay {_debt(phase, game) if type(phase) is p.DebtPhase else 'the debt'}"
        case a.Buy():
            decoration = find(edition.decorations, action.decoration)
            return f"Buy {words.purchase(decoration, price(player, decoration))}"
        case a.CompleteCard():
            card = find(edition.miles_cards, action.card)
            named = f"give {bundle(action.tokens)} to {words.card_brings(card)}"
            return f'Complete "{card.name}": {named if action.tokens else words.card_does(card)}'
        case a.EndTurn():
            return (
                "Done: ready for the scores" if type(phase) is p.LastCallPhase else "End the turn"
            )
        case a.Offer():
            terms = words.swap(action.give, action.give_bells, action.ask, action.ask_bells)
            return f"Offer {name_of(game, action.partner)} {terms}"
        case a.Accept() if type(phase) is p.OfferPhase:
            terms = words.swap(phase.ask, phase.ask_bells, phase.give, phase.give_bells)
            return f"Accept: give {terms}"
        case a.Accept() | a.Decline() | a.Withdraw():
            return f"{type(action).__name__} the offer"
        case unknown:
            assert_never(unknown)


def _flight(action: a.Fly, game: Game) -> str:
    spaces, start = game.edition.spaces, game.players[action.player].position
    space = at(spaces, action.space, "space")
    distance = count((action.space - start) % len(spaces), "space")
    if 0 < action.space < start:
        if game.is_ending:
            return f"Fly {distance} toward {space.name}, but stop on {spaces[0].name}"
        distance += f", past {spaces[0].name},"
    there = words.space_does(space)
    if space.kind == "island":
        owner = game.discoverers[action.space]
        whose = "undiscovered" if owner is None else f"{name_of(game, owner)}'s island"
        there += f", {pile_size(game, action.space) or 'none'} left, {whose}"
    return f"Fly {distance} to {space.name}: {there}"


def _debt(debt: p.DebtPhase, game: Game) -> str:
    creditors = [name_of(game, seat) for seat in debt.creditors] or ["the bank"]
    return f"{bells(debt.amount)} to {listed(creditors)}"


def waiting(phase: p.Phase, game: Game) -> str:
    if isinstance(phase, p.GameOver) or game.to_act is None:
        return story.result(scores(game), winners(game), game) if game.is_over else "Game over."
    who = name_of(game, game.to_act)
    match phase:
        case p.RollPhase():
            return f"{who} is to roll."
        case p.JailPhase():
            fee = game.edition.rules.jail_fee
            pay = f" or pay {bells(fee)}" if game.players[game.to_act].bells >= fee else ""
            return f"{who} is to roll{pay} to leave jail."
        case p.SkillPhase():
            return f"{who} is to choose a skill."
        case p.FlightPhase():
            return f"{who} is to choose a flight."
        case p.MarketPhase():
            sells = "any one resource" if game.cranny in (WILD, None) else f"{game.cranny} tokens"
            return f"{who} may sell {sells}{' and shop' if game.reached_go else ''}."
        case p.LastCallPhase():
            return f"Last call: {who} may still complete cards and trade."
        case p.DebtPhase():
            return f"{name_of(game, phase.debtor)} must sell tokens to pay {_debt(phase, game)}."
        case p.OfferPhase():
            terms = words.swap(
                game.offered or phase.give, phase.give_bells, phase.ask, phase.ask_bells
            )
            proposer, partner = name_of(game, phase.proposer), name_of(game, phase.partner)
            return f"{partner} is to answer {proposer}'s offer of {terms}."
        case unknown:
            assert_never(unknown)


def clock(game: Game) -> str:
    """How far the game has come, in a few words."""
    if game.is_over:
        return "Game over at the turn limit" if game.truncated else "Game over"
    phase = game.phase.resume if type(game.phase) is p.OfferPhase else game.phase
    if type(phase) is p.LastCallPhase:
        return f"After turn {game.turn}"
    return f"Turn {game.turn + 1}{', last lap' if game.is_ending else ''}"
