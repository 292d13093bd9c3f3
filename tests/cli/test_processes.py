"""The command as a real process: pipes, locales, signals and a terminal."""

import os
import select
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.cli.helpers import CLEAR, COMMAND, edition, files, saved, start

NEW = ["--seed", "3", "--first", "Ada"]


def read_until(descriptor, end, again=b""):
    """Python puts off a signal that comes just before it reads, so that key may be typed again."""
    text = b""
    while not text.endswith(end):
        if again and not select.select([descriptor], [], [], 30)[0]:
            os.write(descriptor, again)
        assert select.select([descriptor], [], [], 120)[0], text
        more = os.read(descriptor, 4096)
        assert more, text
        text += more
    return text.decode()


def test_the_installed_command_checks_an_edition_without_any_extra():
    for package in ("matplotlib", "numpy", "pandas", "tqdm"):
        Path(f"{package}.py").write_text("raise SystemExit(9)")
    command = [Path(sysconfig.get_path("scripts"), "nookopoly"), "check", edition()]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONPATH": "."})
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"no problems" in result.stdout


@pytest.mark.posix
def test_the_c_locale_keeps_names_and_survives_undecodable_input():
    locale = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    game = start("play", "Ada", "Åse".encode(), *NEW, env=os.environ | locale)
    out, err = game.communicate(b"\xff\xfe\n1\r\n\x81\x00\nr")
    assert game.returncode == 0, err
    assert rb"Players: Ada, \xc5se." in out
    record = saved("nookopoly-1.json")
    assert (record.state.players[1].name, len(record)) == ("Åse", 1)


@pytest.mark.parametrize(("players", "left"), [("greedy", []), ("Ada", ["nookopoly-1.json"])])
def test_a_broken_pipe_is_quiet_and_loses_nobodys_game(players, left):
    reader, writer = os.pipe()
    os.close(reader)
    game = start("play", players, stdout=writer)
    os.close(writer)
    _, err = game.communicate(b"")
    assert (game.returncode, files()) == (141, left)
    assert len(err.splitlines()) == len(left)


@pytest.mark.posix
def test_closed_streams_are_no_crash():
    game = subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *COMMAND, "play", "Ada", *NEW])
    assert (game.returncode, files()) == (0, ["nookopoly-1.json"])


@pytest.mark.posix
@pytest.mark.parametrize("hang_up", [False, True])
def test_a_shared_terminal_is_cleared_and_its_game_outlives_it(hang_up):
    import fcntl
    import termios

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    ours, theirs = os.openpty()
    streams = {"stdin": theirs, "stdout": theirs}
    game = start(
        "play", "Ada", "Bo", *NEW, **streams, start_new_session=True, preexec_fn=take_terminal
    )
    with os.fdopen(ours, "wb", buffering=0) as keyboard:
        read_until(ours, b"Who is there> ")
        keyboard.write(b"1\n")
        assert CLEAR in read_until(ours, b"Ada> ")
        keyboard.write(b"\n")
        assert "Ada rolls" in read_until(ours, b"Ada> ")
        if not hang_up:
            keyboard.write(b"\x03")
            read_until(ours, CLEAR.encode(), again=b"\x03")
            game.wait()
    _, err = game.communicate()
    os.close(theirs)
    assert b"Traceback" not in err
    if not hang_up:  # a lost terminal's failed read and its signal come in either order
        assert (game.returncode, b"--resume nookopoly-1.json" in err) == (130, True)
    assert len(saved("nookopoly-1.json")) == 1
