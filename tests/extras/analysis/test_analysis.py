"""The analysis on the compiled rules, and with pandas, matplotlib, tqdm and Chromium."""

import re
from io import BytesIO
from math import hypot

import pytest
from matplotlib import pyplot

import nookopoly as nk
from nookopoly.analysis import rank, review, win_chances
from nookopoly.bots import play_game
from nookopoly.render import Language, to_html
from nookopoly.render.sentences import prompts
from tests.analysis.helpers import FISH, finished, last_roll, last_visit
from tests.analysis.test_chances import *  # noqa: F403
from tests.analysis.test_review import *  # noqa: F403
from tests.extras.web.visitor import PHONE, expect
from tests.extras.words.made_up import NAMES, escaped, made_up


def test_the_standard_edition_is_played_out_in_compiled_code(monkeypatch):
    monkeypatch.delattr("nookopoly.bots.search.play_outs.Future")
    ranked, found = rank(last_visit(), effort=0.1), review(finished(last_visit()), effort=0.01)
    assert ranked[0].action == nk.Buy(0, "fountain")
    assert ranked.engine.name == found.engine.name == "compiled"


def test_both_engines_estimate_the_same_chances(request):
    """Ahead in a long game, where it matters just how the greedy bot shops."""
    state = play_game(["greedy"] * 4, seed=1).state_at(346)
    view = nk.observe(state, state.to_act)
    compiled = win_chances(view, effort=10)
    request.getfixturevalue("without_fast")
    python = win_chances(view)
    assert (compiled.engine.name, python.engine.name) == ("compiled", "python")
    for ours, theirs, *errors in zip(compiled, python, compiled.errors, python.errors, strict=True):
        assert abs(ours - theirs) < 3 * hypot(*errors)


def test_data_frames_hold_the_rows(thrown):
    for table in "players", "chances", "mistakes":
        assert thrown.to_pandas(table).to_dict("records") == thrown.rows(table)


def test_the_plot_has_the_curves_and_takes_any_name():
    found = review(finished(last_visit({"name": r"_$\bad$"})), effort=0.02)
    ax = found.plot("chances")
    assert [*ax.lines[0].get_ydata()] == [row[0] for row in found.chances]
    assert [*ax.lines[1].get_xdata()] == [0]
    assert [text.get_text().strip() for text in ax.get_legend().get_texts()] == [r"_$\bad$", "Bo"]
    found.plot().savefig(BytesIO())
    pyplot.close("all")


def test_the_progress_bar_fills(capsys):
    review(finished(last_visit()), effort=0.02, progress=True)
    assert "100%" in capsys.readouterr().err


def test_all_words_come_from_the_catalogue(tmp_path):
    start = last_visit({"name": NAMES[0]}, {"name": NAMES[1]})
    words, view = Language(made_up(tmp_path)), nk.observe(start, 0)
    assert not escaped(review(finished(start), effort=0.02).to_text(language=words))
    assert not escaped("\n".join(prompts.hint(rank(view, effort=0.1), view, words)))


@pytest.mark.heavy
@pytest.mark.parametrize(
    "window", [PHONE, *[{"width": n, "height": 650} for n in (700, 880, 1366)]]
)
def test_a_tap_on_a_mistake_shows_the_position_before_it_and_both_moves(browser, window):
    lucky = [nk.Move(nk.Roll(0), nk.Dice(1, "fish")), nk.Sell(0, FISH)]
    found = review(finished(last_roll(), *lucky), effort=0.05)
    page = browser.new_page(viewport=window, has_touch=True)
    page.on("pageerror", pytest.fail)
    page.set_content(to_html(found.record, review=found))
    counter, lesson = page.locator("output"), page.locator("article button")
    expect(counter).to_have_text("0 / 5")
    for part in "table", "button":
        expect(page.locator(f"article {part}")).to_be_in_viewport(ratio=0.9)
    expect(lesson).to_contain_text(re.compile("Played: End the turn 0% Better: Buy .* 100%"))
    for target in lesson, page.locator("aside button"):
        page.get_by_role("button", name="Last move").tap()
        target.tap()
        expect(counter).to_have_text("2 / 5")
        expect(lesson).to_have_attribute("aria-current", "true")
        expect(page.locator("aside data")).to_have_text(["100%", "0%"])
        expect(page.locator("figure .better[data-decoration]")).to_be_in_viewport(ratio=0.9)
        expect(page.locator("li[aria-current] mark")).to_contain_text("End the turn")
    chart = page.locator("aside svg")
    chart.tap(position={"x": 0.8 * chart.bounding_box()["width"], "y": 5})
    expect(counter).to_have_text("4 / 5")
    page.close()
