"""The picture as pixels, drawn by resvg in a font that comes with the extra."""

import html
import re
import unicodedata
import warnings
from functools import lru_cache
from importlib.resources import files
from numbers import Real
from typing import Final

from nookopoly.arguments import shown
from nookopoly.core import Edition, GameState, View
from nookopoly.extras import needs
from nookopoly.render.picture.canvas import FONT, Pen
from nookopoly.render.picture.heat import HeatValues
from nookopoly.render.picture.svg import draw
from nookopoly.words.language import Language, Spoken

_FAMILY: Final = "Arimo"
"""It has the widths of Arial, which the picture is laid out for."""
_MAX_PIXELS: Final = 100_000_000
_IN_NO_FONT: Final = "\U0010fffd"


class Png(bytes):
    """A notebook draws it. In every other way it is plain."""

    __slots__ = ()

    def _repr_png_(self) -> bytes:
        return bytes(self)


def to_png(
    game: GameState | View | Edition,
    *,
    narrow: bool = False,
    holdings: bool = True,
    heat: HeatValues | None = None,
    language: Spoken = "en",
    scale: float = 1,
) -> bytes:
    """The picture of :func:`to_svg` as a PNG file's bytes. It needs the extra ``png``.

    In Latin, Greek and Cyrillic letters it is the same on every machine. With other scripts it uses
    the machine's fonts, and gives a warning if none has them. A notebook draws the result.

    :param scale: Pixels for each pixel of the SVG, from 0.1 to 8.
    """
    if not isinstance(scale, Real) or not 0.1 <= scale <= 8:
        raise ValueError(f"The scale must be a number from 0.1 to 8, not {shown(scale)}.")
    picture, zoom = draw(game, Language(language), narrow, holdings, heat), float(scale)
    if picture.pixels * zoom**2 > _MAX_PIXELS:
        raise ValueError(f"The PNG would have over {_MAX_PIXELS:,} pixels: give a smaller scale.")
    svg = "".join(picture.parts)
    foreign = _lacking(svg)
    if missing := [sample for sample in foreign if not _is_drawn(sample, system=True)]:
        warnings.warn(
            f"No font on this machine has {', '.join(map(ascii, missing))}, so the PNG shows boxes "
            "for such characters. Install one that has, such as Noto Sans, or use to_svg.",
            stacklevel=2,
        )
    return Png(_render(svg, zoom, system=bool(foreign)))


def _render(svg: str, scale: float, system: bool) -> bytes:
    """With the system's fonts, resvg prefers an Arimo among them to ours."""
    with needs("png"):
        from resvg_py import svg_to_bytes

        font = files("fontpkg_arimo") / "files" / "Arimo[wght].ttf"
    return svg_to_bytes(
        svg.replace(FONT, _FAMILY, 1),
        zoom=scale,
        sans_serif_family=_FAMILY,
        font_files=[str(font)],
        skip_system_fonts=not system,
    )


def _lacking(svg: str) -> list[str]:
    """A character that our font lacks, of each script. Unicode's names begin with the script."""
    lacking: dict[str, str] = {}
    for sign in sorted({*html.unescape("".join(re.findall(r">([^<>]*)</text>", svg)))}):
        script = unicodedata.name(sign, "?").split()[0]
        if not (sign.isascii() or script in lacking or _is_drawn(sign, system=False)):
            lacking[script] = sign
    return [*lacking.values()]


@lru_cache(maxsize=256)
def _is_drawn(character: str, system: bool) -> bool:
    """Whether it comes out as anything but the box that stands for a missing glyph."""
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" font-family="{FONT}">'
    )
    drawn, box = (
        _render(f"{opening}{Pen(16).write(sign, 4, 12)}</svg>", 1, system)
        for sign in (character, _IN_NO_FONT)
    )
    return drawn != box
