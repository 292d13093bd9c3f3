"""The end: E1 to E3. The scores are in ``scoring``."""

from nookopoly.core.model.actions import EndTurn
from nookopoly.core.model.draft import Draft, edit
from nookopoly.core.model.events import GameEnded, LastCallAnswered, LastCallStarted, Stopped
from nookopoly.core.model.phases import GAME_OVER, LAST_CALL
from nookopoly.core.rules import movement
from nookopoly.core.rules.holdings import Tell
from nookopoly.core.rules.scoring import scores, winners


def stop_if_due(game: Draft, tell: Tell) -> None:
    """A turn that could shop ends. E1: a last decoration stops its buyer. E2: then GO stops all."""
    owned = len(game.players[game.current].decorations)
    if 0 < owned == game.edition.rules.decoration_limit or (game.reached_go and game.is_ending):
        movement.place(game, 0, "stop", tell)
        player = edit(game, game.current)
        player.stopped, player.misses_turn = True, False
        if tell:
            tell(Stopped(game.current))


def begin_last_call(game: Draft, tell: Tell) -> None:
    """E3: each player, from seat 0 up, says that they are done."""
    game.phase = LAST_CALL
    game.current = game.to_act = 0
    if tell:
        tell(LastCallStarted(game.truncated))


def say_done(game: Draft, action: EndTurn, tell: Tell) -> None:
    if tell:
        tell(LastCallAnswered(action.player))
    game.offers_made = (0,) * len(game.players)  # X4
    if action.player + 1 < len(game.players):
        game.current = game.to_act = action.player + 1
    else:
        game.phase, game.to_act = GAME_OVER, None
        if tell:
            tell(GameEnded(scores(game), winners(game)))
