"""The notebook game, as the kernel has it."""

import json
import re
from html import escape, unescape
from itertools import chain
from random import Random

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

import nookopoly as nk
from nookopoly.analysis import rank
from nookopoly.bots import ExpertBot, random_bot
from nookopoly.hosting import Table
from nookopoly.notebook import game as notebook, play
from nookopoly.render import Language
from nookopoly.testing import position
from tests.analysis.helpers import last_visit
from tests.extras.words.made_up import NAMES, escaped, made_up
from tests.hosting.helpers import haggler
from tests.render.helpers import CLASSIC

FISH = [("fish", "dark-blue", 9), ("fish", "light-blue", 2), ("fish", "orange", 5)]


@pytest.fixture(autouse=True)
def _quick_hints(monkeypatch):
    monkeypatch.setattr("nookopoly.analysis.chances.RANK_WORK", {"compiled": 1, "python": 1})


def against_bot(ada, cog=(), **others):
    return play(
        resume=position({"name": "Ada", **ada}, {"name": "Cog (greedy)", **dict(cog)}, **others)
    )


def widgets(widget, kind=ipywidgets.Widget):
    if isinstance(widget, kind):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from widgets(child, kind)


def button(game, start, kind=ipywidgets.Button):
    return next(one for one in widgets(game, kind) if one.description.startswith(start))


def sent(game):
    """All that the page has."""
    return json.dumps([one.get_state() for one in widgets(game)], ensure_ascii=False) + repr(game)


def play_out(game, seed=0):
    """Press any button, and yield before each."""
    rng = Random(seed)
    while not game.table.state.is_over:
        yield
        rng.choice([*widgets(game, ipywidgets.Button)]).click()


def test_a_game_is_played_to_the_end_by_its_buttons_and_leaves_no_widgets_behind():
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 18}})
    before = len(_instances)
    game = play("random", "Ada", haggler, edition=edition, seed=1)
    assert all(len(_instances) < before + 150 for _ in play_out(game))
    assert [player.name for player in game.table.state.players] == [
        *("Cog (random)", "Ada", "Dot (haggler)")
    ]
    assert nk.Decline(1) in [move.action for move in game.table.record.moves]
    assert "winner" in sent(game)
    assert not [*widgets(game, ipywidgets.Button)]


def test_a_choice_and_a_kept_card_are_buttons():
    options = [{"effect": "nothing"}, {"name": "Cash", "effect": "collect", "amount": 3}]
    do = [{"effect": "choose", "options": options}]
    card = {"id": "new", "name": "Coupon", "effect": "keep", "when": "market", "do": do}
    edition = nk.edition_from_dict({"extends": "standard", "chance_cards": [card]})
    record = nk.Record(position(edition=edition)).play(nk.Roll(0), dice=nk.Dice(6, "bug"))
    game = play(resume=Table(record, {1: "greedy"}))
    for word in ("Coupon", "Cash"):
        next(one for one in widgets(game, ipywidgets.Button) if word in one.description).click()
    assert game.table.state.players[0].bells == 13


def test_no_word_escapes_the_catalogue(tmp_path):
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"max_turns": 8}})
    first = {"name": NAMES[0], "tokens": FISH, "open_cards": ["fishing-contest"]}
    start = position(
        first, {"name": f"{NAMES[1]} (trader)", "tokens": FISH[:1]}, edition=edition, cranny="fish"
    )
    game = play(resume=Table(nk.Record(start), {1: haggler}), language=made_up(tmp_path, edition))
    for _ in chain(play_out(game), [None]):
        shown = [getattr(one, "description", "") for one in widgets(game)]
        shown += [one.value for one in widgets(game, ipywidgets.HTML)]
        assert not escaped(unescape(re.sub(r"(?s)<style.*?</style>|<.*?>", " ", " ".join(shown))))


def test_a_late_click_does_nothing():
    game = against_bot({"tokens": FISH[:1] * 2}, cranny="fish")
    sell = button(game, "Sell a dark-blue")
    sell.click()
    sell.click()
    assert game.table.state.players[0].bells == 19


def test_undo_takes_back_one_click_and_its_lines():
    game = against_bot({"tokens": FISH}, cranny="fish")
    for label in ("Sell a dark-blue", "Sell all 2", "Undo"):
        button(game, label).click()
    assert game.table.state.players[0].bells == 19
    assert sent(game).count("Ada sells") == 1


def test_a_card_takes_the_cheapest_tokens_unless_others_are_picked():
    game = against_bot({"tokens": FISH, "open_cards": ["fishing-contest"]})
    button(game, "Complete").click()
    assert [one.value for one in widgets(game, ipywidgets.ToggleButton)] == [False, True, True]
    button(game, "dark-blue", ipywidgets.ToggleButton).value = True
    button(game, "Complete the card").click()
    assert "takes exactly" in sent(game)
    button(game, "orange", ipywidgets.ToggleButton).value = False
    button(game, "Complete the card").click()
    assert game.table.state.players[0].tokens == (FISH[2],)


def test_the_page_gets_no_secret():
    game = against_bot({}, {"tokens": [("bug", "red", 7)], "open_cards": ["aquarium"]})
    button(game, "Trade with").click()
    assert "red bug" in sent(game)
    for secret in ("aquarium", "bug worth 7", "(worth 7)", "data-value"):
        assert secret not in sent(game)


