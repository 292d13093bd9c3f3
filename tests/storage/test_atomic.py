"""Saving replaces a file whole, keeps what the old one had, and leaves nothing behind."""

import errno
import os
import stat
import struct
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import nookopoly as nk
from nookopoly.storage import atomic
from tests.storage.helpers import moments, table


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.replace"])
def test_a_failed_save_leaves_the_old_file_and_nothing_else(failing, error, path, monkeypatch):
    def fail(*_):
        raise error

    path.write_text("old")
    monkeypatch.setattr(failing, fail)
    with pytest.raises(type(error)):
        nk.save(table(), path)
    assert {file: file.read_text() for file in path.parent.iterdir()} == {path: "old"}


def test_the_whole_file_is_on_disk_before_it_replaces_the_old(path, monkeypatch):
    path.write_text("old")
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda fd: seen.append((os.fstat(fd).st_size, path.read_bytes()))
    )
    nk.save(table(), path)
    assert seen[0] == (path.stat().st_size, b"old")


@pytest.fixture
def reader(path, monkeypatch):
    """Has the old file open. Other systems than Windows are made to refuse as it does."""
    path.write_text("old")
    replace = Path.replace

    def refuse_while_open(draft, target):
        if not file.closed:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    if sys.platform != "win32":
        monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="win32"))
        monkeypatch.setattr(Path, "replace", refuse_while_open)
    with path.open() as file:
        yield file


def test_a_save_waits_for_a_reader(path, reader, monkeypatch):
    pauses = []

    def sleep(seconds):
        pauses.append(seconds)
        if sum(pauses) > 1:
            reader.close()

    monkeypatch.setattr(atomic.time, "sleep", sleep)
    nk.save(table(), path)
    assert (reader.closed, nk.load(path), [*path.parent.iterdir()]) == (True, table(), [path])


def test_a_reader_who_stays_fails_the_save_after_two_seconds(path, reader, monkeypatch):
    pauses = []
    monkeypatch.setattr(atomic.time, "sleep", pauses.append)
    with pytest.raises(PermissionError, match="Another program has the file open") as caught:
        nk.save(table(), path)
    assert (sum(pauses), caught.value.filename) == (pytest.approx(2), str(path))
    assert {file: file.read_text() for file in path.parent.iterdir()} == {path: "old"}


def test_errors_of_the_disk_name_the_users_path(tmp_path):
    for act in (nk.load, lambda path: nk.save(table(), path)):
        with pytest.raises(FileNotFoundError) as caught:
            act(tmp_path / "nowhere" / "game.json")
        assert caught.value.filename == str(tmp_path / "nowhere" / "game.json")
        with pytest.raises((IsADirectoryError, PermissionError)):
            act(tmp_path)
        for path in (None, 3, "", "a\0b"):
            with pytest.raises(nk.FormatError, match="path: expected the path of a file"):
                act(path)


@pytest.mark.posix
def test_a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode(path):
    umask = os.umask(0o027)
    try:
        nk.save(table(), path)
        assert stat.S_IMODE(path.stat().st_mode) == 0o640
        for mode in (0o600, 0o666):
            path.chmod(mode)
            nk.save(table(), path)
            assert stat.S_IMODE(path.stat().st_mode) == mode
    finally:
        os.umask(umask)


@pytest.mark.posix
def test_a_pipe_is_not_replaced(path):
    os.mkfifo(path)
    with pytest.raises(OSError, match="Not a regular file"):
        nk.save(table(), path)


def test_what_may_not_be_written_to_is_not_replaced(path, monkeypatch):
    path.write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode would stop the superuser
    with pytest.raises(PermissionError):
        nk.save(table(), path)
    assert path.read_text() == "old"


@pytest.mark.links
def test_save_writes_through_a_symbolic_link(path, tmp_path):
    target = tmp_path / ("n" * 250)
    path.symlink_to(target)
    for state in (moments()["debt"], moments()["offer"]):  # at first the link leads nowhere
        nk.save(state, path)
        assert path.is_symlink()
        assert nk.load(target) == state


@pytest.mark.parametrize("name", ["saves/", "saves/.", "saves/new/..", "game.json/"])
def test_the_name_of_a_folder_makes_no_file(name, path):
    path.write_text("old")
    with pytest.raises(IsADirectoryError) as caught:
        nk.save(table(), f"{path.parent}/{name}")
    assert caught.value.filename == f"{path.parent}/{name}"
    assert {file: file.read_text() for file in path.parent.iterdir()} == {path: "old"}


@pytest.mark.posix
def test_an_old_file_keeps_its_owner_and_group(path):
    # Others than root can give a file only to one of their own groups.
    owners = (
        (65534, 65533)
        if os.geteuid() == 0
        else (os.geteuid(), max([os.getegid(), *os.getgroups()]))
    )
    path.touch(0o640)
    os.chown(path, *owners)
    nk.save(table(), path)
    assert (path.stat().st_uid, path.stat().st_gid) == owners


@pytest.mark.posix
def test_a_save_goes_on_where_the_owner_cannot_be_kept(path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    path.touch()
    path.chmod(0o664)
    monkeypatch.setattr(os, "fchown", refuse)
    nk.save(table(), path)
    assert (nk.load(path), stat.S_IMODE(path.stat().st_mode)) == (table(), 0o664)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these access lists")
def test_an_old_file_keeps_its_access_list(path):
    anyone = 2**32 - 1
    entries = [(1, 6, anyone), (2, 4, 65534), (4, 0, anyone), (16, 4, anyone), (32, 0, anyone)]
    listed = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
    path.touch()
    os.setxattr(path, "system.posix_acl_access", listed)
    nk.save(table(), path)
    assert os.getxattr(path, "system.posix_acl_access") == listed


def test_a_running_save_is_left_alone_and_a_killed_one_is_cleared(path, tmp_path):
    stuck = (
        "import os, sys, nookopoly as nk\n"
        "os.fsync = lambda _: input('writing\\n')\n"
        "nk.save(nk.new_game(seed=1), sys.argv[1])"
    )
    command = [sys.executable, "-c", stuck, tmp_path / "other.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.readline().strip() == b"writing"
        (draft,) = tmp_path.iterdir()
        os.utime(draft, (0, 0))  # however long it takes
        nk.save(table(), path)
        assert draft.exists()
        if os.name == "posix":  # whose lock tells at once, where Windows goes by age
            draft.touch()
        other.kill()
        other.wait()
    nk.save(table(), path)
    assert [*tmp_path.iterdir()] == [path]


@pytest.mark.parametrize(
    ("name", "text", "goes_when_old"),
    [
        (".nookopoly-0123456789abcdef.tmp", "{", True),  # release 1.0 takes no lock
        (".nookopoly-0123456789abcdef.locked.tmp", "", True),  # about to be locked
        (".nookopoly-notes.tmp", "mine", False),
        ("game.tmp", "mine", False),
    ],
)
def test_where_no_lock_tells_only_an_old_draft_is_cleared(name, text, goes_when_old, path):
    other = path.with_name(name)
    other.write_text(text)
    nk.save(table(), path)
    assert other.exists()
    os.utime(other, (0, 0))
    nk.save(table(), path)
    assert other.exists() != goes_when_old


def test_a_large_folder_is_not_listed_for_every_save(path):
    for number in range(3000):
        path.with_name(str(number)).touch()
    nk.save(table(), path)
    draft = path.with_name(".nookopoly-0123456789abcdef.locked.tmp")
    draft.write_text("{")
    os.utime(draft, (0, 0))
    nk.save(table(), path)
    assert draft.exists()
    for _ in range(3):
        nk.save(table(), path)
    assert not draft.exists()
