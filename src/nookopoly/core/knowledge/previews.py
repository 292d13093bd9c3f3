"""What a seat can tell about an action before making it."""

from __future__ import annotations

from typing import Any, cast, final

from attrs import frozen

from nookopoly.arguments import unexpected
from nookopoly.core.knowledge.sampling import sample
from nookopoly.core.model import events as e
from nookopoly.core.model.actions import Action
from nookopoly.core.model.luck import Dice, Draws
from nookopoly.core.model.public import check_game, check_seat
from nookopoly.core.model.refusals import refusal
from nookopoly.core.model.state import GameState
from nookopoly.core.model.tokens import Token, TokenKind, kinds_of, sorted_tokens
from nookopoly.core.model.view import View
from nookopoly.core.rules.checks import known
from nookopoly.core.rules.engine import apply, step
from nookopoly.errors import IllegalAction


def why_illegal(
    state: GameState | View, action: Action, *, dice: Dice | None = None, draws: Draws = ()
) -> IllegalAction | None:
    """The error that :func:`apply` would raise, or ``None``.

    :param state: A state, or a view, which judges its viewer's actions and refuses all others.
        A view cannot tell what lies in a deck, so it takes no ``draws``.
    """
    check_game(state)
    if isinstance(state, View) and (not isinstance(draws, tuple | list) or draws):
        raise unexpected("a GameState with draws", state)
    try:
        apply(_state_for(state, action), action, dice=dice, draws=draws)
    except IllegalAction as error:
        error.__context__ = None  # its frames, like the traceback's, hold the state's secrets
        return error.with_traceback(None)
    return None


def _state_for(game: GameState | View, action: Action) -> GameState:
    """Any state that fits a view will do, as a refusal depends only on what its seat knows."""
    if isinstance(game, GameState):
        return game
    if isinstance(action, Action) and check_seat(game, action.player) != game.viewer:
        raise refusal("not_the_viewer")
    return sample(game, seed=0)


@final
@frozen
class Preview:
    """What an action is known to bring its player, up to the first roll, card or secret."""

    bells: int = 0
    """The change in their Bells."""
    miles: int = 0
    """The change in their score."""
    gained: tuple[TokenKind, ...] = ()
    """The tokens that they get, whose values they see only then."""
    lost: tuple[Token, ...] = ()
    space: int | None = None
    """Where their pawn goes, if it moves."""


def preview(view: View, action: Action) -> Preview:
    """What one of the viewer's actions is known to bring. An offer brings nothing until accepted.

    :raises IllegalAction: If the rules refuse the action.
    """
    if not isinstance(view, View):
        raise unexpected("a View", view)
    _, events = step(_state_for(view, action), action)
    me, edition = action.player, view.edition
    bells, miles, space = 0, 0, None
    gained: list[Token | TokenKind] = []
    lost: list[Token | TokenKind] = []
    for event in events:
        match event:
            case e.Rolled() | e.ChanceDrawn():
                break
            case e.DebtWaived() if event.player != me or gained:  # by values that are not known
                break
            case e.BellsPaid():
                bells += event.amount * ((event.payee == me) - (event.payer == me))
            case e.Traded():  # only the partner's action makes a trade
                bells += event.gave_bells - event.got_bells
                gained += event.gave
                lost += event.got
            case e.TokenPassed() if event.receiver == me:
                gained.append(event.token)
            case _ if getattr(event, "player", None) != me:
                pass
            case e.Moved():
                space = event.end
            case e.TokenTaken():
                gained.append(event.token)
            case e.TokenPassed() | e.TokenDiscarded():
                lost.append(event.token)
            case e.TokenSold():
                bells += event.bells
                lost.append(event.token)
            case e.DecorationBought():
                bells -= event.bells
                miles += known(edition.decorations, event.decoration, "decoration").miles
            case e.CardCompleted():
                card = known(edition.miles_cards, event.card, "card")
                bells -= event.bells
                miles += card.miles + card.penalty
                lost += event.tokens
            case e.MilesAdded():
                miles += event.amount
    return Preview(bells, miles, kinds_of(sorted(gained)), sorted_tokens(cast("Any", lost)), space)
