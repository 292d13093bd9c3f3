"""A file as people save it gives the same edition as a clean one, or says what is wrong."""

import io
import json
import tomllib
import unicodedata

import pytest
from hypothesis import given, strategies as st

import nookopoly as nk
from nookopoly.editions.reading.syntax import parse
from tests.editions.helpers import changed, problems_of, small, to_toml

WRITERS = {"toml": to_toml, "json": lambda data: json.dumps(data, indent=1, ensure_ascii=False)}
SAVED = {
    **{
        name: lambda text, name=name: text.encode(name)
        for name in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    },
    "big-endian with BOM": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "two BOMs": lambda text: f"\ufeff{text}".encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Ctrl-Z": lambda text: f"{text}\x1a".encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: f"\n \n{text}\n\n".encode(),
}
TYPED = {
    "upper": str.upper,
    "title": lambda word: word.replace("_", " ").replace("-", " ").title(),
    "hyphens": lambda word: word.replace("_", "-"),
    "underscores": lambda word: word.replace("-", "_"),
    "stray spaces": lambda word: f" {word}\t",
}


@pytest.fixture
def load(tmp_path):
    def load(content, suffix="toml"):
        path = tmp_path / f"edition.{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return nk.load_edition(path)

    return load


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_is_saved(load, suffix, save):
    assert load(save(WRITERS[suffix](small())), suffix) == nk.edition_from_dict(small())


def retyped(value, retype, key=None):
    """The data with its keys, kinds, effects and references retyped, but not what it declares."""
    if isinstance(value, dict):
        return {retype(key): retyped(item, retype, key) for key, item in value.items()}
    if isinstance(value, list):
        return [retyped(item, retype, key) for item in value]
    if key in ("id", "name", "resources", "color"):
        return f"  {value} "
    return retype(value) if isinstance(value, str) else value


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("retype", TYPED.values(), ids=TYPED)
def test_however_it_is_typed(load, suffix, retype):
    assert load(WRITERS[suffix](retyped(small(), retype)), suffix) == nk.edition_from_dict(small())


def test_references_and_colors_take_the_first_spelling():
    data = changed(
        "resources.1", "WOOD", "spaces.1.id", "Long Beach", "spaces.4.color", "Light blue"
    )
    edition = nk.edition_from_dict(data)
    assert (edition.spaces[4].resource, edition.spaces[4].color) == ("WOOD", "light-blue")
    assert edition.chance_cards[1].to == edition.chance_cards[4].island == "Long Beach"
    assert edition.dice.cranny == ("sea-shell", "WOOD", "wild")


@pytest.mark.parametrize(
    "rule",
    [
        "[rules]\nstarting bells = 20",
        "[ Rules ]\n  Starting  Bells=20 # a comment's = sign",
        "[rules]\nstartingBells = 20",
        "rules.starting bells = 20",
        "rules = { markers = 10, starting bells = 20 }",
    ],
)
def test_a_toml_key_may_hold_spaces(load, rule):
    assert load(f'extends = "Standard"\n{rule}').rules.starting_bells == 20


def test_a_toml_heading_may_hold_spaces_and_a_key_accents(load):
    edition = load("""
        extends = "standard"
        resources = ["bug", "fish", "fossil", "fruit", "blåbær"]
        [[Miles Cards]]
        id = "jam"
        [Miles Cards.tokens]
        blåbær = 2
    """)
    assert edition.miles_cards == (nk.MilesCard("jam", "jam", (("blåbær", 2),)),)


PIECES = ['"', "'", "\\", "\n", "#", " ", "a b = ", "[a b]", "{", ",", "[" * 21, "." * 21, "\xa0"]


@given(
    st.sampled_from(['"', "'", '"""', "'''"]),
    st.lists(st.sampled_from(PIECES), max_size=6).map("".join),
)
def test_the_inside_of_a_string_is_left_alone(quote, inside):
    string = f"{quote}{inside}{quote}"
    try:
        expected = tomllib.loads(f"x = [{string}]")["x"]
    except tomllib.TOMLDecodeError:
        return
    found = parse(f"x = [{string}]\nc d = 1")
    assert found == {"x": expected, "c d": 1}


def test_the_content_tells_the_format(load):
    for write in WRITERS.values():
        assert load(write(small()), "txt") == nk.edition_from_dict(small())


@pytest.mark.parametrize(
    ("page", "name"),
    [("cp1252", "Café"), ("cp1250", "Łódź"), ("cp1254", "Ağaç"), ("shift_jis", "ランプ")],
)
def test_a_code_page_is_refused_with_the_way_to_save_the_file(tmp_path, page, name):
    texts = {
        "e.toml": f'extends = "standard"\nname = "{name}"\nadd.decorations = "d.csv"\n',
        "d.csv": f"name;cost;miles\n{name};5;10\n",
    }
    for wrong in texts:
        for file, text in texts.items():
            (tmp_path / file).write_text(text, page if file == wrong else "utf-16")
        with pytest.raises(nk.EditionError, match=rf'(?s){wrong}.*"CSV UTF-8" in Excel'):
            nk.load_edition(tmp_path / "e.toml")
    (tmp_path / "d.csv").write_text(texts["d.csv"], "utf-8")
    assert nk.load_edition(tmp_path / "e.toml").decorations[-1].name == name


