"""Dodo Airlines: D1."""

from nookopoly.core.model.actions import Action, Fly
from nookopoly.core.model.draft import Draft
from nookopoly.core.model.lookups import Menu
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.state import GameState, Player
from nookopoly.core.rules import movement, turn
from nookopoly.core.rules.holdings import Tell


def flights(state: GameState, player: Player, menu: Menu) -> tuple[Action, ...]:
    return menu.fly[player.position]


def fly(game: Draft, action: Fly, tell: Tell) -> None:
    """D1: fly to any space between this one and the next Dodo Airlines."""
    if type(action.space) is not int:
        raise malformed("space", "an index on the board", action.space)
    destinations = game._lookups.flights[game.players[action.player].position]
    if action.space not in destinations:
        last = game.edition.spaces[destinations[-1]]
        raise refusal("bad_destination", count=len(destinations), name=last.name)
    if movement.travel(game, movement.steps_to(game, action.space), "flight", tell):
        turn.land(game, None, tell)
