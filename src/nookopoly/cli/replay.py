"""``nookopoly replay``: a saved game as a log or a web page."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Literal

import nookopoly as nk
from nookopoly.cli import output, seats, story
from nookopoly.cli.saving import read_record
from nookopoly.render import printable, score_table, to_html, to_text


def run(args: Namespace) -> int:
    record = read_record(args.file)
    viewer: int | Literal["all"] | None = None if args.spectator else "all"
    if args.player is not None:
        viewer = seats.seat_named(args.player, seats.names_in(record.start))
    output.check_output(args.output, args.file)
    if output.format_of(args, ["text", "html"]) == "html":
        output.write(to_html(record, viewer=viewer), args.output, encoding="utf-8")
    else:
        output.write("".join(f"{line}\n" for line in _log(record, viewer)), args.output)
    return 0


def _log(record: nk.Record, viewer: int | Literal["all"] | None) -> Iterator[str]:
    game = record.state if viewer == "all" else nk.observe(record.state, viewer)
    events = story.opening(record.start)
    for _, _, happened in record.replay():
        events += happened
    if viewer != "all":
        events = [nk.redact(event, viewer) for event in events]
    yield printable(story.introduction(record.start))
    yield from story.log_lines(events, game)
    yield ""
    yield score_table(game) if game.is_over else to_text(game)
