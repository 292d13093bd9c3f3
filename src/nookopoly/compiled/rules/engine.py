"""Listing what the seat to act may do, and doing it. Actions are indexes of the encoding."""

from typing import Annotated

from nookopoly.compiled.rules import debts, ending, jail, miles, movement, shop, state, turn
from nookopoly.compiled.rules.randomness import throw
from nookopoly.compiled.rules.state import Player, State, Tally
from nookopoly.compiled.rules.tables import END_TURN, PAY_DEBT, PAY_JAIL_FEE, ROLL_DICE, Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.bits import lowest
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array, Short, Struct


class Menu(Struct):
    actions: Annotated[Array[Short], limits.ACTIONS]


@compiled
def legal_actions(game: State, tables: Tables, actions: Array[int]) -> int:
    """Fill in the actions, and give their number. One that may be illegal is written regardless,
    and counted only if it is legal, which is faster than asking first."""
    if game.to_act == state.NOBODY:
        return 0
    me, phase, count = game.players[game.to_act], game.phase, 0
    if phase == state.MARKET:
        actions[0] = END_TURN
        count = _sales(me, tables, game.cranny, actions, 1)
        if game.reached_go and me.decorations < tables.rules.decoration_limit:  # G2, G4
            for place in range(game.shop_count):
                actions[count] = tables.buy + game.shop[place]
                count += shop.price(me, tables, game.shop[place]) <= me.bells
    elif phase == state.ROLL:
        actions[0], count = ROLL_DICE, 1
    elif phase == state.FLIGHT:
        count = tables.spaces[me.position].flights
        for place in range(count):
            actions[place] = tables.fly + movement.destination(me, tables, place + 1)
    elif phase == state.JAIL:
        actions[0], actions[1] = ROLL_DICE, PAY_JAIL_FEE
        count = 1 + (me.bells >= tables.rules.jail_fee)
    elif phase == state.SKILL:
        for skill in range(tables.skill_count):
            actions[count] = tables.choose + skill
            count += movement.is_left(game, tables, skill)
    elif phase == state.DEBT:  # C4: nothing else happens
        actions[0] = PAY_DEBT
        return _sales(me, tables, tables.wild, actions, int(me.bells >= game.debt))
    else:  # the last call
        actions[0], count = END_TURN, 1

    for place in range(me.open_count):  # N4
        actions[count] = tables.complete + me.open_cards[place]
        count += miles.can_complete(me, tables, me.open_cards[place])
    return count


@compiled
def _sales(me: Player, tables: Tables, face: int, actions: Array[int], count: int) -> int:
    """Add a sale for each distinct token that this face of the die buys."""
    for word in range(tables.word_count):
        goods = me.held[word] & tables.faces[face].buys[word]
        while goods:
            actions[count] = tables.sell + tables.tokens[64 * word + lowest(goods)].place
            count += 1
            goods &= goods - 1
    return count


@compiled
def apply(game: State, tables: Tables, tally: Tally, action: int) -> None:
    """Make a legal move, given by its index in the encoding."""
    game.ply += 1
    lands = False
    if action == ROLL_DICE:
        number, face = throw(game, tables)
        if game.phase == state.ROLL:  # T1
            game.cranny = face
            lands = movement.move(game, tables, tally, number)
        elif not jail.try_escape(game, tables, number):
            turn.end(game, tables)
    elif action == END_TURN:
        if game.phase == state.MARKET:
            turn.leave_market(game, tables, tally)
        else:
            ending.say_done(game, tables)
    elif action >= tables.complete:
        miles.complete(game, tables, tally, action - tables.complete)
    elif action >= tables.buy:
        shop.buy(game, tables, tally, action - tables.buy)
    elif action >= tables.sell:
        shop.sell(game, tables, tally, tables.by_place[action - tables.sell])
    elif action >= tables.fly:  # D1
        steps = movement.steps_to(game.players[game.current], tables, action - tables.fly)
        lands = movement.move(game, tables, tally, steps)
    elif action >= tables.choose:
        movement.choose_skill(game, tables, action - tables.choose)
        lands = True
    elif action == PAY_DEBT:
        debts.pay_debt(game, tables)
    else:
        jail.pay_fee(game, tables)
    if lands:
        turn.land(game, tables, tally)
