"""The small widgets that a game is made of. All text passes through here, and so stays text."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any, Final, Generic, TypeVar

import ipywidgets

from nookopoly.arguments import safe_line
from nookopoly.core import Token, TokenKind
from nookopoly.render import Language
from nookopoly.render.sentences import prompts

Widget = Any
_Token = TypeVar("_Token", Token, TokenKind)

STYLE: Final = """<style>
.nookopoly { flex-flow: row wrap; gap: 8px 16px; align-items: flex-start }
.nookopoly .nk-board { flex: 3 1 480px; min-width: 0; max-width: clamp(590px, 83vh, 976px) }
.nookopoly .nk-side { flex: 1 1 260px; min-width: 0 }
.nookopoly svg { max-width: 100%; height: auto }
.nookopoly .widget-html-content { line-height: 1.4; min-width: 0; overflow-wrap: anywhere }
.nookopoly .nk-row { flex-flow: row wrap; align-items: center }
.nookopoly .jupyter-button { width: auto; height: auto; min-height: 28px; padding: 4px 10px;
  line-height: 1.4; white-space: normal; text-align: left; animation: nk-new 0.25s }
/* The second half of a double click must not press the next menu. */
@keyframes nk-new { from { pointer-events: none; opacity: 0.6 } to { pointer-events: none } }
.nookopoly .widget-toggle-button.mod-active { outline: 2px solid #1976d2; outline-offset: -2px;
  font-weight: bold }
.nookopoly .nk-log { display: flex; flex-direction: column-reverse; max-height: 20em;
  overflow-y: auto; white-space: pre-wrap; border-top: 1px solid #888; padding-top: 4px }
.nookopoly .nk-log div div { padding-left: 1.5em; text-indent: -1.5em }
.nookopoly .nk-notice { border-left: 3px solid #f57c00; padding-left: 8px; margin: 4px 0 }
.nookopoly .nk-old { opacity: 0.7 }
.nookopoly :is(th, td) { padding: 2px 6px }
.nookopoly tr > :not(:first-child, :last-child) { white-space: nowrap }
</style>"""
MARKED: Final = "{ outline: 4px solid #d6249f; filter: drop-shadow(0 0 6px #fff) }"
"""The look of a hint's move in the picture."""


def markup(words: str) -> str:
    return escape(safe_line(words))


def text(words: str, *, bold: bool = False) -> Widget:
    return ipywidgets.HTML(f"<b>{markup(words)}</b>" if bold else markup(words))


def log(lines: Sequence[str], old: int) -> str:
    """The markup of a log that is scrolled to its end. So many lines are no news."""
    rows = [f"<div>{markup(line)}</div>" for line in lines]
    inside = f'<section class="nk-old">{"".join(rows[:old])}</section>{"".join(rows[old:])}'
    return f'<div class="nk-log" tabindex="0"><div>{inside}</div></div>'


def button(label: str, pressed: Callable[[], object], *, main: bool = False) -> Widget:
    widget = ipywidgets.Button(description=safe_line(label), button_style="primary" if main else "")
    widget.on_click(lambda _: pressed())
    return widget


def row(*children: Widget) -> Widget:
    return ipywidgets.HBox(children).add_class("nk-row")


def close(widgets: Iterable[Widget]) -> None:
    """The kernel and the page keep every widget, and its layout and style, until it is closed."""
    for widget in widgets:
        close(getattr(widget, "children", ()))
        close(getattr(widget, part) for part in ("layout", "style") if hasattr(widget, part))
        widget.close()


class TokenPicker(Generic[_Token]):
    """A switch for each token."""

    def __init__(
        self, tokens: Sequence[_Token], words: Language, picked: Iterable[_Token] = ()
    ) -> None:
        self._tokens: Sequence[_Token] = tokens
        self.switches = [
            ipywidgets.ToggleButton(description=prompts.token_name(t, words)) for t in tokens
        ]
        for token in picked:
            pairs = zip(tokens, self.switches, strict=True)
            next(s for t, s in pairs if t == token and not s.value).value = True

    def picked(self) -> tuple[_Token, ...]:
        return tuple(t for t, s in zip(self._tokens, self.switches, strict=True) if s.value)
