"""The whole forms: their headings, their editions, and the checks that follow reading."""

from typing import Any, Final, TypeVar, cast

import attrs
from attrs import evolve, frozen

from nookopoly.arguments import plain
from nookopoly.editions import check_edition, edition_to_dict
from nookopoly.editions.problems import quoted_list
from nookopoly.errors import FormatError, IllegalAction
from nookopoly.history import Move, Record
from nookopoly.hosting import Table, Update
from nookopoly.model.actions import Action
from nookopoly.model.edition import Edition
from nookopoly.model.events import Event
from nookopoly.model.notices import Notice
from nookopoly.model.state import GameState
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.model.view import View
from nookopoly.rules.agenda import implied_agenda
from nookopoly.rules.scoring import Score
from nookopoly.storage import converters, invariants, stored_editions, stored_tables
from nookopoly.storage.conventions import VERSION
from nookopoly.storage.problems import Misfit, expected, reported_as, show

_Game = TypeVar("_Game", GameState, View)

AN_EDITION: Final = "this looks like an edition, not a saved game"


@frozen
class _Moves:
    """What a record's dict holds besides its heading and its start."""

    moves: tuple[Move, ...]


def write(value: object, *, embed: bool = True) -> dict[str, Any]:
    try:
        return _write(value, embed)
    except Misfit as misfit:
        raise FormatError(f"Cannot store this {type(value).__name__}: {misfit.problem}") from None


def _write(value: object, embed: bool) -> dict[str, Any]:
    heading = {"type": type(value).__name__, "version": VERSION}
    match value:
        case View() if type(value) is not View:  # such as a frame, which is sent as its view
            return write(View(**{key: getattr(value, key) for key in attrs.fields_dict(View)}))
        case View():
            return heading | _write_game(value)
        case GameState():
            fields = _write_game(value)
            fingerprint = fields.pop("edition")
            _check_reading(fields, value)
            edition = stored_editions.embed(value.edition) if embed else fingerprint
            return {**heading, **fields, "edition": edition}
        case Record():
            moves = converters.write(_Moves(value.moves), _Moves)
            return {**heading, "start": write(value.start, embed=embed), **moves}
        case Table():
            return {**heading, **stored_tables.write(value), "record": _write(value.record, embed)}
        case Update():
            return {
                "version": value.version,
                "view": write(value.view),
                "events": converters.write(value.events, tuple[Event, ...]),
                "reset": value.reset,
                "notices": converters.write(value.notices, tuple[Notice, ...]),
            }
        case Edition():
            return edition_to_dict(value)
        case IllegalAction(code=code, reason=reason, params=params):
            return {"code": code, "reason": reason, "params": {**params}, "sentence": str(value)}
        case _ if isinstance(value, Action | Event | Notice | Score | Token | TokenKind):
            return {**converters.write(value, type(value))}
    raise FormatError(
        f"Cannot store {show(value)}: expected a state, view, action, event, record, edition, "
        "table, update, notice, score, token or refusal"
        + "; give its items one by one"
        * isinstance(value, list | tuple)
    )


def read_action(data: object) -> Action:
    with reported_as("action"):
        return cast("Action", converters.read(data, Action))


def read_event(data: object) -> Event:
    with reported_as("event"):
        return cast("Event", converters.read(data, Event))


def read_state(data: object, edition: object = None, root: str = "state") -> GameState:
    given = stored_editions.given(edition)
    with reported_as(root):
        fields = _body(data, "GameState")
        found = stored_editions.embedded_or_named(converters.take(fields, "edition"), given)
        state = _read_game(fields, GameState, found)
        invariants.validate_state(state)
    return state


def read_view(data: object, edition: object) -> View:
    given = stored_editions.given(edition)
    with reported_as("view"):
        fields = _body(data, "View")
        view = _read_game(
            fields, View, stored_editions.named(converters.take(fields, "edition"), given)
        )
        invariants.validate_view(view)
    return view


def read_record(data: object, edition: object = None, root: str = "record") -> Record:
    with reported_as(root):
        fields = _body(data, "Record")
        start = read_state(converters.take(fields, "start"), edition, f"{root}.start")
        moves = converters.read(fields, _Moves).moves
    try:
        return Record(start, moves)
    except IllegalAction as error:
        raise FormatError(f"{root}.{error}") from None


def read_table(data: object, edition: object = None) -> Table:
    with reported_as("table"):
        fields, read_rest = converters.as_object(data), stored_tables.read_web_file
        if not stored_tables.is_web_file(fields):
            fields, read_rest = _body(fields, "Table"), stored_tables.read
        return read_rest(
            read_record(converters.take(fields, "record"), edition, "table.record"), fields
        )


def read_game(data: object) -> GameState | Record | Table:
    """What a saved file holds."""
    with reported_as("game"):
        fields = converters.as_object(data)
        if "type" not in fields and fields.keys() & {"extends", "spaces"}:
            raise FormatError(AN_EDITION)
        tag = "Table" if stored_tables.is_web_file(fields) else fields.get("type")
        if tag not in (tags := ("GameState", "Record", "Table")):
            _body(data, *tags)  # says what is wrong with the heading
    if tag == "Table":
        return read_table(data)
    return read_record(data) if tag == "Record" else read_state(data)


def _write_game(game: GameState | View) -> dict[str, Any]:
    """The agenda is left out wherever the other fields imply it, and only there."""
    edition = check_edition(game.edition) if type(game.edition) is Edition else None
    fields: dict[str, Any] = converters.write(game, type(game), edition)
    if game.agenda == implied_agenda(game):
        fields.pop("agenda", None)
    else:
        fields.setdefault("agenda", [])
    return fields


def _check_reading(fields: dict[str, Any], state: GameState) -> None:
    """A record has checked its own moves, but any state may have been made by ``attrs.evolve``."""
    with reported_as("Cannot save an impossible game: state"):
        loaded = _read_game(fields, GameState, check_edition(state.edition))
        invariants.validate_state(loaded)
    if loaded != state:
        raise FormatError("Cannot save this game: it would load as another")


def _read_game(fields: dict[str, Any], cls: type[_Game], edition: Edition) -> _Game:
    game: _Game = converters.read(fields | {"edition": None}, cls, edition)
    if "agenda" not in fields and (agenda := implied_agenda(game)):
        return evolve(game, agenda=agenda)
    return game


def _body(data: object, *tags: str) -> dict[Any, Any]:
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