def test_a_failing_bot_is_reported_and_the_game_is_kept():
    faults = [KeyError("<oops>")]

    def flaky(view, rng):
        if faults:
            raise faults.pop()
        return random_bot(view, rng)

    game = play(resume=Table(nk.Record(position(cranny="bug")), {1: flaky}))
    button(game, "End the turn").click()
    assert escape("flaky in seat 1 (ply 1) raised KeyError. '<oops>'") in sent(game)
    button(game, "Let the bots go on").click()
    assert game.table.state.to_act == 0


def test_greedy_bots_join_a_lone_player():
    assert play("Ada").table.bots == dict.fromkeys([1, 2, 3], "greedy")


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["Ada", "gredy"], {}, "has 2, 'Ada', 'gredy'. The bots are random"),
        (["greedy"], {}, "has 0"),
        (["Ada", 3], {}, "callable"),
        (["Ada"], {"edition": "house.toml"}, "Edition"),
        (["Ada"], {"resume": position()}, "its own players"),
    ],
)
def test_a_bad_setup_names_its_cause(players, options, cause):
    with pytest.raises(nk.SetupError, match=cause):
        play(*players, **options)


def test_a_hint_shows_the_best_move_and_makes_none():
    start = last_visit(bo={"name": "Cog (greedy)"})
    game = play(resume=start)
    button(game, "Hint").click()
    assert "100%: Buy Fountain" in sent(game)
    assert game.table.state == start


def test_a_table_needs_its_house_and_a_failure_of_that_is_shown():
    def broken(state, events):
        raise KeyError

    table = Table(nk.Record(position()), {1: "greedy"}, house=broken)
    with pytest.raises(nk.SetupError, match="with_house"):
        play(resume=nk.table_from_dict(nk.to_dict(table)))
    game = play(resume=table)
    button(game, "Roll").click()
    assert any("raised KeyError" in each.value for each in widgets(game, ipywidgets.HTML))
    assert game.table == table


def offer(game, given="", asked="", token="dark-blue"):
    button(game, "Trade with").click()
    button(game, token, ipywidgets.ToggleButton).value = True
    for field, typed in zip(widgets(game, ipywidgets.Text), [given, asked], strict=True):
        field.value = typed
    button(game, "Make the offer").click()


@pytest.mark.parametrize(
    ("given", "asked", "told"),
    [
        ("100", "", "only 37 Bells"),
        ("", "100", "only 10 Bells"),
        *[("", typed, "a whole number") for typed in ("1.5", "1e2", "-1", "1,000", "9" * 5000)],
    ],
)
def test_bells_that_cannot_be_sent_as_typed_are_refused(given, asked, told):
    game = against_bot({"tokens": FISH, "bells": 37})
    offer(game, given, asked)
    assert (told in sent(game), len(game.table.record)) == (True, 0)
    assert [field.value for field in widgets(game, ipywidgets.Text)] == [given, asked]


def test_an_offer_goes_out_as_typed_and_a_gift_only_after_a_question():
    game = against_bot({"tokens": FISH})
    offer(game)
    assert ("You ask for nothing in return" in sent(game), len(game.table.record)) == (True, 0)
    button(game, "Give it away").click()
    offer(game, asked=" 7 ", token="orange")
    assert [move.action for move in game.table.record.moves][::2] == [
        nk.Offer(0, 1, [nk.Token(*FISH[0])]),
        nk.Offer(0, 1, [nk.Token(*FISH[2])], ask_bells=7),
    ]


@pytest.mark.parametrize("tag", ["en", "nb"])
def test_a_card_is_not_paid_for_when_no_token_is_picked(tag):
    start = position({"tokens": FISH, "open_cards": ["fishing-contest"]}, {"name": "Cog (greedy)"})
    game, words = play(resume=start, language=tag), Language(tag)
    button(game, nk.describe(nk.CompleteCard(0, "fishing-contest"), start, language=tag)).click()
    for switch in widgets(game, ipywidgets.ToggleButton):
        switch.value = False
    button(game, words.say("notebook.complete")).click()
    assert (words.say("notebook.pick_tokens") in sent(game), game.table.state) == (True, start)


def test_two_kept_cards_that_are_alike_are_one_button():
    keys = {"position": "jail", "in_jail": True, "kept_cards": ["spare-key", "spare-key-2"]}
    assert sent(against_bot(keys, edition=CLASSIC)).count('Use \\"A spare key') == 1


def test_the_log_tells_of_undos_and_handovers_where_they_happened():
    table = Table(
        nk.Record(position({"name": "Ada", "tokens": FISH}, {"name": "Bo"}, cranny="fish"))
    )
    game = play(resume=table.hand_over(1, "greedy"))
    for label in ("Sell a dark-blue", "Sell an orange", "Undo"):
        button(game, label).click()
    assert re.search("A bot takes over for Bo.*Ada sells a dark.*Ada takes back a move", sent(game))


def test_what_is_waited_for_is_on_show_before_the_wait(while_compiling, monkeypatch):
    shown = []
    monkeypatch.setattr(notebook, "rank", lambda view: shown.append(sent(game)) or rank(view))
    monkeypatch.setattr(
        ExpertBot, "__call__", lambda _, view, rng: shown.append(sent(game)) or view.actions[-1]
    )
    game = against_bot({}, {"name": "Cog (expert)"}, cranny="bug")
    for label in ("Hint", "End the turn"):
        button(game, label).click()
    assert ["Working out a hint" in page for page in shown[:2]] == [True, False]
    assert all("being compiled" in page for page in shown)
    assert "being compiled" not in sent(game)
