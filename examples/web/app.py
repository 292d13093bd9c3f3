"""The HTTP API and the pages. Every refusal is JSON: ``{"code": ..., "message": ...}``."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StringConstraints, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import nookopoly as nk

from .lobby import Lobby
from .snapshot import snapshot
from .table import Refused, Table

MAX_BODY = 32_768
MAX_NAME = 24
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
PAGES = {p.name: p for p in Path(__file__).with_name("static").iterdir() if p.suffix in TYPES}


class Body(BaseModel, strict=True, extra="forbid"):
    """Any other key is refused, so a client can send neither ``dice`` nor a ``seed``."""


class NewSeat(Body):
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME)]
    bot: str | None = None


class NewGame(Body):
    seats: list[NewSeat]


class Move(Body):
    ply: int
    action: dict[str, Any]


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


async def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


TheLobby = Annotated[Lobby, Depends(lobby_of)]


async def seat_of(
    lobby: TheLobby, authorization: Annotated[str, Header()] = ""
) -> tuple[Table, int]:
    """The key travels in a header, and after the # of a link: neither reaches an access log."""
    return lobby.find(authorization.removeprefix("Bearer "))


MySeat = Annotated[tuple[Table, int], Depends(seat_of)]
api = APIRouter(prefix="/api")


@api.get("/options")
async def options(lobby: TheLobby) -> dict[str, Any]:
    edition = lobby.settings.edition
    return {
        "edition": edition.name,
        "min_players": edition.rules.min_players,
        "max_players": edition.rules.max_players,
        "max_name": MAX_NAME,
        "bots": [*lobby.settings.bots],
    }


@api.post("/games", status_code=201)
async def create_game(request: Request, lobby: TheLobby) -> dict[str, Any]:
    seats = (await read(request, NewGame)).seats
    return {"keys": await lobby.create([s.name for s in seats], [s.bot for s in seats])}


@api.get("/game")
async def watch(
    mine: MySeat,
    tag: str = "",
    since: Annotated[int, Query(ge=0)] = 0,
    idle: bool = False,
    narrow: bool = False,
) -> Response:
    """A long poll: answers once the table's tag is not ``tag``, with the log from ply ``since``."""
    table, seat = mine
    if not idle:
        await table.greet(seat)
    await table.wait(tag)
    return JSONResponse(snapshot(table, seat, since, narrow))


@api.post("/moves", status_code=204)
async def move(request: Request, mine: MySeat) -> None:
    (table, seat), body = mine, await read(request, Move)
    await table.greet(seat)
    await table.move(seat, body.ply, nk.action_from_dict(body.action))


@api.post("/handovers", status_code=204)
async def hand_over(request: Request, mine: MySeat) -> None:
    (table, seat), body = mine, await read(request, Handover)
    await table.greet(seat)
    await table.hand_over(seat, body.seat, to_bot=body.to_bot)


async def page(name: str = "index.html") -> Response:
    if name not in PAGES:
        raise HTTPException(404)
    return Response(PAGES[name].read_bytes(), media_type=TYPES[PAGES[name].suffix])


async def refuse(request: Request, error: Exception) -> Response:
    status, code, message = 422, "malformed", str(error)
    match error:
        case Refused():
            status, code = error.status, error.code
        case nk.IllegalAction():
            code = error.code
        case nk.SetupError():
            code = "bad_setup"
        case ValidationError() | RequestValidationError():
            first = error.errors()[0]
            message = f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}"
        case HTTPException():
            status, code, message = error.status_code, "no_route", error.detail
    return JSONResponse({"code": code, "message": message}, status)


def create_app(lobby: Lobby) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        lobby.load()
        yield
        await lobby.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)  # its pages load scripts from elsewhere
    app.state.lobby = lobby
    app.include_router(api)
    app.add_api_route("/", page)
    app.add_api_route("/{name}", page)
    for kind in Refused, nk.NookopolyError, ValidationError, RequestValidationError, HTTPException:
        app.add_exception_handler(kind, refuse)
    return app
