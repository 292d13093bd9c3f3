"""Reading, patching and validating editions, and the built-in ones.

The modules that do the work are imported on first use, which keeps ``import nookopoly`` quick.
"""

import os
from collections.abc import Mapping
from functools import cache
from typing import IO, Any

from nookopoly.model.edition import Edition, per_edition, remember

__all__ = ["built_in_editions", "edition_from_dict", "load_edition", "standard_edition"]


@cache
def standard_edition() -> Edition:
    """The standard edition, which games use unless they are given another."""
    from nookopoly.editions.loading import built_in

    return _valid(built_in("standard"))


def built_in_editions() -> dict[str, Edition]:
    """The editions that come with the library, by the names that ``extends`` and commands take."""
    from nookopoly.editions.loading import built_in, built_in_names

    return {name: _valid(built_in(name)) for name in built_in_names().values()}


def load_edition(path: str | os.PathLike[str] | IO[str] | IO[bytes]) -> Edition:
    """Read an edition from a TOML or JSON file, by its path or open.

    A folder stands for its ``edition.toml``. Where there is no such file, the name of a built-in
    edition gives that one. Only a file that is given by its path may name others, to extend or as
    spreadsheets, in or under its own folder.

    :raises EditionError: if the file cannot be read or played. It lists every problem.
    """
    from nookopoly.editions.loading import load

    return _valid(load(path).edition)


def edition_from_dict(data: Mapping[str, Any]) -> Edition:
    """Make an edition from data in the form of an edition file. It reads no file.

    With ``"extends": "standard"``, keys of ``rules`` and ``dice`` override the standard edition's
    singly, a list replaces the whole list, and ``remove``, ``change`` and ``add`` edit one.

    :raises EditionError: if the edition cannot be played. It lists every problem.
    """
    from nookopoly.editions.loading import from_data

    return _valid(from_data(data))


def edition_to_dict(edition: Edition) -> dict[str, Any]:
    """The edition in the form of a file that stands alone, as fresh JSON-ready data."""
    from nookopoly.editions.convert import write

    return write(check_edition(edition))


def check_edition(edition: Edition) -> Edition:
    """Validate an edition however it was made, and return the one to use in its place.

    An edition that was read is returned as it is. One that was constructed or evolved may hold
    lists or NumPy integers, so it is read like a file, once, into a plain and immutable copy.
    """
    return _read_copy(edition) or edition


@per_edition
def _read_copy(edition: Edition) -> Edition | None:
    from nookopoly.editions.convert import write

    return edition_from_dict(write(edition))


def _valid(edition: Edition) -> Edition:
    remember(_read_copy, edition, None)  # it needs none
    return edition
