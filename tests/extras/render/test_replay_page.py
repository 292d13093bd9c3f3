"""The replay page and the picture, in Chromium."""

from base64 import b64decode

import pytest

import nookopoly as nk
from nookopoly.analysis import review
from nookopoly.render import describe, layout, selector, to_html, to_svg
from nookopoly.testing import position
from tests.extras.web.visitor import expect
from tests.extras.words.made_up import disguise, made_up
from tests.render.helpers import (
    CLASSIC,
    HOSTILE_NAMES,
    midgame,
    odd_edition,
    random_record,
    texts,
)

pytestmark = pytest.mark.heavy

MOVES = 60

# What a notebook does with an output: it sets the markup, and then runs the scripts in it.
SHOW_OUTPUT = """html => {
  const output = document.querySelector("main").appendChild(document.createElement("div"));
  output.innerHTML = html;
  for (const old of output.querySelectorAll("script")) {
    old.replaceWith(Object.assign(document.createElement("script"), { text: old.text }));
  }
}"""

# Writing that leaves the picture or runs into other writing. A line's box is taller than its ink.
COLLISIONS = """() => {
  const frame = document.querySelector("svg").getBoundingClientRect();
  const boxes = [...document.querySelectorAll("text")].map((text) => {
    const { left, right, top, bottom, height } = text.getBoundingClientRect();
    const spare = height / 8;
    return { text: text.textContent, left, right, top: top + spare, bottom: bottom - spare };
  });
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = (a) =>
    a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
  return boxes.flatMap((a, index) => [
    ...(outside(a) ? [[a.text]] : []),
    ...boxes.slice(0, index).filter((b) => meet(a, b)).map((b) => [a.text, b.text]),
  ]);
}"""


@pytest.fixture
def page(browser):
    """A page that must raise no error and fetch nothing."""
    faults = []
    page = browser.new_page(viewport={"width": 1366, "height": 800})
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.startswith("file:") or faults.append(sent.url))
    yield page
    page.close()
    assert not faults


@pytest.fixture(scope="module")
def record():
    return random_record(0).branch(MOVES)


def open_file(page, html, folder):
    path = folder / "replay.html"
    path.write_text(html, "ascii")
    page.goto(path.as_uri())


def check_shows(replay, record, ply, narrow=False):
    expect(replay.locator("output")).to_have_text(f"{ply} / {len(record)}")
    assert replay.locator("input").input_value() == str(ply)
    written = replay.locator("figure text").all_text_contents()
    assert written == texts(to_svg(record.state_at(ply), narrow=narrow))
    expect(replay.locator("li").nth(ply)).to_have_attribute("aria-current", "step")
    expect(replay.locator("li[aria-current]")).to_be_in_viewport()


def test_the_slider_buttons_keys_and_log_all_step_through_the_game(page, record, tmp_path):
    open_file(page, to_html(record), tmp_path)
    check_shows(page, record, 0)
    keys = [("End", MOVES), ("Home", 0), ("ArrowLeft", 0), ("PageDown", 10), ("ArrowRight", 11)]
    for key, ply in keys:
        page.keyboard.press(key)
        check_shows(page, record, ply)
    page.get_by_role("slider").fill("30")
    page.get_by_role("slider").press("ArrowRight")
    check_shows(page, record, 31)
    page.get_by_role("button", name="Previous move").click()
    check_shows(page, record, 30)
    page.locator("li").nth(28).click()
    check_shows(page, record, 28)
    page.get_by_role("button", name="Last move").click()
    check_shows(page, record, MOVES)


def test_it_plays_by_itself_until_it_is_steered_or_ends(page, record, tmp_path):
    short, counter = record.branch(5), page.locator("output")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    open_file(page, to_html(short), tmp_path)
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(1500)
    check_shows(page, short, 2)
    page.keyboard.press("ArrowLeft")
    page.clock.run_for(9000)
    expect(counter).to_have_text("1 / 5")
    page.locator("figure").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    page.clock.run_for(9000)
    expect(counter).to_have_text("5 / 5")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(counter).to_have_text("0 / 5")


@pytest.mark.parametrize("reviewed", [False, True])
def test_the_whole_board_and_the_current_line_fit_a_small_laptop(page, record, reviewed, tmp_path):
    page.set_viewport_size({"width": 1366, "height": 650})
    found = review(record, effort=0.001) if reviewed else None
    open_file(page, to_html(record, review=found), tmp_path)
    for ply in range(0, MOVES, 7):
        page.get_by_role("slider").fill(str(ply))
        for part in "figure svg", "li[aria-current]", "nav":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("figure svg > rect").first.bounding_box()["height"] > 600
    assert page.evaluate("document.documentElement.scrollHeight") == 650


def test_a_selector_finds_just_the_move_s_own_mark_whatever_its_id(page):
    odd = {"id": 'a "b" \\ ø]', "name": "Odd", "cost": 1, "miles": 1}
    edition = nk.edition_from_dict({"extends": "standard", "add": {"decorations": [odd]}})
    hand = {"tokens": [("bug", "brown", 2), ("bug", "brown", 4), ("bug", "red", 7)]}
    game = position(
        hand,
        hand | {"tokens": hand["tokens"][:1]},
        edition=edition,
        cranny="bug",
        reached_go=True,
        shop=[odd["id"]],
    )
    page.set_content(to_svg(game))
    *moves, end = nk.legal_actions(game)
    marks = [page.locator(selector(move, game)).text_content().split() for move in moves]
    assert [marks[0], marks[1], marks[2][-1], marks[3][0]] == [["2"], ["4"], "7", "Odd"]
    assert selector(end, game) == ""


