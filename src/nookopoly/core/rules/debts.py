"""Debts: C2 to C4."""

from collections.abc import Iterable

from nookopoly.core.model.actions import Action, PayDebt, Sell
from nookopoly.core.model.draft import Draft
from nookopoly.core.model.events import DebtOpened, DebtWaived, TokenSold
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.luck import WILD
from nookopoly.core.model.phases import DebtPhase, Task
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.model.tokens import Token
from nookopoly.core.rules import selling
from nookopoly.core.rules.agenda import carry_on, wait
from nookopoly.core.rules.checks import too_few_bells
from nookopoly.core.rules.holdings import Tell, pay


def worth(tokens: Iterable[Token]) -> int:
    """What tokens raise toward a debt: their printed values."""
    return sum([token.value for token in tokens])


def charge(game: Draft, debtor: int, amount: int, creditors: tuple[int, ...], tell: Tell) -> None:
    """A sum falls due."""
    player = game.players[debtor]
    if player.bells >= amount:  # C4: pays automatically
        _settle(game, debtor, amount, creditors, tell)
    elif player.bells + worth(player.tokens) < amount:  # C3: pays nothing, and sells nothing
        if tell:
            tell(DebtWaived(debtor, amount))
    else:  # C2 and C4: must sell, and then pay
        if tell:
            tell(DebtOpened(debtor, amount))
        wait(game, DebtPhase(debtor, amount, creditors), tell)


def charge_in_turn(game: Draft, task: Task, tell: Tell) -> None:
    """One of several debts to the same player falls due."""
    charge(game, task.player, task.amount, (task.of,), tell)


def ways_to_pay(state: GameState, debtor: Player, menu: Menu) -> tuple[Action, ...]:
    assert type(state.phase) is DebtPhase
    sales = tuple([menu.sell[WILD][token][0] for token in dict.fromkeys(debtor.tokens)])
    return sales + menu.pay_debt if debtor.bells >= state.phase.amount else sales


def sell(game: Draft, action: Sell, tell: Tell) -> None:
    """C2: sell a token of any resource at its printed value."""
    selling.hand_in(game, action.player, action.token).bells += action.token.value
    if tell:
        tell(TokenSold(action.player, action.token, action.token.value))


def pay_debt(game: Draft, action: PayDebt, tell: Tell) -> None:
    debt = game.phase
    assert type(debt) is DebtPhase
    if game.players[debt.debtor].bells < debt.amount:
        raise too_few_bells(game.players[debt.debtor], debt.amount, "debt")
    _settle(game, debt.debtor, debt.amount, debt.creditors, tell)
    carry_on(game)


def _settle(game: Draft, debtor: int, amount: int, creditors: tuple[int, ...], tell: Tell) -> None:
    payees = creditors or (None,)
    for payee in payees:
        pay(game, debtor, payee, amount // len(payees), "chance", tell)
