"""Validation refuses what V1 to V5 rule out, and nothing playable."""

import pytest

import nookopoly as nk
from tests.editions.helpers import GONE, changed, play, problems_of, small

BEACH = 'spaces[1] ("long-beach")'
RAFT = 'miles_cards[0] ("raft")'
SLIP = 'chance_cards[3] ("slip")'

REFUSED = {
    "V1 no GO": (["spaces.0.kind", "chance"], 'spaces[0] ("go")', "first space"),
    "V1 GO second": (
        ["spaces.0.kind", "chance", "spaces.2.kind", "go"],
        'spaces[0] ("go")',
        "first space",
    ),
    "V1 two GOs": (["spaces.2.kind", "go"], 'spaces[2] ("luck")', "only one GO"),
    "V1 two jails": (["spaces.2.kind", "jail"], 'spaces[5] ("jail")', "only one jail"),
    "V1 space needs jail": (
        ["spaces.5.kind", "chance", "chance_cards.5", GONE],
        'spaces[7] ("caught")',
        "no space is",
    ),
    "V1 card needs jail": (
        ["spaces.5.kind", "chance", "spaces.7", GONE],
        'chance_cards[5] ("oops")',
        "no space is",
    ),
    "V1 airports adjoin": (["spaces.2.kind", "dodo"], 'spaces[3] ("port")', "neighbors"),
    "V2 space id": (["spaces.3.id", "luck"], 'spaces[3] ("luck")', "same id as spaces[2]"),
    "V2 skill id": (["skills.1.id", "DIVER"], 'skills[1] ("DIVER")', "same id as skills[0]"),
    "V2 chance id": (["chance_cards.1.id", "gift"], 'chance_cards[1] ("gift")', "same id"),
    "V2 miles id": (["miles_cards.1.id", " raft"], 'miles_cards[1] ("raft")', "same id"),
    "V2 decoration id": (["decorations.1.id", "lamp"], 'decorations[1] ("lamp")', "same id"),
    "V2 resource": (
        ["resources", ["sea-shell", "wood", "Sea Shell"]],
        'resources[2] ("Sea Shell")',
        "same name as resources[0]",
    ),
    "V2 island pair": (
        ["spaces.4.resource", "sea-shell", "spaces.4.color", "Light Blue"],
        'spaces[4] ("forest")',
        f"same resource and color as {BEACH}",
    ),
    "V2 island's resource": (["spaces.1.resource", "wod"], f"{BEACH}.resource", 'mean "wood"?'),
    "V2 wild island": (["spaces.1.resource", "wild"], f"{BEACH}.resource", "no resource"),
    "V2 skill's resource": (["skills.0.resource", "x"], 'skills[0] ("diver").resource', '"wood"'),
    "V2 card's resource": (["miles_cards.0.tokens", {"woood": 1}], f"{RAFT}.tokens", '"wood"?'),
    "V2 die's resource": (["dice.cranny.2", "wilde"], "dice.cranny[2]", 'mean "wild"?'),
    "V2 destination": (["chance_cards.1.to", "forst"], 'chance_cards[1] ("trip").to', '"forest"?'),
    "V2 kind": (["spaces.6.kind", "chance"], 'chance_cards[2] ("task").kind', "no space is"),
    "V2 gather": (
        ["chance_cards.4.island", "port"],
        'chance_cards[4] ("find").island',
        "not an island",
    ),
    "V3 face 0": (["dice.number.0", 0], "dice.number[0]", "at least 1"),
    "V3 face of a lap": (["dice.number.1", 8], "dice.number[1]", "the most is 7"),
    "V3 one face": (["dice.number", [2, 2]], "dice.number", "two different"),
    "V3 no face": (["dice.number", []], "dice.number", "empty"),
    "V3 no steps": (["chance_cards.3.steps", 0], f"{SLIP}.steps", "not be 0"),
    "V3 a lap on": (["chance_cards.3.steps", 8], f"{SLIP}.steps", "the most is 7"),
    "V3 a lap back": (["chance_cards.3.steps", -8], f"{SLIP}.steps", "the most is 7"),
    "V3 token": (["spaces.1.tokens.2", -1], f"{BEACH}.tokens[2]", "at least 0"),
    "V3 count": (["miles_cards.0.tokens.wood", -1], f'{RAFT}.tokens["wood"]', "at least 0"),
    "V3 cost": (["decorations.0.cost", -1], 'decorations[0] ("lamp").cost', "at least 0"),
    "V3 rule": (["rules.jail_fee", -1], "rules.jail_fee", "at least 0"),
    "V4 both": (["miles_cards.0.bells", 1], RAFT, "not for both"),
    "V4 neither": (["miles_cards.0.tokens", GONE], RAFT, '"tokens" or "bells"'),
    "V4 empty tokens": (["miles_cards.0.tokens", {}], f"{RAFT}.tokens", "empty"),
    "V4 penalty": (["miles_cards.0.penalty", 1], RAFT, '"penalty" does not go with "tokens"'),
    "empty Cranny die": (["dice.cranny", []], "dice.cranny", "empty"),
    "wild resource": (["resources", ["sea-shell", "wood", "Wild"]], 'resources[2] ("Wild")', "die"),
    "no players": (["rules.min_players", 0], "rules.min_players", "at least 1"),
    "nine players": (["rules.max_players", 9], "rules.max_players", "at most 8"),
    "players crossed": (["rules.min_players", 4], "rules", "more than max_players"),
    "another kind's key": (["spaces.2.color", "red"], 'spaces[2] ("luck")', 'kind "chance"'),
    "another skill's key": (["skills.1.resource", "wood"], 'skills[1] ("friend")', '"discount"'),
    "another effect's key": (["chance_cards.3.amount", 1], SLIP, 'effect "move"'),
    "unknown key": (["spaces.1.rent", 4], BEACH, 'unknown key "rent"'),
    "unknown top key": (["author", "Ada"], "edition", 'unknown key "author"'),
    "key that is no text": (["rules.7", 1], "rules", "unknown key 7"),
    "misspelt key": (["spaces.1.color", GONE, "spaces.1.colour", "red"], BEACH, 'mean "color"?'),
    "misspelt tag": (["spaces.1.kind", GONE, "spaces.1.knd", "island"], BEACH, 'mean "kind"?'),
    "misspelt ask": (["miles_cards.0.tokens", GONE, "miles_cards.0.token", {}], RAFT, '"tokens"?'),
    "misspelt list": (["resources", GONE, "resorces", []], "edition", 'mean "resources"?'),
    "misspelt kind": (["spaces.1.kind", "iland"], f"{BEACH}.kind", 'mean "island"?'),
    "misspelt jail": (["spaces.5.kind", "gaol"], 'spaces[5] ("jail").kind', "unknown"),
    "misspelt effect": (["chance_cards.3.effect", "mov"], f"{SLIP}.effect", 'mean "move"?'),
    "key twice": (["rules.Jail Fee", 2], "rules", '"jail_fee" is given twice'),
    "resource twice": (["miles_cards.0.tokens.WOOD", 2], f"{RAFT}.tokens", "twice"),
    "missing key": (["chance_cards.3.steps", GONE], SLIP, '"steps" is missing'),
    "missing id": (["spaces.1.id", GONE], "spaces[1]", '"id" is missing'),
    "missing board": (["spaces", GONE], "edition", 'extends = "standard"'),
    "missing version": (["version", GONE], "edition", '"version" is missing'),
    "blank id": (["spaces.1.id", " "], "spaces[1]", '"id" is missing'),
    "float": (["rules.markers", 20.5], "rules.markers", "whole number, not 20.5"),
    "boolean": (["rules.markers", True], "rules.markers", "whole number, not true"),
    "quoted number": (["rules.markers", "3"], "rules.markers", "leave out the quotes"),
    "null": (["name", None], "name", "not null"),
    "surrogate": (["name", "a\ud800"], "name", "surrogate"),
    "text for a list": (["resources", "wood"], "resources", "expected a list"),
    "list for a table": (["rules", []], "rules", "expected a table"),
    "number for an entry": (["spaces.1", 4], "spaces[1]", "expected a table"),
    "rule at the top": (["rules.markers", GONE, "markers", 1], "edition", "under [rules]"),
    "list under a heading": (
        ["resources", GONE, "rules.resources", ["sea-shell", "wood"]],
        "rules",
        "at the top level",
    ),
    "rule in both places": (["markers", 1], "edition", "under [rules]"),
    "newer version": (["version", 2, "weather", []], "version", "upgrade nookopoly"),
}