@pytest.mark.parametrize(
    "slip", ["extends = standard", "extends = “standard”", "```toml", "max_turns = 2,000"]
)
def test_a_slip_gets_the_parsers_message_and_its_line(load, slip):
    with pytest.raises(tomllib.TOMLDecodeError) as caught:
        tomllib.loads(f"\n{slip}")
    reason, _, place = str(caught.value).removesuffix(")").partition(" (at ")
    assert problems_of(load, f"\n{slip}") == [
        f"{place}: not valid TOML ({reason}). It reads: {slip}"
    ]


BROKEN = [
    (b"", "file: is empty"),
    (b"\xef\xbb\xbf \r\n", "file: is empty"),
    (b"PK\x03\x04\x14\x00\x00", "file: is not plain text"),
    (b"\x7fELF\x02\x00\xc3\xa9\xff.", "file: is not plain text"),
    (b"# \xc3\xa9\nname = '\xe9'", "file: is not plain text in UTF-8 or UTF-16"),
    ("name = 'x'".encode("utf-16")[:-1], "file: is cut off"),
    ("a = 1\na = 2", "line 2, ", "not valid TOML"),
    ("\nskills = [\n\n", "line 2: not valid TOML", "at the end of the text"),
    ('{"name": "x"', "line 1: not valid JSON", "at the end of the text"),
    ('{\n// mine\n"name": "x"}', "line 2, column 1: not valid JSON", "It reads: // mine"),
    ('{"extends": "standard", "name": "a", "name": "b"}', 'edition: "name" is given twice'),
    ('{"extends": "standard", "dice": {}, "dice": {}}', 'edition: "dice" is given twice'),
    ('{"extends": "standard", "rules": {"markers": 1, "markers": 1}}', "rules: ", "twice"),
    ('{"extends": "standard", "rules": {"markers": Infinity}}', "rules.markers: ", "not inf"),
    ('{"extends": "standard", "name": "\\ud800"}', "name: ", "surrogate"),
    ('extends = "standard"\nname = 2021-08-01', "name: ", "text in quotes"),
]


@pytest.mark.parametrize("case", BROKEN, ids=lambda case: ascii(case[0]))
def test_a_broken_file_says_where_and_why(load, case):
    content, start, *words = case
    [problem] = problems_of(load, content)
    assert problem.startswith(start)
    assert all(word in problem for word in words)


def test_a_saved_game_is_not_an_edition(tmp_path):
    state = nk.new_game(seed=0)
    for game in (state, nk.Record(state)):
        nk.save(game, tmp_path / "game.json")
        problems = problems_of(nk.load_edition, tmp_path / "game.json")
        assert problems == ["edition: this is a saved game, not an edition"]


def test_json_must_hold_a_table(load):
    assert problems_of(lambda text: load(text, "JSON"), "[]") == [
        "edition: expected a table of keys and values, not a list"
    ]


@pytest.mark.parametrize("name", ["missing.toml", "", "a\0b", "x" * 5000])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(nk.EditionError, match="cannot be read") as caught:
        nk.load_edition(str(tmp_path / name))
    assert str(caught.value).startswith(str(tmp_path / name).replace("\0", "\\x00"))


@pytest.mark.parametrize("path", [None, 0, {"extends": "standard"}])
def test_a_path_is_needed(path):
    with pytest.raises(nk.EditionError, match="expected the path"):
        nk.load_edition(path)


def test_an_open_file_of_text_or_bytes():
    text = to_toml(small())
    for file in (io.StringIO(text), io.BytesIO(text.encode("utf-16"))):
        assert nk.load_edition(file) == nk.edition_from_dict(small())
        assert not file.closed
    misread = io.TextIOWrapper(io.BytesIO(text.encode("cp1252")), "utf-8")
    assert '"rb"' in problems_of(nk.load_edition, misread)[0]


@pytest.mark.parametrize(
    ("content", "suffix"),
    [("extends: standard", "yaml"), ("id,cost\na,1", "CSV"), (b"PK\x03\x04\0", "xlsx")],
)
def test_another_format_is_told_what_an_edition_is(load, content, suffix):
    [problem] = problems_of(lambda content: load(content, suffix), content)
    assert "an edition is a TOML or JSON file" in problem


def test_an_editor_s_schema_key_is_passed_over(load):
    data = {"$schema": "edition.schema.json", **small()}
    assert load(json.dumps(data), "json") == nk.edition_from_dict(small())


def test_a_line_that_does_not_parse_shows_its_invisible_characters(tmp_path):
    (path := tmp_path / "bad.json").write_text('{"name" "a\u200d\u0378b"}', "utf-8")
    with pytest.raises(nk.EditionError, match=r"a\\u200d\\u0378b"):
        nk.load_edition(path)
