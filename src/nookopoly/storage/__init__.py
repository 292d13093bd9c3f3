"""Dicts, files and schemas.

The modules that do the work are imported on first use, which keeps ``import nookopoly`` quick.
"""

import os
from typing import IO, TYPE_CHECKING, Any, Literal, Union

from nookopoly.errors import IllegalAction
from nookopoly.history import Record
from nookopoly.model.actions import Action
from nookopoly.model.edition import Edition
from nookopoly.model.events import Event
from nookopoly.model.notices import Notice
from nookopoly.model.state import GameState
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.model.view import View
from nookopoly.rules.scoring import Score
from nookopoly.storage.javascript import from_javascript

if TYPE_CHECKING:
    from nookopoly.hosting import Table, Update

__all__ = [
    "action_from_dict",
    "event_from_dict",
    "json_schema",
    "load",
    "record_from_dict",
    "save",
    "state_from_dict",
    "table_from_dict",
    "to_dict",
    "typescript_types",
    "view_from_dict",
]


def to_dict(
    value: Union[
        GameState | View | Action | Event | Record | Edition,
        Notice | Score | Token | TokenKind | IllegalAction,
        "Table | Update",
    ],
    *,
    edition: bool = True,
) -> dict[str, Any]:
    """Fresh JSON-ready data for a game, or for anything that a front end is sent.

    That is a state, record, table or edition; or a view, update, action, event, notice, score,
    token or refusal. The first three hold every secret.

    :param edition: Whether a state, record or table embeds its edition. If not, it names it by
        fingerprint, as a view always does.
    :raises FormatError: If the value is none of these, holds something of the wrong type, or is a
        game that could not be read back.
    """
    from nookopoly.storage import dicts

    return dicts.write(value, embed=edition)


def state_from_dict(data: object, edition: Edition | None = None) -> GameState:
    """The state that :func:`to_dict` wrote. Any state that it returns can be played to the end.

    :param edition: The edition that the state must have. Data without its own needs this, unless
        that is the standard one.
    :raises FormatError: If the data is wrongly typed, impossible, of a newer version or of
        another edition.
    """
    from nookopoly.storage import dicts

    return dicts.read_state(from_javascript(data), edition)


def view_from_dict(data: object, edition: Edition | None = None) -> View:
    """The view that :func:`to_dict` wrote.

    :param edition: The edition that the view names: the standard one if left out.
    :raises FormatError: If the data is wrongly typed, impossible, of a newer version or of
        another edition.
    """
    from nookopoly.storage import dicts

    return dicts.read_view(from_javascript(data), edition)


def action_from_dict(data: object) -> Action:
    """The well-typed action that the data describes. Whether it is legal is for :func:`apply`.

    :raises FormatError: If the data describes no action.
    """
    from nookopoly.storage import dicts

    return dicts.read_action(from_javascript(data))


def event_from_dict(data: object) -> Event:
    """The event that :func:`to_dict` wrote, redacted or not.

    :raises FormatError: If the data describes no event.
    """
    from nookopoly.storage import dicts

    return dicts.read_event(from_javascript(data))


def record_from_dict(data: object, edition: Edition | None = None) -> Record:
    """The record that :func:`to_dict` wrote.

    :param edition: As for :func:`state_from_dict`.
    :raises FormatError: As :func:`state_from_dict`, or if a move is illegal.
    """
    from nookopoly.storage import dicts

    return dicts.read_record(from_javascript(data), edition)


def table_from_dict(data: object, edition: Edition | None = None) -> "Table":
    """The table that :func:`to_dict` wrote. It has its bots' names, and imports nothing for them.

    :param edition: As for :func:`state_from_dict`.
    :raises FormatError: As :func:`record_from_dict`, or if its seats or versions do not fit.
    """
    from nookopoly.storage import dicts

    return dicts.read_table(from_javascript(data), edition)


def save(
    game: "GameState | Record | Table", path: str | os.PathLike[str] | IO[str] | IO[bytes]
) -> None:
    """Write a state, a record or a table to a JSON file, with its edition.

    The file is replaced atomically: if anything fails, the old one stays as it was. An open
    file, text or binary, is simply written to, and stays open.

    :raises FormatError: If :func:`load` could not read the game back. Nothing is written.
    :raises OSError: If the file cannot be written.
    """
    from nookopoly.storage import files

    files.save(game, path)


def load(path: str | os.PathLike[str] | IO[str] | IO[bytes]) -> "GameState | Record | Table":
    """Read the state, record or table that :func:`save` wrote, from a path or an open file.

    :raises FormatError: If the file is empty, cut off, wrongly typed, impossible, too large or of
        a newer version. The message says where and why.
    :raises OSError: If the file cannot be opened.
    """
    from nookopoly.storage import files

    return files.load(path)


def json_schema(
    name: Literal[
        "state",
        "view",
        "action",
        "event",
        "record",
        "table",
        "update",
        "score",
        "token",
        "refusal",
        "save",
        "edition",
    ],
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
