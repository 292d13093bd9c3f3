"""Dicts, records, files and schemas.

The modules that do the work are imported on first use, which keeps ``import nookopoly`` quick.
"""

import os
from typing import Any, Literal

from nookopoly.model.actions import Action
from nookopoly.model.edition import Edition
from nookopoly.model.events import Event
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.storage.record import Move, Record

__all__ = [
    "Move",
    "Record",
    "action_from_dict",
    "event_from_dict",
    "json_schema",
    "load",
    "record_from_dict",
    "save",
    "state_from_dict",
    "to_dict",
    "typescript_types",
    "view_from_dict",
]


def to_dict(value: GameState | View | Action | Event | Record | Edition) -> dict[str, Any]:
    """Fresh JSON-ready data for a state, view, action, event, record or edition.

    A state or a record embeds its edition, and holds every secret. A view names its edition by
    fingerprint.

    :raises FormatError: If the value is none of these, or holds something of the wrong type.
    """
    from nookopoly.storage import dicts

    return dicts.write(value)


def state_from_dict(data: object) -> GameState:
    """The state that :func:`to_dict` wrote. Any state that it returns can be played to the end.

    :raises FormatError: If the data is wrongly typed, impossible or of a newer version.
    """
    from nookopoly.storage import dicts

    return dicts.read_state(data)


def view_from_dict(data: object, edition: Edition | None = None) -> View:
    """The view that :func:`to_dict` wrote.

    :param edition: The edition that the view names: the standard one if left out.
    :raises FormatError: If the data is wrongly typed, impossible, of a newer version or of
        another edition.
    """
    from nookopoly.storage import dicts

    return dicts.read_view(data, edition)


def action_from_dict(data: object) -> Action:
    """The well-typed action that the data describes. Whether it is legal is for :func:`apply`.

    :raises FormatError: If the data describes no action.
    """
    from nookopoly.storage import dicts

    return dicts.read_action(data)


def event_from_dict(data: object) -> Event:
    """The event that :func:`to_dict` wrote, redacted or not.

    :raises FormatError: If the data describes no event.
    """
    from nookopoly.storage import dicts

    return dicts.read_event(data)


def record_from_dict(data: object) -> Record:
    """The record that :func:`to_dict` wrote.

    :raises FormatError: As :func:`state_from_dict`, or if a move is illegal.
    """
    from nookopoly.storage import dicts

    return dicts.read_record(data)


def save(game: GameState | Record, path: str | os.PathLike[str]) -> None:
    """Write a state or a record to a JSON file, with its edition.

    The file is replaced atomically: if anything fails, the old one stays as it was.

    :raises FormatError: If :func:`load` could not read the game back. Nothing is written.
    :raises OSError: If the file cannot be written.
    """
    from nookopoly.storage import files

    files.save(game, path)


def load(path: str | os.PathLike[str]) -> GameState | Record:
    """Read the state or the record that :func:`save` wrote.

    :raises FormatError: If the file is empty, cut off, wrongly typed, impossible, too large or of
        a newer version. The message says where and why.
    :raises OSError: If the file cannot be opened.
    """
    from nookopoly.storage import files

    return files.load(path)


def json_schema(
    name: Literal["state", "view", "action", "event", "record", "save", "edition"],
) -> dict[str, Any]:
    """The JSON Schema (2020-12) of one form, which stands alone.

    ``"save"`` is that of a saved file, and ``"edition"`` that of an edition file.

    :raises FormatError: If there is no form of that name.
    """
    from nookopoly.storage import shipped

    return shipped.json_schema(name)


def typescript_types() -> str:
    """The source of a TypeScript module that declares a type for each form."""
    from nookopoly.storage import shipped

    return shipped.typescript_types()
