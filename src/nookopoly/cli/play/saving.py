"""Keeping a game on disk while it is played, whatever goes wrong."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import nookopoly as nk
from nookopoly.cli import console
from nookopoly.cli.failures import Failure, explain, undisturbed
from nookopoly.render import Language


class SaveFile:
    """The file that holds the game. It replaces only what it has read or written itself."""

    def __init__(self, words: Language) -> None:
        self._words = words
        self.path: Path | None = None
        self._record: nk.Record | None = None
        self._stamp: object = None
        self._warned = False

    def adopt(self, path: Path, record: nk.Record) -> None:
        """Go on with a file that holds this record."""
        self.path, self._record, self._stamp = path, record, _stamp(path)

    def create(self, path: Path, record: nk.Record) -> None:
        """Go on with a new file, private because it holds every secret."""
        path.touch(0o600, exist_ok=False)
        try:
            nk.save(record, path)
        except BaseException:
            path.unlink()
            raise
        self.adopt(path, record)

    def keep(self, record: nk.Record) -> bool:
        """Save the record: in its file, or else in a new one. Say whether it is safe."""
        with undisturbed():
            problem = ""
            if self.path is not None:
                try:
                    self._update(self.path, record)
                except (OSError, nk.FormatError, Failure) as error:
                    problem = explain(error)
                else:
                    return True
            folders: tuple[Callable[[], str | Path], ...] = (Path, Path.home, tempfile.gettempdir)
            for folder in folders:
                try:
                    self._create_in(Path(folder()), record)
                except (OSError, RuntimeError, nk.FormatError) as error:  # no home is RuntimeError
                    problem = problem or explain(error)
                else:
                    if problem:
                        self._warn("terminal.cannot_save", problem=problem)
                        self._warn("terminal.saving_elsewhere", file=self.path)
                    self._warned = False
                    return True
            if not self._warned:
                self._warn("terminal.cannot_save_anywhere", problem=problem)
            self._warned = True
            return False

    def _update(self, path: Path, record: nk.Record) -> None:
        stamp = _stamp(path)
        if stamp is None:
            self.create(path, record)
        elif stamp != self._stamp:
            raise Failure(self._words.say("terminal.file_changed", file=path))
        elif record is not self._record:
            nk.save(record, path)
            self.adopt(path, record)

    def _create_in(self, folder: Path, record: nk.Record) -> None:
        for number in count(1):
            with suppress(FileExistsError):
                self.create(folder / f"nookopoly-{number}.json", record)
                return

    def close(self, record: nk.Record) -> bool:
        """Save for the last time, and say how to go on. With nowhere to save, print the game."""
        with undisturbed():
            if not self.keep(record):
                self._warn("terminal.copy_the_game", command="nookopoly play --resume")
                console.warn(json.dumps(nk.to_dict(record), separators=(",", ":")))
                return False
            name = str(self.path)
            name = f".{os.sep}{name}" if name.startswith("-") else name
            name = subprocess.list2cmdline([name]) if sys.platform == "win32" else shlex.quote(name)
            if record.state.is_over:
                self._warn("terminal.to_replay", command=f"nookopoly replay {name}")
            else:
                self._warn("terminal.to_go_on", command=f"nookopoly play --resume {name}")
            return True

    def _warn(self, key: str, **places: object) -> None:
        console.warn(self._words.say(key, **places))


def _stamp(path: Path) -> object:
    """What changes when a file does, or ``None`` if it is not there."""
    with suppress(FileNotFoundError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None
