"""The refusals that several rules share."""

from collections.abc import Iterable

from nookopoly.arguments import shown
from nookopoly.core.model.cards import Card, find
from nookopoly.core.model.limits import MAX_TEXT
from nookopoly.core.model.public import PublicPlayer
from nookopoly.core.model.refusals import malformed, refusal
from nookopoly.core.model.tokens import Token, TokenKind, is_token
from nookopoly.errors import IllegalAction


def check_tokens(field: str, tokens: object) -> None:
    if type(tokens) is not tuple or not all(map(is_token, tokens)):
        raise malformed(field, "a tuple of Token(resource, color, value)", tokens)


def too_few_bells(player: PublicPlayer, amount: int, what: str, **params: str) -> IllegalAction:
    return refusal(f"too_few_bells_for_{what}", count=amount, held=player.bells, **params)


def known(cards: Iterable[Card], card_id: object, what: str) -> Card:
    """The card or skill with that id, out of all that the edition has."""
    if not isinstance(card_id, str):
        raise malformed(what, "an id", card_id)
    card = find(cards, card_id)
    if card is None:
        raise refusal(f"unknown_{what}", given=shown(card_id))
    return card


def not_held(token: Token) -> IllegalAction:
    return refusal("token_not_held", **kind_of_token(token), value=shown(token.value))


def bad_draw(reason: str, named: Token | str) -> IllegalAction:
    if not isinstance(named, Token):
        return refusal(reason, given=shown(named))
    token = {**kind_of_token(named), "value": shown(named.value)}
    given = "the {color} {resource} token worth {value}".format_map(token)
    return refusal(reason, given=given, **token)


def kind_of_token(token: Token | TokenKind) -> dict[str, str]:
    """A refusal's arguments. An action may hold any text, so what is unfit to show is quoted."""
    return {
        key: text if text.isprintable() and len(text) <= MAX_TEXT else shown(text)
        for key, text in (("color", token.color), ("resource", token.resource))
    }
