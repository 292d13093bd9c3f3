"""The notebook game in a real JupyterLab, in Chromium."""

import pytest

from tests.extras.notebook.lab import jupyter_lab, run_cell
from tests.extras.web.visitor import expect

NAME = "<img src=x> $a$"
SOURCE = f"""\
import nookopoly as nk
from nookopoly.analysis import Ranked
from nookopoly.notebook import game as notebook, play
from nookopoly.testing import position

edition = nk.edition_from_dict({{"extends": "standard", "rules": {{"max_turns": 3}}}})
notebook.rank = lambda view: [Ranked(view.actions[0], 0.9, 0.01)]
ada = {{"name": {NAME!r}, "tokens": [("bug", "red", 7), ("fish", "orange", 4)]}}
game = play(resume=position(ada, {{"name": "Cog (greedy)"}}, edition=edition, cranny="fish"))
game"""


@pytest.mark.heavy
def test_a_game_is_played_to_its_end(browser, tmp_path):
    def press(label, **options):
        game.get_by_role("button", name=label).click(**options)

    def shows(words):
        expect(game.locator(".nk-side")).to_contain_text(words, timeout=60_000)

    page = browser.new_page(viewport={"width": 1280, "height": 768})
    with jupyter_lab(tmp_path, SOURCE) as address:
        game = run_cell(page, address)
        expect(game.locator("svg [data-pawn]")).to_have_count(2, timeout=60_000)
        press("Hint")
        shows("Your chance to win after each move")
        hinted = game.locator("[data-token]", has_text="orange")
        expect(hinted).to_have_css("outline-style", "solid")
        press("Sell an orange fish token for 4 Bells")
        shows(f"{NAME} sells an orange fish token for 4 Bells.")
        press("Undo")
        shows("takes back a move")
        expect(game.locator(".nk-log")).not_to_contain_text("sells")

        press("Trade with Cog")
        press("Make the offer")
        shows("An offer must hold at least one token.")
        press("red bug worth 7")
        for typed, told in ("100", "has only 10 Bells"), ("1.5", "must be a whole number"):
            game.get_by_label("Bells", exact=True).last.fill(typed)
            press("Make the offer")
            shows(told)
        game.get_by_label("Bells", exact=True).last.fill("2")
        press("Make the offer")
        shows("Cog (greedy) accepts")
        shows("a red bug token (worth 7) for 2 Bells")

        press("End the turn")
        shows("Cog (greedy) rolls")
        moves = game.locator(".nk-side button")
        while moves.count():
            pressed = moves.first.element_handle()
            pressed.click()
            pressed.wait_for_element_state("hidden")
            game.locator(".nk-side button, table").first.wait_for()
        expect(game.locator("table")).to_contain_text("winner")
        game.locator("table").scroll_into_view_if_needed()
        expect(game.locator("table")).to_be_in_viewport(ratio=0.99)
        assert game.locator("img").count() == 0
        page.close()
