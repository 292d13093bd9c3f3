"""Data of the wrong form gives a ``FormatError`` that says where and why."""

import re
from collections import defaultdict
from types import MappingProxyType

import attrs
import pytest

import nookopoly as nk
from tests.storage.helpers import GONE, RED_FRUIT, edited, moments, table, tiny_edition

READERS = {
    "state": nk.state_from_dict,
    "view": nk.view_from_dict,
    "action": nk.action_from_dict,
    "event": nk.event_from_dict,
    "record": nk.record_from_dict,
}
SOUND = {
    "state": moments()["offer"],
    "view": nk.observe(moments()["offer"], 1),
    "action": nk.Sell(0, RED_FRUIT),
    "event": nk.TokenTaken(0, 19, RED_FRUIT),
    "record": nk.Record(table(), [nk.Move(nk.Roll(0), nk.Dice(1, "bug")), nk.Fly(0, 8)]),
}


def refused(message):
    return pytest.raises(nk.FormatError, match=re.escape(message))


@pytest.mark.parametrize(
    ("form", "path", "value", "message"),
    [
        ("action", "player", "3", 'action.player: expected a whole number, not "3"'),
        ("action", "player", 3.7, "action.player: expected a whole number, not 3.7"),
        ("action", "player", 3.0, "action.player: expected a whole number, not 3.0"),
        ("action", "player", True, "action.player: expected a whole number, not true"),
        ("action", "player", None, "action.player: expected a whole number, not null"),
        ("action", "player", 2**53, "action.player: 9,007,199,254,740,992 is too large"),
        pytest.param("action", "player", -(10**5000), "a huge number is too large", id="huge"),
        ("action", "player", GONE, 'action: "player" is missing'),
        ("action", "type", GONE, 'action: "type" is missing'),
        ("action", "type", "sell", 'action.type: "sell" is unknown; did you mean "Sell"?'),
        ("action", "type", "Rolled", 'action.type: "Rolled" is unknown'),
        ("action", "type", [], "action.type: expected text, not a list"),
        ("action", "dice", {"number": 6}, 'action: unknown key "dice"'),
        ("action", "token", [*RED_FRUIT], "action.token: expected an object, not a list"),
        ("action", "token.value", GONE, 'action.token: "value" is missing'),
        ("action", "token.colour", "red", 'token: unknown key "colour"; did you mean "color"?'),
        ("action", "token.color", 5, "action.token.color: expected text, not 5"),
        ("action", "token.color", "x" * 201, "color: has 201 characters; the limit is 200"),
        ("event", "token.value", None, "event.token.value: expected a whole number, not null"),
        ("event", "token", "fruit", 'event.token: expected an object, not "fruit"'),
        ("state", "version", 2, "state.version: the format is version 2, and this nookopoly reads"),
        ("state", "version", 0, "state.version: expected the number 1, not 0"),
        ("state", "version", True, "state.version: expected the number 1, not true"),
        ("state", "version", GONE, 'state: "version" is missing'),
        ("state", "type", "View", 'state.type: expected "GameState", not "View"'),
        ("state", "key", "AB" * 32, "state.key: expected 64 lower-case hexadecimal digits"),
        ("state", "key", "ab" * 31, "state.key: expected 64 lower-case hexadecimal digits"),
        ("state", "key", GONE, 'state: "key" is missing'),
        ("state", "_words", [], 'state: unknown key "_words"'),
        ("state", "truncated", 0, "state.truncated: expected true or false, not 0"),
        ("state", "shop", "doormat", 'state.shop: expected a list, not "doormat"'),
        ("state", "shop", {}, "state.shop: expected a list, not an object"),
        ("state", "shop.1", "gazeebo", 'shop[1]: the edition has no decoration "gazeebo"; did you'),
        ("state", "players.1.skill", "ramp", 'players[1].skill: the edition has no skill "ramp"'),
        ("state", "piles.3.1.value", "2", "state.piles[3][1].value: expected a whole number"),
        ("state", "phase.resume", {"type": "GameOver"}, 'resume.type: "GameOver" is unknown'),
        ("state", "phase.ask.0.value", 4, 'state.phase.ask[0]: unknown key "value"'),
        ("state", "edition", GONE, 'state: "edition" is missing'),
        ("state", "edition", 3, "state.edition: not a valid edition:"),
        ("state", "edition", {"Extends": "standard"}, "edition: a stored edition stands alone"),
        ("state", "edition.rules.jail_fee", 5.5, "rules.jail_fee: expected a whole number"),
        ("state", "edition.version", True, "version: expected a whole number"),
        ("view", "edition", "0" * 32, 'the fingerprint of "Standard", not "0000'),
        ("view", "version", 2, "view.version: the format is version 2"),
        ("view", "actions.0.player", "1", "view.actions[0].player: expected a whole number"),
        ("record", "version", 2, "record.version: the format is version 2"),
        ("record", "moves", GONE, 'record: "moves" is missing'),
        ("record", "start.players.0.bells", -1, "record.start.players[0].bells: must be at least"),
        ("record", "moves.0.dice.number", "1", "record.moves[0].dice.number: expected a whole"),
        ("record", "moves.0.dice.number", 7, "record.moves[0]: The number die has no face 7."),
        ("record", "moves.1.action.player", 1, "record.moves[1]: Wait for Ada"),
    ],
)
def test_the_error_says_where_and_why(form, path, value, message):
    data = edited(SOUND[form], {path: value})
    with refused(message):
        READERS[form](data)


