"""Entries that go by their names, and effects in the wrong place."""

import pytest

import nookopoly as nk
from tests.editions.helpers import problems_of

STANDARD = nk.standard_edition()


def house(**changes):
    return nk.edition_from_dict({"extends": "standard", **changes})


def test_an_id_comes_from_the_name_and_is_numbered_where_it_must_be():
    names = "Paper Kite", "Rug", "rug", "Doormat", "Łódź"
    cards = [{"name": name, "cost": 1, "miles": 1} for name in names]
    added = house(add={"decorations": cards}).decorations[len(STANDARD.decorations) :]
    assert [card.id for card in added] == ["paper-kite", "rug-1", "rug-2", "doormat-1", "łódź"]
    assert tuple(card.name for card in added) == names
    copied = house(decorations=[cards[0] | {"id": None, "copies": 2}]).decorations
    assert [card.id for card in copied] == ["paper-kite", "paper-kite-2"]


def test_an_entry_needs_an_id_or_a_name():
    [problem] = problems_of(lambda card: house(decorations=[card]), {"cost": 1, "miles": 1})
    assert problem == 'decorations[0]: "id" is missing'


def test_a_space_goes_by_its_name():
    edition = house(
        chance_cards=[
            {"id": "trip", "effect": "advance", "to": "cricket cove"},
            {"id": "find", "effect": "gather", "amount": 1, "island": "Koi Lagoon"},
        ],
        change={"spaces": {"Koi Lagoon": {"tokens": [9]}}},
        remove={"spaces": ["Free Parking"]},
        add={"spaces": [{"name": "Bench", "kind": "free_parking", "after": "Cricket Cove"}]},
    )
    trip, find = edition.chance_cards
    assert (trip.to, find.island) == ("brown-bug", "orange-fish")
    assert (edition.space("orange-fish").tokens, edition.spaces[2].id) == ((9,), "bench")
    assert len(edition.spaces) == len(STANDARD.spaces)


def test_an_id_comes_before_a_name():
    card = {"id": "trip", "effect": "advance", "to": "Red Bug"}
    edition = house(chance_cards=[card], change={"spaces": {"brown-bug": {"name": "Red Bug"}}})
    assert edition.chance_card("trip").to == "red-bug"


@pytest.mark.parametrize(
    "changes",
    [
        {"chance_cards": [{"id": "a", "effect": "advance", "to": "Chance"}]},
        {"remove": {"spaces": ["Chance"]}},
    ],
)
def test_a_name_that_several_spaces_have_is_refused(changes):
    [problem] = problems_of(lambda changes: house(**changes), changes)
    assert 'are named "Chance"; give an id, as "chance-1"' in problem


@pytest.mark.parametrize(
    ("key", "effect", "words"),
    [
        ("chance_cards", "receive", '"collect", "pay", "pay_each"'),
        ("chance_cards", "Sale Bonus", "may only be the effect of a skill"),
        ("triggers", "discount", "may only be the effect of a skill"),
        ("triggers", "collect", 'under "do" beside the effect "on"'),
        ("skills", "collect", 'under "do" beside the effect "on"'),
        ("skills", "keep", "Chance card's outermost effect"),
        ("skills", "receive", '"discount", "go_income"'),
    ],
)
def test_an_unknown_effect_lists_the_known_or_says_where_it_belongs(key, effect, words):
    problems = problems_of(lambda entry: house(**{key: [entry]}), {"id": "a", "effect": effect})
    assert any(words in problem for problem in problems)


def test_a_misspelt_name_of_a_space_gets_a_suggestion():
    card = {"id": "a", "effect": "advance", "to": "Koi Lagon"}
    [problem] = problems_of(lambda card: house(chance_cards=[card]), card)
    assert problem.endswith('did you mean "orange-fish"?')
