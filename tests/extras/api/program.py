"""A user's program, which type checkers must find exhaustive."""

import random
from typing import assert_never

import nookopoly as nk
from nookopoly.bots import Bot, play_game
from nookopoly.render import describe


def action_text(action: nk.Action) -> str:
    match action:
        case nk.Roll(player):
            return f"{player}"
        case nk.PayJailFee(player):
            return f"{player}"
        case nk.ChooseSkill(player, skill):
            return f"{player} {skill}"
        case nk.Fly(player, space):
            return f"{player} {space}"
        case nk.Sell(player, token):
            return f"{player} {token}"
        case nk.PayDebt(player):
            return f"{player}"
        case nk.Buy(player, decoration):
            return f"{player} {decoration}"
        case nk.CompleteCard(player, card, tokens):
            return f"{player} {card} {tokens}"
        case nk.EndTurn(player):
            return f"{player}"
        case nk.Offer(player, partner, give, ask, give_bells, ask_bells):
            return f"{player} {partner} {give} {ask} {give_bells} {ask_bells}"
        case nk.Accept(player):
            return f"{player}"
        case nk.Decline(player):
            return f"{player}"
        case nk.Withdraw(player):
            return f"{player}"
        case nk.Choose(player, option):
            return f"{player} {option}"
        case nk.UseCard(player, card):
            return f"{player} {card}"
        case _:
            assert_never(action)


def phase_text(phase: nk.Phase) -> str:
    match phase:
        case nk.RollPhase():
            return "RollPhase"
        case nk.JailPhase():
            return "JailPhase"
        case nk.SkillPhase():
            return "SkillPhase"
        case nk.FlightPhase():
            return "FlightPhase"
        case nk.MarketPhase():
            return "MarketPhase"
        case nk.LastCallPhase():
            return "LastCallPhase"
        case nk.DebtPhase(debtor, amount, creditors):
            return f"{debtor} {amount} {creditors}"
        case nk.OfferPhase(proposer, partner, give, ask, give_bells, ask_bells, resume):
            return f"{proposer} {partner} {give} {ask} {give_bells} {ask_bells} {resume}"
        case nk.ChoicePhase(player, asks, options):
            return f"{player} {asks} {options}"
        case nk.NumberRollPhase(player):
            return f"{player}"
        case nk.GameOver():
            return "GameOver"
        case _:
            assert_never(phase)


def event_text(event: nk.Event) -> str:
    match event:
        case nk.TokenTaken(token=nk.Token(value=value)):
            return f"worth {value + 0}"
        case (
            nk.TurnStarted()
            | nk.Rolled()
            | nk.Moved()
            | nk.ReachedGo()
            | nk.SkillChosen()
            | nk.IslandDiscovered()
            | nk.TokenTaken()
            | nk.ChanceDrawn()
            | nk.MilesCardDrawn()
            | nk.NothingDrawn()
            | nk.BellsPaid()
            | nk.DebtOpened()
            | nk.DebtWaived()
            | nk.TokenSold()
            | nk.DecorationBought()
            | nk.ShopRefilled()
            | nk.CardCompleted()
            | nk.Jailed()
            | nk.StayedInJail()
            | nk.LeftJail()
            | nk.OfferMade()
            | nk.Traded()
            | nk.OfferDeclined()
            | nk.OfferWithdrawn()
            | nk.Stopped()
            | nk.TurnEnded()
            | nk.LastCallStarted()
            | nk.LastCallAnswered()
            | nk.GameEnded()
            | nk.EventStarted()
            | nk.Triggered()
            | nk.DecisionDue()
            | nk.OptionChosen()
            | nk.CardKept()
            | nk.CardUsed()
            | nk.MilesAdded()
            | nk.TokenDiscarded()
            | nk.TokenPassed()
            | nk.ShopCleared()
            | nk.ShopOpened()
            | nk.CrannySet()
            | nk.TurnForfeited()
            | nk.TurnMissed()
            | nk.ExtraTurnGranted()
            | nk.Adjusted()
        ):
            return type(event).__name__
        case _:
            assert_never(event)


def thrifty(view: nk.View, rng: random.Random) -> nk.Action:
    sales = [action for action in view.actions if isinstance(action, nk.Sell)]
    return max(sales, key=lambda sale: sale.token.value) if sales else rng.choice(view.actions)


def main() -> None:
    bots: list[Bot] = [thrifty, thrifty]
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"decoration_limit": 2}})
    record = play_game(bots, seed=1, edition=edition)
    for move, state, events in record.replay():
        view = nk.observe(state, 0)
        label = move.action.why if isinstance(move.action, nk.Adjust) else action_text(move.action)
        print(label, phase_text(view.phase), view.players[1].bells + 0)
        for event in events:
            print(event_text(nk.redact(event, 0)), describe(nk.redact(event, 0), view))
    nk.Offer(0, partner=1, ask=[nk.TokenKind("bug", "red")], give_bells=2)
    print([score.total for score in nk.score_sheet(record.state)])


if __name__ == "__main__":
    main()
