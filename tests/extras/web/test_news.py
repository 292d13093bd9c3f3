"""What the server tells a seat, and in which language."""

import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import nookopoly as nk
from examples.web import coach
from examples.web.settings import Settings
from examples.web.speech import language_of
from examples.web.tips import tip
from nookopoly import cli
from nookopoly.analysis import rank
from nookopoly.bots import built_in_bots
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

SIX = [card.id for card in nk.standard_edition().decorations[:6]]


@pytest.mark.parametrize(
    ("state", "told"),
    [
        (position({}, {}), "Bells score nothing"),
        (position({}, {}, cranny="bug"), "only in a turn in which you reach GO"),
        (position({}, {}, cranny="bug", reached_go=True), "Decoration number 7 ends your game"),
        (position({"decorations": SIX}, {}, cranny="bug", reached_go=True), "One more decoration"),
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
    assert (seen["version"], seen["reset"], len(seen["log"])) == (now + 1, True, 1)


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
