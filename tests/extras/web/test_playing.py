"""Playing in the page: by pointing, by keyboard, and on a phone."""

import pytest

import nookopoly as nk
from nookopoly.render import layout
from nookopoly.testing import position
from tests.extras.web.helpers import BUG, CLASSIC, FRUIT, actions, rolling
from tests.extras.web.visitor import PHONE, WATCH, expect, link

pytestmark = pytest.mark.heavy
DEARER = nk.Token("bug", "brown", 4)


def test_keys_play_and_the_second_click_of_a_double_click_does_not(begin, visit, tmp_path):
    start = position({"tokens": [BUG, BUG], "open_cards": ["ramp"]}, {}, cranny="bug")
    client, (key, _) = begin(start)
    person = visit(link(client, key))
    page = person.page
    page.get_by_role("button", name="Sell").hover()
    page.keyboard.press("Enter")
    person.at(1)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    person.at(2)
    person.click("Fund a ramp")  # out of turn
    person.at(3)
    assert actions(tmp_path) == [nk.Sell(0, BUG), nk.EndTurn(0), nk.CompleteCard(0, "ramp")]


def test_a_click_sells_a_token_buys_a_card_and_can_be_undone(begin, visit, tmp_path):
    hand = {"tokens": [BUG, DEARER, FRUIT]}
    start = position(hand, {"tokens": [BUG]}, cranny="bug", reached_go=True, shop=["doormat"])
    client, keys = begin(start)
    person, other = (visit(link(client, key)) for key in keys)
    page = person.page
    person.at(0)
    expect(page.locator("#board .live")).to_have_count(3)  # two bugs of one's own, and the card
    page.click('#board [data-value="4"]')
    other.sees("#log", "4 Bells")
    person.click("Undo")
    other.at(0)
    expect(other.page.locator("#log li")).to_have_text(
        [f"{start.players[0].name} takes back a move."]
    )
    expect(other.page.locator(".live")).to_have_count(0)
    person.at(0)
    for ply, target in enumerate(['#hand [data-value="2"]', '[data-decoration="doormat"]'], 1):
        page.click(target)
        person.at(ply)
    assert actions(tmp_path) == [nk.Sell(0, BUG), nk.Buy(0, "doormat")]


def test_a_click_on_an_island_flies_there(begin, visit, tmp_path):
    client, (key, _) = begin(rolling(4, {}, {}))  # from GO to the first airport
    person = visit(link(client, key))
    person.click("Roll the dice")
    person.at(1)
    person.page.click('[data-space="3"]')  # lies behind
    person.page.click('[data-space="7"]')
    person.at(2)
    assert actions(tmp_path) == [nk.Roll(0), nk.Fly(0, 7)]


def test_a_pawn_walks_and_the_roll_and_the_card_are_shown(begin, visit, motion):
    start = rolling(3, {"position": 3}, {}, chance_deck=["wasps"])  # to Chance, and 3 back
    client, (key, _) = begin(start)
    person = visit(link(client, key), **motion)
    person.page.evaluate(WATCH)
    person.click("Roll the dice")
    person.at(1)
    expect(person.page.locator("#stage .die i")).to_have_count(3)
    person.sees("#stage .face", "Nook's Cranny buys")
    person.sees("#stage .drawn", "Wasps chase you")
    places = layout(start.edition)
    out = [f"{place.x - places[3].x:g}px 0px" for place in places[3:7]]
    calm = motion.get("reduced_motion") == "reduce"
    assert person.page.evaluate("walks") == ([] if calm else ["die pips", out, "drawn", out[::-1]])


@pytest.fixture(params=["no-preference", "reduce"])
def motion(request):
    return {"reduced_motion": request.param}


