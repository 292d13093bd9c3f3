"""Chance cards and their effects: C1, C5 and C6."""

from nookopoly.compiled.rules import debts, jail, miles, shop, tables as codes
from nookopoly.compiled.rules.holdings import take_tokens, wrap
from nookopoly.compiled.rules.state import State, Tally
from nookopoly.compiled.rules.tables import Effect, Tables
from nookopoly.compiled.runtime.linking import compiled


@compiled
def draw(game: State, tables: Tables, tally: Tally) -> int:
    """C1: draw the top card, which goes to the bottom, and obey it. Give the steps that it moves.

    Only a card's last effect may move a pawn or open a debt, so nothing is ever left to do.
    """
    steps = 0
    if tables.chance_count and game.chance_draws < tables.max_draws:  # C6
        card = game.chance_deck[game.chance_top]
        game.chance_top = wrap(game.chance_top + 1, tables.chance_count)
        game.chance_draws += 1
        tally.chance[card] += 1
        for part in range(tables.first_effects[card], tables.first_effects[card + 1]):
            steps = obey(game, tables, tally, tables.effects[part])
    return steps


@compiled
def obey(game: State, tables: Tables, tally: Tally, effect: Effect) -> int:
    """Do what an effect says, but for a move, whose steps it gives."""
    seat, kind = game.current, effect.kind
    if kind == codes.MOVE:
        return effect.steps[game.players[seat].position]
    if kind == codes.COLLECT:
        game.players[seat].bells += effect.amount
    elif kind == codes.PAY:
        debts.charge(game, tables, seat, effect.amount, False)
    elif kind == codes.PAY_EACH:
        debts.charge(game, tables, seat, effect.amount * (tables.seats - 1), tables.seats > 1)
    elif kind == codes.COLLECT_FROM_EACH:
        debts.collect(game, tables, seat, effect.amount)
    elif kind == codes.GATHER:
        take_tokens(game, tables, tally, seat, effect.island, effect.amount)
    elif kind == codes.DRAW_MILES_CARD:
        miles.draw(game, tables, tally)
    elif kind == codes.JAILS:
        jail.send(game, tables)
    elif kind == codes.RESTOCK:
        shop.restock(game, tables)
    return 0
