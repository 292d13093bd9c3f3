"""What loads, but is warned of: editions that will surprise their author."""

import pytest

from nookopoly.cli import main


def house(name):
    return f'extends = "standard"\nname = "{name}"\n'


def card(*parts):
    return f'add.chance_cards = [{{ id = "it", effect = "sequence", do = [{", ".join(parts)}] }}]'


def if_at_least(bells, *parts):
    return f'{{ effect = "if", count = "bells", at_least = {bells}, then = [{", ".join(parts)}] }}'


def option(*parts):
    way = f'{{ effect = "sequence", do = [{", ".join(parts)}] }}'
    return f'{{ effect = "choose", options = [{way}, {{ effect = "nothing" }}] }}'


MINE = house("Mine")
TRIP = '{ effect = "advance", to = "go" }'
PAY, GAIN = '{ effect = "pay", amount = 20 }', '{ effect = "miles", amount = 30 }'
FREE = 'chance_cards ("it"): whoever cannot pay'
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
    MINE + card(PAY, GAIN): FREE,
    MINE + card(PAY, f'{{ effect = "choose", options = [{GAIN}] }}'): FREE,
    MINE + card(if_at_least(19, PAY, GAIN)): FREE,
    MINE + card(if_at_least(20, PAY, PAY, GAIN)): FREE,
    MINE + card(if_at_least(20, PAY, GAIN)): None,
    MINE + card(GAIN, PAY): None,
    MINE + card(PAY, TRIP): None,
    MINE + card(option(PAY, TRIP)): FREE,
    MINE + card(option(GAIN, PAY)): FREE,
    MINE + card(option(PAY), GAIN): FREE,
    MINE + card(f'{{ effect = "choose", options = [{PAY}, {GAIN}] }}'): None,
    MINE + card(if_at_least(20, option(PAY, GAIN))): None,
    MINE + card(if_at_least(2, '{ effect = "pay_each", amount = 2, who = "chosen" }', GAIN)): None,
    MINE + card('{ effect = "collect", amount = 20 }', PAY, GAIN): None,
    MINE + card(PAY, '{ effect = "miles", amount = -1 }'): None,
    MINE + card('{ effect = "choose", options = [{ cost = 20, effect = "roll" }] }', GAIN): None,
}


@pytest.mark.parametrize(("text", "words"), CHECKED.items(), ids=range(len(CHECKED)))
def test_check_warns_and_still_succeeds(tmp_path, capsys, text, words):
    (tmp_path / "e.toml").write_text(text)
    assert main(["check", str(tmp_path / "e.toml")]) == 0
    said = capsys.readouterr().out
    assert said.count("warning: ") == bool(words)
    assert ("no problems" in said) == (not words)
    assert (words or "no problems") in said
