"""No game is lost, and no other file is harmed."""

import errno
import json
import os
import signal
from pathlib import Path

import pytest

import nookopoly as nk
from nookopoly.bots.names import BOTS
from nookopoly.hosting import Table
from nookopoly.testing import position
from tests.cli.helpers import against_bot, edition, files, resume, run, saved

NEW = ["play", "Ada", "random", "--seed", 3, "--first", "Ada"]


def doing(deed, answer="r"):
    """An answer that is typed after something else has happened."""
    return lambda _: (deed(), answer)[1]


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device", "somewhere")


@pytest.mark.parametrize(
    ("last", "code"),
    [
        ("q", 0),
        (None, 0),
        (doing(lambda: signal.raise_signal(signal.SIGINT)), 130),
        (doing(lambda: signal.raise_signal(signal.SIGTERM)), 143),
        pytest.param(
            doing(lambda: signal.raise_signal(signal.SIGHUP)), 129, marks=pytest.mark.posix
        ),
        (doing(full_disk), 1),
    ],
)
def test_however_a_game_stops_it_is_saved_under_a_free_name(last, code):
    Path("nookopoly-1.json").write_text("mine")
    handler = signal.getsignal(signal.SIGTERM)
    result = run(*NEW, typed=["r", last])
    assert result.code == code
    assert "To go on: nookopoly play --resume nookopoly-2.json" in result.err
    assert [move.action for move in saved("nookopoly-2.json").moves] == [nk.Roll(0)]
    assert Path("nookopoly-1.json").read_text() == "mine"
    assert signal.getsignal(signal.SIGTERM) is handler


def test_the_game_is_on_disk_at_every_question():
    lengths = []
    note = doing(lambda: lengths.append(len(saved())))
    run(*NEW, "--save", "game.json", typed=[note, note])
    assert lengths == [0, 1]


def test_a_resumed_game_keeps_its_bots_and_goes_on_as_it_would_have():
    answers = ["r", "1", "e"] * 4
    run(*NEW, "--save", "whole.json", typed=answers)
    run(*NEW, "--save", "game.json", typed=answers[:3])
    run("play", "--resume", "game.json", typed=answers[3:])
    assert saved() == saved("whole.json")
    assert sum(move.action == nk.Roll(1) for move in saved().moves) >= 3


def test_a_bot_can_take_over_a_seat_in_a_copy():
    run(*NEW, "--edition", edition(), "--save", "game.json", typed=["r"])
    result = run("play", "--resume", "game.json", "greedy", "random", "--save", "copy.json")
    assert "Cog (greedy) rolls" in result.out
    assert saved("copy.json").state.is_over
    assert saved("copy.json").moves[:1] == saved().moves


@pytest.mark.posix
def test_a_game_that_is_resumed_from_a_pipe_gets_a_file():
    reader, writer = os.pipe()
    with os.fdopen(writer, "w") as pipe:
        json.dump(nk.to_dict(against_bot({})), pipe)
    result = run("play", "--resume", f"/dev/fd/{reader}")
    os.close(reader)
    assert "--resume nookopoly-1.json" in result.err
    assert saved("nookopoly-1.json").state == against_bot({})


def test_a_tables_file_is_left_to_its_host():
    table = Table(nk.Record(against_bot({})), meta={"key": "mine"})
    nk.save(table, "game.json")
    assert run("play", "--resume", "game.json", "--save", "game.json").code == 1
    run("play", "--resume", "game.json", typed=["r"])
    assert (nk.load("game.json"), len(saved("nookopoly-1.json"))) == (table, 1)


def test_a_tables_bots_play_on_and_keep_their_hands_hidden():
    seats = {"name": "Ada"}, {"name": "Bo", "tokens": [("bug", "red", 7)]}, {"name": "Cy (random)"}
    record = nk.Record(position(*seats, current=1, cranny="fish"))
    nk.save(Table(record, {1: "greedy", 2: "greedy"}), "table.json")
    result = run("play", "--resume", "table.json", "--save", "on.json")
    assert ("Pass the screen" in result.out, "red 7" in result.out) == (False, False)
    state = saved("on.json").state
    assert [player.name for player in state.players] == ["Ada", "Bo (greedy)", "Cy (greedy)"]
    assert state.to_act == 0


