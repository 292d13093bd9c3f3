"""Moving a pawn."""

from nookopoly.compiled import go
from nookopoly.compiled.holdings import wrap
from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import State, Tally
from nookopoly.compiled.tables import Tables


@compiled
def move(game: State, tables: Tables, tally: Tally, steps: int) -> bool:
    """Move by a lap at most, and say whether the space's action is due at once.

    Only a forward move reaches GO (C5).
    """
    player, lap = game.players[game.current], tables.space_count
    end = player.position + steps
    reaches_go = end >= lap
    if reaches_go:
        end = 0 if game.is_ending else end - lap  # E2
    elif steps < 0:
        end = wrap(end + lap, lap)
        player.leg += 1
    player.position = end
    tally.landings[end] += 1
    return go.reach(game, tables) if reaches_go else True
