"""The app under uvicorn."""

import asyncio
import socket

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from .app import create_app
from .lobby import Lobby
from .settings import Settings

HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Prompt(H11Protocol):
    """Without TCP_NODELAY, each answer's body waits 40 ms behind its headers."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().connection_made(transport)


class Server(uvicorn.Server):
    def __init__(self, settings: Settings) -> None:
        self.lobby = Lobby(settings)
        config = uvicorn.Config(
            create_app(self.lobby),
            headers=[*HEADERS.items()],
            http=_Prompt,
            limit_concurrency=500,
            log_level="warning",
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.lobby.close()  # or uvicorn would sit out every long poll
        await super().shutdown(sockets)
