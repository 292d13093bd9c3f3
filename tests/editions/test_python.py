"""Editions that are made or varied in Python, and those that ship."""

import copy
import enum
import json
import numbers
import pickle
import re
from pathlib import Path
from types import MappingProxyType

import attrs
import pytest
from hypothesis import given, settings

import nookopoly as nk
from nookopoly.testing import editions
from tests.depth import sized
from tests.editions.helpers import changed, play, problems_of, small

STANDARD = nk.standard_edition()
EXAMPLES = Path(__file__).parents[2] / "examples" / "editions"


def extend(**changes):
    return nk.edition_from_dict({"extends": "standard", **changes})


def test_the_standard_edition_never_changes():
    assert STANDARD.fingerprint == "fe2516da1b928ae01f0e27aec87b1875"
    assert nk.standard_edition() is STANDARD


def test_the_standard_edition_has_the_published_components():
    decks = STANDARD.skills, STANDARD.chance_cards, STANDARD.miles_cards, STANDARD.decorations
    assert [len(deck) for deck in decks] == [4, 14, 14, 35]
    assert sum(len(space.tokens) for space in STANDARD.spaces) == 160


def test_entries_become_the_model_s_values():
    edition = nk.edition_from_dict(changed("skills.1.name", " ", "name", ""))
    assert edition.name == "Unnamed"
    assert edition.spaces[:2] == (
        nk.Space("go", "Start", "go"),
        nk.Space("long-beach", "long-beach", "island", "sea-shell", "light-blue", (1, 2, 3)),
    )
    assert edition.skills[1] == nk.Skill("friend", "friend", "discount", 2)
    assert edition.chance_cards[3] == nk.ChanceCard("slip", "slip", "move", steps=-2)
    assert edition.miles_cards == (
        nk.MilesCard("raft", "raft", tokens=(("sea-shell", 1), ("wood", 2)), miles=5),
        nk.MilesCard("loan", "loan", bells=3, penalty=4),
    )


def test_extends_overrides_single_keys_and_whole_lists():
    assert extend() == STANDARD
    assert extend(
        rules={"jail_fee": 1},
        dice={"number": [1, 2]},
        decorations=[{"id": "rug", "cost": 1, "miles": 2}],
        skills=[],
    ) == attrs.evolve(
        STANDARD,
        rules=attrs.evolve(STANDARD.rules, jail_fee=1),
        dice=nk.DiceFaces((1, 2), STANDARD.dice.cranny),
        decorations=(nk.Decoration("rug", "rug", 1, 2),),
        skills=(),
    )


def test_what_is_inherited_is_checked_against_what_is_changed():
    spaces = nk.to_dict(STANDARD)["spaces"]
    spaces[19]["id"] = "plums"
    [problem] = problems_of(lambda spaces: extend(spaces=spaces), spaces)
    assert problem.startswith('inherited chance_cards[9] ("orchard-trip").to: there is no space')


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ({"extends": "standrad"}, 'extends: "standrad" is unknown; did you mean "standard"?'),
        ({"extend": "standard"}, 'edition: unknown key "extend"; did you mean "extends"?'),
        ({"extends": "standard", "markers": 1}, 'edition: "markers" belongs under [rules]'),
        ("mine.toml", 'edition: expected a table of keys and values, not "mine.toml"'),
    ],
)
def test_a_slip_in_a_house_rule_gives_one_problem(data, problem):
    assert problems_of(nk.edition_from_dict, data) == [problem]


@settings(max_examples=sized(40))
@given(editions())
def test_an_edition_round_trips_through_json(edition):
    assert nk.edition_from_dict(json.loads(json.dumps(nk.to_dict(edition)))) == edition


def test_data_is_neither_changed_nor_shared():
    data = changed("spaces.4.color", "LIGHT BLUE")
    before = copy.deepcopy(data)
    edition = nk.edition_from_dict(data)
    assert data == before
    data["spaces"][1]["tokens"].clear()
    nk.to_dict(edition)["spaces"][1]["tokens"].clear()
    assert nk.to_dict(edition)["spaces"][1]["tokens"] == [1, 2, 3]


@numbers.Integral.register
@attrs.frozen
class Integer:
    """An integer that is no ``int``, as NumPy's are."""

    value: int

    def __index__(self):
        return self.value


def disguised(value):
    if isinstance(value, dict):
        return MappingProxyType({disguised(key): disguised(item) for key, item in value.items()})
    if isinstance(value, list):
        return tuple(map(disguised, value))
    return Integer(value) if isinstance(value, int) else enum.StrEnum("Text", {"A": value}).A


def test_look_alikes_are_made_plain():
    edition = nk.edition_from_dict(disguised(small()))
    assert repr(attrs.astuple(edition)) == repr(attrs.astuple(nk.edition_from_dict(small())))


def test_an_evolved_edition_is_made_plain_for_a_game():
    evolved = attrs.evolve(
        STANDARD,
        skills=list(STANDARD.skills),
        rules=attrs.evolve(STANDARD.rules, starting_bells=Integer(12)),
    )
    assert nk.new_game(seed=1, edition=evolved) == nk.new_game(
        seed=1, edition=extend(rules={"starting_bells": 12})
    )


