"""``remove``, ``change``, ``add`` and ``copies``, and files that extend other files."""

import io
import json
from pathlib import Path

import attrs
import pytest

import nookopoly as nk
from tests.editions.helpers import problems_of, small, to_toml

STANDARD = nk.standard_edition()
RUG = {"id": "rug", "cost": 1, "miles": 2}


def extend(keys):
    return nk.edition_from_dict({"extends": "standard", **keys})


def ids(entries):
    return [entry.id for entry in entries]


def park(id, **keys):
    return {"id": id, "kind": "free_parking", **keys}


def test_a_change_keeps_the_other_keys_and_the_other_cards():
    edition = extend({"change": {"chance_cards": {"Birthday": {"Amount": 3, "name": None}}}})
    assert edition.chance_cards == tuple(
        attrs.evolve(card, amount=3) if card.id == "birthday" else card
        for card in STANDARD.chance_cards
    )


def test_a_new_effect_or_kind_drops_the_old_one_s_keys():
    cards = {
        "wasps": {"effect": "roll"},
        "ticket": {"kind": "jail"},
        "picnic": {"effect": "Pay Each"},
    }
    edition = extend({"change": {"chance_cards": cards, "spaces": {"red-bug": {"kind": "chance"}}}})
    assert edition.chance_card("wasps") == nk.ChanceCard("wasps", "Wasps chase you", "roll")
    assert edition.chance_card("ticket").effect == "advance_to_next"
    assert edition.chance_card("picnic") == STANDARD.chance_card("picnic")
    assert edition.space("red-bug") == nk.Space("red-bug", "Ladybird Point", "chance")


def test_the_whole_list_comes_first_then_remove_change_and_add():
    edition = extend(
        {
            "add": {"decorations": [RUG | {"id": "rug-2", "cost": 9, "after": "rug"}]},
            "change": {"decorations": {"rug-3": {"cost": 5}}},
            "remove": {"decorations": ["rug-2"]},
            "decorations": [RUG | {"copies": 3.0}],
        }
    )
    assert [(d.id, d.cost) for d in edition.decorations] == [("rug", 1), ("rug-2", 9), ("rug-3", 5)]
    assert nk.to_dict(edition).keys() == nk.to_dict(STANDARD).keys()


def test_added_entries_keep_their_order_after_an_id():
    added = [park("z"), park("a", after="jail"), park("b", after="JAIL"), park("a2", after="a")]
    spaces = ids(extend({"add": {"spaces": added}}).spaces)
    assert spaces[8:13] == ["jail", "a", "a2", "b", "pink-bug"]
    assert spaces[-1] == "z"


def test_copies_are_made_under_change_and_add():
    edition = extend(
        {
            "change": {"miles_cards": {"fossil-hall": {"copies": 2}}},
            "add": {
                "decorations": [RUG | {"copies": 2, "after": "frozen-arch"}],
                "resources": ["tin"],
            },
        }
    )
    assert ids(edition.miles_cards[:3]) == ["fossil-hall", "fossil-hall-2", "bug-house"]
    assert ids(edition.decorations[:4]) == ["frozen-arch", "rug", "rug-2", "snow-globe"]
    assert edition.resources[-1] == "tin"


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        (
            {"remove": {"skills": ["savr"]}},
            'remove.skills[0]: there is no "savr" among the skills; did',
        ),
        ({"remove": {"skills": "saver"}}, "remove.skills: expected a list"),
        ({"remove": {"skils": []}}, 'remove: unknown key "skils"; did you mean "skills"?'),
        ({"remove": ["saver"]}, "remove: expected a table"),
        ({"remove": {"spaces": ["red-fruit"]}}, 'inherited chance_cards[9] ("orchard-trip").to: '),
        ({"change": {"skills": {"savr": {}}}}, 'change.skills: there is no "savr"'),
        ({"change": {"skills": {"saver": 3}}}, "change.skills.saver: expected a table"),
        (
            {"change": {"skills": {"saver": {}, "Saver": {}}}},
            'change.skills: "Saver" is given twice',
        ),
        ({"change": {"skills": {"saver": {"amount": -1}}}}, "change.skills.saver.amount: must be"),
        (
            {"change": {"chance_cards": {"picnic": {"effect": "pay"}}}},
            'change.chance_cards.picnic: "amount" is',
        ),
        ({"add": {"spaces": [park("a", after="gaol")]}}, 'add.spaces[0] ("a").after: there is no'),
        ({"add": {"spaces": [park("go")]}}, 'add.spaces[0] ("go"): has the same id as inherited'),
        ({"add": {"spaces": [park("a", copies=2)]}}, 'add.spaces[0] ("a"): unknown key "copies"'),
        ({"add": {"spaces": [3]}}, "add.spaces[0]: expected a table"),
        ({"spaces": 3, "remove": {"spaces": ["jail"]}}, "spaces: expected a list"),
        ({"decorations": [RUG | {"after": "rug"}]}, 'decorations[0] ("rug"): unknown key "after"'),
        ({"decorations": [RUG | {"copies": 0}]}, 'decorations[0] ("rug").copies: must be at least'),
        ({"decorations": [RUG | {"copies": 9, "cost": -1}]}, 'decorations[0] ("rug").cost: must'),
        ({"decorations": [RUG | {"copies": 2_000}] * 2_000}, "decorations: has 4,000,000 entries"),
        ({"add": {"decorations": [RUG | {"copies": 1_999}]}}, "inherited decorations: has 2,034"),
    ],
)
def test_one_mistake_gives_one_problem_at_its_place(keys, start):
    [problem] = problems_of(extend, keys)
    assert problem.startswith(start)


