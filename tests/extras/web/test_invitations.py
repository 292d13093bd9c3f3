"""An invitation works once, and opens nothing by itself."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor

import nookopoly as nk
from examples.web.settings import Settings
from tests.extras.web.helpers import NAMES, bearer, refusal, serving

USED = 403, "invitation_used"
SECRET = "s" * 32


def refusals(client, token):
    """Of every request that needs a key."""
    answers = [client.get(f"/api/{of}", headers=bearer(token)) for of in ("game", "hint", "replay")]
    answers += [client.submit(token, 0, nk.Roll(0)), client.hand_over(token, 0)]
    answers += [client.post_as(token, "undos", version=0)]
    return {*map(refusal, answers)}


def test_the_starter_gets_a_key_only_where_no_other_person_plays(serve):
    client = serve()
    made = client.create(None, "greedy", None)
    assert made["keys"] == [None] * 3
    assert [*map(bool, made["invitations"])] == [True, False, True]
    made = client.create("greedy", None)
    assert made["invitations"] == [None] * 2
    assert client.look(made["keys"][1])["view"]["viewer"] == 1


def test_an_invitation_tells_only_names_and_is_traded_once(serve, tmp_path):
    client = serve()
    _, invitation = client.create()["invitations"]
    told = client.get("/api/invitation", headers=bearer(invitation))
    assert told.json() == {"name": NAMES[1], "players": NAMES[:2]}
    assert refusals(client, invitation) == {(401, "unknown_link")}

    key = client.accept(invitation, SECRET).json()["key"]
    assert client.look(key)["view"]["viewer"] == 1
    assert refusals(client, invitation) == {USED}
    assert refusal(client.get("/api/invitation", headers=bearer(invitation))) == USED
    assert refusal(client.accept(invitation)) == USED
    assert "already been used" in client.accept(invitation).json()["message"]
    text = next(tmp_path.glob("*.json")).read_text("utf-8")
    assert not [each for each in (invitation, key, SECRET) if each in text]


def test_of_many_who_come_at_once_each_seat_takes_one(serve):
    client = serve()
    invitations = client.create()["invitations"]
    with ThreadPoolExecutor(8) as pool:
        answers = [*pool.map(client.accept, invitations * 4)]
    assert [refusal(answer) for answer in answers if answer.is_error] == [USED] * 6
    keys = [answer.json()["key"] for answer in answers if answer.is_success]
    assert sorted(client.look(key)["view"]["viewer"] for key in keys) == [0, 1]


def test_a_lost_answer_is_given_again_for_the_same_secret_even_after_a_restart(serve, tmp_path):
    with serving(Settings(folder=tmp_path)) as client:
        first, second = client.create()["invitations"]
        key = client.accept(first, SECRET).json()["key"]
        version = client.version(key)
    client = serve()
    assert refusal(client.accept(first)) == USED
    assert client.accept(first, SECRET).json() == {"key": key}
    assert client.version(key) == version
    other = client.accept(second, SECRET).json()["key"]
    assert [client.look(each)["view"]["viewer"] for each in (key, other)] == [0, 1]


def test_a_failed_save_or_a_bad_request_leaves_the_invitation_unused(serve, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    client = serve()
    invitation, _ = client.create()["invitations"]
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert refusal(client.accept(invitation)) == (503, "not_saved")
    for body in {}, *({"secret": bad} for bad in ("", SECRET[1:], "s" * 201, 1, None)):
        assert refusal(client.post_as(invitation, "keys", **body)) == (422, "malformed")
    assert refusal(client.accept(invitation[:-1])) == (401, "unknown_link")
    assert client.accept(invitation).status_code == 200


def test_a_guest_who_comes_makes_no_move_stale(serve):
    client = serve()
    first, second = client.create()["invitations"]
    key = client.accept(first).json()["key"]
    seen = client.version(key)
    client.accept(second).raise_for_status()
    assert client.submit(key, seen, nk.Roll(0)).status_code == 204
