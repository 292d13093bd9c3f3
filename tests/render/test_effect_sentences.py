"""Words for effects, and for the choices that they ask for."""

import attrs
import pytest

import nookopoly as nk
from nookopoly import Effect
from nookopoly.render import describe, score_table, to_text
from nookopoly.testing import position
from tests.words.helpers import example

GAME = nk.new_game(2, seed=0)
PAY, ROLL, NOTHING = Effect("pay", amount=1), Effect("roll"), Effect("nothing")
RICH = Effect("if", count="bells", at_least=9, then=(PAY,))
BOTH = Effect("sequence", do=(PAY, ROLL))
IF = "if you have at least 9 Bells"

EFFECTS = {
    Effect("miles", amount=-2, per="tokens", resource="fish"): (
        "lose 2 miles for each fish token you hold"
    ),
    Effect("pay_each", amount=1, per="roll"): (
        "pay each other player 1 Bell for each pip of the last roll"
    ),
    Effect(
        "gather", amount=1, color="orange"
    ): "take an orange token from an island of your choice",
    Effect("discard", amount=2, color="red", resource="bug"): (
        "discard 2 red bug tokens of your choice"
    ),
    Effect("take"): "take a token from another player",
    Effect("give", resource="fish"): "give another player a fish token",
    Effect("advance_to_next", kind="island"): "advance to the next island",
    Effect("advance_to_any"): "advance to any space",
    Effect("advance_to_any", color="red", within=6): (
        "advance to any red island at most 6 steps ahead"
    ),
    Effect("advance_to_any", kind="chance", color="red"): "do nothing",
    Effect("set_cranny", face="wild"): "make Nook's Cranny buy any one resource",
    Effect("sequence"): "do nothing",
    Effect("pay_each", amount=2, who="all"): "pay each other player 2 Bells",
    Effect("pay_each", amount=2, who="discoverer"): (
        "pay 2 Bells to the discoverer of the space you are on"
    ),
    Effect("collect_from_each", amount=1, who="chosen"): (
        "collect 1 Bell from another player of your choice"
    ),
    Effect("pay_each", amount=1, per="roll", who="fewest", count="islands", color="red"): (
        "pay 1 Bell to whoever has the fewest red islands for each pip of the last roll"
    ),
    Effect("each", who="most", count="bells", do=(PAY,)): (
        "whoever has the most Bells does this: pay 1 Bell"
    ),
    Effect("if", count="islands", at_least=2, color="red", then=(PAY,)): (
        "if you have discovered at least 2 red islands, pay 1 Bell"
    ),
    Effect("choose", options=(attrs.evolve(BOTH, cost=3), NOTHING)): (
        "choose one: (for 3 Bells, pay 1 Bell, then roll the number die) or do nothing"
    ),
    Effect("choose", options=(Effect("set_cranny", face="bug", cost=1),)): (
        "choose one: (for 1 Bell, make Nook's Cranny buy bug tokens)"
    ),
    Effect("sequence", do=(NOTHING, BOTH, PAY)): (
        "pay 1 Bell, then roll the number die, then pay 1 Bell"
    ),
    Effect("sequence", do=(RICH, ROLL)): f"({IF}, pay 1 Bell), then roll the number die",
    attrs.evolve(RICH, then=(BOTH,)): f"{IF}, pay 1 Bell, then roll the number die",
    attrs.evolve(RICH, then=(), otherwise=(PAY,)): "unless you have at least 9 Bells, pay 1 Bell",
    attrs.evolve(RICH, then=(RICH,), otherwise=(ROLL,)): (
        f"{IF}, ({IF}, pay 1 Bell); otherwise roll the number die"
    ),
    Effect("choose", options=(NOTHING, BOTH, attrs.evolve(PAY, name="Tip"))): (
        'choose one: do nothing, (pay 1 Bell, then roll the number die) or "Tip" (pay 1 Bell)'
    ),
    Effect("choose", options=tuple(Effect("set_cranny", face=face) for face in ("bug", "fish"))): (
        "choose what Nook's Cranny buys: bug or fish"
    ),
    Effect("each", who="others", do=(PAY,)): "each other player does this in turn: pay 1 Bell",
    Effect("keep", when="market", do=(Effect("open_shop"),)): (
        "keep this card; when you use it in the market, open the shop for this turn"
    ),
    nk.Skill("s", "S", "on", 0, "fish", when="visited", do=(PAY,)): (
        "when another player lands on your fish island, pay 1 Bell"
    ),
    nk.MilesCard("m", "M", (("bug", 1),), miles=5, any_tokens=2): (
        "give a bug token and 2 tokens of any kind to earn 5 miles"
    ),
}


def test_effects_read_as_commands_and_nested_ones_cannot_be_misread():
    assert {effect: describe(effect, GAME) for effect in EFFECTS} == EFFECTS


def drawing(**card):
    """Ada has drawn this card."""
    cards = [{"id": "c", "name": "Luck", **card}]
    game = position(
        {
            "name": "Ada",
            "position": "dark-blue-fish",
            "tokens": [("bug", "red", 7), ("bug", "red", 5)],
        },
        {"name": "Bo", "tokens": [("fish", "orange", 4)]},
        edition=nk.edition_from_dict({"extends": "standard", "chance_cards": cards}),
    )
    return nk.apply(game, nk.Roll(0), dice=nk.Dice(1, "bug"))


