"""Finding a language, and what a user's catalogue can and cannot do."""

import pickle
import random
import struct
import subprocess
import sys
import warnings

import attrs
import pytest

import nookopoly as nk
from nookopoly.render import Language, describe, printable, score_table, to_html, to_svg, to_text
from nookopoly.testing import position
from tests.helpers import columns
from tests.render.helpers import midgame, random_record
from tests.words.helpers import compiled, example

GAME = nk.new_game(["Åse", "Bo"], seed=0, first_player=0)
JAILED = ("event.jailed", "{player} is now in jail.")
BELLS = ("phrase.bells", "{count} Bell\0{count} Bells")
BUG = nk.TokenKind("bug", "brown")


@pytest.fixture
def own(tmp_path):
    def write(messages, **header):
        path = tmp_path / "own.mo"
        path.write_bytes(messages if isinstance(messages, bytes) else compiled(messages, **header))
        return path

    return write


@pytest.mark.parametrize("tag", ["nb", "nb-NO", "nb_NO", "no", "NB", "nb_NO.UTF-8"])
def test_a_tag_is_found_however_it_is_written(tag):
    assert describe(nk.Jailed(0), GAME, language=tag) == "Åse sitter nå i fengsel."
    assert Language(tag).tag == "nb"


@pytest.mark.parametrize("tag", ["xx", "", "../locale/nb", "nb/../ja", "nb\n", "n" * 999])
def test_an_unknown_tag_lists_the_known(tag):
    with pytest.raises(nk.NookopolyError, match="the known ones are en, ja, nb"):
        to_text(GAME, language=tag)


def test_a_string_is_never_a_path_and_other_things_are_refused(own, tmp_path):
    with pytest.raises(nk.NookopolyError, match="as a Path"):
        Language(str(own({})))
    with pytest.raises(FileNotFoundError):
        Language(tmp_path / "missing.mo")
    with pytest.raises(TypeError, match="not NoneType"):
        Language(None)


def test_each_seat_has_its_own_language_with_its_plurals_and_order():
    def told(language):
        taken = describe(nk.TokenTaken(0, 1, BUG), GAME, language=language)
        return taken, describe(nk.Traded(0, 1, (BUG, BUG), (), 0, 1), GAME, language=language)

    assert told("nb") == (
        "Åse tar en brun insektbrikke fra Sirissvika.",
        "Bo godtar, og Åse bytter 2 brune insektbrikker mot 1 Bell.",
    )
    assert told("ja")[0] == "Åseはコオロギ入り江から茶色のムシチップ1枚を取りました。"
    assert told("en-GB")[0] == "Åse takes a brown bug token from Cricket Cove."


def test_a_name_is_translated_by_its_words_and_a_players_never():
    spaces = [*GAME.edition.spaces]
    spaces[1] = attrs.evolve(spaces[1], name="My Cove")
    game = nk.new_game(["Jail", "Bo"], edition=attrs.evolve(GAME.edition, spaces=tuple(spaces)))
    assert describe(nk.IslandDiscovered(0, 1), game, language="nb") == "Jail oppdager My Cove."


def test_a_refusal_is_translated_with_its_names_but_not_one_for_programmers():
    game = position({"open_cards": ["first-dig"]})
    refused = nk.why_illegal(game, nk.CompleteCard(0, "first-dig"))
    assert describe(refused, game) == str(refused)
    assert describe(refused, game, language="nb") == (
        "«Den første utgravingen» krever 2 fossilbrikker, og du har for få."
    )
    for error in (nk.why_illegal(game, "roll"), nk.IllegalAction("not_your_turn", "Hush.")):
        assert describe(error, game, language="ja") == str(error)


def test_a_mistyped_draw_is_translated():
    draws = [nk.Token("fish", "dark-blue", 3)]
    refused = nk.why_illegal(GAME, nk.Roll(0), dice=nk.Dice(1, "bug"), draws=draws)
    assert "ikke en mørkeblå fiskebrikke (verdi 3)" in describe(refused, GAME, language="nb")


def test_a_refusal_carries_no_escape_code_of_another_player():
    game = nk.new_game(["Ada\x1b[2J\u200f", "Bo"], first_player=0)
    refused = nk.why_illegal(game, nk.Roll(1))
    sentence = r"Wait for Ada\x1b[2J\u200f to roll the dice."
    assert str(refused) == nk.to_dict(refused)["sentence"] == sentence
    assert r"Ada\x1b[2J\u200f" in describe(refused, game, language="ja")


@pytest.mark.parametrize("spelling", ["light-blue", "Light Blue", "LIGHT_BLUE"])
def test_colors_and_resources_are_translated_however_they_are_spelt(spelling):
    words = Language("nb")
    assert (words.color(spelling), words.resource("Bug")) == ("lyseblå", "insekt")
    said = words.say("phrase.color_resource_tokens", count=2, color="Brown", resource="FISH")
    assert (said, words.color("Sea Green")) == ("2 brune fiskebrikker", "Sea Green")


