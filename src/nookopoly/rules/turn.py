"""A turn: T1 to T4."""

from typing import assert_never

from nookopoly.model._draft import Draft, edit
from nookopoly.model.actions import EndTurn, Roll
from nookopoly.model.dice import Dice
from nookopoly.model.events import Moved, Rolled, Travel, TurnEnded, TurnStarted
from nookopoly.model.phases import FLIGHT, MARKET, ROLL
from nookopoly.rules import chance, ending, go, islands, jail, miles
from nookopoly.rules.dice import throw
from nookopoly.rules.holdings import Tell


def begin(game: Draft, seat: int, tell: Tell) -> None:
    """Start a seat's turn, unless the turn limit is reached (E6)."""
    if game.turn >= game.edition.rules.max_turns:
        game.truncated = True
        ending.begin_last_call(game, tell)
        return
    game.current = game.to_act = seat
    game.phase = ROLL
    if tell:
        tell(TurnStarted(seat, game.turn))
    if game.players[seat].in_jail:
        jail.begin(game, tell)


def roll(game: Draft, action: Roll, tell: Tell, forced: Dice | None = None) -> None:
    """T1: roll both dice, and move forward by the number."""
    number, game.cranny = throw(game)
    if forced:
        number, game.cranny = forced.number, forced.cranny
    if tell:
        tell(Rolled(action.player, Dice(number, game.cranny)))
    move(game, number, "roll", tell)


def move(game: Draft, steps: int, by: Travel, tell: Tell) -> None:
    """Move by a lap at most, and take the space's action. Only a forward move reaches GO (C5)."""
    player = edit(game, game.current)
    start, lap = player.position, len(game.piles)
    reaches_go = start + steps >= lap
    if reaches_go and game.is_ending:
        steps = lap - start  # E2
    player.position = end = (start + steps) % lap
    if tell:
        tell(Moved(game.current, start, end, steps, by))
    if reaches_go:
        go.reach(game, tell)
    else:
        land(game, end, tell)


def place(game: Draft, space: int, by: Travel, tell: Tell) -> None:
    """Put the pawn straight on a space, which does nothing."""
    player = edit(game, game.current)
    if tell and player.position != space:
        tell(Moved(game.current, player.position, space, 0, by))
    player.position = space


def land(game: Draft, space: int, tell: Tell) -> None:
    """T2: take the space's action. The market follows, unless the action leads elsewhere."""
    game.phase = MARKET
    match game.edition.spaces[space].kind:
        case "island":
            islands.visit(game, space, tell)
        case "dodo":
            game.phase = FLIGHT
        case "chance":
            chance.draw(game, tell)
        case "nook_miles":
            miles.draw(game, tell)
        case "go_to_jail":
            jail.send(game, tell)
        case "go" | "jail" | "free_parking":
            pass  # T4
        case unknown:
            assert_never(unknown)


def leave_market(game: Draft, action: EndTurn, tell: Tell) -> None:
    """T3: the player ends the turn."""
    if game.reached_go:
        go.refill_shop(game, tell)
        ending.stop_if_due(game, tell)
    end(game, tell)


def end(game: Draft, tell: Tell) -> None:
    """End the turn, and pass on to the next seat that has not stopped (S3, E3)."""
    players, seat = game.players, game.current
    if tell:
        tell(TurnEnded(seat))
    game.turn += 1
    game.cranny = None
    game.reached_go = False
    game.chance_draws = 0
    if any(game.offers_made):
        game.offers_made = (0,) * len(players)
    for _ in players:
        seat = (seat + 1) % len(players)
        if not players[seat].stopped:
            begin(game, seat, tell)
            return
    ending.begin_last_call(game, tell)
