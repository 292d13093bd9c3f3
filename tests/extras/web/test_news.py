"""What the server tells a seat, and in which language."""

import threading
from concurrent.futures import ThreadPoolExecutor
from socket import IPPROTO_TCP, TCP_NODELAY
from unittest.mock import patch

import httpx
import pytest
from uvicorn.protocols.http.h11_impl import H11Protocol

import nookopoly as nk
from examples.web import coach
from examples.web.settings import Settings
from examples.web.speech import language_of
from examples.web.tips import tip
from nookopoly import cli
from nookopoly.analysis import rank
from nookopoly.bots import built_in_bots, patient_bot, random_bot
from nookopoly.render import Language
from nookopoly.testing import position
from tests.analysis.helpers import finished, last_visit
from tests.extras.web.helpers import (
    BUG,
    CLASSIC,
    FRUIT,
    PATIENCE,
    bearer,
    refusal,
    rolling,
    serving,
    stored,
)

SEVEN = [card.id for card in nk.standard_edition().decorations[:7]]
SIX = SEVEN[:6]


@pytest.mark.parametrize(
    ("state", "told"),
    [
        (position({}, {}), "Bells score nothing"),
        (position({}, {}, cranny="bug"), "only in a turn in which you reach GO"),
        (position({}, {}, cranny="bug", reached_go=True), "Decoration number 7 ends your game"),
        (position({"decorations": SIX}, {}, cranny="bug", reached_go=True), "One more decoration"),
        (position({"decorations": SEVEN}, {}, cranny="bug", reached_go=True), "no more turns"),
        (position({}, {"stopped": True}), "Last lap"),
        (position({"stopped": True}, {}, current=1), "no more turns"),
    ],
)
def test_a_tip_tells_the_rule_that_matters_now(begin, state, told):
    client, (key, _) = begin(state)
    assert told in client.look(key)["tip"]


def test_there_is_no_tip_where_none_is_needed():
    for seat in {"decorations": SIX[:1]}, {"position": "jail", "in_jail": True}:
        assert tip(nk.observe(position(seat, {}), 0), 0, Language()) == ""


def test_nobody_is_told_to_sell_what_they_lack_and_accept_tells_the_worth(begin):
    client, (key, other) = begin(position({"tokens": [FRUIT]}, {}, cranny="fish"))
    assert "nothing to sell" in client.look(key)["status"]
    client.move(other, nk.Offer(1, 0, ask=[FRUIT.kind], give_bells=1)).raise_for_status()
    assert "red fruit token (worth 6)" in client.look(key)["actions"][0]["text"]


def test_the_line_of_a_card_s_move_tells_of_go_before_its_end(begin):
    cards = nk.standard_edition().chance_cards
    card = next(card for card in cards if card.effect == "advance" and card.to != "go")
    client, (key, _) = begin(rolling(1, {"position": 29}, {}, chance_deck=[card.id]))
    client.move(key, nk.Roll(0)).raise_for_status()
    _, line = (each["text"] for each in client.look(key)["log"] if each["event"]["type"] == "Moved")
    assert line.index("GO") < line.index(nk.standard_edition().space(card.to).name)


def test_a_secret_card_is_shown_to_its_drawer_alone(begin):
    client, keys = begin(rolling(2, {}, {}, miles_deck=["aquarium"]))
    client.move(keys[0], nk.Roll(0)).raise_for_status()
    names = [client.look(key)["log"][-1]["card"]["name"] for key in keys]
    assert names == [nk.standard_edition().miles_card("aquarium").name, "A secret card"]


def test_an_undo_is_made_once_and_starts_the_log_over(begin):
    client, (key, other) = begin(position({"tokens": [BUG] * 2}, {}, cranny="bug"))
    for _ in range(2):
        client.move(key, nk.Sell(0, BUG)).raise_for_status()
    now = client.version(key)
    assert [client.look(each)["can_undo"] for each in (key, other)] == [True, False]
    assert refusal(client.post_as(other, "undos", version=now)) == (409, "cannot_undo")
    assert client.post_as(key, "undos", version=now).status_code == 204
    assert refusal(client.post_as(key, "undos", version=now)) == (409, "stale_version")
    assert refusal(client.submit(key, now - 1, nk.Sell(0, BUG))) == (409, "stale_version")
    seen = client.look(other, version=now)
    assert (seen["version"], seen["reset"], len(seen["log"])) == (now + 1, True, 2)


def test_the_log_has_undos_and_handovers_in_their_places_also_when_it_starts_over(begin):
    client, (key, other) = begin(position({"tokens": [BUG] * 2}, {}, cranny="bug"))
    for to_bot in True, False:
        client.hand_over(other, 1, to_bot).raise_for_status()
        client.move(key, nk.Sell(0, BUG)).raise_for_status()
    now = client.version(key)
    client.post_as(key, "undos", version=now).raise_for_status()
    for version in 0, now:
        events = [line["event"] for line in client.look(other, version=version)["log"]]
        assert [event.get("kind", "sale") for event in events] == [
            "to_bot",
            "sale",
            "to_person",
            "undo",
        ]


def test_a_card_s_button_names_the_tokens_that_it_takes(begin):
    fish = [("fish", "dark-blue", 9), ("fish", "light-blue", 2), ("fish", "orange", 5)]
    client, (key, _) = begin(position({"tokens": fish, "open_cards": ["fishing-contest"]}, {}))
    text = client.look(key)["actions"][-1]["text"]
    assert [color in text for _, color, _ in fish] == [False, True, True]  # the earliest islands


