"""What takes too long for the event loop: a hint, and a finished game's replay and review."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar

from attrs import evolve

import nookopoly as nk
from nookopoly.analysis import rank, review
from nookopoly.render import Language, describe, to_html

from .room import Room
from .speech import Refused

T = TypeVar("T")
# No bot or save waits for these, and no hint for a review. In Python that takes minutes, and unlike
# an executor's, these threads do not keep the server from stopping.
_quick, _slow = ThreadPool(2), ThreadPool(1)


def _aside(work: Callable[[], T], pool: ThreadPool = _quick) -> asyncio.Future[T]:
    future = Future[T]()
    future.set_running_or_notify_cancel()
    pool.apply_async(work, callback=future.set_result, error_callback=future.set_exception)
    return asyncio.wrap_future(future)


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
    room.review = room.review or _aside(partial(review, record, progress=False), _slow)
    await asyncio.wait([room.review])  # It goes on for the others if this request is given up.
    if room.review.cancelled():
        raise Refused(503, "not_read")
    found = evolve(room.review.result(), readers=(seat,))
    return await _aside(partial(to_html, record, review=found, language=words))
