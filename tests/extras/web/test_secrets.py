"""Whole games in Chromium, in which no secret may reach a browser."""

import base64
import re
import zlib

import attrs
import pytest

import nookopoly as nk
from examples.web import coach, snapshot
from nookopoly.bots import random_bot
from nookopoly.hosting import Table
from nookopoly.render import to_html, to_svg
from tests.extras.web.helpers import NAMES, bearer, stored
from tests.extras.web.leaks import held_unseen, leaks, marked_edition
from tests.extras.web.visitor import expect, link


def play(people, folder, until):
    """Each person presses their first button whenever play waits for them."""
    while True:
        state = stored(folder).state
        if state.to_act is not None and state.to_act >= len(people):  # a bot's move
            game = people[0].page.locator("#game")
            expect(game).not_to_have_attribute("data-ply", str(state.ply))
            continue
        for person in people:
            person.at(state.ply)
        if until(state):
            return state
        mover = people[state.to_act].page
        mover.locator("#actions button").first.dispatch_event("click")
        expect(mover.locator("#game")).not_to_have_attribute("data-ply", str(state.ply))


@pytest.mark.heavy
def test_two_people_and_a_bot_play_a_whole_game_and_keep_their_secrets(serve, visit, tmp_path):
    client = serve(edition=marked_edition(turns=100))
    host = visit(client.base_url)
    host.page.get_by_label("Who plays seat 2").select_option("Person")
    host.click("Add a seat")
    host.page.get_by_label("Who plays seat 3").select_option("random")
    for number, name in enumerate(NAMES, 1):
        host.page.get_by_label(f"Name of seat {number}").fill(name)
    host.click("Start the game")
    expect(host.page.locator("#links b")).to_have_text(NAMES[:2])
    host.page.reload()
    links = [host.page.get_by_label(f"Invitation for {name}").input_value() for name in NAMES[:2]]
    people = first, second = visit(links[0]), visit(links[1], width=390)
    for person in people:
        person.click("Take the seat")
        person.at(0)
        person.finished.clear()  # the browser keeps no bodies of a page that it has left
        person.page.reload()
    keys = [person.page.url.partition("#")[2] for person in people]

    def can_trade(state):
        hands = [len(player.tokens) for player in state.players]
        return state.to_act == 0 and hands[0] >= 1 and hands[1] >= 2

    before = play(people, tmp_path, can_trade)
    mine, theirs = before.players[1], before.players[0]
    second.click("Trade")  # out of turn
    for box in second.page.locator("#give input").all()[:2]:
        box.check()
    second.page.locator("#ask input").first.check()
    second.page.fill("#give-bells", "1")
    second.page.fill("#ask-bells", "3")
    second.click("Make the offer")
    expect(second.page.locator("#trade-error")).to_contain_text("only one way")
    second.page.fill("#give-bells", "")
    second.click("Make the offer")
    expect(second.page.locator("#actions")).to_have_text("Withdraw the offer")
    first.click("Accept")
    first.at(before.ply + 2)
    traded = stored(tmp_path).state.players[1]
    assert traded.tokens == tuple(sorted(mine.tokens[2:] + theirs.tokens[:1]))
    assert traded.bells == mine.bells + 3

    end = play(people, tmp_path, lambda state: state.is_over)
    assert not end.truncated
    record = stored(tmp_path)
    ranked = sorted(nk.score_sheet(end), key=lambda score: -score.total)
    for seat, person in enumerate(people):
        page = person.page
        expect(page.locator("#scores tbody th")).to_have_text([s.name for s in ranked])
        expect(page.locator("#scores td:nth-child(5)")).to_have_text([str(s.total) for s in ranked])
        expect(page.locator("#seats b")).to_have_text(NAMES)
        for name in NAMES:
            expect(page.locator("#board")).to_contain_text(name)
            expect(page.locator("#log")).to_contain_text(f"{name} rolls")
        expect(page.locator("#board b, #log b, #status b, #scores b, option b")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

        at_stake = held_unseen(seat, 1 - seat, record)
        assert {secret.isdigit() for secret in at_stake} == {True, False}  # values, and a card
        received = person.received()
        assert any(f'"ply":{end.ply}' in text for text in received)
        assert [*leaks(received, seat, record, keys[1 - seat])] == []
        for request in person.requests:
            assert request.url.startswith(str(client.base_url))
            assert keys[seat] not in request.url
            assert not request.headers.get("referer")


@pytest.mark.heavy
def test_the_check_finds_what_a_leaky_server_sends(serve, visit, tmp_path, monkeypatch):
    client = serve(edition=marked_edition(turns=12), bots={"random": random_bot})
    key, _ = client.start(None, "random")
    client.hand_over(key, 0).raise_for_status()
    client.until(key, lambda seen: seen["scores"])
    record = stored(tmp_path)
    person = visit(link(client, key), width=390)

    def found():
        expect(person.page.locator("#scores")).to_be_visible()
        secrets = {*leaks(person.received(), 0, record)}
        person.finished.clear()
        return secrets

    def unredacted(table, seat, since, update=Table.update):
        events = [event for _, _, events in record.replay() for event in events]
        return attrs.evolve(update(table, seat, since), events=events)

    assert not found()
    for owner, name, leaky in [
        (Table, "update", unredacted),
        (snapshot, "to_svg", lambda view, **_: to_svg(record.state)),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, leaky)
            person.page.reload()
            assert found() & held_unseen(0, 1, record), name


def unpacked(html):
    """A replay page, with all that it holds compressed or in base64."""
    film, picture = re.search(r'data-film="(.*?)".*;base64,(.*?)"', html, re.DOTALL).groups()
    hidden = zlib.decompress(base64.b64decode(film)) + base64.b64decode(picture)
    return html.replace(film, "").replace(picture, "") + hidden.decode()


def test_a_replay_and_each_language_s_news_hold_no_secret(serve, tmp_path, monkeypatch):
    client = serve(edition=marked_edition(turns=12), bots={"random": random_bot})
    key, _ = client.start(None, "random")
    client.hand_over(key, 0).raise_for_status()
    client.until(key, lambda seen: seen["scores"])
    record = stored(tmp_path)

    def found(language, **query):
        headers = bearer(key) | {"Accept-Language": language}
        news = client.get("/api/game", params=query, headers=headers).text
        replay = client.get("/api/replay", headers=headers).json()["html"]
        return {*leaks([news, unpacked(replay)], 0, record)}

    assert not found("en") | found("nb", version=0) | found("ja", version=3)
    monkeypatch.setattr(coach, "to_html", lambda record, **_: to_html(record))
    assert found("en") & held_unseen(0, 1, record)
