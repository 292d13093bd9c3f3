"""Reading and validating editions.

The modules that do the work are imported on first use, which keeps ``import nookopoly`` quick.
"""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from nookopoly.errors import EditionError
from nookopoly.model.edition import Edition

__all__ = ["edition_from_dict", "load_edition", "standard_edition"]


@cache
def standard_edition() -> Edition:
    """The standard edition, which games use unless they are given another."""
    from importlib.resources import as_file, files

    with as_file(files(__name__) / "standard.toml") as path:
        return load_edition(path)


def load_edition(path: str | os.PathLike[str]) -> Edition:
    """Read an edition from a TOML or JSON file.

    :raises EditionError: if the file cannot be read or played. It lists every problem.
    """
    from nookopoly.editions.convert import read
    from nookopoly.editions.files import read_text
    from nookopoly.editions.problems import Problems, printable, show
    from nookopoly.editions.syntax import parse

    if not isinstance(path, str | os.PathLike):
        raise EditionError(f"path: expected the path of an edition file, not {show(path)}")
    name = os.fsdecode(path)
    problems = Problems(printable(name))
    data = parse(read_text(name, problems), problems, named_json=name.lower().endswith(".json"))
    return read(data, problems, standard_edition)


def edition_from_dict(data: Mapping[str, Any]) -> Edition:
    """Make an edition from data in the form of an edition file.

    With ``"extends": "standard"``, keys of ``rules`` and ``dice`` override the standard edition's
    singly, and a list replaces the whole list.

    :raises EditionError: if the edition cannot be played. It lists every problem.
    """
    from nookopoly.editions.convert import read
    from nookopoly.editions.problems import Problems

    return read(data, Problems("The edition"), standard_edition)


def edition_to_dict(edition: Edition) -> dict[str, Any]:
    """The edition in the form of a file that stands alone, as fresh JSON-ready data."""
    from nookopoly.editions.convert import write

    return write(check_edition(edition))


def check_edition(edition: Edition) -> Edition:
    """Validate an edition however it was made, and return the one to use in its place.

    An edition that was read is returned as it is. One that was constructed or evolved may hold
    lists or NumPy integers, so it is read like a file, once, into a plain and immutable copy.
    """
    known = edition._cache
    if "valid" in known:
        return edition
    if "checked" not in known:
        from nookopoly.editions.convert import write

        known["checked"] = edition_from_dict(write(edition))
    checked: Edition = known["checked"]
    return checked
