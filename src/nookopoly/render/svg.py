"""The picture."""

from html import escape
from typing import Literal

from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.render.characters import printable
from nookopoly.render.text import to_text


def to_svg(
    game: GameState | View | Edition, *, layout: Literal["wide", "narrow", "board"] = "wide"
) -> str:
    """A picture of a state, a view or an edition."""
    if isinstance(game, Edition):
        lines = [printable(space.name) for space in game.spaces]
    else:
        lines = to_text(game).splitlines()
    rows = "".join(f'<text y="{16 + 16 * n}">{escape(row)}</text>' for n, row in enumerate(lines))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 {16 * len(lines) + 8}" '
        f'style="font:13px monospace;white-space:pre;background:#fff">{rows}</svg>'
    )