def test_an_edition_is_checked_only_once():
    assert nk.new_game(edition=STANDARD).edition is STANDARD
    evolved = attrs.evolve(STANDARD, name="Mine")
    assert nk.new_game(edition=evolved).edition is nk.new_game(edition=evolved).edition == evolved


@pytest.mark.parametrize(
    ("changes", "start"),
    [
        ({"rules": attrs.evolve(STANDARD.rules, markers=-1)}, "rules.markers: must be at least"),
        ({"rules": None}, "rules: expected a table"),
        ({"dice": nk.DiceFaces((1, 32), ("wild",))}, "dice.number[1]: 32 is a lap"),
        ({"skills": 3}, "skills: expected a list"),
        ({"skills": STANDARD.decorations[:1]}, "skills[0]: expected a table"),
        ({"skills": [nk.Skill("a", "A", "discount", 1, "bug")]}, 'skills[0] ("a"): "resource"'),
        ({"skills": [nk.Skill("a", "A", [], 1)]}, 'skills[0] ("a").effect: expected text'),
        ({"chance_cards": [nk.ChanceCard("a", "A", "pay", False)]}, 'chance_cards[0] ("a").amount'),
        ({"chance_cards": [nk.ChanceCard("a", "A", "advance")]}, 'chance_cards[0] ("a"): "to"'),
        ({"miles_cards": [nk.MilesCard("a", "A", (("bug", 1),), 2)]}, 'miles_cards[0] ("a"): may'),
        (
            {"miles_cards": [nk.MilesCard("a", "A", (("bug", 1), ("bug", 2)))]},
            'miles_cards[0] ("a").tokens: "bug" is given twice',
        ),
        ({"miles_cards": [nk.MilesCard("a", "A", (1, 2))]}, 'miles_cards[0] ("a").tokens: exp'),
    ],
)
def test_an_evolved_edition_is_validated_when_a_game_starts(changes, start):
    edition = pickle.loads(pickle.dumps(attrs.evolve(STANDARD, **changes)))
    for _ in range(2):
        [problem] = problems_of(lambda edition: nk.new_game(edition=edition), edition)
        assert problem.startswith(start)


def test_an_error_keeps_its_problems_through_pickling():
    with pytest.raises(nk.EditionError) as caught:
        extend(name=1, skills=2)
    assert pickle.loads(pickle.dumps(caught.value)).problems == caught.value.problems


@pytest.mark.parametrize("name", ["short-game", "night-market", "classic-cards"])
def test_an_example_plays_to_its_proper_end(name):
    edition = nk.load_edition(EXAMPLES / f"{name}.toml")
    for players in range(edition.rules.min_players, edition.rules.max_players + 1):
        state = play(edition, players, seed=players)
        assert not state.truncated
        assert max(len(p.decorations) for p in state.players) == edition.rules.decoration_limit


@pytest.mark.parametrize("empty", [None, "", " ", float("nan")])
def test_data_from_a_table_has_empty_cells_and_whole_floats(empty):
    data = small()
    for key in ("spaces", "skills", "chance_cards", "miles_cards"):
        columns = {column: empty for row in data[key] for column in row}
        data[key] = [
            columns | {k: float(v) if type(v) is int else v for k, v in row.items()}
            for row in data[key]
        ]
    assert repr(attrs.astuple(nk.edition_from_dict(data))) == repr(
        attrs.astuple(nk.edition_from_dict(small()))
    )


def test_an_edition_finds_its_entries_by_id():
    assert STANDARD.space("jail") is STANDARD.spaces[8]
    assert STANDARD.skill("saver").amount == 5
    assert STANDARD.chance_card("wasps").steps == -3
    assert STANDARD.miles_card("ramp").bells == 5
    assert STANDARD.decoration("doormat").cost == 5
    for unknown in ("saver", None, []):
        with pytest.raises(KeyError, match="among the triggers"):
            STANDARD.trigger(unknown)


def test_the_first_release_s_typescript_names_stay():
    names = """CompleteFile ExtendingFile EditionFile DiceTable DiceChanges RulesTable RulesChanges
        SpaceEntry PlainSpace IslandSpace SpaceKind SkillEntry PlainSkill ResourceSkill ChanceEntry
        PlainChance BellsChance AdvanceChance AdvanceToNextChance MoveChance GatherChance
        MilesEntry TokensMiles BellsMiles DecorationEntry"""
    assert set(names.split()) <= set(re.findall(r"export \w+ (\w+)", nk.typescript_types()))


def test_an_edition_evolved_with_lists_has_the_fingerprint_of_its_clean_copy():
    standard = nk.standard_edition()
    card = attrs.evolve(standard.miles_cards[0], tokens={"fish": 1, "bug": 2.0})
    evolved = attrs.evolve(
        standard,
        miles_cards=[card],
        triggers=[],
        spaces=[attrs.evolve(space, tokens=[*space.tokens]) for space in standard.spaces],
        rules=attrs.evolve(standard.rules, tie_break=["bells"]),
    )
    clean = nk.new_game(2, edition=evolved).edition
    assert evolved.fingerprint == clean.fingerprint != standard.fingerprint
    assert hash(evolved) == hash(clean)