def test_a_phone_gets_the_narrow_picture_and_no_sideways_scrolling(page, tmp_path):
    record = random_record(1, tuple(HOSTILE_NAMES), odd_edition(14)).branch(MOVES)
    page.set_viewport_size({"width": 360, "height": 740})
    open_file(page, to_html(record), tmp_path)
    check_shows(page, record, 0, narrow=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.title().startswith('A game of <b>&", Åse, =1+1, </script><!--, ')

    page.set_viewport_size({"width": 1366, "height": 800})
    expect(page.locator("figure svg")).to_have_attribute("width", "976")


def test_replays_in_a_notebook_keep_to_themselves(page, record):
    page.set_content("<title>Mine</title><main><ol><li>x</ol><button>y</button><input></main>")
    styles = """() => ["html", "body", "ol", "li", "button", "input"].map((tag) => {
      const { color, background, font, margin, padding } =
        getComputedStyle(document.querySelector(tag));
      return [color, background, font, margin, padding];
    })"""
    before = page.evaluate(styles)
    short = record.branch(5)
    for shown in (record, short, record):
        page.evaluate(SHOW_OUTPUT, shown._repr_html_())
    first, second, third = page.get_by_role("region", name="Replay").all()

    second.get_by_role("button", name="First move").click()
    page.keyboard.press("ArrowRight")
    check_shows(second, short, 1)
    page.locator("main > input").press("End")
    for other in (first, third):
        expect(other.locator("output")).to_have_text(f"0 / {MOVES}")
    assert (page.title(), page.evaluate(styles)) == ("Mine", before)


def test_without_scripts_the_last_picture_and_the_log_still_show(browser, record, tmp_path):
    page = browser.new_page(java_script_enabled=False)
    open_file(page, to_html(record), tmp_path)
    *_, (_, state, events) = record.replay()
    image = page.get_by_role("img", name=describe(state.phase, state))
    assert b64decode(image.get_attribute("src").partition(",")[2]).decode() == to_svg(state)
    assert image.bounding_box()["height"] > 500
    assert describe(events[-1], state) in page.locator("li").last.inner_text()
    assert "allow scripts" in page.locator("nav").inner_text()
    page.close()


@pytest.mark.parametrize("narrow", [False, True])
def test_no_writing_collides(page, narrow):
    standard = random_record(0)
    odd = random_record(1, tuple(HOSTILE_NAMES), odd_edition(14, tokens=range(0, 999, 7)))
    hoard = {"tokens": [('"><i>', "url(#x);}", value) for value in range(950, 1050)]}
    things = [standard.start.edition, standard.state_at(300), nk.observe(standard.state, 0)]
    things += [odd.start.edition, odd.start, odd.state, nk.observe(odd.state, 6)]
    things += [position(hoard, edition=odd_edition(3, tokens=range(2000)))]
    things += [nk.new_game(8, seed=0, edition=odd_edition(size)) for size in (44, 100)]
    for thing in things:
        page.set_content(to_svg(thing, narrow=narrow))
        assert page.evaluate(COLLISIONS) == []


@pytest.mark.parametrize("language", ["en", "nb", "ja"])
def test_no_writing_collides_in_any_language(page, language):
    record = random_record(0, edition=CLASSIC)
    choices = {s.phase.asks: s for _, s, _ in record.replay() if type(s.phase) is nk.ChoicePhase}
    for thing in (CLASSIC, *choices.values(), nk.observe(record.state, 0)):
        for narrow in (False, True):
            svg = to_svg(thing, narrow=narrow, language=language)
            page.set_content(svg)
            assert page.evaluate(COLLISIONS) == []


def test_the_controls_speak_the_language(page, record, tmp_path):
    open_file(page, to_html(record.branch(5), language=made_up(tmp_path)), tmp_path)
    page.get_by_role("button", name=disguise("First move")).click()
    slider = page.get_by_role("slider", name=disguise("Move"))
    assert slider.get_attribute("aria-valuetext").startswith(disguise("Move 0 of 5."))


def test_the_picture_shrinks_with_its_page_and_a_click_finds_the_marks(page):
    view = nk.observe(midgame(), 0)
    page.set_content(f'<body style="margin:0"><div style="width:488px">{to_svg(view)}</div>')
    assert page.locator("svg").bounding_box()["height"] == 896 / 2
    clicked = """([x, y, mark]) =>
      document.elementFromPoint(x, y).closest(`[data-${mark}]`)?.dataset[mark]"""
    for place in layout(view):
        bare_corner = [(place.x + 40) / 2, (place.y - 36) / 2, "space"]
        assert page.evaluate(clicked, bare_corner) == str(place.space)
    for mark, value in [("pawn", "1"), ("decoration", "hammock"), ("token", "27"), ("value", "7")]:
        box = page.locator(f'[data-{mark}="{value}"]').bounding_box()
        center = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, mark]
        assert page.evaluate(clicked, center) == value


def test_the_picture_looks_the_same_in_any_theme_inline_or_as_an_image(page, tmp_path):
    svg = to_svg(random_record(0).state_at(300))
    (tmp_path / "board.svg").write_text(svg, "ascii")
    inside = {"x": 30, "y": 30, "width": 900, "height": 740}
    for markup in (svg, '<img src="board.svg">'):
        shots = set()
        for scheme, ground, ink in [("light", "#000", "#fff"), ("dark", "#fff", "#000")]:
            page.emulate_media(color_scheme=scheme)
            open_file(page, f'<body style="background:{ground};color:{ink}">{markup}', tmp_path)
            shots.add(page.screenshot(clip=inside))
        assert len(shots) == 1
