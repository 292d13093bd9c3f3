"""Scores: E4 and E5."""

from nookopoly.compiled.jit import compiled
from nookopoly.compiled.state import NOBODY, Player, State
from nookopoly.compiled.structs import Array
from nookopoly.compiled.tables import Tables


@compiled
def score(player: Player) -> int:
    return player.miles - player.penalties


@compiled
def score_sheet(game: State, tables: Tables, scores: Array[int], shares: Array[float]) -> None:
    """Each seat's miles, and share of the win: none until the end, and the same for all who tie."""
    best, winners = score(game.players[0]), 0
    for seat in range(tables.seats):
        scores[seat] = score(game.players[seat])
        if scores[seat] > best:
            best, winners = scores[seat], 0
        winners += scores[seat] == best
    for seat in range(tables.seats):
        shares[seat] = (game.to_act == NOBODY and scores[seat] == best) / winners
