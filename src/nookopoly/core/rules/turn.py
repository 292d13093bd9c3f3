"""A turn: T1 to T4."""

from typing import assert_never

from nookopoly.core.model.actions import EndTurn, Roll
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import Rolled, TurnEnded, TurnMissed, TurnStarted
from nookopoly.core.model.luck import Dice
from nookopoly.core.model.phases import BUSY, FLIGHT, MARKET, ROLL, Task
from nookopoly.core.rules import chance, draws, ending, islands, jail, miles, movement, shop
from nookopoly.core.rules.agenda import do_next
from nookopoly.core.rules.holdings import Tell
from nookopoly.core.rules.triggers import fire


def begin(game: Draft, seat: int, tell: Tell) -> None:
    """Start a seat's turn, or that of the next who takes one (S3), if any does (E3, E6)."""
    player = game.players[seat]
    if player.stopped and all(other.stopped for other in game.players):
        ending.begin_last_call(game, tell)
    elif game.turn >= game.edition.rules.max_turns:
        game.truncated = True
        ending.begin_last_call(game, tell)
    elif player.stopped or player.misses_turn:
        if player.misses_turn:
            edit(game, seat).misses_turn = False
            if tell:
                tell(TurnMissed(seat))
        begin(game, (seat + 1) % len(game.players), tell)
    else:
        game.current = game.to_act = seat
        game.phase = ROLL
        if tell:
            tell(TurnStarted(seat, game.turn))
        if player.in_jail:
            jail.begin(game, tell)


def roll(game: Draft, action: Roll, tell: Tell) -> None:
    """T1: roll both dice, and move forward by the number."""
    number, game.cranny = draws.dice(game)
    if tell:
        tell(Rolled(action.player, Dice(number, game.cranny)))
    if game._lookups.whens:  # F7: triggers may come before the move, and before the market
        game.agenda = (Task(action.player, "move"), Task(action.player, "market"))
        fire(game, action.player, "rolled")
    elif movement.travel(game, number, "roll", tell):  # the commonest step skips the agenda
        take_action(game, None, tell)


def move_by_roll(game: Draft, task: Task, tell: Tell) -> None:
    """F7: after the triggers, the last roll counts."""
    movement.move(game, game.last_roll, "roll", tell)


def land(game: Draft, task: Task | None, tell: Tell) -> None:
    """F13: triggers may come between the end of a move and the space's action."""
    if "land" in game._lookups.whens:
        do_next(game, [Task(game.current, "space")])
        fire(game, game.current, "land", game.players[game.current].position)
    else:
        take_action(game, task, tell)


def take_action(game: Draft, task: Task | None, tell: Tell) -> None:
    """T2: take the action of the space that the pawn stands on. Then comes whatever is left."""
    game.phase = BUSY if game.agenda else MARKET
    space = game.players[game.current].position
    match game.edition.spaces[space].kind:
        case "island":
            islands.visit(game, space, tell)
        case "dodo":
            game.phase = FLIGHT
        case "chance":
            chance.draw(game, tell)
        case "event":
            chance.start_event(game, space, tell)
        case "nook_miles":
            miles.draw(game, game.current, tell)
        case "go_to_jail":
            jail.send(game, tell)
        case "go" | "jail" | "free_parking":
            pass  # T4
        case unknown:
            assert_never(unknown)


def end(game: Draft, cause: EndTurn | Task, tell: Tell) -> None:
    """End the turn, and pass on to the next seat, or with an extra turn to the same one."""
    if (game.reached_go or game.shop_opened) and type(cause) is EndTurn:  # not by way of jail
        shop.refill(game, tell)
        ending.stop_if_due(game, tell)
    seat, seats = game.current, len(game.players)
    if tell:
        tell(TurnEnded(seat))
    if not game.extra_turn:
        seat = (seat + 1) % seats
    game.turn += 1
    game.cranny = None
    game.reached_go = game.shop_opened = game.extra_turn = False
    game.chance_draws = game.last_roll = 0
    if any(game.offers_made):
        game.offers_made = (0,) * seats
    begin(game, seat, tell)