def test_a_game_is_not_played_on_without_its_house_but_an_adjusted_record_is():
    record = nk.Record(nk.new_game(["Ada", "Bo (greedy)"], seed=1, first_player=0))
    record = record.adjust(nk.Adjust(0, bells=2, why="A slip"))
    nk.save(Table(record, house=print), "table.json")
    nk.save(nk.Record(record.start, [nk.Move(nk.Adjust(), by_house=True)]), "housed.json")
    for file in "table.json", "housed.json":
        result = run("play", "--resume", file)
        assert (result.code, "house rules in Python" in result.err) == (1, True)
    nk.save(record, "record.json")
    assert 'Adjustment, "A slip".' in run("play", "--resume", "record.json").out
    assert 'Adjustment, "A slip".' in run("replay", "table.json").out


def test_a_hosts_own_bot_must_be_replaced():
    def cautious(view, rng):
        return view.actions[0]

    nk.save(Table(nk.Record(nk.new_game(["Ada", "Bo"], seed=1)), {1: cautious}), "table.json")
    result = run("play", "--resume", "table.json")
    assert (result.code, result.out, "own bot cautious" in result.err) == (2, "", True)
    assert run("play", "--resume", "table.json", "Ada", "greedy").code == 0


def test_a_finished_game_is_resumed_to_its_scores():
    run("play", "greedy", "greedy", "--edition", edition(), "--save", "game.json")
    result, _ = resume(saved())
    assert result.code == 0
    assert "winner" in result.out


def test_ctrl_c_saves_a_game_between_bots(monkeypatch):
    def bot(view, rng):
        if view.ply == 5:
            signal.raise_signal(signal.SIGINT)
        return view.actions[0]

    monkeypatch.setitem(BOTS, "search", bot)
    assert run("play", "search", "search").code == 130
    assert len(saved("nookopoly-1.json")) == 5


def test_ctrl_c_waits_for_a_save_to_finish(monkeypatch):
    save = nk.save

    def interrupted(record, path):
        save(record, path)
        if len(record):
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(nk, "save", interrupted)
    assert run(*NEW, "--save", "game.json", typed=["r"]).code == 130
    assert (files(), len(saved())) == (["game.json"], 1)


def test_a_new_game_refuses_a_file_that_exists():
    Path("game.json").write_text("mine")
    result = run(*NEW, "--save", "game.json")
    assert (result.code, result.out, Path("game.json").read_text()) == (1, "", "mine")
    assert "game.json already exists" in result.err


def test_save_may_name_the_file_that_is_resumed():
    nk.save(against_bot({}), "game.json")
    assert run("play", "--resume", "game.json", "--save", "./game.json", typed=["r"]).code == 0
    assert len(saved()) == 1


def test_a_file_that_another_program_changed_is_left_alone():
    result, _ = resume(against_bot({}), doing(lambda: nk.save(nk.new_game(4), "game.json")))
    assert "another program has changed game.json" in result.err
    assert (len(saved().state.players), len(saved("nookopoly-1.json"))) == (4, 1)


def test_a_deleted_file_is_written_again():
    resume(against_bot({}), doing(Path("game.json").unlink))
    assert (files(), len(saved())) == (["game.json"], 1)


def test_a_failing_save_moves_to_another_folder(monkeypatch):
    save = nk.save

    def only_at_home(record, path):
        (save if path.parent == Path.home() else full_disk)(record, path)

    result, _ = resume(
        against_bot({}), doing(lambda: monkeypatch.setattr(nk, "save", only_at_home))
    )
    rescued = Path.home() / "nookopoly-1.json"
    assert "No space left on device" in result.err
    assert str(rescued) in result.err.splitlines()[-1]
    assert (result.code, files(), len(saved(rescued))) == (0, ["game.json"], 1)


def test_with_nowhere_to_save_play_goes_on_and_the_game_is_printed(monkeypatch):
    monkeypatch.setattr(nk, "save", full_disk)
    result = run(*NEW, typed=["r", "?"])
    assert (result.code, files()) == (1, [])
    assert result.err.count("Cannot save anywhere") == 1
    Path("game.json").write_text(result.err.splitlines()[-1])
    assert len(saved()) == 1


def test_the_advice_can_be_pasted_into_a_shell():
    quoted = r'".\-my game.json"' if os.name == "nt" else "'./-my game.json'"
    assert f"--resume {quoted}" in run(*NEW, "--save=-my game.json").err
