"""The pages, in Chromium."""

import pytest
from playwright.sync_api import expect

import nookopoly as nk
from examples.web import snapshot
from examples.web.settings import Settings
from nookopoly.bots import random_bot
from nookopoly.render import to_svg
from nookopoly.testing import position
from tests.extras.web.helpers import NAMES, PATIENCE, process, serving, stored
from tests.extras.web.leaks import held_unseen, leaks, marked_edition

expect.set_options(timeout=PATIENCE * 1000)
BUG, FRUIT = nk.Token("bug", "brown", 2), nk.Token("fruit", "red", 6)


class Visitor:
    """A browser context of its own, which keeps all that it sent and received."""

    def __init__(self, browser, url, width):
        self.context = browser.new_context(viewport={"width": width, "height": 500})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page, self.requests, self.finished, self.errors = self.context.new_page(), [], [], []
        self.context.on("request", lambda request: self.requests.append(request))
        self.context.on("requestfinished", lambda request: self.finished.append(request))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda m: "Policy" in m.text and self.errors.append(m.text))
        self.page.goto(url)

    def received(self):
        """The headers and the body of every response."""
        texts = []
        for response in [request.response() for request in [*self.finished]]:
            texts += [str(response.headers), "" if response.status == 204 else response.text()]
        return texts

    def at(self, ply):
        expect(self.page.locator("#game")).to_have_attribute("data-ply", str(ply))

    def click(self, name):
        self.page.get_by_role("button", name=name).first.click()


@pytest.fixture
def visit(browser):
    visitors = []

    def visit(url, width=1000):
        visitors.append(Visitor(browser, str(url), width))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
        assert not visitor.errors


def link(client, key):
    return client.base_url.join(f"/play.html#{key}")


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
        mover.locator("#actions button").first.click()
        expect(mover.locator("#game")).not_to_have_attribute("data-ply", str(state.ply))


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
    links = [host.page.get_by_label(f"Link for {name}").input_value() for name in NAMES[:2]]
    people = first, second = visit(links[0]), visit(links[1], width=390)

    def can_trade(state):
        hands = [len(player.tokens) for player in state.players]
        return state.to_act == 0 and hands[0] >= 1 and hands[1] >= 2

    before = play(people, tmp_path, can_trade)
    mine, theirs = before.players[1], before.players[0]
    second.page.locator("summary").click()  # out of turn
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
    record, keys = stored(tmp_path), [url.partition("#")[2] for url in links]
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

    assert not found()
    for owner, name, leaky in [
        (nk, "redact", lambda event, seat: event),
        (snapshot, "to_svg", lambda view, narrow: to_svg(record.state)),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, leaky)
            person.page.reload()
            assert found() & held_unseen(0, 1, record), name


def test_a_half_filled_form_outlasts_moves_a_lost_connection_and_a_restart(
    visit, tmp_path, monkeypatch
):
    start = position({"tokens": [BUG, FRUIT]}, {"tokens": [BUG, BUG]}, cranny="bug")
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: start)
    with serving(Settings(folder=tmp_path)) as client:
        mover, key = client.start()
        person = visit(link(client, key))
        page, port = person.page, client.base_url.port
        page.locator("summary").click()
        page.locator("#give input").last.check()
        page.locator("#ask").get_by_label("red fruit").check()
        page.fill("#give-bells", "4")
        client.move(mover, 0, nk.Sell(0, BUG)).raise_for_status()
        expect(page.locator("#ask label")).to_have_text(["red fruit"])
    expect(page.locator("#connection")).to_contain_text("connection is lost")

    with process(tmp_path, "--port", str(port)) as (_, client):
        client.move(mover, 1, nk.EndTurn(0)).raise_for_status()
        person.at(2)
        expect(page.locator("#connection")).to_be_hidden()
        expect(page.locator("#log .TokenSold")).to_have_count(1)
        expect(page.locator("#give-bells")).to_be_focused()
        page.keyboard.press("Enter")
        person.at(3)
    offer = nk.Offer(1, 0, [BUG], [FRUIT.kind], give_bells=4)
    assert stored(tmp_path).moves[-1].action == offer


def test_keys_play_and_the_second_click_of_a_double_click_does_not(
    serve, visit, tmp_path, monkeypatch
):
    start = position({"tokens": [BUG, BUG], "open_cards": ["ramp"]}, {}, cranny="bug")
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: start)
    client = serve()
    person = visit(link(client, client.start()[0]))
    page = person.page
    page.get_by_role("button", name="Sell").hover()
    page.keyboard.press("Enter")
    person.at(1)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    person.at(2)
    person.click("Fund a ramp")  # out of turn
    person.at(3)
    actions = [move.action for move in stored(tmp_path).moves]
    assert actions == [nk.Sell(0, BUG), nk.EndTurn(0), nk.CompleteCard(0, "ramp")]


def test_the_seat_of_an_untouched_page_is_handed_to_a_bot_and_taken_back(serve, visit):
    client = serve(away_after=1)
    leaver, other = (visit(link(client, key)) for key in client.start())
    leaver.at(0)
    leaver.page.clock.set_system_time(leaver.page.evaluate("Date.now()") / 1000 + 121)
    other.click(f"{NAMES[0]} is away")
    expect(other.page.locator("#heading")).to_have_text("Your move")
    expect(other.page.locator("#seats li").first).to_contain_text("greedy bot")

    leaver.page.reload()
    leaver.click("Take my seat back")
    expect(other.page.locator("#seats li").first).to_have_text(NAMES[0])

    leaver.page.goto(str(link(client, "wrong")))
    expect(leaver.page.locator("#connection")).to_contain_text("opens no seat")
