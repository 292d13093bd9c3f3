"""A record as a page.

The log and an image of the last picture are plain markup, which even an untrusted notebook shows.
For the slider, each distinct line of SVG is stored once, and a move stores only what it changes.
"""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import chain
from string import Template
from typing import Final, Literal, SupportsIndex

from nookopoly import core
from nookopoly.arguments import unexpected
from nookopoly.core.model.view import Position
from nookopoly.render.picture import svg
from nookopoly.render.picture.canvas import escaped
from nookopoly.render.replay import review as reviewing
from nookopoly.render.sentences.coaching import Reviewed
from nookopoly.render.sentences.descriptions import describe
from nookopoly.render.sentences.status import clock
from nookopoly.words.language import Language, Spoken

_REEL: Final = 50_000
"""How many numbers of lines are gathered before they are compressed."""


class Html(str):
    """A notebook draws it. In every other way it is plain."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)


def to_html(
    record: core.Record,
    *,
    viewer: SupportsIndex | Literal["all"] | None = "all",
    language: Spoken = "en",
    review: Reviewed | None = None,
) -> str:
    """A self-contained replay with a slider and the log, for a file or a notebook. Pure ASCII.

    :param viewer: A seat, or ``None`` for a spectator: the page then holds only what they may know.
        Left out, it shows every hand.
    :param language: A tag such as ``"nb"``, or the ``Path`` of a catalogue.
    :param review: What :func:`~nookopoly.analysis.review` found in this record. The page then has
        a summary, the mistakes to click, and the curve of the chances.
    :raises ValueError: If the review is of another record, or comes with a viewer.
    """
    if not isinstance(record, core.Record):
        raise unexpected("a Record", record)
    words, film, log = Language(language), _Film(), []
    notes = {} if review is None else _notes(review, record, viewer, words)
    for ply, (game, events) in enumerate(_moments(record, viewer)):
        film.add(ply, [svg.draw(game, words, narrow).parts for narrow in (False, True)])
        log.append(_entry(game, events, notes.get(ply, ""), words))
    page = {
        name: files(__package__).joinpath(f"replay.{name}").read_text("ascii")
        for name in ("html", "css", "js")
    }
    names = words.listed(words.player(player.name) for player in game.players)
    controls = {
        name: words.say(f"picture.{name}_move") for name in ("first", "previous", "next", "last")
    }
    controls |= {name: words.say(f"picture.{name}") for name in ("move", "play", "pause")}
    controls["place"] = words.say("picture.move_of", move="{move}", last=len(record))
    markup = Template(page.pop("html")).substitute(
        page,
        language=escaped(words.tag),
        title=escaped(words.say("picture.game_of", players=names)),
        replay_label=escaped(words.say("picture.replay")),
        moves_label=escaped(words.say("picture.moves")),
        log_label=escaped(words.say("picture.log")),
        no_scripts=escaped(words.say("picture.no_scripts")),
        controls=escaped(json.dumps(controls)),
        outcome=escaped(describe(game.phase, game, language=words)),
        picture=base64.b64encode(svg.to_svg(game, language=words).encode()).decode(),
        log="\n".join(log),
        curve="" if review is None else reviewing.strip(review, words),
        report="" if review is None else reviewing.report(review, words),
        film=film.packed(),
    )
    return Html(markup)


def _notes(
    review: Reviewed, record: core.Record, viewer: object, words: Language
) -> dict[int, str]:
    """What the log says of each mistake, by the ply before it."""
    if not hasattr(review, "mistakes"):
        raise unexpected("a Review", review)
    if review.record != record:
        raise ValueError("This review is of another record.")
    if not (isinstance(viewer, str) and viewer == "all"):
        raise ValueError("A review tells of every hand, so leave out the viewer.")
    return {
        each.move: f"<mark>{reviewing.remark(each, review, words)}</mark>"
        for each in review._lessons
    }


def _moments(
    record: core.Record, viewer: SupportsIndex | Literal["all"] | None
) -> Iterator[tuple[Position, Sequence[core.Event]]]:
    """The start and each move's outcome, as the viewer may know them."""
    for _, state, events in chain([(None, record.start, ())], record.replay()):
        if isinstance(viewer, str) and viewer == "all":
            yield state, events
        else:
            yield core.observe(state, viewer), [core.redact(event, viewer) for event in events]


def _entry(game: Position, events: Sequence[core.Event], note: str, words: Language) -> str:
    """One move in the log."""
    lines = []
    for event in events:
        if not isinstance(event, core.TurnEnded | core.DecisionDue):
            line = escaped(describe(event, game, language=words))
            is_heading = isinstance(event, core.TurnStarted | core.LastCallStarted | core.GameEnded)
            lines.append(f"<b>{line}</b>" if is_heading else line)
    if not events:
        when, status = clock(game, words), describe(game.phase, game, language=words)
        lines.append(f"<b>{escaped(words.say('status.clocked', clock=when, status=status))}</b>")
    return f"<li>{'<br>'.join(lines)}{note}</li>"


class _Film:
    """The pictures as compressed JSON: a list of reels, and after them all distinct lines.

    A reel has a track for each layout and part of the picture, and a track has the plies where the
    part changes, each with the numbers of its lines. Only the reel being filled stays uncompressed.
    """

    def __init__(self) -> None:
        self._lines: dict[str, int] = {}
        self._last: list[list[str]] = []
        self._reel: list[list[list[list[int]]]] = []
        self._length = 0
        self._packer = zlib.compressobj()
        self._packed = bytearray(self._packer.compress(b"["))

    def add(self, ply: int, layouts: list[list[str]]) -> None:
        if self._length > _REEL:
            self._pack(self._reel, ",")
            self._reel, self._length = [], 0
        self._reel = self._reel or [[[] for _ in parts] for parts in layouts]
        self._last = self._last or [[""] * len(parts) for parts in layouts]
        for parts, last, tracks in zip(layouts, self._last, self._reel, strict=True):
            for part, old, track in zip(parts, last, tracks, strict=True):
                if part != old:
                    track.append([ply, *map(self._number, part.splitlines())])
                    self._length += len(track[-1])
        self._last = layouts

    def _number(self, line: str) -> int:
        return self._lines.setdefault(line, len(self._lines))

    def _pack(self, item: object, end: str) -> None:
        text = json.dumps(item, separators=(",", ":")) + end
        self._packed += self._packer.compress(text.encode())

    def packed(self) -> str:
        self._pack(self._reel, ",")
        self._pack(list(self._lines), "]")
        return base64.b64encode(self._packed + self._packer.flush()).decode()