@pytest.mark.parametrize(
    ("header", "tag"),
    [("zh_TW", "zh-TW"), ("zh_Hant_HK", "zh-Hant-HK"), ("pt_BR.UTF-8", "pt-BR"), ("no", "nb")],
)
def test_a_catalogue_marks_what_is_drawn_with_its_whole_tag(own, header, tag):
    path = own({}, language=header)
    for markup in to_svg(GAME, language=path), to_html(nk.Record(GAME), language=path):
        assert f'lang="{tag}"' in markup


def test_a_catalogue_past_the_limit_is_called_too_large(own):
    with pytest.warns(UserWarning, match="larger than the limit of 10,000,000 bytes"):
        Language(own({JAILED: "x" * 10_000_000}))


def test_a_users_catalogue_adds_names_to_a_shipped_language(own):
    words = {("name", "Tea Terrace"): "Teterrassen", ("resource", "tea"): "te", JAILED: "{player}!"}
    path, game = own(words, language="nb_NO"), nk.new_game(2, edition=example("night-market"))
    taken = nk.TokenTaken(0, 1, nk.TokenKind("tea", "green"))
    assert describe(taken, game, language=path).endswith("tar en grønn tebrikke fra Teterrassen.")
    assert describe(nk.Jailed(0), GAME, language=path) == "Åse!"
    assert pickle.loads(pickle.dumps(Language(path))) == Language(path) != Language("nb")


def test_a_missing_message_is_english_and_a_changed_file_is_read_again(own):
    assert describe(nk.Jailed(0), GAME, language=own({})) == "Åse is now in jail."
    assert describe(nk.Jailed(0), GAME, language=own({JAILED: "{player}\x1b"})) == r"Åse\x1b"


@pytest.mark.parametrize(
    "broken",
    [
        "{nobody}",
        "no place",
        "{player} {0} {}",
        "{player.__class__}",
        "{player} {player[0]}",
        "{player!r}",
        "{player:>999999999999}",
        "{player} {",
        pytest.param("{player}" * 5000, id="repeats"),
    ],
)
def test_a_broken_message_is_english(own, broken):
    assert describe(nk.Jailed(0), GAME, language=own({JAILED: broken})) == "Åse is now in jail."


@pytest.mark.parametrize("plural", ["1 / (n - 5)", "n % 0", "n + 7"])
def test_a_plural_formula_that_fails_gives_english(own, plural):
    words = Language(own({BELLS: "{count} a\0{count} b"}, plural=plural))
    assert words.say("phrase.bells", count=5) == "5 Bells"


def overlapping():
    table = struct.pack("<2I", 8000, 28) * 1000
    return struct.pack("<7I", 0x950412DE, 0, 1000, 28, 28, 0, 0) + table + b"\0" * 9


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'msgid "a"\nmsgstr "b"\n',
        compiled({JAILED: "{player}"})[:60],
        compiled({}, plural="__import__('os')"),
        compiled({}).replace(b"utf-8", b"nones"),
        overlapping(),
    ],
    ids=["empty", "po", "cut", "code", "charset", "overlapping"],
)
def test_a_file_that_cannot_be_read_warns_and_gives_english(own, data):
    with pytest.warns(UserWarning, match="own.mo cannot be read"):
        assert to_text(GAME, language=own(data)) == to_text(GAME)


def test_no_damage_to_a_catalogue_stops_a_game(tmp_path):
    rng, game = random.Random(0), midgame()
    whole = compiled({JAILED: "{player}!", BELLS: "{count} a\0{count} b", ("name", "GO"): "Gå"})
    for number in range(100):
        data, path = bytearray(whole), tmp_path / f"{number}.mo"
        data[rng.randrange(len(data))] = rng.randrange(256)
        path.write_bytes(data)
        with warnings.catch_warnings(action="ignore"):
            lines = to_text(game, language=path).split("\n")
        assert all(printable(line) == line for line in lines)
        assert lines[-1] == "Turn 12. Ada is to roll."


@pytest.mark.parametrize("language", ["nb", "ja"])
def test_the_text_stays_within_80_columns_and_aligned(language):
    record = random_record(0, edition=example("classic-cards"))
    for ply in range(0, len(record), 40):
        lines = to_text(record.state_at(ply), language=language).split("\n")
        assert max(map(columns, lines)) <= 80
        assert {columns(line.partition("|")[0]) for line in lines[1:17]} == {40}
    head, *_, last = score_table(record.state, language=language).split("\n")
    assert columns(head) == columns(last)


def test_a_browser_gets_an_areas_messages_as_data():
    messages = Language("nb").messages("phrase")
    assert messages["markers"] == ["{count} markør", "{count} markører"]
    assert messages["and"] == "{first} og {second}"


def test_importing_the_package_loads_no_catalogue():
    code = "import sys, nookopoly; sys.exit('gettext' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
