"""Invitations in the browser."""

import pytest

from tests.extras.web.helpers import NAMES
from tests.extras.web.visitor import PHONE, expect

pytestmark = pytest.mark.heavy
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"


def invite(client):
    """The link for the second person of a new game."""
    return str(client.base_url.join(f"/join.html#{client.create()['invitations'][1]}"))


def plays(person, name):
    expect(person.page.locator("#seats")).to_contain_text(f"{name} you")


def start_for_two(host):
    host.page.get_by_label("Who plays seat 2").select_option("Person")
    host.click("Start the game")
    return [host.page.get_by_label(f"Invitation for Player {n}").input_value() for n in (1, 2)]


def test_the_starter_keeps_their_own_seat_and_no_way_to_a_guest_s(serve, visit):
    client = serve()
    host = visit(client.base_url)
    mine, theirs = start_for_two(host)
    host.page.goto(mine)
    host.click("Take the seat of Player 1")
    plays(host, "Player 1")
    host.page.get_by_role("link", name="nookopoly").click()
    expect(host.page.locator("#games input")).to_have_value(theirs)  # to be sent again
    assert host.barriers() == []

    guest = visit(theirs, **PHONE)
    guest.click("Take the seat of Player 2")
    plays(guest, "Player 2")
    host.page.reload()
    host.sees("#games", "The invitation for Player 2 has been used.")
    expect(host.page.locator("#games a")).to_have_text(["Play as Player 1"])
    host.page.goto(theirs)
    host.sees("#error", "already been used")
    assert guest.page.url.partition("#")[2] not in str(host.context.storage_state())


def test_two_people_share_a_browser(serve, visit):
    host = visit(serve().base_url)
    start_for_two(host)
    start = host.page
    for left, name in (1, "Player 1"), (0, "Player 2"):
        with start.expect_popup() as opened:
            start.get_by_role("link", name=f"Play as {name}").click()
        host.page = opened.value
        host.click("Take the seat")
        plays(host, name)
        expect(start.locator("#links input")).to_have_count(left)
    start.get_by_role("button", name="Set up another game").click()
    expect(start.locator("#games a")).to_have_text(["Play as Player 2", "Play as Player 1"])


def test_an_invitation_leads_its_own_browser_back_and_the_own_link_another_device(serve, visit):
    invitation = invite(serve())
    guest, late = visit(invitation), visit(invitation)
    late.sees("#players", " · ".join(NAMES[:2]))
    assert late.barriers() == []
    guest.click("Take the seat")
    plays(guest, NAMES[1])
    late.click("Take the seat")
    late.sees("#error", "already been used")
    late.page.get_by_role("link", name="Go to the start page").click()
    late.sees("#setup", "New game")
    expect(late.page.locator("#mine")).to_be_hidden()

    guest.page.goto(invitation)
    guest.click("Help")
    field = guest.page.get_by_label("Your own link")
    field.press("Enter")  # closes the help, and hands no seat to a bot
    late.page.goto(field.input_value())
    plays(late, NAMES[1])
    assert not [request for request in guest.requests if "handovers" in request.url]


@pytest.mark.parametrize("then", ["retry", "reload without storage", "start page"])
def test_a_lost_answer_locks_nobody_out(serve, visit, then):
    client = serve()
    invitation, guest = invite(client), visit(client.base_url)
    if then == "reload without storage":
        guest.context.add_init_script(NO_STORAGE)
    guest.page.route("**/api/keys", lambda route: (route.fetch(), route.abort()), times=1)
    guest.page.goto(invitation)
    guest.click("Take the seat")
    guest.sees("#error", "The server did not answer.")
    visit(invitation).sees("#error", "already been used")
    if then == "retry":
        guest.click("Try again")
    elif then == "start page":
        guest.page.close()
        guest.page = guest.context.new_page()
        guest.page.goto(str(client.base_url))
        guest.page.get_by_role("link", name=f"Play as {NAMES[1]}").click()
    else:
        guest.page.reload()
    plays(guest, NAMES[1])


def test_a_browser_keeps_the_seats_that_it_has_by_key_alone(serve, visit):
    client = serve()
    key, _ = client.start()
    person = visit(client.base_url)
    seats = [{"key": key, "name": NAMES[0], "players": NAMES[:2], "time": 0}]
    person.page.evaluate(
        "(seats) => localStorage['nookopoly-seats'] = JSON.stringify(seats)", seats
    )
    person.page.reload()
    person.page.get_by_role("link", name=f"Play as {NAMES[0]}").click()
    plays(person, NAMES[0])
