"""The balanced edition keeps all that is published. Its figures are a benchmark's."""

from collections import Counter
from itertools import combinations

import nookopoly as nk
from nookopoly.bots import play_game
from tests.benchmarks.balanced import picky_bot

STANDARD, BALANCED = nk.standard_edition(), nk.load_edition("balanced")


def test_it_is_found_by_name():
    assert nk.edition_from_dict({"extends": "balanced"}) == BALANCED
    assert BALANCED.name == "Balanced"


def test_the_rules_dice_and_counts_are_the_standard_ones():
    assert (BALANCED.rules, BALANCED.dice) == (STANDARD.rules, STANDARD.dice)
    lists = ("spaces", "skills", "chance_cards", "miles_cards", "decorations", "triggers")
    assert [len(getattr(BALANCED, name)) for name in lists] == [32, 4, 14, 14, 35, 0]


def test_only_chance_and_nook_miles_spaces_differ_on_the_board():
    pairs = zip(STANDARD.spaces, BALANCED.spaces, strict=True)
    assert {(old.kind, new.kind) for old, new in pairs if old != new} == {("nook_miles", "chance")}


def test_the_published_cards_stay():
    chance = Counter((card.effect, card.amount) for card in BALANCED.chance_cards)
    assert (chance["collect", 2], chance["pay", 3]) == (2, 1)
    miles = nk.to_dict(BALANCED)["miles_cards"]
    assert any((c.get("tokens"), c.get("miles")) == ({"fossil": 4}, 10) for c in miles)
    assert any((c.get("bells"), c.get("penalty")) == (5, 10) for c in miles)


def test_the_published_decorations_stay():
    cards = BALANCED.decorations
    assert [card.name for card in cards[:3]] == ["Frozen Arch", "Snow Globe", "Iron Garden Table"]
    assert cards[0].cost == 20
    assert {card.miles for card in cards} >= {20, 30, 40}
    assert all((a.cost > b.cost) == (a.miles > b.miles) for a, b in combinations(cards, 2))


def test_a_shop_of_the_poorest_decorations_does_not_clog():
    start = nk.new_game(seed=0, edition=BALANCED, shop=["doormat", "log-stool", "potted-fern"])
    end = play_game([picky_bot] * 4, seed=0, start=start).state
    assert not end.truncated
    assert min(card.miles for player in end.players for card in player.decorations) == 20


def test_its_data_never_changes():
    assert BALANCED.fingerprint == "6295cc00d7ed25adf73da29319d8e447"
