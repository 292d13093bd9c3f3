"""The page when the network is slow or gone, and when its person is."""

import pytest

import nookopoly as nk
from examples.web.settings import Settings
from nookopoly.testing import position
from tests.extras.web.helpers import BUG, FRUIT, NAMES, process, serving, stored
from tests.extras.web.visitor import PHONE, expect, link

pytestmark = pytest.mark.heavy


def test_a_half_filled_form_outlasts_moves_a_lost_connection_and_a_restart(
    visit, tmp_path, monkeypatch
):
    start = position({"tokens": [BUG, FRUIT]}, {"tokens": [BUG, BUG]}, cranny="bug")
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: start)
    with serving(Settings(folder=tmp_path)) as client:
        mover, key = client.start()
        person = visit(link(client, key))
        page, port = person.page, client.base_url.port
        person.click("Trade")
        page.locator("#give input").last.check()
        page.locator("#ask").get_by_label("red fruit").check()
        page.fill("#give-bells", "4")
        client.move(mover, nk.Sell(0, BUG)).raise_for_status()
        expect(page.locator("#ask label")).to_have_text(["red fruit"])
    expect(page.locator("#connection")).to_contain_text("connection is lost")

    with process(tmp_path, "--port", str(port)) as (_, client):
        client.move(mover, nk.EndTurn(0)).raise_for_status()
        person.at(2)
        expect(page.locator("#connection")).to_be_hidden()
        expect(page.locator("#log .TokenSold")).to_have_count(1)
        expect(page.locator("#give-bells")).to_be_focused()
        page.keyboard.press("Enter")
        person.at(3)
    offer = nk.Offer(1, 0, [BUG], [FRUIT.kind], give_bells=4)
    assert stored(tmp_path).moves[-1].action == offer


def test_the_seat_of_an_untouched_page_is_handed_to_a_bot_and_taken_back(serve, visit):
    client = serve(away_after=1)
    leaver, other = (visit(link(client, key)) for key in client.start())
    leaver.at(0)
    leaver.page.clock.set_system_time(leaver.page.evaluate("Date.now()") / 1000 + 121)
    other.click(f"{NAMES[0]} is away")
    expect(other.page.locator("#heading")).to_have_text("Your move")
    expect(other.page.locator("#seats li").first).to_contain_text("Bot: greedy")

    leaver.page.reload()
    leaver.click("Take my seat back")
    expect(other.page.locator("#seats li").first).to_have_text(NAMES[0])
    leaver.click("Help")
    leaver.click("Let a bot play for me")
    leaver.sees("#heading", "A bot is playing for you")


def holding_moves(person):
    """The page's moves, which reach the server only when the test lets them."""
    held = []
    person.page.route("**/api/moves", lambda route: held.append(route))

    def next_held():
        while not held:
            person.page.wait_for_timeout(20)
        return held.pop()

    return next_held


def test_an_offer_counts_though_others_moved_while_it_was_on_its_way(begin, visit, tmp_path):
    client, (mover, key) = begin(position({}, {"tokens": [BUG]}))
    person = visit(link(client, key))
    next_held = holding_moves(person)
    person.click("Trade")
    person.page.locator("#give input").check()
    person.page.fill("#ask-bells", "2")
    person.click("Make the offer")
    offer, chosen_at = next_held(), client.version(key)
    client.move(mover, nk.Roll(0)).raise_for_status()
    person.at(1)
    assert offer.request.post_data_json["version"] == chosen_at
    offer.continue_()
    person.sees("#actions", "Withdraw the offer")
    expect(person.page.locator("#trading")).to_be_hidden()
    assert stored(tmp_path).moves[-1].action == nk.Offer(1, 0, [BUG], ask_bells=2)


def test_a_slow_move_shows_as_busy_and_its_lost_answer_is_forgotten_once_it_is_played(begin, visit):
    client, (key, _) = begin(position({"tokens": [BUG] * 2}, {}, cranny="bug"))
    person = visit(link(client, key), **PHONE)
    next_held, error = holding_moves(person), person.page.locator("#error")
    person.click("Sell")
    person.sees("#busy", "Sending")
    person.click("End the turn")  # is not sent
    next_held().abort()
    person.sees("#error", "The server did not answer.")
    person.sees_whole("#error")
    expect(person.page.locator("#busy")).to_be_hidden()
    client.move(key, nk.Sell(0, BUG)).raise_for_status()  # it got through after all
    person.at(1)
    assert error.text_content() == ""

    person.click("Sell")  # this time the news comes before the failure
    second = next_held()
    client.move(key, nk.Sell(0, BUG)).raise_for_status()
    person.at(2)
    with person.page.expect_event("requestfailed", lambda request: request.method == "POST"):
        second.abort()
    person.page.evaluate("new Promise(requestAnimationFrame)")
    assert error.text_content() == ""
    assert len([request for request in person.requests if request.method == "POST"]) == 2
