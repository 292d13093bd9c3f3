"""Help, mistakes, ``check`` and ``replay``."""

import ast
import errno
import re
import shlex
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from unittest import mock

import pytest

import nookopoly as nk
from nookopoly import cli
from nookopoly.cli.commands.listing import command_parser
from nookopoly.render import to_html
from nookopoly.testing import position
from tests.cli.helpers import ODD_NAMES, edition, files, run


@pytest.fixture
def record():
    """The first player takes a token worth 4."""
    start = position(*({"name": name} for name in ODD_NAMES), piles={"brown-bug": [4]})
    record = nk.Record(start).play(nk.Roll(0), dice=nk.Dice(1, "fish"))
    nk.save(record, "game.json")
    return record


# All that the command line takes from inside: words, names for its flags, and its files.
INSIDE = {
    "nookopoly": {"__version__"},
    "nookopoly.bots.names": {"BOTS"},
    "nookopoly.editions.loading": {"EDITION_FILE", "edition_of", "load"},
    "nookopoly.editions.starter": {"starter_files"},
    "nookopoly.editions.checks.doubts": {"doubts"},
    "nookopoly.extras": {"needs"},
    "nookopoly.hosting": {"seating"},
    "nookopoly.hosting.seating": {"bot_of", "kind_of"},
    "nookopoly.hosting.controller": {"START", "Controller", "named_table", "record_of"},
    "nookopoly.render.sentences": {"phrases", "prompts"},
    "nookopoly.render.characters": {"clip", "columns", "padded", "wrap"},
    "nookopoly.weights": {"POLICIES"},
    "nookopoly.simulation.results.measures": {"GROUPS", "MEASURES"},
    "nookopoly.simulation.results.simulations": {"PANELS", "limit_note", "skill_note"},
    "nookopoly.simulation.results.tables": {"LOGS", "TABLES"},
    "nookopoly.storage": {"atomic"},
    "nookopoly.arguments": {"printable", "safe_line"},
}


