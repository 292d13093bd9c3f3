"""Converting a whole list at once, where it holds only small numbers or an edition's own pieces.

Such lists are most of a state. Anything else is left to ``slowly``, which goes through the list
item by item, to convert it or to say what is wrong.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final, TypeAlias

from nookopoly.model.edition import Edition, per_edition
from nookopoly.model.tables import tables_of
from nookopoly.model.tokens import Token, TokenKind
from nookopoly.storage.conventions import CARDS

Hook: TypeAlias = Callable[..., Any]
"""Takes a value. When reading, cattrs may also pass its type, which these hooks know already."""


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


def for_reading(item: Any, slowly: Hook) -> Hook:
    def read_cards(ids: Any, _: object = None) -> object:
        cards, found = pieces.get().cards[item], []
        if type(ids) is not list:
            return slowly(ids)
        try:
            for card_id in ids:  # these lists are too short to pay for a comprehension
                found.append(cards[card_id])
        except (KeyError, TypeError):
            return slowly(ids)
        return tuple(found)

    def read_tokens(items: Any, _: object = None) -> object:
        tokens, found = pieces.get().tokens, []
        if type(items) is not list:
            return slowly(items)
        try:
            for data in items:
                if type(data) is not dict or len(data) != 3 or type(n := data["value"]) is not int:
                    return slowly(items)
                found.append(tokens[data["resource"], data["color"], n])
        except (KeyError, TypeError):
            return slowly(items)
        return tuple(found)

    if item is Token:
        return read_tokens
    return read_cards if item in CARDS else _for_numbers(item, tuple, slowly)


def for_writing(item: Any, slowly: Hook) -> Hook:
    are_cards = item in CARDS

    def write_pieces(values: Any) -> object:
        if type(values) is not tuple:
            return slowly(values)
        if not values:
            return []
        written, found = pieces.get().written[item], []
        try:
            for value in values:
                found.append(written[id(value)] if are_cards else written[id(value)].copy())
        except KeyError:
            return slowly(values)
        return found

    if are_cards or item in (Token, TokenKind):
        return write_pieces
    return _for_numbers(item, list, slowly)


def _for_numbers(item: Any, copy: Hook, slowly: Hook) -> Hook:
    if item not in (int, int | None):
        return slowly
    small = frozenset(range(256)) | ({None} if item is not int else set())
    types = frozenset(map(type, small))

    def copy_numbers(values: Any, _: object = None) -> object:
        plain = type(values) in (list, tuple) and types.issuperset(map(type, values))
        return copy(values) if plain and small.issuperset(values) else slowly(values)

    return copy_numbers
