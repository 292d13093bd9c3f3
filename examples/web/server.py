"""The app under uvicorn."""

import socket
from socket import IPPROTO_TCP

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

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        # asyncio sets TCP_NODELAY only on sockets that say they are TCP. Without it, each answer's
        # body waits 40 ms behind its headers.
        tcp = [socket.socket(s.family, s.type, IPPROTO_TCP, s.detach()) for s in sockets or []]
        await super().serve(tcp or None)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.lobby.close()  # or uvicorn would sit out every long poll
        await super().shutdown(sockets)
