"""What loads, but is warned of: editions that will surprise their author."""

import pytest

from nookopoly.cli import main


def house(name):
    return f'extends = "standard"\nname = "{name}"\n'


MINE = house("Mine")
CHECKED = {
    MINE + "rules.max_players = 5": None,
    MINE + 'remove.chance_cards = ["wasps"]': None,
    'extends = "standard"': None,
    'extends = "standard"\nrules.markers = 3': 'still named "Standard"',
    MINE + 'chance_cards = [{ id = "a", effect = "roll" }]': "list of 1 replaces all 14",
    MINE + "rules.max_players = 8": "it takes 49",
    MINE + "rules.shop_size = 0": "no decoration can be bought",
    'extends = "balanced"': None,
    MINE + "change.spaces.red-bug.tokens = []": '("red-bug"): this island has no tokens',
    MINE + "change.miles_cards.first-dig.miles = 0": '("first-dig"): this is worth nothing',
    MINE + "change.decorations.doormat.miles = 0": '("doormat"): this is worth nothing',
    MINE + 'add.miles_cards = [{ id = "tax", bells = 3, penalty = 5 }]': None,
}


@pytest.mark.parametrize(("text", "words"), CHECKED.items(), ids=range(len(CHECKED)))
def test_check_warns_and_still_succeeds(tmp_path, capsys, text, words):
    (tmp_path / "e.toml").write_text(text)
    assert main(["check", str(tmp_path / "e.toml")]) == 0
    said = capsys.readouterr().out
    assert said.count("warning: ") == bool(words)
    assert ("no problems" in said) == (not words)
    assert (words or "no problems") in said
