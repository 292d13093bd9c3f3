"""The ways to store that take a table as well as the core's values. Only a table loads hosting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from nookopoly.arguments import printable
from nookopoly.core import GameState, Record
from nookopoly.editions.problems import Misfit
from nookopoly.editions.reading.files import File, name_of
from nookopoly.errors import FormatError
from nookopoly.storage import converters, dicts, files
from nookopoly.storage.conventions import WEB_FILE_KEYS
from nookopoly.storage.problems import reported_as, show

if TYPE_CHECKING:
    from nookopoly.hosting import Table, Update

_AN_EDITION: Final = "this looks like an edition, not a saved game"


def to_dict(value: dicts.Storable | Table | Update, *, edition: bool = True) -> dict[str, Any]:
    """Fresh JSON-ready data for a game, or for anything that a front end is sent.

    That is a state, record, table or edition; or a view, update, action, adjustment, event,
    notice, score, token or refusal. The first three hold every secret.

    :param edition: Whether a state, record or table embeds its edition. If not, it names it by
        fingerprint, as a view always does.
    :raises FormatError: If the value is none of these, holds something of the wrong type, or is a
        game that could not be read back.
    """
    try:
        if isinstance(value, dicts.Storable):
            return dicts.write(value, edition)
        from nookopoly.hosting import Table, Update, stored_tables

        if isinstance(value, Table | Update):
            return stored_tables.write(value, edition)
    except Misfit as misfit:
        raise FormatError(f"Cannot store this {type(value).__name__}: {misfit.problem}") from None
    advice = "; give its items one by one" * isinstance(value, list | tuple)
    raise FormatError(
        f"Cannot store {show(value)}: expected a state, view, action, event, record, edition, "
        f"table, update, adjustment, notice, score, token or refusal{advice}"
    )


def save(game: GameState | Record | Table, path: File) -> None:
    """Write a state, a record or a table to a JSON file, with its edition.

    The file is replaced atomically: if anything fails, the old one stays as it was. An open
    file, text or binary, is simply written to, and stays open.

    :raises FormatError: If :func:`load` could not read the game back. Nothing is written.
    :raises OSError: If the file cannot be written.
    """
    if not isinstance(game, GameState | Record):
        from nookopoly.hosting import Table

        if not isinstance(game, Table):
            raise FormatError(f"Cannot save {show(game)}: expected a state, a record or a table")
    files.write(to_dict(game), path)


def load(path: File) -> GameState | Record | Table:
    """Read the state, record or table that :func:`save` wrote, from a path or an open file.

    :raises FormatError: If the file is empty, cut off, wrongly typed, impossible, too large or of
        a newer version. The message says where and why.
    :raises OSError: If the file cannot be opened.
    """
    with files.opened(path) as file:
        name = printable(name_of(file))
        try:
            return _game_of(files.read(file))
        except FormatError as error:
            is_toml = name.lower().endswith(".toml") and "not valid JSON" in str(error)
            raise FormatError(f"{name}: {_AN_EDITION if is_toml else error}") from None


def _game_of(data: object) -> GameState | Record | Table:
    with reported_as("game"):
        fields = converters.as_object(data)
        if "type" not in fields and fields.keys() & {"extends", "spaces"}:
            raise FormatError(_AN_EDITION)
        tag = "Table" if fields.keys() == WEB_FILE_KEYS else fields.get("type")
        if tag not in (tags := ("GameState", "Record", "Table")):
            dicts.body(data, *tags)  # says what is wrong with the heading
    if tag == "Table":
        from nookopoly.hosting.stored_tables import table_from_dict

        return table_from_dict(data)
    return dicts.record_from_dict(data) if tag == "Record" else dicts.state_from_dict(data)
