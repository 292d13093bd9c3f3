"""Events as sentences. They use only the players' names and the edition, which never change."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from nookopoly.core import WILD, ChoicePhase, DebtPhase, Edition, NumberRollPhase
from nookopoly.core.model import events as e
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.view import Position
from nookopoly.render.facts import at, find, kind_at, name_of, space_name
from nookopoly.render.sentences import phrases
from nookopoly.render.sentences.adjustments import announced, counted
from nookopoly.render.sentences.effects import effect_does, in_order
from nookopoly.render.sentences.phrases import bells, bundle, miles
from nookopoly.words.language import Language


def tell(event: e.Event, game: Position, words: Language) -> str:
    edition = game.edition
    match event:
        case e.BellsPaid():
            return _payment(event, game, words)
        case e.ShopRefilled() | e.ShopCleared():
            key = "event.shop_cleared" if type(event) is e.ShopCleared else "event.shop_refilled"
            names = [words.name(find(edition.decorations, each).name) for each in event.decorations]
            return words.say(key, names=words.listed(names))
        case e.LastCallStarted():
            call = words.say(
                "event.last_call" if has_full_call(edition) else "event.bare_last_call"
            )
            return words.say(
                "event.turn_limit" if event.truncated else "event.all_stopped", call=call
            )
        case e.GameEnded():
            return result(event.scores, event.winners, game, words)
        case e.Adjusted():
            return announced(event.why, counted(event.counters, words, "+"), words)
        case e.DecisionDue(phase):
            if isinstance(phase, DebtPhase):  # the event before has told of the debt
                return words.say("event.awaited", player=name_of(game, phase.debtor, words))
            return asked(phase, game, words)
    say = partial(words.say, player=name_of(game, event.player, words))
    place, seat = partial(space_name, edition, words=words), partial(name_of, game, words=words)
    match event:
        # Turns and moves
        case e.TurnStarted():
            return say("event.turn_started", turn=event.turn + 1)
        case e.Rolled(dice=dice) if dice.cranny is None:
            elsewhere = "roll" in lookups_of(edition).effects
            key = "event.rolled_number" if elsewhere else "event.rolled_in_jail"
            return say(key, number=dice.number)
        case e.Rolled(dice=dice):
            key = "event.rolled_wild" if dice.cranny == WILD else "event.rolled"
            return say(key, number=dice.number, resource=dice.cranny)
        case e.Moved():
            return say(_journey(event), count=abs(event.steps), name=place(event.end), go=place(0))
        case e.ReachedGo():
            return say("event.reached_go", go=place(0))
        case e.SkillChosen():
            skill = find(edition.skills, event.skill)
            does = phrases.skill_does(skill, edition, words)
            return say("event.skill_chosen", name=words.name(skill.name), does=does)
        case e.TurnEnded():
            return say("event.turn_ended")
        case e.TurnForfeited():
            return say("event.turn_forfeited")
        case e.TurnMissed():
            return say("event.turn_missed")
        case e.ExtraTurnGranted():
            return say("event.extra_turn")
        case e.Stopped():
            return say("event.stopped", go=place(0))
        case e.LastCallAnswered():
            return say("event.done")

        # Islands and tokens
        case e.IslandDiscovered():
            return say("event.discovered", name=place(event.space))
        case e.TokenTaken():
            token = bundle([event.token], words)
            return say("event.token_taken", tokens=token, name=place(event.space))
        case e.TokenDiscarded():
            return say("event.token_discarded", tokens=bundle([event.token], words))
        case e.TokenPassed():
            token = bundle([event.token], words)
            return say("event.token_passed", tokens=token, partner=seat(event.receiver))

        # Cards and effects
        case e.ChanceDrawn():
            chance = find(edition.chance_cards, event.card)
            does = effect_does(chance, edition, words)
            return say("event.chance_drawn", name=words.name(chance.name), does=does)
        case e.CardKept() | e.CardUsed():
            chance = find(edition.chance_cards, event.card)
            key = "event.card_kept" if type(event) is e.CardKept else "event.card_used"
            return say(key, name=words.name(chance.name), does=in_order(chance.do, edition, words))
        case e.MilesCardDrawn(card=None):
            return say("event.card_hidden")
        case e.MilesCardDrawn():
            card = find(edition.miles_cards, event.card)
            key = "event.card_drawn_secretly" if event.secret else "event.card_drawn"
            return say(key, name=words.name(card.name), does=phrases.card_does(card, words))
        case e.CardCompleted():
            card = find(edition.miles_cards, event.card)
            key = "event.completed_with_tokens" if card.is_secret else "event.completed_with_bells"
            paid, gain = bundle(event.tokens, words, event.bells), phrases.card_brings(card, words)
            return say(key, name=words.name(card.name), paid=paid, gain=gain)
        case e.NothingDrawn(source="chance_limit"):
            return say("event.chance_limit")
        case e.NothingDrawn():
            return say(f"event.empty_{event.source}")
        case e.EventStarted():
            does = in_order(at(edition.spaces, event.space, "space").do, edition, words)
            return say("event.event_started", name=place(event.space), does=does)
        case e.Triggered():
            trigger = find(edition.skills if event.is_skill else edition.triggers, event.trigger)
            key = "event.skill_triggered" if event.is_skill else "event.rule_triggered"
            return say(
                key, name=words.name(trigger.name), does=in_order(trigger.do, edition, words)
            )
        case e.OptionChosen():
            return _choice(event, game, words)
        case e.MilesAdded():
            key = "event.miles_lost" if event.amount < 0 else "event.miles_gained"
            return say(key, count=abs(event.amount))

        # Bells and the market
        case e.DebtOpened():
            return say("event.debt_opened", bells=bells(event.amount, words))
        case e.DebtWaived():
            return say("event.debt_waived", bells=bells(event.amount, words))
        case e.TokenSold():
            token = phrases.sold(event.token, event.bells, words)
            return say("event.sold", tokens=token, bells=bells(event.bells, words))
        case e.DecorationBought():
            bought, cost = find(edition.decorations, event.decoration), bells(event.bells, words)
            name, worth = words.name(bought.name), miles(bought.miles, words)
            return say("event.bought", name=name, miles=worth, bells=cost)
        case e.ShopOpened():
            return say("event.shop_opened")
        case e.CrannySet():
            key = "event.cranny_set_wild" if event.face == WILD else "event.cranny_set"
            return say(key, resource=event.face)

        # Jail
        case e.Jailed():
            return say("event.jailed")
        case e.StayedInJail():
            return say("event.stayed_in_jail", count=event.attempts)
        case e.LeftJail():
            return say(f"event.left_jail_by_{event.by}")

        # Trades
        case e.OfferMade():
            terms = phrases.swap(event.give, event.give_bells, event.ask, event.ask_bells, words)
            return say("event.offered", partner=seat(event.partner), terms=terms)
        case e.Traded():
            terms = phrases.swap(event.gave, event.gave_bells, event.got, event.got_bells, words)
            return say("event.traded", partner=seat(event.partner), terms=terms)
        case e.OfferDeclined():
            return say("event.declined", partner=seat(event.partner))
        case e.OfferWithdrawn():
            return say("event.withdrawn", partner=seat(event.partner))
        case unknown:
            assert_never(unknown)


def asked(phase: ChoicePhase | NumberRollPhase, game: Position, words: Language) -> str:
    """What an effect waits for."""
    say = partial(words.say, player=name_of(game, phase.player, words))
    if isinstance(phase, NumberRollPhase):
        return say("status.number")
    effect, owner, _ = at(lookups_of(game.edition).parts, phase.part, "effect")
    if phase.partner is None:
        return say(f"status.{effect.who or effect.effect}", name=words.name(owner.name))
    return say(f"status.{effect.effect}_token", partner=name_of(game, phase.partner, words))


def has_full_call(edition: Edition) -> bool:
    """Whether the last call is for both cards and trades."""
    return bool(edition.miles_cards and edition.rules.offers_per_turn)


def result(scores: Sequence[int], winners: Sequence[int], game: Position, words: Language) -> str:
    key = "event.won" if len(winners) == 1 else "event.shared"
    key += "_tie_break" * (scores.count(max(scores)) > len(winners))
    names = words.listed(name_of(game, seat, words) for seat in winners)
    return words.say(key, players=names, miles=miles(max(scores), words))


def _journey(move: e.Moved) -> str:
    """A move that passes GO says so, as the event for that comes only after its end."""
    if key := {"jail": "sent", "stop": "returned", "adjustment": "put"}.get(move.by):
        return f"event.{key}"
    if move.steps < 0:
        return "event.moved_back"
    key = "event.flew" if move.by == "flight" else "event.moved"
    return key + "_past_go" * (0 < move.end < move.start + move.steps)


def _payment(paid: e.BellsPaid, game: Position, words: Language) -> str:
    payer, payee = (
        None if seat is None else name_of(game, seat, words) for seat in (paid.payer, paid.payee)
    )
    say = partial(words.say, bells=bells(paid.amount, words))
    if payer is None:
        key = "event.collected_by_skill" if paid.reason == "go_income" else "event.collected"
        return say(key, player=payee)
    if payee is None:
        return say(
            "event.paid_fee" if paid.reason == "jail_fee" else "event.paid_bank", player=payer
        )
    return say("event.paid", player=payer, partner=payee)


def _choice(event: e.OptionChosen, game: Position, words: Language) -> str:
    say, edition = partial(words.say, player=name_of(game, event.player, words)), game.edition
    match event.asks:
        case "option":
            asking = at(lookups_of(edition).parts, event.part, "effect").effect
            option = at(asking.options, event.option, "option")
            key = "event.chose_named_option" if option.name else "event.chose_option"
            return say(key, name=words.name(option.name), does=effect_does(option, edition, words))
        case "space" | "island":
            return say("event.chose", choice=space_name(edition, event.option, words))
        case "player":
            return say("event.chose", choice=name_of(game, event.option, words))
        case "token":
            return say("event.chose", choice=bundle([kind_at(edition, event.option)], words))
        case unknown:
            assert_never(unknown)
