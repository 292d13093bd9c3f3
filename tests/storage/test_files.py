"""What is saved loads again, and loading takes a file however it was saved again."""

import gzip
import io
import json
import re
import tempfile

import attrs
import pytest

import nookopoly as nk
from nookopoly.hosting import Table
from nookopoly.storage import files
from tests.storage.helpers import moments, table, tiny_games


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def refused(message):
    return pytest.raises(nk.FormatError, match=re.escape(message))


@pytest.mark.parametrize("game", [*moments().values(), nk.Record(table()), tiny_games()[0]])
def test_a_saved_game_is_its_dict_in_utf_8_and_loads_again(game, path):
    nk.save(game, str(path))
    assert json.loads(path.read_bytes().decode("utf-8")) == nk.to_dict(game)
    assert nk.load(str(path)) == game
    assert [*path.parent.iterdir()] == [path]


@pytest.mark.parametrize(
    "name", ["Åse", '<b>&"', "=1+1", "\\", "[" * 30, "9" * 200, "🦝\u2028\r\n\0"]
)
def test_a_name_stays_as_it_is(name, path):
    nk.save(table({"name": name}), path)
    assert nk.load(path).players[0].name == name


def test_a_later_edit_of_an_edition_cannot_change_a_saved_game(path, tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('extends = "standard"\n[rules]\njail_fee = 1\n')
    nk.save(nk.new_game(edition=nk.load_edition(house)), path)
    house.write_text('extends = "standard"\n[rules]\njail_fee = 9\n')
    assert nk.load(path).edition.rules.jail_fee == 1
    assert "extends" not in path.read_text("utf-8")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_loads_as_an_editor_saved_it(encoding, newline, path):
    state = tiny_games()[0].state  # its names are not ASCII
    nk.save(state, path)
    path.write_text(path.read_text("utf-8"), encoding, newline=newline)
    assert nk.load(path) == state


def test_a_file_that_is_cut_off_anywhere_says_so(path):
    nk.save(tiny_games()[0].branch(3), path)
    whole = path.read_bytes().rstrip()
    inside_a_letter = whole.index("ä".encode()) + 1
    for size in [*range(1, len(whole), 7), inside_a_letter, whole.rindex("ä".encode()) + 1]:
        path.write_bytes(whole[:size])
        with pytest.raises(nk.FormatError, match=r"game\.json: .*cut off"):
            nk.load(path)


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not plain text"),
        (b'name = "An edition"', "line 1, column 1: not valid JSON"),
        (b'{\n"type": "Record"\n"version": 1}', "line 3, column 1: not valid JSON"),
        (b"[]", "expected an object, not a list"),
        (b'{"version": 1, "name": "An edition"}', '"type" is missing'),
        (b'{"extends": "standard"}', "looks like an edition, not a saved game"),
        (b'{"type": "Record", "version": 2}', "record.version: the format is version 2"),
        (
            b'{"type": "View", "version": 1}',
            'expected "GameState", "Record" or "Table", not "View"',
        ),
        (b'{"type": "Campaign", "version": 2}', "upgrade nookopoly"),
        (b'{"type": "Record", "version": NaN}', "expected the number 1, not nan"),
        (b'{"ply": 1, "turn": 0, "ply": 2}', 'has the key "ply" twice'),
        (b"[" * 32 + b"]" * 32, "expected an object"),
        (b"[" * 33 + b"]" * 33, "nested deeper than the limit of 32"),
        pytest.param(b'{"a":' * 200_000, "nested deeper than the limit of 32", id="deep"),
        pytest.param(b"9" * 1_000_000, "longer than the limit of 100 digits", id="long"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(raw, message, path):
    path.write_bytes(raw)
    with pytest.raises(nk.FormatError, match=f"^{re.escape(str(path))}: .*{re.escape(message)}"):
        nk.load(path)


def test_an_edition_in_toml_is_not_taken_for_broken_json(tmp_path):
    (tmp_path / "house.toml").write_text('extends = "standard"')
    with refused("house.toml: this looks like an edition, not a saved game"):
        nk.load(tmp_path / "house.toml")


def test_a_file_past_the_size_limit_is_refused(path):
    with path.open("wb") as file:
        file.truncate(64_000_001)
    with refused("larger than the limit of 64,000,000 bytes"):
        nk.load(path)


def test_save_and_load_agree_on_the_size_limit(path, monkeypatch):
    nk.save(table(), path)
    monkeypatch.setattr(files, "MAX_FILE_BYTES", path.stat().st_size)
    nk.save(table(), path)
    with refused("larger than the limit"):
        nk.save(table({"name": "Adam"}), path)
    assert nk.load(path) == table()


def renamed(state, name):
    first, *others = state.players
    return attrs.evolve(state, players=(attrs.evolve(first, name=name), *others))


def cheaper(state):
    return attrs.evolve(state, shop=tuple(attrs.evolve(card, cost=0) for card in state.shop))


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (
            attrs.evolve(table(), chance_deck=()),
            "Cannot save an impossible game: state: the Chance",
        ),
        (nk.Record(attrs.evolve(table(), current=9)), "state.current: must be at most 2"),
        (attrs.evolve(table(), ply=2**53), "too large for JavaScript"),
        (renamed(table(), "\ud800"), "holds half a character"),
        (cheaper(table()), '"record-player" is not in the edition'),
        (nk.observe(table(), 0), "expected a state, a record or a table"),
    ],
)
def test_what_would_not_load_is_not_saved(game, message, path):
    path.write_text("old")
    with refused(message):
        nk.save(game, path)
    assert path.read_text() == "old"