def test_a_bot_on_offer_may_be_called_patient(serve):
    client = serve(bots={"random": random_bot, "patient": patient_bot})
    key, _ = client.start(None, "patient")
    assert client.look(key)["seats"][1]["bot"] == "patient"


def test_a_connection_sends_each_answer_at_once(tmp_path):
    """Without TCP_NODELAY, a body waits for the client to acknowledge its headers."""
    accepted, made = [], H11Protocol.connection_made

    def connection_made(self, transport):
        accepted.append(transport.get_extra_info("socket").getsockopt(IPPROTO_TCP, TCP_NODELAY))
        made(self, transport)

    with (
        patch.object(H11Protocol, "connection_made", connection_made),
        serving(Settings(folder=tmp_path)),
    ):
        assert accepted
        assert all(accepted)


def test_an_offer_and_its_answer_cannot_be_undone(begin):
    client, keys = begin(position({"tokens": [BUG]}, {}))
    for key, action in zip(keys, [nk.Offer(0, 1, [BUG]), nk.Decline(1)], strict=True):
        client.move(key, action).raise_for_status()
        assert not client.look(key)["can_undo"]
        undo = client.post_as(key, "undos", version=client.version(key))
        assert refusal(undo) == (409, "cannot_undo")


def test_a_game_is_replayed_once_over_and_the_command_reads_its_file(begin, tmp_path):
    client, (key, _) = begin(position(*[{"stopped": True}] * 2), None, "greedy")
    for path in "/api/replay", "/api/replay?review=true":
        assert refusal(client.get(path, headers=bearer(key))) == (409, "not_over")
    client.move(key, nk.EndTurn(0)).raise_for_status()
    client.until(key, lambda seen: seen["scores"])
    assert client.get("/api/replay", headers=bearer(key)).status_code == 200
    (path,) = tmp_path.glob("*.json")
    cli.main(["replay", str(path), "-o", str(tmp_path / "game.html")])
    assert "Player 2 is done." in (tmp_path / "game.html").read_text()


def test_a_hint_comes_from_the_seat_s_view_alone(begin, monkeypatch):
    asked, start = [], position({}, {"tokens": [FRUIT]}, edition=CLASSIC)
    monkeypatch.setattr(coach, "rank", lambda view: asked.append(view) or rank(view, effort=0.02))
    client, (key, other) = begin(start)
    assert client.get("/api/hint", headers=bearer(key)).json()["text"] == "Hint: Roll the dice"
    assert refusal(client.get("/api/hint", headers=bearer(other))) == (409, "no_hint")
    assert asked == [nk.observe(start, 0), nk.observe(start, 1)]


def test_every_built_in_edition_and_bot_is_on_offer(serve, tmp_path):
    client = serve()
    options = client.get("/api/options").json()
    assert {edition["id"] for edition in options["editions"]} == {*nk.built_in_editions()}
    assert (options["editions"][0]["id"], options["bots"][0]) == ("standard", "greedy")
    assert {*options["bots"]} == {*built_in_bots()}
    assert {f"bot_{name}" for name in built_in_bots()} <= options["words"].keys()
    about = {f"about_{name}" for name in built_in_bots() | nk.built_in_editions()}
    assert about <= options["words"].keys()
    last = options["editions"][-1]["id"]
    client.post("/api/games", json={"seats": [{"name": "A"}, {"name": "B"}], "edition": last})
    assert stored(tmp_path).start.edition == nk.load_edition(last)


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("nb-NO,nb;q=0.9,en;q=0.8", "nb"),
        ("de, en;q=0.5, ja;q=0.7", "ja"),
        ("no", "nb"),
        ("ja;q=0", "en"),
        ("*, ;;q=x", "en"),
        ("", "en"),
        ("ja;Q=0, nb;Q=0.1", "nb"),
        ("nb;q=0.5, *", "en"),
        ("*, nb", "nb"),
        ("en;q=0, ja;q=0, *;q=0.1", "nb"),
        ("*;q=0, JA;q=0.001", "ja"),
        ("en-GB;q=0, *", "en"),
    ],
)
def test_the_best_known_language_is_chosen(header, tag):
    assert language_of(header).tag == tag


def test_each_request_is_refused_in_its_own_language(serve):
    client = serve()
    _, key = client.start()
    for tag in "nb", "ja":
        client.headers["Accept-Language"], words = tag, Language(tag)
        waits = words.say("refusal.wait_for_roll", player='<b>&"')
        assert client.move(key, nk.Roll(1)).json()["message"] == waits
        twins = client.post("/api/games", json={"seats": [{"name": "A"}] * 2})
        assert twins.json()["message"] == words.say("web.same_names")


def test_a_server_stops_in_the_middle_of_a_review(tmp_path, monkeypatch):
    begun, stopped = threading.Event(), threading.Event()
    monkeypatch.setattr(coach, "review", lambda *_, **__: (begun.set(), stopped.wait(2 * PATIENCE)))
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: finished(last_visit()).state)
    with ThreadPoolExecutor(1) as pool:
        with serving(Settings(folder=tmp_path)) as client:
            url, (key, _) = (
                client.base_url.join("/api/replay?review=true"),
                client.start(None, "greedy"),
            )
            asked = pool.submit(
                httpx.get, url, headers=bearer(key), timeout=PATIENCE, trust_env=False
            )
            assert begun.wait(PATIENCE)
        stopped.set()
        assert asked.result().status_code == 503
