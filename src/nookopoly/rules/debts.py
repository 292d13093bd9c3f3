"""Debts: C2 to C4."""

from collections.abc import Iterable

from nookopoly.model._draft import Draft
from nookopoly.model.actions import PayDebt, Sell
from nookopoly.model.events import DebtOpened, DebtWaived, TokenSold
from nookopoly.model.phases import MARKET, DebtPhase
from nookopoly.model.tokens import Token
from nookopoly.rules import selling
from nookopoly.rules.checks import check_bells
from nookopoly.rules.holdings import Tell, pay


def worth(tokens: Iterable[Token]) -> int:
    """What tokens raise toward a debt: their printed values."""
    return sum([token.value for token in tokens])


def seats_after(game: Draft, seat: int) -> tuple[int, ...]:
    """The seats that follow this one, up to the player whose turn it is."""
    count = len(game.players)
    stop = seat + ((game.current - seat) % count or count)
    return tuple([other % count for other in range(seat + 1, stop)])


def charge(game: Draft, debtor: int, amount: int, creditors: tuple[int, ...], tell: Tell) -> bool:
    """A sum falls due. Say whether that is the end of it, or a debt is now open."""
    player = game.players[debtor]
    if player.bells >= amount:  # C4: pays automatically
        _settle(game, debtor, amount, creditors, tell)
    elif player.bells + worth(player.tokens) < amount:  # C3: pays nothing, and sells nothing
        if tell:
            tell(DebtWaived(debtor, amount))
    else:  # C2 and C4: must sell, and then pay
        game.phase = DebtPhase(debtor, amount, creditors)
        game.to_act = debtor
        if tell:
            tell(DebtOpened(debtor, amount))
        return False
    return True


def collect(game: Draft, after: int, amount: int, tell: Tell) -> None:
    """Each later seat owes the drawer, one debt each, until one has to sell."""
    for debtor in seats_after(game, after):
        if not charge(game, debtor, amount, (game.current,), tell):
            return


def sell(game: Draft, action: Sell, tell: Tell) -> None:
    """C2: sell a token of any resource at its printed value."""
    selling.hand_in(game, action.player, action.token).bells += action.token.value
    if tell:
        tell(TokenSold(action.player, action.token, action.token.value))


def pay_debt(game: Draft, action: PayDebt, tell: Tell) -> None:
    debt = game.phase
    assert type(debt) is DebtPhase
    check_bells(game.players[debt.debtor], debt.amount, "Paying the debt")

    _settle(game, debt.debtor, debt.amount, debt.creditors, tell)
    game.phase, game.to_act = MARKET, game.current
    if debt.debtor != game.current:
        collect(game, debt.debtor, debt.amount, tell)


def _settle(game: Draft, debtor: int, amount: int, creditors: tuple[int, ...], tell: Tell) -> None:
    payees = creditors or (None,)
    for payee in payees:
        pay(game, debtor, payee, amount // len(payees), "chance", tell)
