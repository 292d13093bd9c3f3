"""Debts: C2 to C4."""

from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import DEBT, MARKET, Player, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.linking import compiled


@compiled
def worth(player: Player) -> int:
    """What a hand raises toward a debt: its printed values."""
    total = 0
    for resource in range(limits.RESOURCES):
        total += player.worth[resource]
    return total


@compiled
def charge(game: State, tables: Tables, debtor: int, amount: int, to_others: bool) -> bool:
    """A sum falls due. Say whether that is the end of it, or a debt is now open."""
    player = game.players[debtor]
    game.debt, game.owed_to_others = amount, to_others
    if player.bells >= amount:  # C4: pays automatically
        _settle(game, tables, debtor)
    elif player.bells + worth(player) >= amount:  # C2 and C4: must sell, and then pay
        game.phase, game.to_act = DEBT, debtor
        return False
    return True  # C3: one who could not raise it pays nothing, and sells nothing


@compiled
def collect(game: State, tables: Tables, after: int, amount: int) -> None:
    """Each later seat owes the drawer, one debt each, until one has to sell."""
    debtor = wrap(after + 1, tables.seats)
    while debtor != game.current and charge(game, tables, debtor, amount, False):
        debtor = wrap(debtor + 1, tables.seats)


@compiled
def pay_debt(game: State, tables: Tables) -> None:
    debtor = game.to_act
    _settle(game, tables, debtor)
    game.phase, game.to_act = MARKET, game.current
    if debtor != game.current:
        collect(game, tables, debtor, game.debt)


@compiled
def is_creditor(game: State, debtor: int, seat: int) -> bool:
    if debtor != game.current:
        return seat == game.current
    return game.owed_to_others and seat != debtor


@compiled
def _settle(game: State, tables: Tables, debtor: int) -> None:
    game.players[debtor].bells -= game.debt
    share = game.debt // (tables.seats - 1) if game.owed_to_others else game.debt
    for seat in range(tables.seats):
        if is_creditor(game, debtor, seat):
            game.players[seat].bells += share