@pytest.fixture
def box(tmp_path, monkeypatch):
    """Writes files into a folder of their own, and gives the path of the first."""
    monkeypatch.chdir(tmp_path)
    Path("outside.toml").write_text('extends = "standard"')
    Path("outside.csv").write_text("id,cost,miles\n")

    def write(files):
        for name, text in files.items():
            Path("box", name).parent.mkdir(parents=True, exist_ok=True)
            Path("box", name).write_text(text, "utf-8")
        return Path("box", next(iter(files)))

    return write


def test_each_file_names_others_from_where_it_lies(box, tmp_path):
    path = box(
        {
            "top.toml": "extends = 'sub\\middle.toml'\nrules.markers = 3",
            "sub/middle.toml": 'extends = "../base.json"\nadd.decorations = "more.csv"',
            "sub/more.csv": "id,cost,miles,after\nrug,1,2,lamp\n",
            "base.json": json.dumps(small()),
        }
    )
    edition = nk.load_edition(path)
    assert ids(edition.decorations) == ["lamp", "rug", "sofa"]
    assert (edition.rules.markers, edition.rules.jail_fee) == (3, 2)
    nk.save(nk.new_game(2, seed=0, edition=edition), "game.json")
    Path("box").rename("gone")
    assert nk.load("game.json").edition == edition


LINKED = [pytest.param(name, marks=pytest.mark.links) for name in ("link", "up/outside")]


@pytest.mark.parametrize(
    "line", ['extends = "{}.toml"', 'extends = "standard"\ndecorations = "{}.csv"']
)
@pytest.mark.parametrize("name", ["../outside", "../missing", "ROOT/outside", *LINKED])
def test_no_file_outside_the_folder_is_read(box, tmp_path, line, name):
    path = box({"top.toml": line.format(name.replace("ROOT", tmp_path.as_posix()))})
    if name in ("link", "up/outside"):
        for link, to in {"link.toml": "outside.toml", "link.csv": "outside.csv", "up": ""}.items():
            Path("box", link).symlink_to(tmp_path / to)
    [problem] = problems_of(nk.load_edition, path)
    assert "is outside the edition's folder" in problem


@pytest.mark.links
def test_links_that_stay_in_the_folder_are_followed(box):
    box({"top.toml": 'extends = "link.toml"', "base.toml": to_toml(small())})
    Path("box/link.toml").symlink_to("base.toml")
    Path("alias").symlink_to("box")
    assert nk.load_edition("alias/top.toml") == nk.edition_from_dict(small())


@pytest.mark.parametrize("keys", [{"extends": "outside.toml"}, {"decorations": "outside.csv"}])
def test_a_dict_an_open_file_and_a_save_read_no_file(box, keys):
    data = small() | keys
    Path("top.json").write_text(json.dumps(data))
    assert nk.load_edition("top.json").name == "Café Åse"
    with Path("top.json").open() as file:
        assert "loaded by its path" in problems_of(nk.load_edition, file)[0]
    assert "loaded by its path" in problems_of(nk.edition_from_dict, data)[0]
    with pytest.raises(nk.FormatError):
        nk.state_from_dict(nk.to_dict(nk.new_game(seed=0)) | {"edition": data})


def test_files_that_extend_each_other(box):
    path = box({"a.toml": 'extends = "b.toml"', "b.toml": 'extends = "./a.toml"'})
    assert problems_of(nk.load_edition, path) == [
        'b.toml: extends: the files extend each other in a circle: "a.toml" extends "b.toml" '
        'extends "a.toml"'
    ]


def test_a_row_of_files_has_a_limit(box):
    files = {f"{n}.toml": f'extends = "{n + 1}.toml"' for n in range(11)}
    path = box(files | {"11.toml": 'extends = "standard"'})
    assert "limit of 10 files" in problems_of(nk.load_edition, path)[0]
    assert nk.load_edition("box/1.toml") == STANDARD


def test_one_error_has_the_problems_of_every_file(box):
    path = box(
        {
            "top.toml": 'extends = "base.toml"\nskills = "none.csv"\nrules.markers = -1',
            "base.toml": 'extends = "standard"\nrules.jail_fee = -1',
        }
    )
    assert problems_of(nk.load_edition, path) == [
        "base.toml: rules.jail_fee: must be at least 0, not -1",
        'skills: "none.csv" cannot be read: there is no such file',
        "rules.markers: must be at least 0, not -1",
    ]


@pytest.mark.parametrize("name", nk.built_in_editions())
def test_a_built_in_edition_is_found_by_name_unless_a_file_has_it(box, name):
    assert nk.load_edition(name) == nk.load_edition(io.StringIO(f'extends = "{name}"'))
    Path(name).write_text(to_toml(small()), "utf-8")
    assert nk.load_edition(name).name == "Café Åse"
