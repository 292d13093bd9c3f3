"""The end, and the scores: E1 to E5."""

from nookopoly.compiled.rules.state import GAME_OVER, LAST_CALL, NOBODY, Player, State
from nookopoly.compiled.rules.tables import Tables
from nookopoly.compiled.runtime.linking import compiled
from nookopoly.compiled.runtime.structs import Array


@compiled
def stop_if_due(game: State, tables: Tables) -> None:
    """A turn that reached GO ends. E1: a last decoration stops its buyer. E2: then all stop."""
    player = game.players[game.current]
    if 0 < player.decorations == tables.rules.decoration_limit or game.is_ending:
        player.position = 0
        player.stopped = game.is_ending = True


@compiled
def begin_last_call(game: State) -> None:
    """E3: each player, from seat 0 up, says that they are done."""
    game.phase = LAST_CALL
    game.current = game.to_act = 0


@compiled
def say_done(game: State, tables: Tables) -> None:
    forget_offers(game, tables)
    if game.current + 1 < tables.seats:
        game.current = game.to_act = game.current + 1
    else:
        game.phase, game.to_act = GAME_OVER, NOBODY


@compiled
def forget_offers(game: State, tables: Tables) -> None:
    """X4: a game that came from a state may have seen offers in this turn."""
    if game.any_offers:
        game.any_offers = False
        for seat in range(tables.seats):
            game.players[seat].offers_made = 0


@compiled
def score(player: Player) -> int:
    return player.miles - player.penalties + player.extra_miles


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
