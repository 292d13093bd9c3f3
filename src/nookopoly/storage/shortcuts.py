"""Converting a whole list at once, where it holds only small numbers or an edition's own pieces.

Such lists are most of a state. On anything else a shortcut raises ``LookupError`` or ``TypeError``,
and ``converters`` goes through the list item by item, to convert it or to say what is wrong.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final, TypeAlias

from nookopoly.model.edition import Edition, per_edition
from nookopoly.model.tables import tables_of
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.storage.conventions import CARDS

Shortcut: TypeAlias = Callable[[Any], list[Any]]


class Pieces:
    """An edition's tokens and cards, which were checked with it."""

    def __init__(self, edition: Edition | None) -> None:
        kinds = tables_of(edition).kinds if edition else {}
        self.edition = edition
        self.tokens: dict[object, Token] = {token: token for token in kinds}
        self.cards: dict[type, dict[str, object]] = {
            cls: {card.id: card for card in getattr(edition, key, ())}
            for cls, (key, _) in CARDS.items()
        }
        self.written: dict[type, dict[int, Any]] = {
            Token: {id(token): token._asdict() for token in kinds},
            TokenKind: {id(kind): kind._asdict() for kind in kinds.values()},
            **{cls: {id(c): key for key, c in cards.items()} for cls, cards in self.cards.items()},
        }
        """By identity, as a look-alike such as ``6.0`` would pass for equal."""


pieces: Final[ContextVar[Pieces]] = ContextVar("pieces")
"""Those of the game at hand. A converter for each edition would take too long to build."""
pieces_of: Final = per_edition(Pieces)
NO_PIECES: Final = Pieces(None)


def for_reading(item: Any) -> Shortcut | None:
    def read_cards(ids: Any) -> list[Any]:
        cards = pieces.get().cards[item]
        return [cards[card_id] for card_id in ids]

    return read_cards if item in CARDS else _read_tokens if item is Token else _for_numbers(item)


def for_writing(item: Any) -> Shortcut | None:
    def write_cards(cards: Any) -> list[Any]:
        written = pieces.get().written[item]
        ids = []
        for card in cards:  # these lists are too short to pay for a comprehension
            ids.append(written[id(card)])
        return ids

    def write_tokens(tokens: Any) -> list[Any]:
        written = pieces.get().written[item]
        return [written[id(token)].copy() for token in tokens]

    if item in (Token, TokenKind):
        return write_tokens
    return write_cards if item in CARDS else _for_numbers(item)


def _read_tokens(items: Any) -> list[Any]:
    tokens = pieces.get().tokens
    found = []
    for data in items:
        if type(data) is not dict or len(data) != 3 or type(value := data["value"]) is not int:
            raise TypeError
        found.append(tokens[data["resource"], data["color"], value])
    return found


def _for_numbers(item: Any) -> Shortcut | None:
    if item not in (int, int | None):
        return None
    small = frozenset(range(256)) | ({None} if item is not int else set())
    types = frozenset(map(type, small))

    def copy_numbers(values: Any) -> list[Any]:
        if types.issuperset(map(type, values)) and small.issuperset(values):
            return [*values]
        raise TypeError

    return copy_numbers
