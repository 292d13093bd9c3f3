"""The whole forms: their headings, their editions, and the checks that follow reading."""

from __future__ import annotations

import sys
from typing import Any, Final, TypeAlias, TypeVar, cast

import attrs
from attrs import evolve, frozen

from nookopoly.arguments import plain
from nookopoly.core import (
    Action,
    Adjust,
    Edition,
    Event,
    GameState,
    Move,
    Record,
    Score,
    Token,
    TokenKind,
    View,
)
from nookopoly.core.model.events import Notice
from nookopoly.core.rules.agenda import implied_agenda
from nookopoly.editions.loading import GivenEdition, check_edition, edition_to_dict
from nookopoly.editions.problems import Misfit, quoted_list
from nookopoly.errors import FormatError, IllegalAction
from nookopoly.storage import converters, invariants, stored_editions
from nookopoly.storage.conventions import VERSION
from nookopoly.storage.problems import expected, reported_as, show

_Position = TypeVar("_Position", GameState, View)

Storable: TypeAlias = (
    GameState | View | Record | Edition | Action | Adjust | Event | Notice
    | Score | Token | TokenKind | IllegalAction
)  # fmt: skip
_DEPTH: Final = 64
"""Deeper than any stored data, and so the end of a circle."""


@frozen
class _Moves:
    """What a record's dict holds besides its heading and its start."""

    moves: tuple[Move, ...]


def heading(value: object) -> dict[str, Any]:
    return {"type": type(value).__name__, "version": VERSION}


def write(value: Storable, embed: bool = True) -> dict[str, Any]:
    match value:
        case View() if type(value) is not View:  # such as a frame, which is sent as its view
            return write(View(**{key: getattr(value, key) for key in attrs.fields_dict(View)}))
        case View():
            return heading(value) | _write_game(value)
        case GameState():
            fields = _write_game(value)
            _check_saving(value)
            fingerprint = fields.pop("edition")
            edition = stored_editions.embed(value.edition) if embed else fingerprint
            return {**heading(value), **fields, "edition": edition}
        case Record():
            moves = converters.write(_Moves(value.moves), _Moves)
            return {**heading(value), "start": write(value.start, embed), **moves}
        case Edition():
            return edition_to_dict(value)
        case IllegalAction(code=code, reason=reason, params=params):
            return {"code": code, "reason": reason, "params": {**params}, "sentence": str(value)}
    return {**converters.write(value, type(value))}


def action_from_dict(data: object) -> Action:
    """The well-typed action that the data describes. Whether it is legal is for :func:`apply`.

    :raises FormatError: If the data describes no action.
    """
    with reported_as("action"):
        return cast("Action", converters.read(from_javascript(data), Action))


def event_from_dict(data: object) -> Event:
    """The event that :func:`to_dict` wrote, redacted or not.

    :raises FormatError: If the data describes no event.
    """
    with reported_as("event"):
        return cast("Event", converters.read(from_javascript(data), Event))


def state_from_dict(data: object, edition: GivenEdition = None) -> GameState:
    """The state that :func:`to_dict` wrote. Any state that it returns can be played to the end.

    :param edition: The edition that the state must have, given as to :func:`new_game`. Data without
        its own needs this, unless that is the standard one.
    :raises FormatError: If the data is wrongly typed, impossible, of a newer version or of
        another edition.
    """
    return _read_state(from_javascript(data), edition, "state")


def view_from_dict(data: object, edition: GivenEdition = None) -> View:
    """The view that :func:`to_dict` wrote.

    :param edition: The edition that the view names: the standard one if left out.
    :raises FormatError: As :func:`state_from_dict`.
    """
    given = stored_editions.given(edition)
    with reported_as("view"):
        fields = body(from_javascript(data), "View")
        found = stored_editions.named(converters.take(fields, "edition"), given)
        view = _read_game(fields, View, found)
        invariants.validate_view(view)
    return view


def record_from_dict(data: object, edition: GivenEdition = None) -> Record:
    """The record that :func:`to_dict` wrote.

    :param edition: As for :func:`state_from_dict`.
    :raises FormatError: As :func:`state_from_dict`, or if a move is illegal.
    """
    return read_record(from_javascript(data), edition, "record")


def read_record(data: object, edition: GivenEdition, root: str) -> Record:
    with reported_as(root):
        fields = body(data, "Record")
        start = _read_state(converters.take(fields, "start"), edition, f"{root}.start")
        moves = converters.read(fields, _Moves).moves
    try:
        return Record(start, moves)
    except IllegalAction as error:
        raise FormatError(f"{root}.{error}") from None


def _read_state(data: object, edition: GivenEdition, root: str) -> GameState:
    given = stored_editions.given(edition)
    with reported_as(root):
        fields = body(data, "GameState")
        found = stored_editions.embedded_or_named(converters.take(fields, "edition"), given)
        state = _read_game(fields, GameState, found)
        invariants.validate_state(state)
    return state


def _write_game(game: GameState | View) -> dict[str, Any]:
    """The agenda is left out wherever the other fields imply it, and only there."""
    fields: dict[str, Any] = converters.write(game, type(game))
    check_edition(game.edition)
    if game.agenda == implied_agenda(game):
        fields.pop("agenda", None)
    else:
        fields.setdefault("agenda", [])
    return fields


def _check_saving(state: GameState) -> None:
    """A record has checked its own moves, but any state may have been made by ``attrs.evolve``."""
    if (edition := check_edition(state.edition)) is not state.edition and edition != state.edition:
        raise FormatError("Cannot save this game: its edition would load as another")
    with reported_as("Cannot save an impossible game: state"):
        invariants.validate_state(state)


def _read_game(fields: dict[str, Any], cls: type[_Position], edition: Edition) -> _Position:
    game: _Position = converters.read_with(edition, fields | {"edition": None}, cls)
    if "agenda" not in fields and (agenda := implied_agenda(game)):
        return evolve(game, agenda=agenda)
    return game


def body(data: object, *tags: str) -> dict[Any, Any]:
    """The fields that follow the heading. The version comes first: a later form may be anything."""
    fields = converters.as_object(data)
    version = plain(fields.get("version"))
    if type(version) is int and version > VERSION:
        raise Misfit(
            ".version",
            f"the format is version {show(version)}, and this nookopoly reads only up to "
            f"{VERSION}; upgrade nookopoly",
        )
    tag = converters.take(fields, "type")
    if not isinstance(tag, str) or tag not in tags:
        raise expected(quoted_list(tags), tag, ".type")
    converters.take(fields, "version")
    if type(version) is not int or version != VERSION:
        raise expected(f"the number {VERSION}", version, ".version")
    return fields


def from_javascript(data: object) -> object:
    """Under Pyodide: JavaScript's objects as dicts and lists, and its ``null`` as ``None``."""
    ffi = sys.modules.get("pyodide.ffi")
    if ffi is None:
        return data
    null = getattr(ffi, "jsnull", None)  # older versions make it None themselves
    seen: dict[int, object] = {}

    def convert(value: Any, depth: int) -> object:
        if value is null:
            return None
        if depth and type(value) in (dict, list) and id(value) not in seen:
            seen[id(value)] = value
            seen[id(value)] = (
                {key: convert(item, depth - 1) for key, item in value.items()}
                if type(value) is dict
                else [convert(item, depth - 1) for item in value]
            )
        return seen.get(id(value), value)

    return convert(data.to_py() if isinstance(data, ffi.JsProxy) else data, _DEPTH)
