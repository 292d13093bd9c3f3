"""A list in a spreadsheet, however it was saved; and the files of ``nookopoly init``."""

import csv
import io
import re

import pytest

import nookopoly as nk
from nookopoly import Effect
from nookopoly.cli import main
from tests.editions.helpers import problems_of

ROWS = [
    ["id", "name", "cost", "miles", "meta"],
    ["10.0", 'Café; "old", round', "10", "20", '{ picture = "a.png" }'],
    ["rug", "", "5", "1500", ""],
]
EXPECTED = (
    nk.Decoration("10.0", 'Café; "old", round', 10, 20, meta=(("picture", "a.png"),)),
    nk.Decoration("rug", "rug", 5, 1500),
)
TYPED = {
    "clean": ROWS,
    "title": [["Cost, name; and miles"], ["Name"], [], *ROWS],
    "Excel's separator line": [["sep=", ""], *ROWS],
    "empty rows and columns": [["", *row[:2], " ", *row[2:], ""] for row in (*ROWS, [""] * 5)],
    "headers in any case": [[" ID", "Name ", "COST", "Miles", "Meta"], *ROWS[1:]],
    "another order": [row[::-1] for row in ROWS],
    "short rows": [*ROWS[:2], [], ROWS[2][:4]],
}


@pytest.fixture
def load(tmp_path):
    def load(content, key="decorations", name="list.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (tmp_path / "e.toml").write_text(f'extends = "standard"\n{key} = "{name}"')
        return nk.load_edition(tmp_path / "e.toml")

    return load


def saved(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("rows", TYPED.values(), ids=TYPED)
def test_however_it_is_laid_out(load, rows, separator):
    assert load(saved(rows, separator)).decorations == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
def test_however_it_is_saved(load, encoding):
    text = saved(ROWS, "\t", quoting=csv.QUOTE_ALL)
    assert load(text.encode(encoding), name="LIST.TSV").decorations == EXPECTED


@pytest.mark.parametrize(
    "cell",
    ["1500.0", "1500,00", "+1500", "1 500", "1\xa0500,0", "1,500.00", "1.5E+03", "\uff11500"],
)
def test_a_number_in_any_format(load, cell):
    assert load(saved([ROWS[0], ["rug", "", "5", cell]])).decorations == EXPECTED[1:]


def island_with(cell):
    return saved(
        [["id", "kind", "resource", "color", "tokens"], ["a", "island", "bug", "tan", cell]]
    )


@pytest.mark.parametrize(
    "cell", ["2 2 3", "2, 2, 3", "2,2,3", "2;2;3", "[2, 2, 3]", "2.0 2.0 3.0", "2,0 2,0 3,0"]
)
def test_token_values(load, cell):
    assert load(island_with(cell), "add.spaces").space("a").tokens == (2, 2, 3)


@pytest.mark.parametrize("cell", ["100 200 300", "100, 200, 300", "100,200,300"])
def test_large_token_values_that_have_one_reading(load, cell):
    assert load(island_with(cell), "add.spaces").space("a").tokens == (100, 200, 300)


@pytest.mark.parametrize(
    "cell", ["10,0", "1,000 2,500", "2 x", "1,500", "2 1,500 3", "2,3,1,500", "1\u202f500", "1.500"]
)
def test_token_values_are_not_guessed(load, cell):
    [problem] = problems_of(lambda text: load(text, "add.spaces"), island_with(cell))
    assert problem.startswith('list.csv, row 2 ("a"), column E (tokens)')


@pytest.mark.parametrize(
    "cell", ['[{ effect = "roll" }]', '{ effect = "roll" }', "[\n{effect = “roll”},\n]"]
)
def test_a_nested_value_is_toml(load, cell):
    edition = load(saved([["id", "effect", "do"], ["a", "sequence", cell]]), "chance_cards")
    assert edition.chance_card("a").do == (Effect("roll"),)


HEAD = "id,cost,miles,meta\n"
BROKEN = [
    (HEAD + "\na,20.5,1", 'list.csv, row 3 ("a"), column B (cost): expected a whole number'),
    (HEAD + "a,1.500,1", 'list.csv, row 2 ("a"), column B (cost): "1.500" may hold thousands'),
    (HEAD + "a,#REF!,1", 'list.csv, row 2 ("a"), column B (cost): "#REF!" is a formula'),
    (HEAD + f"a,{'9' * 5_000},1", 'list.csv, row 2 ("a"), column B (cost): expected a whole'),
    (HEAD + "a,,1", 'list.csv, row 2 ("a"): "cost" is missing'),
    (HEAD + "a,1,1,b = c", 'list.csv, row 2 ("a"), column D (meta): not valid TOML'),
    (HEAD + "a,1,1,b = 1", 'list.csv, row 2 ("a"), column D (meta)["b"]: expected text'),
    (HEAD + "a,1,1,,x\nb,1,1,,y", 'list.csv, row 2 ("a"), column E: "x" is in a column without'),
    (HEAD + "a,1,1\nA,1,1", 'list.csv, row 3 ("A"): has the same id as list.csv, row 2'),
    (HEAD + 'a,1,1\n"b,1,1\nc,1,1', "list.csv, row 3: a quotation mark is left open"),
    (HEAD + "a,1,1\n" * 2_001, "list.csv: has more rows than the limit of 2,000"),
    ("id,cots,miles\na,1,1\nb,1,1", 'list.csv, row 1, column B: unknown key "cots"; did you mean'),
    ("id,cost,Cost,miles\na,1,2,1", 'list.csv, row 1, column C: "cost" is given twice'),
    ("id,cost\na,1\nb,1", 'list.csv, row 1: there is no column "miles"'),
    ("a,1,1", "list.csv: has no row that heads the columns"),
    ("", "list.csv: is empty"),
]


@pytest.mark.parametrize(("text", "start"), BROKEN, ids=range(len(BROKEN)))
def test_a_problem_names_the_file_row_and_column(load, text, start):
    [problem] = problems_of(load, text)
    assert problem.startswith(start)


CARDS = [["a", "Kite", 5, 10], ["b", "Rug", 10, 20], ["c", "Lamp", 25, 40]]


def shop(*rows):
    return saved([["id", "name", "cost", "miles"], *rows])


@pytest.mark.parametrize(
    "row",
    [
        ["Total", "", 40, 70],
        ["", "Grand total:", 40, 70],
        ["Summe", 3, 35, 60],  # with a count, and typed before the last change
        ["合計", "", 40, 70],
        ["Jumlah", "", 40, 70],
        ["", "", 40, 70],
        ["Total", "of all cards", 40, 70],
    ],
)
def test_a_row_of_totals_is_refused(load, row):
    for number, rows in (5, [*CARDS, row]), (2, [row, *CARDS]):
        [problem] = problems_of(load, shop(*rows))
        assert problem.startswith(f"list.csv, row {number}")
        assert "row of totals" in problem


@pytest.mark.parametrize(
    "rows",
    [
        [*CARDS, ["d", "Piano", 40, 70]],
        [*CARDS, ["", "Total Eclipse", 90, 90]],
        [*CARDS, ["sum", "", 5, 10]],
        [*CARDS[:2], ["c", "", 15, 30]],
    ],
)
def test_a_card_that_only_looks_like_totals_is_a_card(load, rows):
    assert [card.miles for card in load(shop(*rows)).decorations] == [row[3] for row in rows]


@pytest.mark.parametrize(
    "cell",
    [
        *("#NAME?", "#N/A", "#DIV/0!", "#SPILL!", "#GETTING_DATA", "#NV", "#WERT!", "#¿NOMBRE?"),
        *("#¡REF!", "#N/D", "#I/T", "#ZÉRÓOSZTÓ!", "#ССЫЛКА!", "#Δ/Υ", "#YOK", "#BAŞV!", "#####"),  # noqa: RUF001
        *("#NENÍ_K_DISPOZICI", "#HIÁNYZIK", "#JAKO/0!", "#DZIEL/0!", "Err:502"),
    ],
)
def test_an_error_cell_is_no_name(load, cell):
    [problem] = problems_of(load, shop(["a", cell, 1, 1]))
    assert problem.startswith(f'list.csv, row 2 ("a"), column B (name): "{cell}" is a formula')


@pytest.mark.parametrize("name", ["#1 Fan", "#FFCC00", "#YOLO", "#Wow!", "No. #5?"])
def test_a_name_may_start_with_a_hash(load, name):
    assert load(shop(["a", name, 1, 1])).decoration("a").name == name


def test_a_save_that_holds_such_cards_still_opens():
    cards = [{"id": "Total", "cost": 40, "miles": 70}, {"id": "#NV", "cost": 40, "miles": 70}]
    game = nk.new_game(
        2, edition=nk.edition_from_dict({"extends": "standard", "decorations": cards})
    )
    assert nk.state_from_dict(nk.to_dict(game)) == game


@pytest.mark.parametrize(
    "cell",
    ["2 bug, 1 fish", "2 Bugs + 1 fish", "1 fish and 2x bug", "2 bug 1 fish", "bug=2, fish=1"],
)
def test_tokens_to_ask_for(load, cell):
    edition = load(saved([["name", "tokens"], ["Day Out", cell]]), "miles_cards")
    assert edition.miles_card("day-out").tokens == (("bug", 2), ("fish", 1))


@pytest.mark.parametrize("cell", ["fossil", "4", "1,500 bug", "2 bug fish", "2 bug, 1 bug"])
def test_tokens_to_ask_for_are_not_guessed(load, cell):
    text = saved([["name", "tokens"], ["A", cell]])
    [problem] = problems_of(lambda text: load(text, "miles_cards"), text)
    assert problem.startswith('list.csv, row 2 ("A"), column B (tokens)')


ROW_WITH = {
    "add.spaces": [
        {"kind": "island", "resource": "fish", "color": "tan", "tokens": "1", "after": "go"},
        {"kind": "event", "do": "[]"},
    ],
    "add.skills": [{"effect": "on", "when": "visit", "resource": "bug", "do": "[]"}],
    "miles_cards": [{"tokens": "1 bug", "any_tokens": 1, "miles": 1}, {"bells": 1, "penalty": 1}],
    "decorations": [{"cost": 1, "miles": 1, "copies": 2, "text": "a", "meta": 'a = "b"'}],
    "chance_cards": [
        {"effect": "advance", "to": "go"},
        {"effect": "gather", "island": "red-bug", "amount": 1},
        {"effect": "advance_to_any", "kind": "island", "color": "red", "within": 2},
        {"effect": "collect", "amount": 1, "per": "roll"},
        {"effect": "move", "steps": 1},
        {"effect": "set_cranny", "face": "bug"},
        {"effect": "if", "count": "roll", "at_least": 1, "then": "[]", "otherwise": "[]"},
        {"effect": "each", "who": "all", "do": "[]"},
        {"effect": "choose", "options": '{ effect = "roll" }'},
    ],
}


@pytest.mark.parametrize(("key", "row"), [(k, row) for k, rows in ROW_WITH.items() for row in rows])
def test_a_message_about_a_cell_shows_one_that_is_right(load, key, row):
    def read(cells):
        return load(saved([[*cells], [*cells.values()]]), key)

    columns = [*row, *["id", "name"] * (key == "decorations")]
    row = {"id": "x", "name": "X"} | row
    for column in columns:
        [problem] = problems_of(read, row | {column: "-" * 999})
        example = re.fullmatch(r".* \(a right cell: (.+)\)", problem)[1]
        if column not in ("effect", "kind", "when"):  # which decide what other cells may hold
            assert read(row | {column: example})


def test_a_blank_cell_and_a_nested_slip_show_a_right_one_too(load):
    assert problems_of(load, HEAD + "a,,1")[0].endswith("(a right cell: 3 under cost)")
    assert problems_of(load, HEAD + "a,1,1,b = 1")[0].endswith('picture = "kite.png")')


def test_a_workbook_is_told_to_be_saved_as_csv(load):
    [problem] = problems_of(lambda raw: load(raw, name="list.xlsx"), b"PK\x03\x04\0")
    assert problem == 'decorations: "list.xlsx" is a workbook; save its sheet as CSV'


def test_init_writes_the_standard_edition_with_no_text_that_is_a_formula(tmp_path):
    folder = tmp_path / "new" / "box"
    assert main(["init", str(folder)]) == 0
    assert nk.load_edition(folder / "edition.toml") == nk.standard_edition()
    assert nk.load_edition(folder) == nk.standard_edition()
    assert all(path.read_bytes().startswith(b"\xef\xbb\xbf") for path in folder.glob("*.csv"))
    sheets = [path.read_text("utf-8-sig") for path in folder.glob("*.csv")]
    cells = {cell for text in sheets for row in csv.reader(io.StringIO(text)) for cell in row}
    assert {cell for cell in cells if cell.startswith(("=", "+", "-", "@"))} == {"-3"}


def test_init_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "skills.csv").write_text("mine")
    assert main(["init", str(tmp_path)]) == 1
    assert "skills.csv" in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"skills.csv": "mine"}
