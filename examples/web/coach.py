"""What takes too long for the event loop: a hint, and a finished game's replay and review."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import nookopoly as nk
from nookopoly.analysis import rank, review
from nookopoly.render import Language, describe, to_html

from .room import Room
from .speech import Refused

T = TypeVar("T")
_threads = ThreadPoolExecutor(2, "coach")  # so that no bot and no save waits for it


def _aside(work: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_threads, work)


async def hint(room: Room, seat: int, words: Language) -> dict[str, Any]:
    """The best move by what the seat knows, and the version for which that holds."""
    update = room.table.update(seat, room.table.version)
    ranked = await _aside(partial(rank, update.view))
    if not ranked:
        raise Refused(409, "no_hint", say="review.no_hint")
    best = ranked[0].action
    text = words.say("web.hinted", action=describe(best, update.view, language=words))
    return {"version": update.version, "action": nk.to_dict(best), "text": text}


async def replay(room: Room, seat: int, words: Language, *, reviewed: bool) -> str:
    """The game as the seat saw it. A review shows every hand, so it must wait for the end."""
    record = room.table.record
    if not record.state.is_over:
        raise Refused(409, "not_over")
    if not reviewed:
        return await _aside(partial(to_html, record, viewer=seat, language=words))
    room.review = room.review or _aside(partial(review, record, progress=False))
    found = await asyncio.shield(room.review)
    return await _aside(partial(to_html, record, review=found, language=words))
