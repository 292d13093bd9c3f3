"""The board's layout, for front ends that draw on the picture or draw their own."""

from typing import NamedTuple

from nookopoly.model.edition import Edition
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.render import svg
from nookopoly.render.picture import route
from nookopoly.render.picture.colors import ink_on
from nookopoly.words.language import Language, Spoken


class Place(NamedTuple):
    """Where a space lies, and how it is painted."""

    space: int
    """Its index on the board."""
    id: str
    column: int
    """Its column on a grid in which no two spaces share a cell, from 0 at the left."""
    row: int
    x: float
    """Its center in the picture, in pixels from the left. A space is 96 pixels square."""
    y: float
    paint: str
    """The color of an island, or of another space's sign, as ``#rrggbb``."""
    ink: str
    """A color that can be read on the paint."""


def layout(
    game: GameState | View | Edition,
    *,
    narrow: bool = False,
    holdings: bool = True,
    language: Spoken = "en",
) -> tuple[Place, ...]:
    """Each space's place and paint, as :func:`to_svg` draws it when given the same arguments.

    Only ``y`` depends on more than the edition and ``narrow``: a ring grows to hold its middle.
    """
    picture = svg.draw(game, Language(language), narrow, holdings)
    edition, centers = picture.look.edition, picture.centers
    cells, paints = route.grid(edition, narrow), map(picture.look.paint, range(len(centers)))
    return tuple(
        Place(index, space.id, *cells[index], round(x, 2), round(y, 2), paint, ink_on(paint))
        for index, (space, (x, y), paint) in enumerate(
            zip(edition.spaces, centers, paints, strict=True)
        )
    )
