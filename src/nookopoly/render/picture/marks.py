"""Finding a move in the picture."""

import re

from nookopoly import core
from nookopoly.arguments import printable
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.public import check_game
from nookopoly.render.facts import holdings


def selector(action: core.Action, game: core.GameState | core.View) -> str:
    """A CSS selector for an action's space, card, option or token in :func:`to_svg`'s picture.

    It is empty for an action that nothing in the picture stands for, such as a roll.
    """
    check_game(game)
    match action:
        case core.Fly():
            return _path(space=action.space)
        case core.Buy():
            return _path(decoration=action.decoration)
        case core.Choose():
            return _path(option=action.option)
        case core.UseCard():
            return _path(seat=action.player, kept=action.card)
        case core.CompleteCard():
            return _path(seat=action.player, card=action.card)
        case core.Sell(player=seat, token=token):
            island = lookups_of(game.edition).islands[token.kind]
            is_alone = {t for t in holdings(game, seat).tokens if t[:2] == token.kind} == {token}
            return _path(seat=seat, token=island, **({} if is_alone else {"value": token.value}))
    return ""


def _path(**marks: int | str) -> str:
    """Outermost first."""
    return " ".join(f'[data-{key}="{_escaped(str(mark))}"]' for key, mark in marks.items())


def _escaped(text: str) -> str:
    return re.sub(r"[^a-zA-Z0-9-]", lambda found: f"\\{ord(found[0]):06x}", printable(text))
