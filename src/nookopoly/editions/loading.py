"""Where editions come from: the built-in ones, a file, and the files that it names."""

import os
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Final, NamedTuple

from attrs import evolve, field, frozen

from nookopoly.editions.convert import build, write
from nookopoly.editions.document import read_document
from nookopoly.editions.files import name_of, read_text, refuse_other_formats
from nookopoly.editions.limits import MAX_BASES
from nookopoly.editions.problems import Problems, show
from nookopoly.editions.reader import Data, Placed
from nookopoly.editions.shapes import Table
from nookopoly.editions.spelling import word_of
from nookopoly.editions.spreadsheets import read_rows
from nookopoly.editions.syntax import parse
from nookopoly.errors import EditionError
from nookopoly.model.edition import Edition
from nookopoly.words.characters import printable

_PACKAGE: Final = "nookopoly.editions"
EDITION_FILE: Final = "edition.toml"
"""The file that a folder stands for."""


class Loaded(NamedTuple):
    edition: Edition
    warnings: list[str]
    files: list[Path]
    """All that were read for it."""


@cache
def built_in_names() -> dict[str, str]:
    """The names of the built-in editions, which are the TOML files here, by their ``word_of``."""
    found = sorted(file.name for file in files(_PACKAGE).iterdir())
    names = [name.removesuffix(".toml") for name in found if name.endswith(".toml")]
    return {word_of(name): name for name in names}


@cache
def built_in(name: str) -> Edition:
    with (files(_PACKAGE) / f"{name}.toml").open("rb") as file:
        return _read(file, Problems(name), _Sources())


def from_data(data: object) -> Edition:
    return build(read_document(data, Problems("The edition"), _Sources()))


def load(source: Any) -> Loaded:
    """The edition of a path, an open file or a built-in name."""
    if isinstance(source, str | os.PathLike):
        name = os.fsdecode(source)
        if name and os.path.isfile(inside := Path(name, EDITION_FILE)):  # noqa: PTH113
            source = name = str(inside)
        if name.lower() in built_in_names().values() and not Path(name).is_file():
            return Loaded(built_in(name.lower()), [], [])
        sources = _Sources(Path(name), files=[Path(name)])
    elif hasattr(source, "read"):
        sources = _Sources()
    else:
        raise EditionError(
            f"path: expected the path of an edition file, or an open file, not {show(source)}"
        )
    problems = Problems(printable(name_of(source)))
    if sources.top and os.path.isdir(source):  # noqa: PTH112 (these two never raise)
        problems.stop("file", f"cannot be read: it is a folder with no {EDITION_FILE} in it")
    return Loaded(_read(source, problems, sources), problems.warnings, sources.files)


def _read(source: Any, problems: Problems, sources: "_Sources") -> Edition:
    suffix = Path(name_of(source)).suffix.lower()
    try:
        data = parse(read_text(source, problems), problems, named_json=suffix == ".json")
    except EditionError:
        refuse_other_formats(suffix, problems)
        raise
    return build(read_document(data, problems, sources))


@frozen
class _Sources:
    """What an edition may name: the built-in ones and, if it has a path, its folder's files."""

    top: Path | None = None
    """The file that the caller gave."""
    bases: tuple[Path, ...] = ()
    """The files that it extends, in a row, as far as the one that is being read."""
    files: list[Path] = field(factory=list)
    """All that have been found so far."""

    def base(self, name: str, problems: Problems) -> Data | None:
        names, word = built_in_names(), word_of(name)
        if word in names:
            return write(built_in(names[word]))
        if "." not in name and "/" not in name:
            problems.add("extends", f"{show(name)} is unknown{problems.hint(word, names)}")
            return None
        path = self._find(name, "extends", problems)
        if path is None or self.top is None:
            return None
        if path in (Path(os.path.realpath(self.top)), *self.bases):
            circle = " extends ".join(show(p.name) for p in (self.top, *self.bases, path))
            problems.add("extends", f"the files extend each other in a circle: {circle}")
        elif len(self.bases) == MAX_BASES:
            problems.add("extends", f"is past the limit of {MAX_BASES} files extended in a row")
        else:
            with problems.of_file(name) as inner:
                return write(_read(path, inner, evolve(self, bases=(*self.bases, path))))
        return None

    def rows(self, name: str, entry: Table, place: str, problems: Problems) -> list[Placed] | None:
        path, text = self._find(name, place, problems), None
        if path is not None:
            with problems.of_file(name) as inner:
                text = read_text(path, inner)
        return None if text is None else read_rows(text, printable(name), entry, problems)

    def _find(self, name: str, place: str, problems: Problems) -> Path | None:
        if self.top is None:
            problem = "is a file, and only an edition that is loaded by its path may name one"
        else:
            root = Path(os.path.realpath(self.top.parent))
            path = _inside(root, self.bases[-1].parent if self.bases else root, name)
            if path is not None and os.path.isfile(path):  # noqa: PTH113 (this one never raises)
                self.files.append(path)
                return path
            outside = "is outside the edition's folder; only files in or under it are read"
            problem = outside if path is None else "cannot be read: there is no such file"
        problems.add(place, f"{show(name)} {problem}")
        return None


def _inside(root: Path, folder: Path, name: str) -> Path | None:
    """The real path of a name in ``folder``, unless it or a link leads out of ``root``."""
    path = Path(os.path.normpath(folder / name.replace("\\", "/")))
    if "\0" in name or not path.is_relative_to(root):  # before anything outside is touched
        return None
    path = Path(os.path.realpath(path))
    return path if path.is_relative_to(root) else None