def test_a_newer_version_is_named_whatever_else_has_changed():
    with refused("upgrade nookopoly"):
        nk.state_from_dict({"version": 2, "kind": "game"})


def test_play_may_take_a_number_past_what_can_be_stored():
    record = nk.record_from_dict(edited(SOUND["record"], {"start.ply": 2**53 - 1}))
    assert record.state.ply == 2**53 + 1
    assert nk.record_from_dict(nk.to_dict(record)) == record
    with refused("Cannot store this GameState: 9,007,199,254,740,993 is too large"):
        nk.to_dict(record.state)


def test_a_word_of_an_event_must_be_known():
    with refused('event.by: "bail" is unknown'):
        nk.event_from_dict(edited(nk.LeftJail(0, "fee"), {"by": "bail"}))


def test_a_view_needs_its_own_edition():
    with refused('the fingerprint of "Skärgård"'):
        nk.view_from_dict(nk.to_dict(SOUND["view"]), tiny_edition())
    with refused("The edition must be an Edition, its data"):
        nk.view_from_dict(nk.to_dict(SOUND["view"]), "mine.toml")


@pytest.mark.parametrize("form", READERS)
def test_nonsense_at_the_top_or_under_any_key_is_refused(form):
    deep, loop = [], {}
    for _ in range(50_000):
        deep = [deep]
    loop["type"] = loop
    sound = nk.to_dict(SOUND[form])
    for nonsense in (deep, loop, {1: 2, None: 3}, b"{}", object(), float("nan"), {"x"}):
        for data in (nonsense, *(sound | {key: nonsense} for key in sound), sound | {(): nonsense}):
            with pytest.raises(nk.FormatError):
                READERS[form](data)


def test_any_mapping_is_read_for_what_it_holds():
    assert nk.action_from_dict(MappingProxyType({"type": "Roll", "player": 1})) == nk.Roll(1)
    with refused('"value" is missing'):
        nk.action_from_dict(
            edited(SOUND["action"], {"token": defaultdict(int, color="red", resource="bug")})
        )


def test_an_error_cannot_disturb_a_terminal():
    with refused(r'"\x1b[2J\ud800" is unknown'):
        nk.action_from_dict({"type": "\x1b[2J\ud800"})


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (nk.Roll(1.5), "Cannot store this Roll: expected a whole number, not 1.5"),
        (nk.Roll(True), "expected a whole number, not true"),
        (nk.Fly(0, 2**53), "too large for JavaScript"),
        (nk.Buy(0, None), "Cannot store this Buy: expected text, not null"),
        (nk.Sell(0, RED_FRUIT.kind), "expected a Token, not a TokenKind"),
        (nk.Offer(0, 1, give=RED_FRUIT), "expected a list, not a Token"),
        (nk.Offer(0, 1, ask=[RED_FRUIT]), "expected a TokenKind, not a Token"),
        (nk.TokenTaken(0, 1, "fruit"), 'expected a Token or a TokenKind, not "fruit"'),
        (attrs.evolve(table(), shop=("doormat",)), 'expected a Decoration, not "doormat"'),
        (attrs.evolve(table(), key="secret"), "expected bytes"),
        (None, "Cannot store null: expected a state, view, action, event, record, edition, table"),
        (table().players[0], "Cannot store a value of type Player"),
    ],
)
def test_what_is_malformed_is_not_written(value, message):
    with refused(message):
        nk.to_dict(value)
