"""Chance cards: C1, C5 and C6."""

from nookopoly.compiled import effects
from nookopoly.compiled.holdings import wrap
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import State, Tally
from nookopoly.compiled.tables import Tables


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
            steps = effects.obey(game, tables, tally, tables.effects[part])
    return steps
