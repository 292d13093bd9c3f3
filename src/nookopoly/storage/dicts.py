"""The whole forms: their headings, their editions, and the checks that follow reading."""

from typing import Any, Final, cast

from attrs import frozen

from nookopoly.editions import check_edition, edition_from_dict, edition_to_dict, standard_edition
from nookopoly.editions.problems import listed
from nookopoly.editions.spelling import word_of
from nookopoly.errors import EditionError, FormatError, IllegalAction
from nookopoly.model._plain import plain
from nookopoly.model.actions import Action
from nookopoly.model.edition import Edition
from nookopoly.model.events import Event
from nookopoly.model.state import GameState
from nookopoly.model.view import View
from nookopoly.storage import hooks, possible
from nookopoly.storage.form import VERSION
from nookopoly.storage.misfit import Misfit, expected, reported_as, show
from nookopoly.storage.record import Move, Record

AN_EDITION: Final = "this looks like an edition, not a saved game"


@frozen
class _Moves:
    """What a record's dict holds besides its heading and its start."""

    moves: tuple[Move, ...]


def write(value: object) -> dict[str, Any]:
    name = type(value).__name__
    heading = {"type": name, "version": VERSION}
    try:
        match value:
            case Edition():
                return edition_to_dict(value)
            case Record():
                moves = hooks.write(_Moves(value.moves), _Moves)
                return {**heading, "start": write(value.start), **moves}
            case GameState():
                fields = hooks.write(value, GameState)
                del fields["edition"]
                return {**heading, **fields, "edition": edition_to_dict(value.edition)}
            case View():
                return {**heading, **hooks.write(value, View)}
            case _ if isinstance(value, Action | Event):
                return {**hooks.write(value, type(value))}
    except Misfit as misfit:
        raise FormatError(f"Cannot store this {name}: {misfit.problem}") from None
    raise FormatError(
        f"Cannot store {show(value)}: expected a state, view, action, event, record or edition"
    )


def read_action(data: object) -> Action:
    with reported_as("action"):
        return cast("Action", hooks.read(data, Action))


def read_event(data: object) -> Event:
    with reported_as("event"):
        return cast("Event", hooks.read(data, Event))


def read_state(data: object, root: str = "state") -> GameState:
    with reported_as(root):
        fields = _body(data, "GameState")
        edition = _embedded(hooks.take(fields, "edition"))
        state: GameState = hooks.read(fields | {"edition": None}, GameState, edition)
        possible.check_state(state)
    return state


def read_view(data: object, edition: object) -> View:
    if edition is None:
        edition = standard_edition()
    elif not isinstance(edition, Edition):
        raise FormatError(f"edition: expected an Edition, not {show(edition)}")
    edition = check_edition(edition)
    with reported_as("view"):
        fields = _body(data, "View")
        named = hooks.take(fields, "edition")
        if not isinstance(named, str) or named != edition.fingerprint:
            wanted = f"{show(edition.fingerprint)}, the fingerprint of {show(edition.name)}"
            raise expected(wanted, named, ".edition")
        view: View = hooks.read(fields | {"edition": None}, View, edition)
        possible.check_view(view)
    return view


def read_record(data: object) -> Record:
    with reported_as("record"):
        fields = _body(data, "Record")
        start = read_state(hooks.take(fields, "start"), "record.start")
        moves = hooks.read(fields, _Moves).moves
    try:
        return Record(start, moves)
    except IllegalAction as error:
        raise FormatError(f"record.{error}") from None


def read_game(data: object) -> GameState | Record:
    """What a saved file holds."""
    with reported_as("game"):
        fields = hooks.as_object(data)
        if "type" not in fields and fields.keys() & {"extends", "spaces"}:
            raise FormatError(AN_EDITION)
        if fields.get("type") not in ("GameState", "Record"):
            _body(data, "GameState", "Record")  # says what is wrong with the heading
    return read_record(data) if fields["type"] == "Record" else read_state(data)


def _body(data: object, *tags: str) -> dict[Any, Any]:
    """The fields that follow the heading. The version comes first: a later form may be anything."""
    fields = hooks.as_object(data)
    version = plain(fields.get("version"))
    if type(version) is int and version > VERSION:
        raise Misfit(
            ".version",
            f"the format is version {show(version)}, and this nookopoly reads only up to "
            f"{VERSION}; upgrade nookopoly",
        )
    tag = hooks.take(fields, "type")
    if not isinstance(tag, str) or tag not in tags:
        raise expected(listed(tags), tag, ".type")
    hooks.take(fields, "version")
    if type(version) is not int or version != VERSION:
        raise expected(f"the number {VERSION}", version, ".version")
    return fields


def _embedded(data: Any) -> Edition:
    """A state's edition. Games of the standard one share it, and so its tables."""
    standard = standard_edition()
    if "dict" not in standard._cache:
        standard._cache["dict"] = edition_to_dict(standard)
    if _same(standard._cache["dict"], data):
        return standard
    try:
        edition = edition_from_dict(data)
    except EditionError as error:
        raise Misfit(".edition", "\n  ".join(["not a valid edition:", *error.problems])) from None
    if "extends" in map(word_of, data):
        raise Misfit(".edition", 'a stored edition stands alone, so it cannot have "extends"')
    return edition


def _same(known: Any, data: Any) -> bool:
    """Like ``==``, but to this ``1`` is neither ``1.0`` nor ``True``."""
    if type(known) is not type(data):
        return False
    if type(known) is dict:
        return known.keys() == data.keys() and all(_same(known[k], data[k]) for k in known)
    if type(known) is list:
        return len(known) == len(data) and all(map(_same, known, data))
    return bool(known == data)
