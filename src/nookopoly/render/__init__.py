"""Words and pictures for games. Only :func:`to_png` needs an extra.

Whatever is given a view shows only what that view holds. Users' text always stays text.
"""

from nookopoly.arguments import printable
from nookopoly.render.animation import Frame, frames
from nookopoly.render.picture.marks import selector
from nookopoly.render.picture.png import to_png
from nookopoly.render.picture.svg import Place, layout, to_svg
from nookopoly.render.replay.page import to_html
from nookopoly.render.sentences.descriptions import describe
from nookopoly.render.text import score_table, to_text
from nookopoly.words.language import Language

__all__ = [
    "Frame",
    "Language",
    "Place",
    "describe",
    "frames",
    "layout",
    "printable",
    "score_table",
    "selector",
    "to_html",
    "to_png",
    "to_svg",
    "to_text",
]
