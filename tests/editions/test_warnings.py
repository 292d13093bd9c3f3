"""What loads, but is warned of: other code pages, and editions that will surprise their author."""

import io
import json

import pytest

import nookopoly as nk
from nookopoly.cli import main

FOREIGN = {
    "cp1251": ["Остров", "Аня", "Иван", "Оля", "Дом 2"],
    "gbk": ["动物森友会", "小明", "岛屿"],
    "cp949": ["동물의 숲", "민수"],
    "big5": ["動物森友會"],
    "euc-jp": ["どうぶつの森"],
    "cp1253": ["Νησί"],
    "cp1255": ["שלום"],
    "cp1250": ["Michał Wałęsa"],
}
WESTERN = [
    *("Café Åse", "„Größe“ süß", "«\xa0Été créée\xa0»…", "¿Qué? ¡Ñandú!", "Ação à mão", "hääyö"),
    *("Þórður á þýðing", "blåbær æøå", "Œuvre—½ £5 ±2°C 3m² ©®™", "l\u2019été", "ÄÖÜ", "Zoë's 1ª"),
]


def house(name):
    return f'extends = "standard"\nname = "{name}"\n'


@pytest.mark.parametrize(
    ("page", "name"), [(page, name) for page, names in FOREIGN.items() for name in names]
)
def test_another_code_page_opens_with_a_warning(page, name):
    game = json.dumps(nk.to_dict(nk.new_game([name, "Bo"], seed=1)), ensure_ascii=False)
    for read, text in ((nk.load_edition, house(name)), (nk.load, game)):
        with pytest.warns(UnicodeWarning, match="save it as UTF-8") as caught:
            read(io.BytesIO(text.encode(page)))
        assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", WESTERN)
def test_western_text_gets_none(name):
    edition = nk.load_edition(io.BytesIO(house(name).encode("cp1252")))
    assert edition.name == name.replace("\xa0", " ")


MINE = house("Mine")
CHECKED = {
    MINE + "rules.max_players = 5": None,
    MINE + 'remove.chance_cards = ["wasps"]': None,
    'extends = "standard"': None,
    'extends = "standard"\nrules.markers = 3': 'still named "Standard"',
    MINE + 'chance_cards = [{ id = "a", effect = "roll" }]': "list of 1 replaces all 14",
    MINE + "rules.max_players = 8": "it takes 49",
    MINE + "rules.shop_size = 0": "no decoration can be bought",
    house("Остров"): "save it as UTF-8",
}


@pytest.mark.parametrize(("text", "words"), CHECKED.items(), ids=range(len(CHECKED)))
def test_check_warns_and_still_succeeds(tmp_path, capsys, text, words):
    (tmp_path / "e.toml").write_text(text, "cp1251")
    assert main(["check", str(tmp_path / "e.toml")]) == 0
    said = capsys.readouterr().out
    assert said.count("warning: ") == bool(words)
    assert ("no problems" in said) == (not words)
    assert (words or "no problems") in said
