"""The HTTP API. Every refusal is JSON: ``{"code": ..., "message": ...}``."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

import nookopoly as nk
from nookopoly.hosting import warm_up
from nookopoly.render import Language, describe, printable

from . import coach, forms
from .lobby import Lobby
from .pages import page
from .room import Room
from .snapshot import news, snapshot
from .speech import Refused, language_of

STATUS = {"bot_plays": 409, "stale_version": 409, "cannot_undo": 409}
"""For the table's refusals. Those of the rules get 422."""


async def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def words_of(request: Request) -> Language:
    return language_of(request.headers.get("accept-language", ""))


async def token_of(authorization: Annotated[str, Header()] = "") -> str:
    """A key or an invitation travels in a header, and after the # of a link: never to a log."""
    return authorization.removeprefix("Bearer ")


TheLobby = Annotated[Lobby, Depends(lobby_of)]
Words = Annotated[Language, Depends(words_of)]
Token = Annotated[str, Depends(token_of)]


async def seat_of(request: Request, lobby: TheLobby, key: Token) -> tuple[Room, int]:
    room, seat = await lobby.find(key)
    request.state.view = partial(nk.observe, room.table.state, seat)  # to word a refusal
    return room, seat


MySeat = Annotated[tuple[Room, int], Depends(seat_of)]
api = APIRouter(prefix="/api")


def seating(edition: nk.Edition) -> dict[str, int]:
    return {"min_players": edition.rules.min_players, "max_players": edition.rules.max_players}


@api.get("/options")
async def options(lobby: TheLobby, words: Words) -> dict[str, Any]:
    return {
        "edition": lobby.settings.edition.name,
        **seating(lobby.settings.edition),
        "editions": [
            {"id": key, "name": words.name(edition.name), **seating(edition)}
            for key, edition in lobby.editions.items()
        ],
        "max_name": forms.MAX_NAME,
        "bots": [*lobby.settings.bots],
        "compiling": warm_up(),
        "language": words.tag,
        "languages": Language.known(),
        "words": words.messages("web"),
    }


@api.post("/games", status_code=201)
async def create_game(request: Request, lobby: TheLobby) -> dict[str, Any]:
    body = await forms.read(request, forms.NewGame)
    names, bots = [seat.name for seat in body.seats], [seat.bot for seat in body.seats]
    return await lobby.create(names, bots, body.edition)


@api.get("/invitation")
async def read_invitation(lobby: TheLobby, invitation: Token) -> dict[str, Any]:
    """Who is invited to play with whom, and nothing of the game. The invitation stays unused."""
    room = await lobby.room_of(invitation)
    names = [printable(player.name) for player in room.table.state.players]
    return {"name": names[room.digests.invited(invitation)], "players": names}


@api.post("/keys")
async def accept_invitation(request: Request, lobby: TheLobby, invitation: Token) -> dict[str, str]:
    body = await forms.read(request, forms.Guest)
    return {"key": await lobby.accept(invitation, body.secret)}


@api.get("/game")
async def watch(mine: MySeat, words: Words, poll: Annotated[forms.Poll, Query()]) -> Response:
    """A long poll: answers once the room's tag is not the client's."""
    room, seat = mine
    if not poll.idle:
        await room.greet(seat)
    await room.wait(poll.tag)
    update = news(room.table, seat, poll.version)
    return JSONResponse(snapshot(room, seat, update, words, poll.narrow))


@api.post("/moves", status_code=204)
async def move(request: Request, mine: MySeat) -> None:
    (room, seat), body = mine, await forms.read(request, forms.Move)
    await room.greet(seat)
    action = nk.action_from_dict(body.action)
    if action.player != seat:
        raise Refused(403, "not_your_seat", say="refusal.not_your_seat")
    await room.move(seat, action, body.version)


@api.post("/undos", status_code=204)
async def undo(request: Request, mine: MySeat) -> None:
    (room, seat), body = mine, await forms.read(request, forms.Undo)
    await room.greet(seat)
    await room.undo(seat, body.version)


@api.post("/handovers", status_code=204)
async def hand_over(request: Request, mine: MySeat) -> None:
    (room, seat), body = mine, await forms.read(request, forms.Handover)
    await room.greet(seat)
    await room.hand_over(seat, body.seat, to_bot=body.to_bot)


@api.get("/hint")
async def hint(mine: MySeat, words: Words) -> dict[str, Any]:
    return await coach.hint(*mine, words)


@api.get("/replay")
async def replay(mine: MySeat, words: Words, review: bool = False) -> dict[str, str]:
    return {"html": await coach.replay(*mine, words, reviewed=review)}


async def refuse(request: Request, error: Exception) -> Response:
    status, code, message, words = 422, "malformed", str(error), await words_of(request)
    match error:
        case Refused():
            status, code, message = error.status, error.code, error.told(words)
        case nk.IllegalAction():
            status, code = STATUS.get(error.code, status), error.code
            message = describe(error, request.state.view(), language=words)
        case nk.SetupError():
            code = "bad_setup"
        case ValidationError() | RequestValidationError():
            first = error.errors()[0]
            message = f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}"
        case HTTPException() if "text/html" in request.headers.get("accept", ""):
            lost = await page("lost.html")  # a person has opened a wrong address
            lost.status_code = error.status_code
            return lost
        case HTTPException():
            status, code, message = error.status_code, "no_route", error.detail
    return JSONResponse({"code": code, "message": message}, status)


def create_app(lobby: Lobby) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        warm_up()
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
