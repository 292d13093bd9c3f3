"""Real servers on loopback, in a thread or in a process, and a client for them."""

import asyncio
import re
import secrets
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import httpx

import nookopoly as nk
from examples.web.server import Server
from examples.web.settings import Settings
from nookopoly.testing import position

ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "examples.web"]
NAMES = ['<b>&"', "Åse", "=1+1"]
BUG, FRUIT = nk.Token("bug", "brown", 2), nk.Token("fruit", "red", 6)
CLASSIC = nk.load_edition(ROOT / "examples/editions/classic-cards.toml")
"""Has every kind of effect. So its hints and reviews wait for no compiler."""
PATIENCE = 60  # seconds after which a test gives up; none waits so long to pass


class Brisk(Server):
    """Stops without uvicorn's pauses, which would add a fifth of a second to each test."""

    async def main_loop(self) -> None:
        while not await self.on_tick(0):
            await asyncio.sleep(0.01)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        async def brief(seconds: float) -> None:
            await asyncio.sleep(seconds / 20)

        with mock.patch("uvicorn.server.asyncio", wraps=asyncio, sleep=brief):
            await super().shutdown(sockets)


@contextmanager
def serving(settings: Settings, port: int = 0) -> Iterator["Client"]:
    listener = socket.create_server(("127.0.0.1", port))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server = Brisk(settings)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        with Client(url) as client:
            client.get("/api/options").raise_for_status()
            yield client
    finally:
        server.should_exit = True
        thread.join(PATIENCE)
    assert not thread.is_alive()


@contextmanager
def process(folder: Path, *arguments: str) -> Iterator[tuple[subprocess.Popen, "Client"]]:
    command = [*COMMAND, "--port", "0", "--folder", str(folder), *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as server:
        try:
            first = server.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+", first)
            assert url, first
            with Client(url[0]) as client:
                yield server, client
        finally:
            server.kill()


class Client(httpx.Client):
    def __init__(self, url: str) -> None:
        super().__init__(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def create(self, *bots: str | None) -> dict[str, list[str | None]]:
        """A game with these bots, or ``None`` for a person: by default two people."""
        seats = [{"name": NAMES[n], "bot": bot} for n, bot in enumerate(bots or (None, None))]
        return self.post("/api/games", json={"seats": seats}).raise_for_status().json()

    def accept(self, invitation: str, secret: str | None = None) -> httpx.Response:
        return self.post_as(invitation, "keys", secret=secret or secrets.token_hex())

    def start(self, *bots: str | None) -> list[str | None]:
        """The keys to such a game, once everyone has come."""
        made = self.create(*bots)
        return [
            self.accept(invitation).raise_for_status().json()["key"] if invitation else key
            for key, invitation in zip(made["keys"], made["invitations"], strict=True)
        ]

    def look(self, key: str, **query: object) -> dict:
        return self.get("/api/game", params=query, headers=bearer(key)).raise_for_status().json()

    def until(self, key: str, wanted) -> dict:
        """The first snapshot that is as wanted."""
        snapshot = self.look(key)
        for _ in range(1000):
            if wanted(snapshot):
                return snapshot
            snapshot = self.look(key, tag=snapshot["tag"])
        raise AssertionError(f"Still: {snapshot['status']}")

    def version(self, key: str) -> int:
        return self.look(key)["version"]

    def move(self, key: str, action: nk.Action) -> httpx.Response:
        return self.submit(key, self.version(key), action)

    def post_as(self, key: str, path: str, **body: object) -> httpx.Response:
        return self.post(f"/api/{path}", json=body, headers=bearer(key))

    def submit(self, key: str, version: int, action: nk.Action) -> httpx.Response:
        return self.post_as(key, "moves", version=version, action=nk.to_dict(action))

    def hand_over(self, key: str, seat: int, to_bot: bool = True) -> httpx.Response:
        return self.post_as(key, "handovers", seat=seat, to_bot=to_bot)


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


def refusal(response: httpx.Response) -> tuple[int, str]:
    """The status and the code of an error, which must also hold a message."""
    error = response.json()
    assert error.keys() == {"code", "message"}
    assert error["message"]
    return response.status_code, error["code"]


def stored(folder: Path) -> nk.Record:
    """The record of the only game."""
    (path,) = folder.glob("*.json")
    return nk.load(path).record


def actions(folder: Path) -> list[nk.Action]:
    return [move.action for move in stored(folder).moves]


def rolling(number: int, *seats: dict, **details: object) -> nk.GameState:
    """A position whose next roll is this number, for the server takes no dice."""
    for seed in range(200):
        state = position(*seats, seed=seed, **details)
        if nk.step(state, nk.Roll(state.current))[1][0].dice.number == number:
            return state
    raise AssertionError(f"No seed rolls {number}.")
