"""Moving the pawn of the player whose turn it is: T1, C5 and E2."""

from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import Moved, Travel
from nookopoly.core.model.public import PublicGame
from nookopoly.core.rules import go
from nookopoly.core.rules.agenda import LAND, do_next
from nookopoly.core.rules.holdings import Tell


def move(game: Draft, steps: int, by: Travel, tell: Tell) -> None:
    """Move by a lap at most. The space's action is next on the agenda."""
    if travel(game, steps, by, tell):
        do_next(game, LAND[game.current])


def travel(game: Draft, steps: int, by: Travel, tell: Tell) -> bool:
    """Move the pawn, and say whether the space's action is due at once.

    If not, it is on the agenda, after what GO brings. Only a forward move reaches GO (C5).
    """
    seat = game.current
    player = edit(game, seat)
    start, lap = player.position, len(game.piles)
    reaches_go = start + steps >= lap
    if reaches_go and game.is_ending:
        steps = lap - start  # E2
    player.position = end = (start + steps) % lap
    if tell:
        tell(Moved(seat, start, end, steps, by))
    return not reaches_go or go.reach(game, tell)


def steps_to(game: PublicGame, space: int) -> int:
    """The way forward to a space: a whole lap if already there."""
    lap = len(game.discoverers)
    return (space - game.players[game.current].position) % lap or lap


def place(game: Draft, space: int, by: Travel, tell: Tell) -> None:
    """Put the pawn straight on a space, which does nothing."""
    player = edit(game, game.current)
    if tell and player.position != space:
        tell(Moved(game.current, player.position, space, 0, by))
    player.position = space