def test_a_kept_card_and_a_choice_are_played_by_click_and_by_button(begin, visit, tmp_path):
    jailed = {"position": "jail", "in_jail": True, "kept_cards": ["spare-key"]}
    client, (key, _) = begin(position(jailed, {}, edition=CLASSIC))
    person = visit(link(client, key))
    person.sees("#actions .UseCard", "A spare key")
    person.page.click('[data-kept="spare-key"]')
    person.sees("#stage .drawn", "A spare key")
    assert actions(tmp_path) == [nk.UseCard(0, "spare-key")]

    client, (key, _) = begin(rolling(2, {"position": 14}, {}, edition=CLASSIC))
    person.page.goto(str(link(client, key)))
    person.click("Roll the dice")
    person.sees("#actions .Choose", ["Walk on", "Toss a coin"])
    person.page.click('[data-option="1"]')
    person.sees("#purse", "8 Bells, 3 miles")


def test_a_hint_names_the_winning_move_and_enter_plays_it(begin, visit, tmp_path):
    debtor = {"stopped": True, "open_cards": ["home-loan"]}  # unpaid, it loses a tied game
    client, (key, _) = begin(position(debtor, {"stopped": True}, edition=CLASSIC))
    person = visit(link(client, key))
    person.click("Hint")
    person.sees("#status", 'Hint: Complete "Pay off your home loan"')
    person.page.keyboard.press("Enter")
    person.at(1)
    assert actions(tmp_path) == [nk.CompleteCard(0, "home-loan")]


def test_a_tick_passes_to_a_like_token_and_is_never_dropped(begin, visit, tmp_path):
    client, (seller, key) = begin(
        position({"tokens": [BUG] * 2}, {"tokens": [FRUIT]}, cranny="bug")
    )
    person = visit(link(client, key))
    asked = person.page.locator("#ask input")
    person.click("Trade")
    person.page.locator("#give input").check()
    asked.last.check()
    client.move(seller, nk.Sell(0, BUG)).raise_for_status()
    expect(asked).to_have_count(1)
    expect(asked).to_be_checked()

    client.move(seller, nk.Sell(0, BUG)).raise_for_status()
    person.sees("#ask", "brown bug (no longer held)")
    person.click("Make the offer")
    person.sees("#trade-error", "has too few brown bug tokens")
    client.post_as(seller, "undos", version=client.version(seller)).raise_for_status()
    expect(person.page.locator("#ask")).to_have_text("brown bug")
    person.click("Make the offer")
    person.sees("#actions", "Withdraw")
    assert actions(tmp_path)[1:] == [nk.Offer(1, 0, [FRUIT], [BUG.kind])]


def test_a_huge_or_broken_number_gets_a_sentence(begin, visit):
    client, (key, _) = begin(position({"tokens": [BUG]}, {}))
    person = visit(link(client, key), **PHONE)
    person.click("Trade")
    person.page.locator("#give input").check()
    person.page.on("dialog", lambda dialog: dialog.accept())  # to a gift
    whole = "Bells must be a whole number"
    for number, told in [("9" * 30, whole), ("1.5", whole), ("-1", whole), ("9" * 15, "only 10")]:
        person.page.fill("#give-bells", number)
        person.click("Make the offer")
        person.sees("#trade-error", told)
        person.sees_whole("#trade-error")


def test_a_phone_has_the_pawn_hand_log_and_last_button_of_a_full_market_in_sight(begin, visit):
    islands = [space for space in nk.standard_edition().spaces if space.tokens]
    tokens = [nk.Token(space.resource, space.color, space.tokens[0]) for space in islands]
    rich = {"tokens": tokens, "bells": 99, "position": 29}
    client, keys = begin(position(rich, {"position": 13}, cranny=nk.WILD, reached_go=True))
    person = visit(link(client, keys[0]), **PHONE)
    expect(person.page.locator("#actions button")).to_have_count(16 + 3 + 1)
    for part in '[data-pawn="0"]', "#hand", "#story", "#actions .Buy >> nth=0", "#actions .go":
        person.sees_whole(part)
    expect(person.page.locator('[data-pawn="1"]')).not_to_be_in_viewport()
    person.click("End the turn")
    person.sees_whole('[data-pawn="1"]')
    assert person.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
