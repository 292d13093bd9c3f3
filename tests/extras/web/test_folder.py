"""The folder of games: who may use it, who may read it, and what stays in it."""

import asyncio
import errno
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import nookopoly as nk
from examples.web import folder, lobby
from examples.web.lobby import Lobby
from examples.web.settings import Settings
from examples.web.speech import Refused
from tests.extras.web.helpers import COMMAND, PATIENCE, ROOT, bearer, refusal, serving

NEW = {"seats": [{"name": "Ada"}, {"name": "Bo"}]}
SOLO = ["Ada", "Bot"], [None, "greedy"], None


def age(path, days):
    os.utime(path, (time.time() - days * 86_400,) * 2)


def is_private(path):
    return not path.stat().st_mode & 0o077


@pytest.fixture
def settings(tmp_path, serve):  # which seeds the games
    return Settings(folder=tmp_path, pace=PATIENCE, max_games=1)


@pytest.fixture
def reads(monkeypatch):
    """The files that have been read in full."""
    paths, read = [], folder.read
    monkeypatch.setattr(folder, "read", lambda path: paths.append(path) or read(path))
    return paths


@pytest.fixture
def no_umask():
    old = os.umask(0)
    yield
    os.umask(old)


@pytest.mark.parametrize("name", [".", pytest.param("alias", marks=pytest.mark.links)])
def test_a_lobby_has_its_folder_alone_by_any_name(settings, tmp_path, name):
    first = Lobby(settings)
    if name == "alias":
        (tmp_path / name).symlink_to(tmp_path)
    with pytest.raises(OSError, match="Another server is using"):
        Lobby(Settings(folder=tmp_path / name))
    # That try has not dropped the lock for other processes.
    command = [*COMMAND, "--port", "0", "--folder", str(tmp_path)]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.startswith(f"Cannot start: Another server is using {tmp_path}. ")
    asyncio.run(first.close())
    asyncio.run(Lobby(settings).close())


def test_a_lock_that_cannot_be_taken_is_named(settings, tmp_path):
    (tmp_path / "server.lock").mkdir()
    with pytest.raises(OSError, match=r"Cannot lock .*server\.lock"):
        Lobby(settings)


def test_a_closed_lobby_writes_nothing(settings, tmp_path):
    async def play():
        closed = Lobby(settings)
        room, seat = await closed.find((await closed.create(*SOLO))["keys"][0])
        await closed.close()
        before = room.path.read_bytes()
        for late in closed.create(*SOLO), room.move(seat, nk.Roll(0), 0):
            with pytest.raises(Refused) as refused:
                await late
            assert refused.value.code == "not_saved"
        assert [path.read_bytes() for path in tmp_path.glob("*.json")] == [before]

    asyncio.run(play())


@pytest.mark.posix
def test_no_file_is_ever_readable_by_others(serve, tmp_path, monkeypatch, no_umask):
    tmp_path.chmod(0o755)
    modes, opened = [], os.open

    def watched(path, flags, *rest, **more):
        descriptor = opened(path, flags, *rest, **more)
        if flags & os.O_CREAT and str(path).startswith(str(tmp_path)):
            modes.append(os.fstat(descriptor).st_mode & 0o777)
        return descriptor

    monkeypatch.setattr(os, "open", watched)
    client = serve()
    key, _ = client.start()
    (path,) = tmp_path.glob("*.json")
    for meddle in lambda: path.chmod(0o644), path.unlink:
        meddle()
        action = nk.action_from_dict(client.look(key)["actions"][-1]["action"])
        client.move(key, action).raise_for_status()
        assert all(map(is_private, tmp_path.iterdir()))
    assert {*modes} == {0o600}


@pytest.mark.posix
def test_files_that_were_left_readable_are_made_private_at_the_start(settings, tmp_path, no_umask):
    with serving(settings) as client:
        client.start()
    (recent,) = tmp_path.glob("*.json")
    recent.chmod(0o664)
    for name in "dormant.json", "damaged.json", ".nookopoly-0123456789abcdef.tmp", "notes.txt":
        (tmp_path / name).write_bytes(recent.read_bytes()[: -9 if "damaged" in name else None])
    age(tmp_path / "dormant.json", 31)
    times = {path: path.stat().st_mtime for path in tmp_path.glob("*.json")}
    with serving(settings):
        assert [path.name for path in tmp_path.iterdir() if not is_private(path)] == ["notes.txt"]
    assert {path: path.stat().st_mtime for path in times} == times


