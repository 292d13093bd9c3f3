"""Words and pictures for games, with no dependency.

Whatever is given a view shows only what that view holds. Users' text always stays text.
"""

from nookopoly.render.characters import printable
from nookopoly.render.describing import describe
from nookopoly.render.replay import to_html
from nookopoly.render.svg import to_svg
from nookopoly.render.text import score_table, to_text

__all__ = ["describe", "printable", "score_table", "to_html", "to_svg", "to_text"]
