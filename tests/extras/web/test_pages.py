"""Around a game: starting it, help, coming back, its end, languages and accessibility."""

from threading import Event

import pytest

import nookopoly as nk
from examples.web import app, coach
from nookopoly.analysis import review
from nookopoly.bots import ExpertBot
from nookopoly.render import Language
from nookopoly.testing import position
from tests.extras.web.helpers import BUG, CLASSIC, FRUIT, PATIENCE, rolling, stored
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
    film = person.page.frame_locator("#film")
    for name in "Watch the game again", "Review your moves":
        person.page.get_by_role("link", name=name).click()
        expect(film.locator("output")).to_have_text("0 / 3")
        person.page.get_by_role("link", name="Back to the scores").click()
        person.sees_whole("#scores")


def test_the_replay_and_the_review_fit_a_laptop_and_take_keys_at_once(begin, visit):
    client, keys = begin(position(STOPPED, STOPPED | {"name": "Bo"}))
    for seat, key in enumerate(keys):
        client.move(key, nk.EndTurn(seat)).raise_for_status()
    person = visit(link(client, keys[1]), width=1366, height=650)
    film = person.page.frame_locator("#film")
    for name in "Watch the game again", "Review your moves":
        person.page.goto(str(link(client, keys[1])))
        person.page.get_by_role("link", name=name).click()
        expect(film.locator("output")).to_have_text("0 / 2")
        expect(person.page.locator("#film")).to_be_focused()
        person.page.keyboard.press("ArrowRight")
        expect(film.locator("output")).to_have_text("1 / 2")
        for part in "figure svg", "li[aria-current]":
            expect(film.locator(part)).to_be_in_viewport(ratio=0.99)
        person.sees_whole("#film")
    expect(film.locator("h3").first).to_contain_text("Bo made no clear mistake")


def test_the_start_page_explains_its_choices_and_keeps_them_in_another_language(serve, visit):
    person = visit(serve().base_url)
    page, fields = person.page, "#edition, #rows :is(input, select)"
    person.sees("#about-editions", "Balanced has shorter games")
    person.sees("#about-bots", "Expert is the strongest")
    page.select_option("#edition", "balanced")
    person.click("Add a seat")
    page.get_by_label("Name of seat 1").fill("Åse")
    page.get_by_label("Who plays seat 2").select_option("")
    page.get_by_label("Who plays seat 3").select_option("search")
    page.select_option("#language", "nb")
    person.sees("#start", Language("nb").say("web.start"))
    typed = [field.input_value() for field in page.locator(fields).all()]
    assert typed == ["balanced", "Åse", "", "", "", "", "search"]


def test_each_wait_says_what_it_is_for(begin, visit, while_compiling, monkeypatch):
    go_on = Event()
    monkeypatch.setattr(coach, "rank", lambda view: go_on.wait(PATIENCE) and ())
    monkeypatch.setattr(coach, "review", lambda game, **_: go_on.wait(PATIENCE) and review(game))
    monkeypatch.setattr(
        ExpertBot, "__call__", lambda _, v, r: go_on.wait(PATIENCE) and v.actions[0]
    )
    start = position(STOPPED | {"open_cards": ["ramp"]}, STOPPED)
    client, (key, _) = begin(start, None, "expert")
    person = visit(link(client, key))
    try:
        person.click("Hint")
        person.sees("#status", "Working out a hint… The fast rules are being compiled.")
        person.click("Done")
        person.sees("#tip", "being compiled")
        client, (key, _) = begin(nk.Record(start, [nk.EndTurn(0), nk.EndTurn(1)]).state)
        person.page.goto(str(client.base_url.join(f"/replay.html?review#{key}")))
        person.sees("#status", "can take some minutes… The fast rules are being compiled.")
        person.page.goto("about:blank")
    finally:
        go_on.set()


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
