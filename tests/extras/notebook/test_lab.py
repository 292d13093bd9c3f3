"""The notebook game in a real JupyterLab, in Chromium."""

import pytest

from tests.extras.notebook.lab import jupyter_lab, run_cell
from tests.extras.web.visitor import expect

NAME = "<img src=x> $a$"
SOURCE = f"""\
import nookopoly as nk
from nookopoly.notebook import play
from nookopoly.testing import position

edition = nk.edition_from_dict({{"extends": "standard", "rules": {{"max_turns": 3}}}})
ada = {{"name": {NAME!r}, "tokens": [("bug", "red", 7), ("fish", "orange", 4)]}}
game = play(resume=position(ada, {{"name": "Cog (greedy)"}}, edition=edition, cranny="fish"))
game"""


@pytest.mark.heavy
def test_a_game_is_played_to_its_end(browser, tmp_path):
    def press(label, **options):
        game.get_by_role("button", name=label).click(**options)

    def shows(words):
        expect(game.locator(".nk-side")).to_contain_text(words, timeout=60_000)

    page = browser.new_page(viewport={"width": 1366, "height": 768})
    with jupyter_lab(tmp_path, SOURCE) as address:
        game = run_cell(page, address)
        expect(game.locator("svg [data-pawn]")).to_have_count(2, timeout=60_000)
        press("Sell an orange fish token for 4 Bells")
        shows(f"{NAME} sells an orange fish token for 4 Bells.")
        press("Undo")
        expect(game.locator(".nk-log")).not_to_contain_text("sells", timeout=60_000)

        press("Trade with Cog")
        press("Make the offer")
        shows("An offer must hold at least one token.")
        press("red bug worth 7")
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
            game.locator(".nk-side").locator("button, pre").first.wait_for()
        shows("winner")
        assert game.locator("img").count() == 0
        page.close()