@pytest.mark.parametrize(("changes", "place", "words"), REFUSED.values(), ids=REFUSED)
def test_one_mistake_gives_one_problem_at_its_place(changes, place, words):
    [problem] = problems_of(nk.edition_from_dict, changed(*changes))
    assert problem.startswith(f"{place}: ")
    assert words in problem


def test_one_error_lists_problems_of_form_and_of_meaning():
    chosen = ["V1 airports adjoin", "V2 destination", "V3 a lap back", "float", "unknown key"]
    data = changed(*(part for name in chosen for part in REFUSED[name][0]))
    places = [problem.split(": ")[0] for problem in problems_of(nk.edition_from_dict, data)]
    assert sorted(places) == sorted(REFUSED[name][1] for name in chosen)


def test_a_message_cannot_disturb_a_terminal():
    data = changed("spaces.2.id", "\x1b[2J\n", "spaces.2.\x07\udc80", 1)
    [problem] = problems_of(nk.edition_from_dict, data)
    assert problem.startswith(r'spaces[2] ("\x1b[2J"): unknown key "\x07\udc80"')


DECKS = ["skills", "chance_cards", "miles_cards", "decorations"]
PLAYABLE = {
    **{f"{key} 0": [f"rules.{key}", 0] for key in small()["rules"] if "players" not in key},
    **{f"{key} empty": [key, []] for key in DECKS},
    **{f"{key} missing": [key, GONE] for key in DECKS},
    "one to eight players": ["rules.min_players", 1, "rules.max_players", 8],
    "escape roll not on the die": ["rules.jail_escape_roll", 99],
    "islands without tokens": ["spaces.1.tokens", [], "spaces.4.tokens", GONE],
    "worthless tokens": ["spaces.1.tokens", [0, 0]],
    "a card for no Bells": ["miles_cards.1.bells", 0],
    "a card for no tokens": ["miles_cards.0.tokens", {"wood": 0}],
    "a card for more than there are": ["miles_cards.0.tokens", {"wood": 99}],
    "free decorations": ["decorations.0.cost", 0, "decorations.0.miles", 0],
    "longest moves": ["dice.number", [1, 7], "chance_cards.3.steps", -7],
    "airports one apart": ["spaces.5.kind", "dodo", "spaces.2.kind", "jail"],
    "no jail": ["spaces.7", GONE, "spaces.5", GONE, "chance_cards.5", GONE],
    "one id in two lists": ["skills.0.id", "lamp"],
    "ids apart by a hyphen's place": ["skills.0.id", "a-11", "skills.1.id", "a1-1"],
    "no resources": [
        *("resources", [], "dice", {"number": [1, 2], "cranny": ["wild"]}),
        *("spaces", [{"id": kind, "kind": kind} for kind in ("go", "dodo", "chance")]),
        *(part for key in DECKS for part in (key, [])),
    ],
}


@pytest.mark.parametrize("changes", PLAYABLE.values(), ids=PLAYABLE)
def test_what_is_playable_loads_and_plays(changes):
    edition = nk.edition_from_dict(changed(*changes))
    assert nk.edition_from_dict(nk.to_dict(edition)) == edition
    for players in (edition.rules.min_players, edition.rules.max_players):
        assert nk.winners(play(edition, players))