def test_a_game_that_cannot_be_saved_leaves_no_file(serve, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    client = serve()
    monkeypatch.setattr(os, "fsync", full)
    assert refusal(client.post("/api/games", json=NEW)) == (503, "not_saved")
    assert [path.name for path in tmp_path.iterdir()] == ["server.lock"]


def test_a_full_server_deletes_only_a_finished_game(serve, tmp_path):
    brief = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 2}})
    client = serve(max_games=2, edition=brief)
    (running, _), (finished, _) = client.start(), client.start(None, "greedy")
    assert refusal(client.post("/api/games", json=NEW)) == (503, "server_full")

    client.hand_over(finished, 0).raise_for_status()
    client.until(finished, lambda seen: seen["scores"])
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda _: client.post("/api/games", json=NEW).status_code, range(4))
        assert sorted(answers) == [201, 503, 503, 503]
    assert refusal(client.get("/api/game", headers=bearer(finished))) == (401, "unknown_link")
    assert client.look(running)["view"]["ply"] == 0
    assert len([*tmp_path.glob("*.json")]) == 2


def test_a_dormant_game_does_not_count_and_is_read_once_when_asked_for(settings, tmp_path, reads):
    with serving(settings) as client:
        mine, theirs = client.create()["invitations"]
        key = client.accept(mine).json()["key"]
    (path,) = tmp_path.glob("*.json")
    content = path.read_bytes()
    age(path, 29)
    with serving(settings) as client:
        assert refusal(client.post("/api/games", json=NEW)) == (503, "server_full")

    age(path, 31)
    reads.clear()
    with serving(settings) as client, ThreadPoolExecutor() as pool:
        assert refusal(client.get("/api/game", headers=bearer("wrong"))) == (401, "unknown_link")
        assert reads == []
        assert {*pool.map(lambda _: client.look(key)["view"]["viewer"], range(4))} == {0}
        assert reads == [path]
        client.create()  # a look does not make it count
        assert refusal(client.post("/api/games", json=NEW)) == (503, "server_full")
    assert path.read_bytes() == content

    with serving(settings) as client:  # which is full
        assert refusal(client.accept(mine)) == (403, "invitation_used")
        assert client.accept(theirs).status_code == 200
        assert client.move(key, nk.Roll(0)).status_code == 204
    assert len(nk.load(path).record) == 1


def test_a_game_leaves_memory_once_it_is_dormant_and_not_in_use(settings, reads):
    async def play():
        games = Lobby(settings)
        key, _ = (await games.create(*SOLO))["keys"]
        room, _ = await games.find(key)
        room.saved_at -= lobby.DORMANT_AFTER
        other, _ = await games.find((await games.create(*SOLO))["keys"][0])
        assert await games.find(key) == (room, 0)

        room.asked_at -= lobby.IN_USE_FOR
        other.saved_at -= lobby.DORMANT_AFTER
        await games.create(*SOLO)
        again, _ = await games.find(key)
        assert (reads, again.table) == ([room.path], room.table)
        with pytest.raises(Refused):  # only one room may write the file
            await room.move(0, nk.Roll(0), 0)
        await again.move(0, nk.Roll(0), 0)
        await games.close()

    asyncio.run(play())


def test_a_damaged_dormant_game_is_reported_and_works_once_mended(settings, tmp_path, caplog):
    with serving(settings) as client:
        key, _ = client.start()
        client.move(key, nk.Roll(0)).raise_for_status()
    (path,) = tmp_path.glob("*.json")
    whole = path.read_bytes()
    path.write_bytes(whole.replace(b'"Roll"', b'"PayDebt"', 1))
    junk = [b"", b"[]", b"[" * 100_000, b'{"meta": 1}', b'{"meta": {"digests": [[]]}}', b"\xff"]
    for n, content in enumerate(junk):
        (tmp_path / f"{n}.json").write_bytes(content)
    for each in tmp_path.glob("*.json"):
        age(each, 31)
    with serving(settings) as client:
        assert caplog.text.count("Skipping") == len(junk)
        assert refusal(client.get("/api/game", headers=bearer(key))) == (503, "not_read")
        assert f"Cannot read {path}" in caplog.text
        path.write_bytes(whole)
        assert client.look(key)["view"]["ply"] == 1
