"""A record as a page.

The log and an image of the last picture are plain markup, which even an untrusted notebook shows.
For the slider, each distinct line of SVG is stored once, and a move stores only what it changes.
"""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from string import Template
from typing import Literal, SupportsIndex

from nookopoly.knowledge import observe, redact
from nookopoly.model.events import Event, GameEnded, LastCallStarted, TurnEnded, TurnStarted
from nookopoly.model.state import GameState
from nookopoly.render import prompts, svg, words
from nookopoly.render.describing import describe
from nookopoly.render.facts import Game
from nookopoly.render.picture.canvas import escaped
from nookopoly.rules.checks import unexpected
from nookopoly.storage import Record


def to_html(record: Record, *, viewer: SupportsIndex | Literal["all"] | None = "all") -> str:
    """A self-contained replay with a slider and the log, for a file or a notebook. Pure ASCII.

    :param viewer: A seat, or ``None`` for a spectator: the page then holds only what they may know.
        Left out, it shows every hand.
    """
    if not isinstance(record, Record):
        raise unexpected("a Record", record)
    film, log = _Film(), []
    for ply, (game, events) in enumerate(_moments(record, viewer)):
        film.add(ply, [svg.parts(game, narrow=False), svg.parts(game, narrow=True)])
        log.append(_entry(game, events))
    page = {
        name: files(__package__).joinpath(f"replay.{name}").read_text("ascii")
        for name in ("html", "css", "js")
    }
    return Template(page.pop("html")).substitute(
        page,
        title=escaped(f"A game of {words.listed(player.name for player in game.players)}"),
        outcome=escaped(describe(game.phase, game)),
        picture=base64.b64encode(svg.to_svg(game).encode()).decode(),
        log="\n".join(log),
        film=film.packed(),
    )


def _moments(
    record: Record, viewer: SupportsIndex | Literal["all"] | None
) -> Iterator[tuple[Game, Sequence[Event]]]:
    """The start and each move's outcome, as the viewer may know them."""

    def seen(state: GameState, events: Sequence[Event]) -> tuple[Game, Sequence[Event]]:
        if isinstance(viewer, str) and viewer == "all":
            return state, events
        return observe(state, viewer), [redact(event, viewer) for event in events]

    yield seen(record.start, ())
    for _, state, events in record.replay():
        yield seen(state, events)


def _entry(game: Game, events: Sequence[Event]) -> str:
    """One move in the log."""
    lines = []
    for event in events:
        line = escaped(describe(event, game))
        if isinstance(event, TurnStarted | LastCallStarted | GameEnded):
            lines.append(f"<b>{line}</b>")
        elif not isinstance(event, TurnEnded):
            lines.append(line)
    if not events:
        lines.append(f"<b>{escaped(f'{prompts.clock(game)}. {describe(game.phase, game)}')}</b>")
    return f"<li>{'<br>'.join(lines)}</li>"


class _Film:
    """For each layout and part of the picture: the plies where it changes, and its lines there."""

    def __init__(self) -> None:
        self._lines: dict[str, int] = {}
        self._last: list[list[str]] = []
        self._cuts: list[list[list[list[int]]]] = []

    def add(self, ply: int, layouts: list[list[str]]) -> None:
        if not self._last:
            self._last = [[""] * len(parts) for parts in layouts]
            self._cuts = [[[] for _ in parts] for parts in layouts]
        for parts, last, tracks in zip(layouts, self._last, self._cuts, strict=True):
            for part, old, track in zip(parts, last, tracks, strict=True):
                if part != old:
                    track.append([ply, *map(self._number, part.splitlines())])
        self._last = layouts

    def _number(self, line: str) -> int:
        return self._lines.setdefault(line, len(self._lines))

    def packed(self) -> str:
        data = json.dumps([list(self._lines), *self._cuts], separators=(",", ":"))
        return base64.b64encode(zlib.compress(data.encode())).decode()
