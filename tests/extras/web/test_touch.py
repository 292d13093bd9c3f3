"""On a touch screen, a tap does what it looks like, and nothing goes out unmeant or unseen."""

import pytest

import nookopoly as nk
from examples.web import coach
from nookopoly.analysis import Ranked
from nookopoly.testing import position
from tests.extras.web.helpers import BUG, CLASSIC, FRUIT, actions, rolling
from tests.extras.web.visitor import PHONE, expect, link

pytestmark = pytest.mark.heavy
SCREENS = [PHONE, {"width": 750, "height": 342}, {"width": 810, "height": 1000}]
KEYS = {"position": "jail", "in_jail": True, "kept_cards": ["spare-key", "spare-key-2"]}


@pytest.fixture
def touch(begin, visit):
    """Starts a game, and gives seat 0's visitor, a client and the keys."""

    def touch(state, screen=PHONE):
        client, keys = begin(state)
        person = visit(link(client, keys[0]), has_touch=True, is_mobile=True, **screen)
        person.at(state.ply)
        return person, client, keys

    return touch


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        max(a[at], b[at]) + 1 < min(a[at] + a[size], b[at] + b[size])
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_the_dice_lie_over_nothing_and_a_tap_on_them_flies_nowhere(touch, screen, tmp_path):
    person, _, _ = touch(rolling(4, {}, {}), screen)  # from GO to the first airport
    page = person.page
    page.get_by_role("button", name="Roll the dice").tap()
    person.at(1)
    for tile in page.locator("#stage > *").all():
        expect(tile).to_be_in_viewport(ratio=0.99)
        assert not any(overlap(tile, page.locator(part)) for part in ("#board", "#story", "#move"))
        tile.tap()
    page.locator('[data-space="7"]').tap()
    person.at(2)
    assert actions(tmp_path) == [nk.Roll(0), nk.Fly(0, 7)]


def test_a_list_that_hides_something_has_an_arrow_beside_it_that_leads_to_its_end(touch, tmp_path):
    islands = [space for space in nk.standard_edition().spaces if space.tokens]
    tokens = [nk.Token(space.resource, space.color, space.tokens[0]) for space in islands]
    person, _, _ = touch(position({"tokens": tokens}, {}, cranny=nk.WILD))
    for name, last in ("#hand", "li"), ("#actions", ".Sell"):
        items, arrow = person.page.locator(f"{name} {last}"), person.page.locator(f"{name} + .more")
        expect(items.last).not_to_be_in_viewport()
        assert not any(overlap(arrow, item) for item in items.all())
        for _ in range(items.count()):
            if arrow.text_content() == "▾":
                arrow.tap()
                person.page.evaluate("new Promise(requestAnimationFrame)")  # and the scroll event
        expect(items.last).to_be_in_viewport(ratio=0.99)
    assert actions(tmp_path) == []

    person, _, _ = touch(position({"tokens": [BUG, FRUIT]}, {}))
    expect(person.page.locator(".more:visible")).to_have_count(0)


def test_the_form_opens_clean_and_starts_over_for_another_partner(touch):
    person, _, _ = touch(position({"tokens": [BUG]}, {"tokens": [FRUIT]}, {"tokens": [FRUIT]}))
    page = person.page

    def reopen():
        for button in "#close-trade", "#open-trade":
            page.tap(button)

    page.tap("#open-trade")
    for change in reopen, lambda: page.select_option("#partner", "2"):
        for box in page.locator("#trade [type=checkbox]").all():
            box.tap()
        page.fill("#give-bells", "3")
        change()
        expect(page.locator("#trade input:checked")).to_have_count(0)
        expect(page.locator("#give-bells")).to_have_value("")


def test_a_gift_goes_out_only_after_a_yes(touch, tmp_path):
    person, _, _ = touch(position({"tokens": [BUG]}, {"name": "Bo"}))
    page, asked = person.page, []

    def answer(dialog):
        asked.append((dialog.message, actions(tmp_path)))
        dialog.accept() if asked[1:] else dialog.dismiss()

    page.on("dialog", answer)
    for target in "#open-trade", "#give input", "#trade .go", "#trade .go":
        page.tap(target)
    person.at(1)
    assert asked == [("You ask for nothing in return. Offer Bo this as a gift?", [])] * 2
    assert actions(tmp_path) == [nk.Offer(0, 1, [BUG])]


@pytest.mark.parametrize("form", ["#open-trade", "#open-help"])
def test_an_offer_is_seen_though_a_form_is_open(touch, form):
    person, client, (_, other) = touch(position({}, {"name": "Bo", "tokens": [FRUIT]}))
    person.page.tap(form)
    client.move(other, nk.Offer(1, 0, [FRUIT], ask_bells=2)).raise_for_status()
    person.sees("dialog[open] .offered", "Bo's offer of a red fruit token for 2 Bells")
    person.sees_whole("dialog[open] .offered")
    client.move(other, nk.Withdraw(1)).raise_for_status()
    expect(person.page.locator("dialog[open] .offered")).to_be_hidden()


def test_dice_and_cards_have_their_owner(touch):
    start = rolling(3, {}, {"name": "Bo", "position": 3}, current=1, chance_deck=["wasps"])
    person, client, (_, other) = touch(start)
    client.move(other, nk.Roll(1)).raise_for_status()
    person.sees("#stage .roll", "Bo")
    person.sees("#stage .drawn", "Bo · Chance")


def test_like_cards_share_a_button_and_an_undone_one_leaves_the_stage(touch, tmp_path):
    person, _, _ = touch(position(KEYS, {}, edition=CLASSIC))
    person.sees("#status", 'may also use "A spare key"')
    expect(person.page.locator("#actions .UseCard")).to_have_count(1)
    person.page.tap('[data-kept="spare-key-2"]')
    person.sees("#stage .drawn", "A spare key")
    assert actions(tmp_path) == [nk.UseCard(0, "spare-key-2")]
    person.page.tap("#undo")
    person.sees("#log", "takes back a move")
    expect(person.page.locator("#stage .drawn")).to_have_count(0)


@pytest.mark.parametrize(
    ("state", "best", "mark"),
    [
        (nk.apply(rolling(4, {}, {}), nk.Roll(0)), nk.Fly(0, 11), '[data-space="11"]'),
        (
            position({}, {}, cranny="bug", reached_go=True, shop=["doormat"]),
            nk.Buy(0, "doormat"),
            "[data-decoration]",
        ),
        (
            position(KEYS, {}, edition=CLASSIC),
            nk.UseCard(0, "spare-key-2"),
            "[data-kept=spare-key-2]",
        ),
        (position({"open_cards": ["ramp"]}, {}), nk.CompleteCard(0, "ramp"), "[data-card=ramp]"),
    ],
)
def test_a_hint_marks_its_move_in_the_picture_until_the_next(touch, monkeypatch, state, best, mark):
    monkeypatch.setattr(coach, "rank", lambda view: [Ranked(best, 1, 0)])
    person, _, _ = touch(state)
    person.page.tap("#hint")
    expect(person.page.locator(f"{mark}.hinted")).to_be_in_viewport(ratio=0.9)
    expect(person.page.locator("#actions :focus")).to_have_count(1)
    person.page.tap("#actions :focus")
    expect(person.page.locator(".hinted")).to_have_count(0)
