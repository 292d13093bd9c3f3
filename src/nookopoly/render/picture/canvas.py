"""Drawing in SVG. All of users' text goes through :func:`escaped`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Final, Literal, NamedTuple

from nookopoly.arguments import printable, safe_line
from nookopoly.render.characters import clip, columns, wrap
from nookopoly.render.picture.colors import INK

FONT: Final = "Helvetica,Arial,'Liberation Sans',sans-serif"
SHRINK: Final = 0.82
"""How small a line may get to fit its room."""
_EAST_ASIAN: Final = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]")
_EAST_ASIAN_FONT: Final = "'Noto Sans CJK JP','Hiragino Sans','Yu Gothic',Meiryo,sans-serif"
"""Named for such lines, since CairoSVG looks for no second font, and resvg takes any."""
_EMS: Final = {
    character: width
    for width, characters in {
        0.23: "'ijl",
        0.28: " !,./:;I[\\]ft|",
        0.34: "()-`r{}\N{MIDDLE DOT}",
        0.5: '"*J^cksvxyz',
        0.56: "#$0123456789?L_abdeghnopqu\N{EN DASH}",
        0.61: "+<=>FTZ~\N{MULTIPLICATION SIGN}",
        0.67: "&ABEKPSVXY",
        0.73: "CDHNRUw",
        0.84: "GMOQm",
        1.02: "%@W\N{HORIZONTAL ELLIPSIS}",
    }.items()
    for character in characters
}


@lru_cache(maxsize=4096)
def _ems(text: str, bold: bool) -> float:
    """The width in the font above, with room to spare for what other fonts must supply."""
    total = 0.0
    for character in text:
        base = unicodedata.normalize("NFD", character)[0]
        if _EAST_ASIAN.match(character):
            total += 1.04 * columns(character) / 2
        elif width := _EMS.get(base) or (0, 0.85, 1.2)[columns(character)]:
            total += width + 0.056 * (bold and not character.isdigit())
    return total


def escaped(text: str) -> str:
    """Text as ASCII markup."""
    return escape(safe_line(text)).encode("ascii", "xmlcharrefreplace").decode()


class Block(NamedTuple):
    """Markup that is drawn from the origin, to the right and down."""

    markup: str
    width: float
    height: float


class Pen(NamedTuple):
    """A way of writing."""

    size: float
    color: str = INK
    bold: bool = False

    def width(self, text: str) -> float:
        return _ems(text, self.bold) * self.size

    def fit(self, text: str, room: float) -> str:
        return clip(text, room, self.width, "\N{HORIZONTAL ELLIPSIS}")

    def write(
        self,
        text: str,
        x: float,
        y: float,
        anchor: Literal["start", "middle", "end"] = "start",
        room: float | None = None,
    ) -> str:
        """One line, centered on ``y``. To fit the room it shrinks a little, and is then cut."""
        size = self.size
        if room is not None:
            size = max(size * SHRINK, size * room / max(room, self.width(safe_line(text))))
            text = self._replace(size=size).fit(text, room + 0.01)
        style = ' font-weight="700"' * self.bold + f' text-anchor="{anchor}"' * (anchor != "start")
        style += f' font-family="{_EAST_ASIAN_FONT}"' * bool(_EAST_ASIAN.search(text))
        return (
            f'<text x="{num(x)}" y="{num(y + size * 0.35)}" font-size="{num(size)}" '
            f'fill="{self.color}"{style}>{escaped(text)}</text>\n'
        )

    def paragraph(self, text: str, width: float, most: int = 0) -> Block:
        """As many lines as it takes. Past the most it is cut, and pointing at it shows all."""
        step = round(self.size * 1.3)
        lines = wrap([text], width, self.width)
        if is_cut := 0 < most < len(lines):
            lines[most - 1 :] = [self.fit(" ".join(lines[most - 1 :]), width)]
        markup = "".join(self.write(line, 0, (row + 0.5) * step) for row, line in enumerate(lines))
        markup = marked(tip(text) + markup) if is_cut else markup
        return Block(markup, width, step * len(lines))


@lru_cache(maxsize=4096)
def num(number: float) -> str:
    return f"{number:z.2f}".rstrip("0").rstrip(".")


def at(x: float, y: float, markup: str, marks: str = "") -> str:
    return f'<g transform="translate({num(x)} {num(y)})"{marks}>\n{markup}</g>\n'


def data(**marks: int | str) -> str:
    """The ``data-`` attributes by which a page knows what was clicked."""
    return "".join(f' data-{key}="{escaped(printable(str(mark)))}"' for key, mark in marks.items())


def marked(markup: str, **marks: int | str) -> str:
    return f"<g{data(**marks)}>\n{markup}</g>\n"


def tip(text: str) -> str:
    """What pointing at the enclosing group shows."""
    return f"<title>{escaped(text)}</title>\n"


def box(width: float, height: float, fill: str, radius: float, edge: str = "") -> str:
    size = f'width="{num(width)}" height="{num(height)}"'
    return f'<rect {size} rx="{num(radius)}" fill="{fill}"{edge}/>\n'


def stroke(color: str, width: float) -> str:
    return f' stroke="{color}" stroke-width="{num(width)}"'


def gap_for(width: float, height: float, color: str) -> Block:
    """The dashed outline of a card that is not there."""
    dashed = stroke(color, 1) + ' stroke-dasharray="3 4"'
    return Block(box(width, height, "none", 7, dashed), width, height)


def stack(blocks: Iterable[Block], gap: float) -> Block:
    """Blocks from top to bottom. Those with no height take no room."""
    markup, width, y = [], 0.0, 0.0
    for block in blocks:
        if block.height:
            markup.append(at(0, y, block.markup))
            width, y = max(width, block.width), y + block.height + gap
    return Block("".join(markup), width, max(y - gap, 0))


def flow(blocks: Iterable[Block], width: float, gap: float) -> Block:
    """Blocks from left to right, in as many rows as they need."""
    markup, x, y, bottom = [], 0.0, 0.0, 0.0
    for block in blocks:
        if x and x + block.width > width + 0.01:
            x, y = 0, bottom + gap
        markup.append(at(x, y, block.markup))
        x, bottom = x + block.width + gap, max(bottom, y + block.height)
    return Block("".join(markup), width, bottom)


def beside(icon: str, block: Block, indent: float, middle: float = 8) -> Block:
    """A block with an icon before its first line."""
    markup = at(indent / 2 - 3, middle, icon) + at(indent, 0, block.markup)
    return Block(markup, indent + block.width, block.height)
