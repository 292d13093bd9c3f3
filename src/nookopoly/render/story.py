"""Events as sentences. They use only the players' names and the edition, which never change."""

from collections.abc import Sequence
from typing import assert_never

from nookopoly.model import events as e
from nookopoly.model.dice import WILD
from nookopoly.render import words
from nookopoly.render.facts import Game, at, name_of
from nookopoly.render.words import bells, bundle, count, find, listed, miles


def tell(event: e.Event, game: Game) -> str:
    match event:
        case e.BellsPaid():
            return _payment(event, game)
        case e.ShopRefilled():
            names = [find(game.edition.decorations, new).name for new in event.decorations]
            return f"New in the shop: {listed(names)}."
        case e.LastCallStarted():
            why = "The turn limit is reached" if event.truncated else "Everyone has stopped"
            return f"{why}: last call for cards and trades."
        case e.GameEnded():
            return result(event.scores, event.winners, game)
        case e.OfferDeclined():
            proposer = name_of(game, event.player)
            return f"{name_of(game, event.partner)} declines {proposer}'s offer."
    who, edition = name_of(game, event.player), game.edition
    match event:
        case e.TurnStarted():
            return f"{who} begins turn {event.turn + 1}."
        case e.Rolled(dice=dice):
            if dice.cranny is None:
                return f"{who} rolls {dice.number} in jail."
            buys = "any one resource" if dice.cranny == WILD else f"{dice.cranny} tokens"
            return f"{who} rolls {dice.number}; Nook's Cranny buys {buys}."
        case e.Moved():
            return f"{who} {_journey(event)} to {_place(game, event.end)}."
        case e.ReachedGo():
            return f"{who} reaches {_place(game, 0)}."
        case e.SkillChosen():
            skill = find(edition.skills, event.skill)
            return f"{who} chooses the skill {skill.name}: {words.skill_does(skill)}."
        case e.IslandDiscovered():
            return f"{who} discovers {_place(game, event.space)}."
        case e.TokenTaken():
            return f"{who} takes {bundle([event.token])} from {_place(game, event.space)}."
        case e.ChanceDrawn():
            chance = find(edition.chance_cards, event.card)
            return f'{who} draws "{chance.name}": {words.chance_does(chance, edition)}.'
        case e.MilesCardDrawn(card=None):
            return f"{who} draws a secret Nook Miles card."
        case e.MilesCardDrawn():
            card = find(edition.miles_cards, event.card)
            draws = "secretly draws" if event.secret else "draws"
            return f'{who} {draws} the Nook Miles card "{card.name}": {words.card_does(card)}.'
        case e.NothingDrawn():
            why = {
                "pile": "the pile is empty",
                "miles_deck": "the Nook Miles deck is empty",
                "chance_deck": "the Chance deck is empty",
                "chance_limit": "this turn may draw no more Chance cards",
            }[event.source]
            return f"{who} gets nothing: {why}."
        case e.DebtOpened():
            return f"{who} owes {bells(event.amount)} and must sell tokens to pay."
        case e.DebtWaived():
            return f"{who} cannot raise {bells(event.amount)} and pays nothing."
        case e.TokenSold():
            return f"{who} sells {words.sale(event.token, event.bells)}."
        case e.DecorationBought():
            bought = find(edition.decorations, event.decoration)
            return f"{who} buys {words.purchase(bought, event.bells)}."
        case e.CardCompleted():
            card = find(edition.miles_cards, event.card)
            paid = f"{'gives' if card.tokens else 'pays'} {bundle(event.tokens, event.bells)}"
            return f'{who} completes "{card.name}": {paid} to {words.card_brings(card)}.'
        case e.Jailed():
            return f"{who} is now in jail."
        case e.StayedInJail():
            return f"{who} stays in jail after {count(event.attempts, 'failed roll')}."
        case e.LeftJail():
            how = {"fee": "for the fee", "roll": "on a lucky roll", "time": "as their time is up"}
            return f"{who} leaves jail {how[event.by]}."
        case e.OfferMade():
            terms = words.swap(event.give, event.give_bells, event.ask, event.ask_bells)
            return f"{who} offers {name_of(game, event.partner)} {terms}."
        case e.Traded():
            terms = words.swap(event.gave, event.gave_bells, event.got, event.got_bells)
            return f"{name_of(game, event.partner)} accepts, and {who} trades {terms}."
        case e.OfferWithdrawn():
            return f"{who} withdraws the offer to {name_of(game, event.partner)}."
        case e.Stopped():
            return f"{who} stops on {_place(game, 0)} and takes no more turns."
        case e.TurnEnded():
            return f"{who}'s turn ends."
        case e.LastCallAnswered():
            return f"{who} is done."
        case unknown:
            assert_never(unknown)


def result(scores: Sequence[int], winners: Sequence[int], game: Game) -> str:
    names, best = listed(name_of(game, seat) for seat in winners), miles(max(scores))
    if len(winners) == 1:
        return f"{names} wins with {best}."
    return f"{names} share the win with {best} each."


def _place(game: Game, space: int) -> str:
    return at(game.edition.spaces, space, "space").name


def _journey(move: e.Moved) -> str:
    if move.by in ("jail", "stop"):
        return "goes straight" if move.by == "jail" else "returns"
    verb = "flies" if move.by == "flight" else "moves back" if move.steps < 0 else "moves"
    return f"{verb} {count(abs(move.steps), 'space')}"


def _payment(paid: e.BellsPaid, game: Game) -> str:
    payer, payee = (
        "the bank" if seat is None else name_of(game, seat) for seat in (paid.payer, paid.payee)
    )
    if paid.payer is None:
        source = "with their skill" if paid.reason == "go_income" else "from the bank"
        return f"{payee} collects {bells(paid.amount)} {source}."
    purpose = "to get out of jail" if paid.reason == "jail_fee" else f"to {payee}"
    return f"{payer} pays {bells(paid.amount)} {purpose}."
