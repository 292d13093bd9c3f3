"""What the server accepts, and what it refuses."""

import errno
import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

import nookopoly as nk
from examples.web import snapshot
from examples.web.forms import MAX_BODY
from nookopoly.testing import position
from tests.extras.web.helpers import NAMES, PATIENCE, bearer, refusal, stored

JSON = {"Content-Type": "application/json"}
POSTS = "moves", "undos", "handovers"
ROLL = {"type": "Roll", "player": 0}


def test_each_person_gets_a_key_to_their_own_view(serve, tmp_path):
    client = serve()
    first, bot, third = client.start(None, "greedy", None)
    assert bot is None
    for seat, key in (0, first), (2, third):
        seen = client.look(key)
        assert nk.view_from_dict(seen["view"]) == nk.observe(stored(tmp_path).state, seat)
        assert [entry["name"] for entry in seen["seats"]] == NAMES
        assert [entry["action"] for entry in seen["actions"]] == ([ROLL] if seat == 0 else [])
        assert key not in next(tmp_path.glob("*.json")).read_text("utf-8")


def test_a_poll_waits_for_a_move_and_brings_only_the_new_log(serve, tmp_path, monkeypatch):
    client = serve()
    first, second = client.start()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(client.look, second, tag=client.look(second)["tag"])
        assert client.move(first, nk.Roll(0)).status_code == 204
        seen = poll.result()
    ((_, state, events),) = stored(tmp_path).replay()
    told = [nk.event_from_dict(line["event"]) for line in seen["log"]]
    assert told == [nk.redact(event, 1) for event in events]
    assert client.look(second, version=seen["version"])["log"] == []

    client.move(first, nk.legal_actions(state)[-1]).raise_for_status()
    latest = client.look(second, version=seen["version"])["log"]
    assert client.look(second)["log"] == seen["log"] + latest
    monkeypatch.setattr(snapshot, "LOG_LIMIT", 1)
    assert client.look(second)["log"] == client.look(second, version=0)["log"] == latest


def test_a_wrong_key_opens_nothing(serve):
    client = serve()
    key, _ = client.start()
    for headers in {}, bearer(key[:-1]), {"Authorization": b"Bearer \xff"}:
        for method, path in (
            *(("GET", of) for of in ("game", "hint", "replay", "invitation")),
            *(("POST", to) for to in POSTS),
        ):
            response = client.request(method, f"/api/{path}", json={}, headers=headers)
            assert refusal(response) == (401, "unknown_link")


def test_a_move_for_another_seat_is_refused_before_the_rules_can_tell_of_its_hand(serve):
    client = serve()
    _, second = client.start()
    for action in nk.Roll(0), nk.CompleteCard(0, "aquarium"), nk.Roll(-1):
        assert refusal(client.move(second, action)) == (403, "not_your_seat")
    response = client.move(second, nk.Roll(1))
    assert refusal(response) == (422, "not_your_turn")
    assert response.json()["message"] == str(nk.why_illegal(nk.new_game(NAMES[:2]), nk.Roll(1)))


def test_a_repeated_click_sells_one_token_only(serve, tmp_path, monkeypatch):
    token = nk.Token("bug", "brown", 2)
    market = position({"tokens": [token] * 6}, {}, cranny="bug")
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: market)
    client = serve()
    key, _ = client.start()
    seen, sell = client.version(key), nk.Sell(0, token)
    with ThreadPoolExecutor(6) as pool:
        answers = [*pool.map(lambda _: client.submit(key, seen, sell), range(6))]
    assert sorted(answer.status_code for answer in answers) == [204] + [409] * 5
    for version in seen, seen + 2, -1:
        assert refusal(client.submit(key, version, sell)) == (409, "stale_version")
    assert stored(tmp_path).state.players[0].tokens == (token,) * 5


def test_malformed_moves_and_dice_are_refused(serve, tmp_path):
    client = serve()
    key, _ = client.start()
    dice = {"number": 6, "cranny": "wild"}
    values = [
        {"version": 0, "action": ROLL, "dice": dice},
        {"version": 0, "action": {**ROLL, "dice": dice}},
        *({"version": bad, "action": ROLL} for bad in ("0", 0.0, False, None, float("nan"))),
        *({"version": 0, "action": {**ROLL, "player": seat}} for seat in ("0", 0.0, False, [0])),
        *({"version": 0, "action": {**ROLL, "type": tag}} for tag in ("Win", "\ud800", [], "Sell")),
        *({"version": 0, "action": action} for action in (None, [], {}, "Roll")),
        {"action": ROLL},
        {"version": 0, "action": ROLL, "draws": []},
        [],
        None,
    ]
    raw = [b"", b"{", b"\xff\xfe", b"[" * 30_000, b'{"version": %s}' % (b"9" * 30_000)]
    for body in [*map(json.dumps, values), *raw]:
        response = client.post("/api/moves", content=body, headers=JSON | bearer(key))
        assert refusal(response) == (422, "malformed"), body[:80]
    assert len(stored(tmp_path)) == 0


