"""The pages in Firefox, set to Norwegian and with motion on."""

import pytest

import nookopoly as nk
from nookopoly.render import Language
from nookopoly.testing import position
from tests.extras.web.firefox import eventually, launch
from tests.extras.web.helpers import BUG, CLASSIC, FRUIT, actions, rolling
from tests.extras.web.visitor import PHONE, WATCH, link

pytestmark = pytest.mark.heavy
say = Language("nb").say
ENTER, DOWN = "\ue007", "\ue015"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launch(tmp_path_factory.mktemp("profile")) as firefox:
        yield firefox
        assert not firefox.errors


def test_a_game_is_started_played_by_click_and_key_and_found_again(
    firefox, serve, tmp_path, monkeypatch
):
    start = rolling(4, {"tokens": [BUG]}, {}, chance_deck=["wasps"])  # to the airport
    monkeypatch.setattr(nk, "new_game", lambda *_, **__: start)
    client = serve()
    firefox.open(client.base_url)
    firefox.click("#start", say("web.start"))
    firefox.sees("#actions .go", say("action.roll"))
    firefox.evaluate(f"({WATCH})()")
    firefox.type(ENTER)
    firefox.click('.live[data-space="6"]')  # Chance, and three back to an island
    firefox.sees("#actions .go", say("action.end_turn"))
    assert actions(tmp_path) == [nk.Roll(0), nk.Fly(0, 6)]
    die, rolled, flown, card, back = firefox.evaluate("walks")
    assert (die, card, len(rolled), len(flown), len(back)) == ("die pips", "drawn", 5, 3, 4)

    firefox.open(client.base_url)
    firefox.click("#games a")
    firefox.sees("#heading", say("web.your_move"))


def test_a_phone_sells_buys_undoes_and_trades(firefox, begin, tmp_path):
    hand = {"tokens": [BUG, FRUIT], "position": 29}
    client, (key, _) = begin(position(hand, {}, cranny="bug", reached_go=True, shop=["doormat"]))
    firefox.open(link(client, key), **PHONE)
    firefox.sees("#story")
    firefox.click("#hand .live")
    firefox.sees("#purse", "12")
    firefox.click("#undo")
    firefox.sees("#purse", "10")
    firefox.click("#actions .Buy")
    firefox.sees("#purse", "5")
    firefox.sees("#actions .go")
    firefox.click("#open-trade")
    firefox.click("#give label", "6")
    firefox.click("#ask-bells")
    firefox.type("x" + ENTER)  # which Firefox lets into a field for numbers
    firefox.sees("#trade-error", say("web.bad_number"))
    firefox.type("\ue0033" + ENTER)
    firefox.sees("#actions", say("action.withdraw"))
    assert actions(tmp_path) == [nk.Buy(0, "doormat"), nk.Offer(0, 1, [FRUIT], ask_bells=3)]


def test_a_choice_is_made_by_key_and_a_kept_card_used_by_click(firefox, begin):
    client, (key, _) = begin(rolling(2, {"position": 14}, {}, edition=CLASSIC))
    firefox.open(link(client, key))
    firefox.click("#actions .go")
    firefox.sees("#actions .Choose:focus")
    firefox.type(DOWN + ENTER)
    firefox.sees("#purse", say("phrase.miles", count=3))

    jailed = {"position": "jail", "in_jail": True, "kept_cards": ["spare-key"]}
    client, (key, _) = begin(position(jailed, {}, edition=CLASSIC))
    firefox.open(link(client, key))
    firefox.click(".live[data-kept]")
    firefox.sees("#actions .go", say("action.roll"))


def test_a_game_ends_and_is_watched_again(firefox, begin):
    client, (key, _) = begin(position(*[{"stopped": True}] * 2), None, "greedy")
    firefox.open(link(client, key), **PHONE)
    firefox.click("#actions .go")
    firefox.sees("#scores")
    firefox.click("#replay")
    firefox.sees("#film")

    def slider():
        (tab,) = firefox.send("browsingContext.getTree", root=firefox.tab)["result"]["contexts"]
        last = "document.querySelector('[type=range]')?.max"
        return any(firefox.evaluate(last, frame["context"]) == "2" for frame in tab["children"])

    assert eventually(slider, "the replay's slider")