@pytest.mark.parametrize("edition", [True, False])
@pytest.mark.parametrize("state", [attrs.evolve(table(), chance_deck=()), cheaper(table())])
def test_what_would_not_load_gives_no_dict(state, edition):
    for game in state, nk.Record(state), Table(nk.Record(state)):
        with refused("Cannot save"):
            nk.to_dict(game, edition=edition)


@pytest.mark.parametrize(
    ("opener", "mode", "options"),
    [
        (open, "b", {}),
        (open, "b", {"buffering": 0}),
        (gzip.open, "b", {}),
        (gzip.open, "t", {"encoding": "utf-8"}),
        *[(open, "t", {"encoding": name}) for name in ("utf-8", "utf-16", "ascii", "cp1251")],
    ],
)
def test_an_open_file_is_written_read_and_left_open(opener, mode, options, path):
    state = table({"name": "Åse Остров 🦝"})
    with opener(path, f"w{mode}", **options) as file:
        nk.save(state, file)
        assert not file.closed
    with opener(path, f"r{mode}", **options) as file:
        assert nk.load(file) == state
        assert not file.closed
    if opener is open:
        assert nk.load(path) == state


@pytest.mark.parametrize("make", [io.StringIO, io.BytesIO, tempfile.SpooledTemporaryFile])
def test_a_file_in_memory_serves_too(make):
    with make() as file:
        nk.save(tiny_games()[0], file)
        file.seek(0)
        assert nk.load(file) == tiny_games()[0]
        with refused("the open file: the file is empty"):
            nk.load(file)


def test_a_stream_may_take_and_give_a_little_at_a_time():
    class Trickle(io.RawIOBase):
        held = io.BytesIO()

        def write(self, raw):
            return self.held.write(raw[:100])

        def read(self, _):
            return self.held.read(100)

    nk.save(table(), Trickle())
    Trickle.held.seek(0)
    assert nk.load(Trickle()) == table()


def test_nothing_is_written_to_an_open_file_unless_it_would_load():
    file = io.StringIO()
    with refused("Cannot save an impossible game"):
        nk.save(attrs.evolve(table(), current=9), file)
    assert file.getvalue() == ""


def test_a_text_file_that_cannot_decode_itself_is_named(path):
    nk.save(table({"name": "Åse"}), path)
    with path.open(encoding="ascii") as file, refused("game.json: the file is not in the encoding"):
        nk.load(file)


@pytest.mark.parametrize(("name", "page"), [("Остров", "cp1251"), ("Åse", "cp1252")])
def test_a_save_in_a_code_page_is_refused(name, page, path):
    nk.save(table({"name": name}), path)
    path.write_text(path.read_text("utf-8"), page)
    with pytest.raises(nk.FormatError, match=r"game\.json: .*save it as UTF-8"):
        nk.load(path)
