"""A turn: T1 to T4."""

from nookopoly.compiled.rules import chance, ending, holdings, jail, miles, movement, shop
from nookopoly.compiled.rules.holdings import wrap
from nookopoly.compiled.rules.state import FLIGHT, MARKET, NO_FACE, ROLL, State, Tally
from nookopoly.compiled.rules.tables import CHANCE, DODO, GO_TO_JAIL, ISLAND, NOOK_MILES, Tables
from nookopoly.compiled.runtime.linking import compiled


@compiled
def begin(game: State, tables: Tables, seat: int) -> None:
    """Start a seat's turn, unless the turn limit is reached (E6)."""
    if game.turn >= tables.rules.max_turns:
        game.truncated = True
        ending.begin_last_call(game)
        return
    game.current = game.to_act = seat
    game.phase = ROLL
    if game.players[seat].in_jail:
        jail.begin(game, tables)


@compiled
def land(game: State, tables: Tables, tally: Tally) -> None:
    """T2: take the space's action, and that of any space that a card leads to (C5)."""
    player, due = game.players[game.current], True
    while due:
        space, due = tables.spaces[player.position], False
        game.phase = MARKET
        if space.kind == ISLAND:
            holdings.visit(game, tables, tally, space.island)
        elif space.kind == DODO:
            game.phase = FLIGHT
        elif space.kind == CHANCE:
            steps = chance.draw(game, tables, tally)
            due = steps != 0 and movement.move(game, tables, tally, steps)
        elif space.kind == NOOK_MILES:
            miles.draw(game, tables, tally)
        elif space.kind == GO_TO_JAIL:
            jail.send(game, tables)
    if player.in_jail:  # J1
        end(game, tables)


@compiled
def leave_market(game: State, tables: Tables, tally: Tally) -> None:
    """T3: the player ends the turn."""
    if game.reached_go:
        shop.leave(game, tables, tally)
        ending.stop_if_due(game, tables)
    end(game, tables)


@compiled
def end(game: State, tables: Tables) -> None:
    """End the turn, and pass on to the next seat that has not stopped (S3, E3)."""
    game.turn += 1
    game.cranny = NO_FACE
    game.reached_go = False
    game.chance_draws = 0
    ending.forget_offers(game, tables)
    seat = wrap(game.current + 1, tables.seats)
    while game.players[seat].stopped:
        if seat == game.current:
            ending.begin_last_call(game)
            return
        seat = wrap(seat + 1, tables.seats)
    begin(game, tables, seat)