def test_bad_setups_and_seeds_are_refused(serve, tmp_path):
    client = serve()
    ada, bo = {"name": "Ada"}, {"name": "Bo"}
    for body, code in [
        ({"seats": [ada, bo], "seed": 1}, "malformed"),
        ({"seats": [ada, {"name": "x" * 25}]}, "malformed"),
        ({"seats": [ada, {"name": "\ud800"}]}, "malformed"),
        (
            {"seats": [ada, bo], "edition": "examples/editions/classic-cards.toml"},
            "unknown_edition",
        ),
        ({"seats": [ada]}, "bad_setup"),
        ({"seats": [{"name": str(n)} for n in range(5)]}, "bad_setup"),
        ({"seats": [ada, {"name": " Ada "}]}, "bad_setup"),
        ({"seats": [ada, {"name": " "}]}, "bad_setup"),
        ({"seats": [ada, {**bo, "bot": ""}]}, "unknown_bot"),
        ({"seats": [{**ada, "bot": "greedy"}, {**bo, "bot": "random"}]}, "no_person"),
    ]:
        response = client.post("/api/games", content=json.dumps(body), headers=JSON)
        assert refusal(response) == (422, code), body
    form = {"Content-Type": "text/plain"}  # as any site's page may post
    response = client.post("/api/games", content=json.dumps({"seats": [ada, bo]}), headers=form)
    assert refusal(response) == (415, "not_json")
    assert not [*tmp_path.glob("*.json")]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_reach_the_limit_but_not_pass_it(serve, chunked):
    client = serve()
    key, _ = client.start()

    def send(path, size):
        body = json.dumps({"version": 0, "action": ROLL}).encode().ljust(size)
        content = (body[n : n + 1000] for n in range(0, size, 1000)) if chunked else body
        return client.post(f"/api/{path}", content=content, headers=JSON | bearer(key))

    for path in "games", *POSTS:
        assert refusal(send(path, MAX_BODY + 1)) == (413, "too_large")
    assert refusal(send("moves", 1_000_000)) == (413, "too_large")
    assert send("moves", MAX_BODY).status_code == 204


def test_an_endless_body_is_refused_before_it_ends(serve):
    with socket.create_connection(("127.0.0.1", serve().base_url.port), PATIENCE) as connection:
        connection.sendall(
            b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Transfer-Encoding: chunked\r\n\r\nffffffff\r\n" + b" " * (MAX_BODY + 1)
        )
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_bad_queries_and_paths_get_json_errors(serve):
    client = serve()
    key, _ = client.start()
    for query in "version=-1", "version=x", "idle=%ff", f"version={'9' * 5000}":
        assert refusal(client.get(f"/api/game?{query}", headers=bearer(key))) == (422, "malformed")
    assert client.look(key, version=10**30)["log"] == []
    for path in "/api/nothing", "/%00", "/%2e%2e/store.py", "/" + "x" * 5000, "/docs":
        assert refusal(client.get(path)) == (404, "no_route")


def test_a_move_that_cannot_be_saved_is_not_made(serve, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    client = serve()
    key, _ = client.start()
    (path,) = tmp_path.glob("*.json")
    before = client.look(key), path.read_bytes()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert refusal(client.move(key, nk.Roll(0))) == (503, "not_saved")
        assert refusal(client.hand_over(key, 0)) == (503, "not_saved")
    assert (client.look(key), path.read_bytes()) == before
    assert client.move(key, nk.Roll(0)).status_code == 204


def test_haggling_cannot_make_a_game_grow_without_end(serve, monkeypatch):
    token = nk.Token("bug", "brown", 2)
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: position({"tokens": [token]}, {}))
    client = serve(max_ply_for_offers=2)
    key, _ = client.start()
    client.move(key, nk.Offer(0, 1, [token])).raise_for_status()
    client.move(key, nk.Withdraw(0)).raise_for_status()
    assert refusal(client.move(key, nk.Offer(0, 1, [token]))) == (409, "too_long")
    assert client.move(key, nk.Roll(0)).status_code == 204