def menu(game, short=False):
    view = nk.observe(game, 0)
    return [describe(thing, view, short=short) for thing in (view.phase, *view.actions)]


def test_an_option_is_labeled_by_its_name_and_what_it_does():
    options = [{"name": "Tip", "effect": "pay", "amount": 1}, {"effect": "roll"}]
    game = drawing(effect="choose", options=options)
    waiting = 'Ada is to choose an option for "Luck".'
    assert menu(game) == [waiting, "Tip: pay 1 Bell", "Roll the number die"]
    assert menu(game, short=True)[1] == "Tip"
    rolling = nk.apply(game, nk.Choose(0, 1))
    assert menu(rolling) == ["Ada is to roll the number die.", "Roll the number die"]


def test_a_price_and_a_choice_of_player_are_on_the_buttons():
    game = drawing(effect="choose", options=[{"name": "Spin", "cost": 2, "effect": "roll"}])
    assert menu(game)[1:] == ["Spin: for 2 Bells, roll the number die"]
    assert menu(game, short=True)[1:] == ["Spin: 2 Bells"]
    game = drawing(effect="pay_each", amount=1, who="chosen")
    assert menu(game) == ['Ada is to choose a player for "Luck".', "Choose Bo"]


@pytest.mark.parametrize(
    ("when", "narrowed", "words"),
    [
        ("land", {}, "when you land on a space, pay 1 Bell"),
        ("land", {"kind": "go"}, "when you land on a GO space, pay 1 Bell"),
        ("land", {"color": "orange"}, "when you land on an orange island, pay 1 Bell"),
        ("land", {"kind": "go", "color": "red"}, "do nothing"),
        ("discover", {"color": "red"}, "when you discover a red island, pay 1 Bell"),
    ],
)
def test_a_trigger_names_the_spaces_that_it_is_for(when, narrowed, words):
    assert describe(nk.Skill("it", "It", "on", 0, when=when, do=(PAY,), **narrowed), GAME) == words


def test_spaces_and_islands_are_labeled_by_name():
    game = drawing(effect="advance_to_any", kind="nook_miles", within=4)
    assert menu(game)[1:] == ["Advance 4 spaces, past GO, to Nook Miles: draw a Nook Miles card"]
    game = drawing(effect="gather", amount=1, color="red", resource="bug")
    assert menu(game)[1:] == ["Take a token from Ladybird Point: red bug tokens worth 5-7, 8 left"]


def test_a_token_shows_its_value_only_to_its_holder():
    assert menu(drawing(effect="discard", amount=1))[1:] == ["Discard a red bug token (worth 5)"]
    giving, taking = drawing(effect="give"), drawing(effect="take")
    assert menu(giving)[1:] + menu(taking)[1:] == ["Give a token to Bo", "Take a token from Bo"]
    giving, taking = (nk.apply(game, nk.Choose(0, 1)) for game in (giving, taking))
    assert menu(giving) == [
        "Ada is to choose a token to give Bo.",
        "Give Bo a red bug token (worth 5)",
    ]
    assert describe(nk.Choose(0, 17), nk.observe(giving, 1)) == "Give Bo a red bug token"
    assert describe(nk.Choose(0, 13), taking) == "Take an orange fish token from Bo"


def test_the_text_shows_kept_cards_extra_miles_and_a_missed_turn():
    ada = {"name": "Ada", "kept_cards": ["spare-key"], "position": "jail", "in_jail": True}
    bo = {"name": "Bo", "extra_miles": 3, "misses_turn": True}
    edition = example("classic-cards")
    nap = nk.ChanceCard("nap", "Nap", "miss_turn")
    game = position(
        ada, bo, edition=attrs.evolve(edition, chance_cards=(*edition.chance_cards, nap))
    )
    assert to_text(game).splitlines()[-6:-3] == [
        "    Keeps  A spare key: keep this card; when you use it in jail, leave jail",
        "  B Bo: 10 Bells, 3 miles (+3 extra), 0/7 decorations, 10 markers,",
        "    misses a turn",
    ]
    assert score_table(game).splitlines()[:2] == [
        "Player  Decorations  Cards  Penalties  Extra  Miles",
        "Bo                0      0          0      3      3",
    ]
    assert describe(nk.UseCard(0, "spare-key"), game) == 'Use "A spare key": leave jail'


@pytest.mark.parametrize(("bells", "note"), [(11, "winner on the tie-break"), (10, "winner")])
def test_the_score_table_tells_of_a_tie_break(bells, note):
    edition = nk.edition_from_dict({"extends": "standard", "rules": {"tie_break": ["bells"]}})
    game = position({"name": "Ada"}, {"name": "Bo", "bells": bells}, edition=edition, turn=2000)
    game = nk.apply(nk.apply(game, nk.EndTurn(0)), nk.EndTurn(1))
    best = score_table(game).splitlines()[1]
    assert best.startswith("Bo" if bells > 10 else "Ada")
    assert best.endswith(f"0  {note}")


def test_the_status_names_the_kept_cards_that_can_be_used_just_now():
    keys = {"name": "Ada", "kept_cards": ["spare-key", "spare-key-2"], "bells": 0}
    edition = example("classic-cards")
    jailed = position(keys | {"position": "jail", "in_jail": True}, edition=edition)
    free = position(keys, edition=edition)
    assert [describe(game.phase, nk.observe(game, 1)) for game in (jailed, free)] == [
        'Ada is to roll to leave jail. Ada may also use "A spare key".',
        "Ada is to roll.",
    ]
