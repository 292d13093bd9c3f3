"""What play waits for, and how far it has come."""

from functools import partial
from typing import assert_never

from nookopoly.core import WILD, scores, winners
from nookopoly.core.model import phases as p
from nookopoly.core.model.view import Position
from nookopoly.core.rules.kept import MOMENTS
from nookopoly.render.facts import name_of
from nookopoly.render.sentences.events import asked, has_full_call, result
from nookopoly.render.sentences.phrases import bells, swap
from nookopoly.words.language import Language


def waiting(phase: p.Phase, game: Position, words: Language) -> str:
    if game.to_act is None:
        return result(scores(game), winners(game), game, words)
    said, player = _awaited(phase, game, game.to_act, words), game.players[game.to_act]
    usable = [card.name for card in player.kept_cards if card.when == MOMENTS.get(type(phase))]
    for name in dict.fromkeys(usable):
        said = words.say("status.may_use", status=said, player=player.name, name=words.name(name))
    return said


def _awaited(phase: p.Phase, game: Position, to_act: int, words: Language) -> str:
    seat, player = partial(name_of, game, words=words), game.players[to_act]
    say = partial(words.say, player=player.name)
    match phase:
        case p.RollPhase():
            return say("status.roll")
        case p.JailPhase():
            fee = game.edition.rules.jail_fee
            key = "status.jail_or_fee" if player.bells >= fee else "status.jail"
            return say(key, bells=bells(fee, words))
        case p.SkillPhase():
            return say("status.skill")
        case p.FlightPhase():
            return say("status.flight")
        case p.MarketPhase():
            has_room = len(player.decorations) < game.edition.rules.decoration_limit
            key = _sales(game, to_act) + "_and_shop" * (game.may_shop and has_room)
            return say(key, resource=game.cranny)
        case p.LastCallPhase():
            return say(
                "status.last_call" if has_full_call(game.edition) else "status.bare_last_call"
            )
        case p.DebtPhase():
            return say(
                "status.debt" if phase.creditors else "status.debt_to_bank",
                player=seat(phase.debtor),
                bells=bells(phase.amount, words),
                players=words.listed(map(seat, phase.creditors)),
            )
        case p.OfferPhase():
            give = game.offered or phase.give
            terms = swap(give, phase.give_bells, phase.ask, phase.ask_bells, words)
            proposer, partner = seat(phase.proposer), seat(phase.partner)
            return say("status.offer", player=proposer, partner=partner, terms=terms)
        case p.ChoicePhase() | p.NumberRollPhase():
            return asked(phase, game, words)
        case p.GameOver():
            return say("status.over")
        case unknown:
            assert_never(unknown)


def _sales(game: Position, seat: int) -> str:
    held = {token.resource for token in game.players[seat].tokens}
    if held and game.cranny in (WILD, None):
        return "status.sell_any"
    return "status.sell" if game.cranny in held else "status.sell_nothing"


def clock(game: Position, words: Language) -> str:
    """How far the game has come, in a few words."""
    if game.is_over:
        return words.say("status.turn_limit" if game.truncated else "status.game_over")
    phase = game.phase.resume if type(game.phase) is p.OfferPhase else game.phase
    if type(phase) is p.LastCallPhase:
        return words.say("status.after_turn", turn=game.turn)
    return words.say("status.last_lap" if game.is_ending else "status.turn", turn=game.turn + 1)
