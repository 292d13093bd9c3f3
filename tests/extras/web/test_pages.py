"""Around a game: starting it, help, coming back, its end, languages and accessibility."""

import pytest

import nookopoly as nk
from examples.web import app
from nookopoly.render import Language
from nookopoly.testing import position
from tests.extras.web.helpers import BUG, CLASSIC, FRUIT, rolling, stored
from tests.extras.web.visitor import PHONE, expect, link
from tests.extras.words import made_up

pytestmark = pytest.mark.heavy
STOPPED = {"stopped": True}


def test_the_start_page_offers_the_editions_and_leads_back_to_a_game(serve, visit, tmp_path):
    client = serve(edition=CLASSIC)
    person = visit(client.base_url)
    person.sees("#edition", "Classic cards")
    person.page.get_by_label("Edition").select_option("Standard")
    person.page.get_by_label("Name of seat 1").fill("Ada")
    person.click("Start the game")
    person.at(0)
    assert stored(tmp_path).start.edition == nk.standard_edition()
    person.click("Help")
    person.sees("#rules", "Decoration number 7 ends its buyer's game.")

    person.page.close()
    person.page = person.context.new_page()
    person.page.goto(str(client.base_url))
    person.sees("#games", "Ada · Bot 2")
    person.page.get_by_role("link", name="Play as Ada").click()
    person.sees("#heading", "Your move")
    person.page.get_by_role("link", name="nookopoly").click()
    person.page.once("dialog", lambda dialog: dialog.accept())
    person.click("Forget")
    expect(person.page.locator("#mine")).to_be_hidden()


def test_a_wrong_address_or_link_leads_to_the_start_page(serve, visit):
    client = serve()
    person = visit(client.base_url)
    for address, told in ("/play/game", "no page"), ("/play.html#%wrong", "opens no seat"):
        person.page.goto(str(client.base_url).rstrip("/") + address)
        person.sees("body", told)
        person.page.get_by_role("link", name="Go to the start page").click()
        person.sees("#setup", "New game")


def test_a_phone_shows_the_final_scores_and_links_to_the_replay_and_the_review(begin, visit):
    winner = STOPPED | {"decorations": ["doormat"]}
    last_call = position(STOPPED, STOPPED, winner, edition=CLASSIC)
    client, keys = begin(last_call, None, "greedy", "greedy")
    person = visit(link(client, keys[0]), **PHONE)
    person.click("Done")
    person.sees("#scores .winner", "10")
    person.sees_whole("#scores")
    person.page.get_by_role("link", name="Watch the game again").click()
    film = person.page.frame_locator("#film")
    expect(film.get_by_role("slider")).to_have_attribute("max", "3")
    person.page.goto(str(link(client, keys[0])))
    person.page.get_by_role("link", name="Review your moves").click()
    expect(film.locator("body")).to_contain_text("Chance to win")


def test_the_page_follows_the_browser_s_language_and_has_a_switch(begin, visit):
    client, (key, _) = begin(position({}, {}))
    person = visit(link(client, key), locale="nb-NO")
    for tag in "nb", "ja":
        words = Language(tag)
        assert words.say("web.your_move") != "Your move"
        person.sees("#heading", words.say("web.your_move"))
        person.sees("#actions", words.say("action.roll"))
        person.sees("#board", words.name("Cricket Cove"))
        expect(person.page.locator("html")).to_have_attribute("lang", tag)
        if tag == "nb":
            person.page.select_option("#language", "ja")
    person.page.goto(str(client.base_url))
    person.sees("#start", words.say("web.start"))


def test_no_word_escapes_the_catalogue(serve, visit, tmp_path, monkeypatch):
    words = Language(made_up.made_up(tmp_path, CLASSIC))
    monkeypatch.setattr(app, "language_of", lambda header: words)
    hand = {"tokens": [BUG], "name": made_up.NAMES[0], "position": 3, "open_cards": ["ramp"]}
    rival = {"tokens": [FRUIT], "name": made_up.NAMES[1]}
    edition = nk.edition_from_dict(nk.to_dict(CLASSIC) | {"rules": BRIEF})
    start = rolling(3, hand, rival, edition=edition, chance_deck=["stall"])
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: start)
    client = serve(edition=edition)
    person = visit(client.base_url)
    page, texts = person.page, []

    def read(selector):
        page.wait_for_selector(selector)
        texts.append(page.evaluate(ALL_WORDS))

    read("#rows input")
    page.select_option("#rows select >> nth=1", "")
    page.click("#start")
    read("#links a")
    mine, theirs = (field.input_value() for field in page.locator("#links input").all())
    rival = client.accept(theirs.partition("#")[2]).json()["key"]
    page.reload()
    read("#links li:last-child:not(:has(a))")
    page.goto(theirs)
    read("#home")
    page.goto(mine)
    read("#accept")
    page.click("#accept")
    page.click("#open-trade")
    page.click("#trade .go")
    read("#trade-error")
    page.click("#close-trade")
    for ply, button in enumerate([".go", ".Choose", ".go", ".go"], 1):
        page.locator(f"#actions {button}").first.click()
        person.at(ply)
        read("#move")
    client.hand_over(rival, 1).raise_for_status()
    read("#scores")
    page.goto(str(client.base_url))
    read("#games li")
    assert not [text for text in texts if "undefined" in text or "{" in text]
    assert made_up.escaped(" ".join(texts)) == {"nookopoly", "host"}


BRIEF = nk.to_dict(CLASSIC)["rules"] | {"max_turns": 1}
ALL_WORDS = """() => {
  const others = "#language *, #games small, #edition * + *"; // languages, dates, other editions
  const all = [...document.querySelectorAll(`body *:not(${others})`)];
  const own = (each) => [...each.childNodes].filter((node) => node.data).map((node) => node.data);
  const words = all.flatMap((each) => [...own(each), each.ariaLabel, each.placeholder, each.title]);
  return [document.title, ...words].join(" ");
}"""


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_axe_finds_no_barrier(begin, visit, look):
    hand = STOPPED | {"tokens": [BUG, FRUIT], "open_cards": ["ramp"]}
    client, (key, _) = begin(position(hand, STOPPED), None, "greedy")
    person = visit(link(client, key), **look)
    person.sees("#actions .go small", "ready for the scores")  # the second line of Done
    assert person.barriers() == []
    for button in "Trade", "Help":
        person.click(button)
        assert person.barriers() == []
        person.page.keyboard.press("Escape")
    person.click("Done")
    person.sees("#scores", "Miles")
    assert person.barriers() == []
    person.page.goto(str(client.base_url))
    person.sees("#games", "Play as")
    assert person.barriers() == []
    person.page.evaluate("document.querySelector('#start').style.color = '#fd5'")
    assert [rule for rule, _ in person.barriers()] == ["color-contrast"]
