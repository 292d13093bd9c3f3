"""The real command: starting, being killed, and starting again."""

import json
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

import nookopoly as nk
from examples.web.__main__ import main
from examples.web.server import Server
from examples.web.settings import Settings
from tests.extras.web.helpers import PATIENCE, process, serving, stored


def test_a_game_survives_a_kill_in_mid_play_and_a_damaged_neighbor(tmp_path):
    # The command takes no seed, so this holds for any game: with nothing to buy, 16 turns.
    edition, folder = tmp_path / "edition.toml", tmp_path / "games"
    edition.write_text('extends = "standard"\ndecorations = []\n[rules]\nmax_turns = 16\n')
    with process(folder, "--pace", "0", "--edition", str(edition)) as (_, client):
        with pytest.raises(OSError, match="Another server is using"):  # until it is killed
            Server(Settings(folder=folder))
        key, _ = client.start(None, "random")
        client.hand_over(key, 0).raise_for_status()
        early = client.until(key, lambda seen: seen["view"]["ply"] >= 4)

    with serving(Settings(folder=folder, pace=0)) as client:
        assert client.look(key)["log"][: len(early["log"])] == early["log"]
        later = client.until(key, lambda seen: seen["view"]["ply"] >= 12)

    record, (good,) = stored(folder), folder.glob("*.json")
    view = nk.observe(record.state_at(later["view"]["ply"]), 0)
    assert nk.view_from_dict(later["view"], nk.load_edition(edition)) == view
    whole = good.read_bytes()
    data = json.loads(whole)
    damaged = {
        "0-cut.json": whole[:-100],
        "0-empty.json": b"",
        "0-deep.json": b"[" * 100_000,
        "0-illegal.json": whole.replace(b'"Roll"', b'"PayDebt"', 1),
        "0-seats.json": json.dumps(data | {"bots": [None, None, "random"]}).encode(),
        "0-digests.json": json.dumps(data | {"meta": {"digests": [[], None]}}).encode(),
        "0-record.json": json.dumps(data["record"]).encode(),
    }
    for name, content in damaged.items():
        (folder / name).write_bytes(content)

    with process(folder, "--pace", "0") as (server, client):
        last = client.until(key, lambda seen: seen["scores"])
        assert last["log"][: len(later["log"])] == later["log"]
        assert last["view"]["turn"] == 16
        server.terminate()
        output, _ = server.communicate(timeout=PATIENCE)
    assert "Traceback" not in output
    assert key not in output
    for name, content in damaged.items():
        assert f"Skipping {folder / name}" in output
        assert (folder / name).read_bytes() == content


@pytest.mark.posix
def test_ctrl_c_stops_it_quietly_and_answers_whoever_waits(tmp_path):
    with process(tmp_path) as (server, client), ThreadPoolExecutor() as pool:
        key, _ = client.start()
        last = client.look(key)
        poll = pool.submit(client.look, key, tag=last["tag"])
        client.look(key)
        server.send_signal(signal.SIGINT)
        output, _ = server.communicate(timeout=PATIENCE)
        with suppress(httpx.TransportError):  # it may have come too late
            assert poll.result()["version"] == last["version"]
    assert server.returncode == 0
    assert "Traceback" not in output
    assert key not in output


def test_no_client_can_foresee_a_game(tmp_path):
    with serving(Settings(folder=tmp_path)) as client:
        keys = [*client.start(), *client.start()]
    assert len({*keys}) == 4
    one, other = (nk.load(path).record.start for path in tmp_path.glob("*.json"))
    assert one.piles != other.piles


def test_a_missing_edition_gets_a_message(tmp_path, monkeypatch):
    arguments = ["--port", "0", "--folder", str(tmp_path), "--edition", "missing.toml"]
    monkeypatch.setattr(sys, "argv", ["web", *arguments])
    with pytest.raises(SystemExit, match=r"^Cannot start: .*missing\.toml"):
        main()
