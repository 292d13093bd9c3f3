"""What a client may send."""

import asyncio
from typing import Annotated, Any, TypeVar

from fastapi import Request
from pydantic import BaseModel, NonNegativeInt, StringConstraints
from starlette.requests import ClientDisconnect

from .speech import Refused

MAX_BODY = 32_768
MAX_NAME = 24


class Poll(BaseModel):
    tag: str = ""
    version: NonNegativeInt = 0
    """Where the log begins."""
    idle: bool = False
    narrow: bool = False


class Body(BaseModel, strict=True, extra="forbid"):
    """Any other key is refused, so a client can send neither ``dice`` nor a ``seed``."""


class NewSeat(Body):
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME)]
    bot: str | None = None


class NewGame(Body):
    seats: list[NewSeat]
    edition: str | None = None


class Guest(Body):
    secret: Annotated[str, StringConstraints(min_length=32, max_length=200)]
    """Random, and the guest's own: with the invitation, it is as good as the key."""


class Move(Body):
    action: dict[str, Any]
    version: int


class Undo(Body):
    version: int


class Handover(Body):
    seat: int
    to_bot: bool


B = TypeVar("B", bound=Body)


async def read(request: Request, form: type[B]) -> B:
    """The body, measured as it arrives, since a chunked one declares no length."""
    # Another site's page cannot send this type without asking first.
    if request.headers.get("content-type", "").partition(";")[0].lower() != "application/json":
        raise Refused(415, "not_json", "Send the request as application/json.")
    body = b""
    try:
        async with asyncio.timeout(10):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY:
                    raise Refused(413, "too_large", f"A request may hold {MAX_BODY} bytes at most.")
    except (TimeoutError, ClientDisconnect):
        raise Refused(408, "incomplete", "The request did not arrive in full.") from None
    return form.model_validate_json(body)
