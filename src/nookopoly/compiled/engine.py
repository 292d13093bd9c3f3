"""Applying an action: which rule takes it."""

from nookopoly.compiled import debts, dodo, ending, go, jail, miles, movement, selling, shop, turn
from nookopoly.compiled.dice import throw
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import MARKET, ROLL, State, Tally
from nookopoly.compiled.tables import END_TURN, PAY_DEBT, ROLL_DICE, Tables


@compiled
def apply(game: State, tables: Tables, tally: Tally, action: int) -> None:
    """Make a legal move, given by its index in the encoding."""
    game.ply += 1
    lands = False
    if action == ROLL_DICE:
        number, face = throw(game, tables)
        if game.phase == ROLL:  # T1
            game.cranny = face
            lands = movement.move(game, tables, tally, number)
        elif not jail.try_escape(game, tables, number):
            turn.end(game, tables)
    elif action == END_TURN:
        if game.phase == MARKET:
            turn.leave_market(game, tables, tally)
        else:
            ending.say_done(game, tables)
    elif action >= tables.complete:
        miles.complete(game, tables, tally, action - tables.complete)
    elif action >= tables.buy:
        shop.buy(game, tables, tally, action - tables.buy)
    elif action >= tables.sell:
        selling.sell(game, tables, tally, tables.by_place[action - tables.sell])
    elif action >= tables.fly:  # D1
        steps = dodo.steps_to(game.players[game.current], tables, action - tables.fly)
        lands = movement.move(game, tables, tally, steps)
    elif action >= tables.choose:
        go.choose_skill(game, tables, action - tables.choose)
        lands = True
    elif action == PAY_DEBT:
        debts.pay_debt(game, tables)
    else:
        jail.pay_fee(game, tables)
    if lands:
        turn.land(game, tables, tally)
