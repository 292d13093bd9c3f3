"""All that a seat is sent. It is made from a view and redacted events, so it holds no secret."""

from typing import Any

import attrs

import nookopoly as nk
from nookopoly.render import describe, printable, to_svg

from .table import Table

LOG_LIMIT = 1_000
"""The most moves whose events are sent at once."""


def snapshot(table: Table, seat: int, since: int, narrow: bool) -> dict[str, Any]:
    view = nk.observe(table.record.state, seat)
    moves = table.events[max(since, view.ply - LOG_LIMIT) :]
    events = [nk.redact(event, seat) for happened in moves for event in happened]
    return {
        "tag": table.tag,
        "view": nk.to_dict(view),
        "picture": to_svg(view, narrow=narrow),
        "status": describe(view.phase, view),
        "actions": [{"text": describe(a, view), "action": nk.to_dict(a)} for a in view.actions],
        "log": [{"text": describe(e, view), "event": nk.to_dict(e)} for e in events],
        "seats": [
            {"name": printable(player.name), "bot": table.seats[n].bot, "away": table.is_away(n)}
            for n, player in enumerate(view.players)
        ],
        "trading": view.edition.rules.offers_per_turn > 0 and not view.is_over,
        "scores": [attrs.asdict(score) for score in nk.score_sheet(view)] if view.is_over else [],
        "winners": nk.winners(view),
    }