def test_the_command_reaches_the_game_by_the_public_api_alone():
    used = set()
    for source in Path(cli.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            match node:
                case ast.ImportFrom(module=module) if re.match(r"nookopoly(?!\.cli)", module):
                    used |= {(module, alias.name) for alias in node.names}
                case ast.Attribute(value=ast.Name(id="nk"), attr=name):
                    used.add(("nookopoly", name))
    inside = {(m, name) for m, name in used if name not in getattr(import_module(m), "__all__", ())}
    assert inside == {(module, name) for module, names in INSIDE.items() for name in names}


@pytest.mark.parametrize(("platform", "code"), [("win32", 141), ("linux", 1)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(platform, code):
    closed = OSError(errno.EINVAL, "Invalid argument")
    with mock.patch("builtins.print", side_effect=closed), mock.patch("sys.platform", platform):
        assert run("check", edition()).code == code


def test_version():
    assert run("--version") == (0, f"nookopoly {version('nookopoly')}\n", "")


def test_no_command_gives_the_help_as_a_mistake():
    assert run() == (2, "", run("--help").out)


@pytest.mark.parametrize("command", [[], ["play"], ["simulate"], ["replay"], ["check"]])
def test_every_example_in_the_help_parses(command):
    result = run(*command, "--help")
    examples = re.findall(r"^  nookopoly (.+?)(?:  .*)?$", result.out, re.MULTILINE)
    assert result.code == 0
    assert examples
    for example in examples:
        name, *rest = shlex.split(example)
        command_parser(name).parse_intermixed_args(rest)


@pytest.mark.usefixtures("record")
@pytest.mark.parametrize(
    ("command", "code", "cause"),
    [
        ("pley", 2, "invalid choice"),
        ("--vers", 2, "unrecognized"),
        ("play --se 1", 2, "unrecognized"),
        ("play --seed 1.5", 2, "a whole number"),
        ("play a b c d e", 2, "2 to 4"),
        ("play Ada Ada", 2, "Two players are named"),
        ("play Ada ' '", 2, "name of seat 1"),
        ("play Ada \udcff", 2, "half a character"),
        ("play 3", 2, "name each player"),
        ("play game.json", 2, "--resume"),
        ("play Ada Bo --first Cy", 2, "the players are Ada, Bo"),
        ("play greedy greedy --first greedy", 2, "no one player"),
        ("play --resume game.json --seed 0", 2, "--seed is for a new game"),
        ("play --resume game.json Ada", 2, "each of these seats"),
        ("play --resume game.json a a b c", 2, "Two players are named"),
        ("play --resume missing", 1, "missing: No such file"),
        ("play --resume .", 1, ".: "),
        ("play --resume ''", 2, "name of a file"),
        ("play --save missing/new.json", 1, "new.json: No such file"),
        ("play --edition missing", 1, "cannot be read"),
        ("play --edition game.json", 1, "game.json"),
        ("simulate --games 0", 2, "1 or more"),
        ("simulate --games many", 2, "1 or more"),
        ("simulate --workers -1", 2, "or all"),
        ("simulate gredy", 2, "random, greedy, trader, search"),
        ("simulate missing:bot", 2, "No module named"),
        ("simulate math:pi", 2, "callable"),
        ("simulate random random random random random", 2, "2 to 4"),
        ("simulate --table games", 2, "--format"),
        ("simulate --plot plot.doc", 2, ".png"),
        ("simulate --compare missing", 1, "cannot be read"),
        ("simulate -o missing/out.csv", 1, "out.csv: No such file"),
        ("simulate -o .", 1, ".: "),
        ("replay", 2, "FILE"),
        ("replay missing", 1, "missing: No such file"),
        ("replay 'mis\x1b[2J\nsing'", 1, r"mis\x1b[2J\nsing"),
        ("replay game.json \x1b[2J", 2, r"\x1b[2J"),
        ("replay game.json --player Cy", 2, r"\x1b[31mRed\nline"),
        ("replay game.json --player Cy --spectator", 2, "not allowed with"),
        ("replay game.json -o ./game.json", 2, "would overwrite"),
        ("check", 2, "FILE"),
    ],
)
def test_a_mistake_names_its_cause_and_leaves_nothing_behind(command, code, cause):
    result = run(*shlex.split(command))
    assert (result.code, result.out, files()) == (code, "", ["game.json"])
    assert result.err.startswith("nookopoly")
    assert cause in result.err
    assert "\x1b" not in result.err


def test_check_counts_what_it_read():
    result = run("check", edition(title=r"\u00c5se's"), encoding="ascii")
    assert (result.code, result.err) == (0, "")
    assert result.out.splitlines()[:3] == [
        "short.toml: no problems",
        r"  \xc5se's, for 2 to 4 players",
        "  32 spaces, 160 tokens, 4 skills, 14 Chance cards, 14 Nook Miles cards, 35 decorations",
    ]


def test_check_lists_every_problem_of_every_file():
    result = run("check", edition("bad.toml", markers=-1, jail_fe=3), "missing", ".", edition())
    assert result.code == 1
    for line in ("bad.toml: 2 problems", "missing: 1 problem", ".: 1 problem", "toml: no problems"):
        assert line in result.out
    assert "rules.markers" in result.out
    assert "jail_fee" in result.out


@pytest.mark.usefixtures("record")
@pytest.mark.parametrize(
    ("options", "knows"),
    [
        ([], True),
        (["--player", '<B>&"'], True),
        (["--player=åse"], False),
        (["--spectator"], False),
    ],
)
def test_the_log_holds_what_its_reader_may_know(options, knows):
    result = run("replay", "game.json", *options)
    assert result.code == 0
    assert '\n  <b>&" takes a brown bug token' in result.out
    assert ("(worth 4)" in result.out, "brown bug 4" in result.out) == (knows, knows)
    assert "\x1b" not in result.out


def test_the_log_of_a_game_is_what_was_shown_as_it_was_played():
    played = run("play", "greedy", "random", "--edition", edition(), "--save", "game.json")
    assert run("replay", "game.json").out == played.out
    assert run("replay", "game.json", "-o", "log.txt") == (0, "", "")
    assert Path("log.txt").read_text("utf-8") == played.out


def test_the_page_is_printed_or_chosen_by_the_suffix(record):
    assert run("replay", "game.json", "--format", "html").out == to_html(record)
    assert run("replay", "game.json", "--player", "=1+1", "-o", "page.HTML") == (0, "", "")
    assert Path("page.HTML").read_text("utf-8") == to_html(record, viewer=2)


def test_a_saved_state_replays_as_its_position(record):
    nk.save(record.state, "game.json")
    assert "has nothing to sell" in run("replay", "game.json").out


def test_a_cut_off_save_is_explained(record):
    Path("game.json").write_bytes(Path("game.json").read_bytes()[:500])
    for command in (["replay"], ["play", "--resume"]):
        result = run(*command, "game.json")
        assert (result.code, "cut off" in result.err) == (1, True)
