"""Dodo Airlines: D1."""

from nookopoly.model.actions import Action, Fly
from nookopoly.model.draft import Draft
from nookopoly.model.lookups import Menu
from nookopoly.model.state import GameState, Player
from nookopoly.rules import movement, turn
from nookopoly.rules.holdings import Tell
from nookopoly.words.refusals import malformed, refusal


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
