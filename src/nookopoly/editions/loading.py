"""Where editions come from: the built-in ones, a file, and the files that it names."""

import os
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeAlias

from attrs import evolve, field, frozen

from nookopoly.arguments import bad_argument, printable
from nookopoly.core import Edition
from nookopoly.core.model.edition import per_edition, remember
from nookopoly.editions.problems import Problems, quoted_list, show
from nookopoly.editions.reading.convert import write
from nookopoly.editions.reading.document import read_document
from nookopoly.editions.reading.files import File, name_of, read_text, refuse_other_formats
from nookopoly.editions.reading.reader import Placed
from nookopoly.editions.reading.spreadsheets import read_rows
from nookopoly.editions.reading.syntax import parse
from nookopoly.editions.shapes import Data, Keyed
from nookopoly.editions.spelling import word_of
from nookopoly.errors import EditionError

GivenEdition: TypeAlias = Edition | Mapping[str, Any] | str | os.PathLike[str] | None
"""What every ``edition=`` takes."""

MAX_BASES: Final = 10
"""Files that extend one another in a row."""
_PACKAGE: Final = "nookopoly.editions"
EDITION_FILE: Final = "edition.toml"
"""The file that a folder stands for."""


class Loaded(NamedTuple):
    edition: Edition
    warnings: list[str]
    files: list[Path]
    """All that were read for it."""


def standard_edition() -> Edition:
    """The standard edition, which games use unless they are given another."""
    return built_in("standard")


def built_in_editions() -> dict[str, Edition]:
    """The editions that come with the library, by the names that ``extends`` and commands take."""
    return {name: built_in(name) for name in built_in_names().values()}


def load_edition(path: File) -> Edition:
    """Read an edition from a TOML or JSON file, by its path or open.

    A folder stands for its ``edition.toml``. Where there is no such file, the name of a built-in
    edition gives that one. Only a file that is given by its path may name others, to extend or as
    spreadsheets, in or under its own folder.

    :raises EditionError: if the file cannot be read or played. It lists every problem.
    """
    return load(path).edition


def edition_from_dict(data: Mapping[str, Any]) -> Edition:
    """Make an edition from data in the form of an edition file. It reads no file.

    With ``"extends": "standard"``, keys of ``rules`` and ``dice`` override the standard edition's
    singly, a list replaces the whole list, and ``remove``, ``change`` and ``add`` edit one.

    :raises EditionError: if the edition cannot be played. It lists every problem.
    """
    return _valid(data, Problems("The edition"), _Sources())


def edition_of(given: GivenEdition) -> Edition:
    """The valid edition that an ``edition=`` stands for. A name may come from a client."""
    if given is None:
        return standard_edition()
    if isinstance(given, Edition):
        return check_edition(given)
    if isinstance(given, Mapping):
        return edition_from_dict(given)
    if isinstance(given, os.PathLike):
        return load_edition(given)
    if name := built_in_names().get(word_of(given)):
        return built_in(name)
    names = quoted_list(built_in_names().values())
    raise bad_argument("The edition", f"an Edition, its data, the Path of a file, {names}", given)


def edition_to_dict(edition: Edition) -> dict[str, Any]:
    """The edition in the form of a file that stands alone, as fresh JSON-ready data."""
    return write(check_edition(edition))


def check_edition(edition: Edition) -> Edition:
    """Validate an edition however it was made, and return the one to use in its place.

    An edition that was read is returned as it is. One that was constructed or evolved may hold
    lists or NumPy integers, so it is read like a file, once, into a plain and immutable copy.
    """
    return _read_copy(edition) or edition


@per_edition
def _read_copy(edition: Edition) -> Edition | None:
    return edition_from_dict(write(edition))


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
        with problems.stopping():
            data = parse(read_text(source, problems), named_json=suffix == ".json")
    except EditionError:
        refuse_other_formats(suffix, problems)
        raise
    return _valid(data, problems, sources)


def _valid(data: object, problems: Problems, sources: "_Sources") -> Edition:
    edition = read_document(data, problems, sources)
    remember(_read_copy, edition, None)  # it needs none
    return edition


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

    def rows(self, name: str, entry: Keyed, place: str, problems: Problems) -> list[Placed] | None:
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
