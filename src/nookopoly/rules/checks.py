"""Checks and wording that several rules share."""

import reprlib
from collections.abc import Iterable
from typing import Protocol, TypeVar

from nookopoly.errors import IllegalAction
from nookopoly.model._plain import is_token, plain
from nookopoly.model._public import PublicGame, PublicPlayer
from nookopoly.model.limits import MAX_TEXT
from nookopoly.model.state import GameState
from nookopoly.model.tokens import Token, TokenKind


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


Card = TypeVar("Card", bound=_HasId)


def shown(value: object) -> str:
    """A short ``repr`` of anything."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    try:
        return reprlib.repr(value)
    except ValueError:  # a huge number inside
        return f"that {type(value).__name__}"


def kind_name(token: Token | TokenKind) -> str:
    """As in "red fruit". An action may hold any text, so what is unfit to show is quoted."""
    name = f"{token.color} {token.resource}"
    return name if name.isprintable() and len(name) <= MAX_TEXT else shown(name)


def bells(amount: int) -> str:
    return "1 Bell" if amount == 1 else f"{amount} Bells"


def malformed(field: str, expected: str, value: object) -> IllegalAction:
    return IllegalAction("malformed", f"The {field} must be {expected}, not {shown(value)}.")


def unexpected(expected: str, *given: object) -> TypeError:
    """The error for the wrong kind of object altogether."""
    names = " and ".join(type(value).__name__ for value in given)
    return TypeError(f"Expected {expected}, not {names}.")


def check_state(state: object) -> None:
    if not isinstance(state, GameState):
        raise unexpected("a GameState", state)


def check_game(game: object) -> None:
    if not isinstance(game, PublicGame):
        raise unexpected("a GameState or a View", game)


def check_seat(game: PublicGame, value: object, field: str = "player") -> int:
    """The seat that the value stands for."""
    seat = plain(value)
    if type(seat) is not int:
        raise malformed(field, "a seat number", value)
    if not 0 <= seat < len(game.players):
        raise IllegalAction(
            "unknown_player",
            f"There is no seat {shown(seat)}: the seats are 0 to {len(game.players) - 1}.",
        )
    return seat


def check_tokens(field: str, tokens: object) -> None:
    if type(tokens) is not tuple or not all(map(is_token, tokens)):
        raise malformed(field, "a tuple of Token(resource, color, value)", tokens)


def check_bells(player: PublicPlayer, amount: int, what: str) -> None:
    if player.bells < amount:
        raise IllegalAction(
            "not_enough_bells",
            f"{what} takes {bells(amount)}, but you have {bells(player.bells)}.",
        )


def not_held(token: Token) -> IllegalAction:
    return IllegalAction(
        "token_not_held", f"You have too few {kind_name(token)} tokens worth {shown(token.value)}."
    )


def find(cards: Iterable[Card], card_id: object) -> Card | None:
    """The card or skill with that id, if it is among these."""
    if isinstance(card_id, str):
        for card in cards:
            if card.id == card_id:
                return card
    return None


def known(cards: Iterable[Card], card_id: object, what: str) -> Card:
    """The card or skill with that id, out of all that the edition has."""
    if not isinstance(card_id, str):
        raise malformed(what, "an id", card_id)
    card = find(cards, card_id)
    if card is None:
        raise IllegalAction("unknown_id", f"This edition has no {what} {shown(card_id)}.")
    return card
