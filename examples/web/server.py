"""The app under uvicorn."""

import socket

import uvicorn

from .app import create_app
from .lobby import Lobby
from .settings import Settings

HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Server(uvicorn.Server):
    def __init__(self, settings: Settings) -> None:
        self.lobby = Lobby(settings)
        config = uvicorn.Config(
            create_app(self.lobby),
            headers=[*HEADERS.items()],
            limit_concurrency=500,
            log_level="warning",
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in sockets or []:  # or each answer's body waits 40 ms behind its headers
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.lobby.close()  # or uvicorn would sit out every long poll
        await super().shutdown(sockets)
