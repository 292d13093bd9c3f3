"""Bots, and handing a seat to one."""

import threading
from types import SimpleNamespace

import pytest

import nookopoly as nk
from examples.web import room
from examples.web.settings import Settings
from nookopoly.bots import greedy_bot, random_bot
from nookopoly.testing import position
from tests.extras.web.helpers import PATIENCE, refusal, serving, stored


@pytest.fixture
def clock(monkeypatch):
    """The time by which the server judges who is away."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now, time=room.time.time)
    monkeypatch.setattr(room, "time", clock)
    return clock


def waits_for(seat):
    return lambda seen: seen["view"]["to_act"] == seat


def test_only_the_seat_of_one_who_is_away_can_be_handed_over(serve, clock):
    client = serve(away_after=60)
    leaver, other = client.start()
    clock.now = 59
    assert refusal(client.hand_over(other, 0)) == (409, "not_away")
    client.look(leaver)
    clock.now = 118
    assert refusal(client.hand_over(other, 0)) == (409, "not_away")
    client.look(leaver, idle=True)  # an open page with nobody at it
    clock.now = 119
    assert [seat["away"] for seat in client.look(other)["seats"]] == [True, False]
    for seat in -1, 2:
        assert refusal(client.hand_over(other, seat)) == (404, "unknown_seat")

    assert client.hand_over(other, 0).status_code == 204
    seen = client.until(other, waits_for(1))
    assert (seen["seats"][0]["bot"], seen["view"]["viewer"]) == ("greedy", 1)
    assert refusal(client.move(other, nk.Roll(0))) == (403, "not_your_seat")


def test_only_its_person_takes_a_seat_back(serve, clock):
    client = serve(pace=PATIENCE)
    leaver, other, _ = client.start(None, None, "random")
    assert client.hand_over(leaver, 0).status_code == 204
    assert refusal(client.move(leaver, nk.Roll(0))) == (409, "bot_plays")
    clock.now = 1000
    for seat in 0, 2:
        assert refusal(client.hand_over(other, seat, to_bot=False)) == (403, "not_your_seat")
    assert client.hand_over(leaver, 0, to_bot=False).status_code == 204
    assert refusal(client.hand_over(other, 0)) == (409, "not_away")
    assert client.move(leaver, nk.Roll(0)).status_code == 204


def test_a_handover_that_changes_nothing_is_not_saved(serve, tmp_path):
    client = serve()
    key, _ = client.start()
    (path,) = tmp_path.glob("*.json")
    before = client.version(key), path.stat().st_ino
    assert client.hand_over(key, 0, to_bot=False).status_code == 204
    assert (client.version(key), path.stat().st_ino) == before


class Slow:
    """A bot that thinks until it is told to stop."""

    def __init__(self):
        self.thinking, self.go_on, self.views = threading.Event(), threading.Event(), []

    def __call__(self, view, rng):
        self.views.append(view)
        self.thinking.set()
        assert self.go_on.wait(PATIENCE)
        return greedy_bot(view, rng)


def test_people_play_on_while_a_bot_thinks_and_it_then_thinks_again(
    serve, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: position({}, {"open_cards": ["ramp"]}))
    slow = Slow()
    client = serve(bots={"slow": slow})
    _, key = client.start("slow", None)
    assert slow.thinking.wait(PATIENCE)
    assert client.move(key, nk.CompleteCard(1, "ramp")).status_code == 204
    slow.go_on.set()
    client.until(key, waits_for(1))
    record = stored(tmp_path)
    assert [move.action for move in record.moves[:2]] == [nk.CompleteCard(1, "ramp"), nk.Roll(0)]
    assert slow.views[:2] == [nk.observe(record.state_at(ply), 0) for ply in (0, 1)]
    assert not caplog.records


def test_a_bot_does_not_move_for_a_person_who_came_back_while_it_thought(serve, monkeypatch):
    tried, move = threading.Event(), room.Room._let_move

    async def watched(*arguments, **keywords):
        try:
            await move(*arguments, **keywords)
        finally:
            tried.set()

    monkeypatch.setattr(room.Room, "_let_move", watched)
    slow = Slow()
    client = serve(bots={"slow": slow})
    key, _ = client.start()
    client.hand_over(key, 0).raise_for_status()
    assert slow.thinking.wait(PATIENCE)
    client.hand_over(key, 0, to_bot=False).raise_for_status()
    slow.go_on.set()
    assert tried.wait(PATIENCE)
    assert client.look(key)["view"]["ply"] == 0


def test_a_bot_that_fails_is_reported_and_asked_again(serve, caplog):
    faults = [RuntimeError("no idea")]

    def shaky(view, rng):
        if faults:
            raise faults.pop()
        return greedy_bot(view, rng)

    client = serve(bots={"shaky": shaky})
    _, key = client.start("shaky", None)
    client.until(key, waits_for(1))
    assert "The shaky bot" in caplog.text
    assert "no idea" in caplog.text


def test_a_stored_bot_that_is_not_on_offer_is_handed_over_and_not_imitated(serve, tmp_path):
    with serving(Settings(folder=tmp_path, pace=PATIENCE)) as client:
        _, key = client.start("expert", None)
    client = serve(bots={"random": random_bot})
    assert client.until(key, waits_for(1))["seats"][0]["bot"] == "random"
