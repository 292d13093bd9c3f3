"""Dodo Airlines: D1."""

from nookopoly.compiled.holdings import wrap
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import Player
from nookopoly.compiled.tables import Tables


@compiled
def destination(player: Player, tables: Tables, steps: int) -> int:
    return wrap(player.position + steps, tables.space_count)


@compiled
def steps_to(player: Player, tables: Tables, space: int) -> int:
    return wrap(space - player.position + tables.space_count, tables.space_count)
