"""Lookup tables and ready-made actions, built once for each edition."""

from nookopoly.model.actions import (
    Accept,
    Action,
    Buy,
    ChooseSkill,
    CompleteCard,
    Decline,
    EndTurn,
    Fly,
    PayDebt,
    PayJailFee,
    Roll,
    Sell,
    Withdraw,
)
from nookopoly.model.cards import SpaceKind
from nookopoly.model.dice import WILD
from nookopoly.model.edition import Edition
from nookopoly.model.tokens import Token, TokenKind


class Tables:
    """What the rules look up about a valid edition. Nothing changes it once it is built."""

    __slots__ = (
        "flights",
        "highest_value",
        "index",
        "islands",
        "kinds",
        "menus",
        "piles",
        "spaces_of",
    )

    def __init__(self, edition: Edition) -> None:
        spaces = edition.spaces
        self.index = {space.id: index for index, space in enumerate(spaces)}
        """The index of each space, by id."""
        self.spaces_of: dict[SpaceKind, list[int]] = {}
        """The indexes of the spaces of each kind."""
        self.islands: dict[Token | TokenKind, int] = {}
        """The index of the island that a token, or a kind of token, comes from."""
        self.kinds: dict[Token, TokenKind] = {}
        """The kind of each distinct token."""
        piles: list[tuple[Token, ...]] = [()] * len(spaces)
        for index, space in enumerate(spaces):
            self.spaces_of.setdefault(space.kind, []).append(index)
            if space.resource is not None and space.color is not None:
                kind = TokenKind(space.resource, space.color)
                tokens = {value: Token(*kind, value) for value in space.tokens}
                piles[index] = tuple(tokens[value] for value in space.tokens)
                self.islands.update(dict.fromkeys([kind, *tokens.values()], index))
                self.kinds.update(dict.fromkeys(tokens.values(), kind))
        self.piles = tuple(piles)
        """Each space's tokens, unshuffled."""
        self.highest_value = max((token.value for token in self.kinds), default=0)

        airports = self.spaces_of.get("dodo", [])
        ends = airports[1:] + [first + len(spaces) for first in airports[:1]]
        self.flights = {
            start: tuple(index % len(spaces) for index in range(start + 1, end))
            for start, end in zip(airports, ends, strict=True)
        }
        """The spaces between each Dodo Airlines and the next."""
        self.menus = tuple(Menu(seat, edition, self) for seat in range(edition.rules.max_players))


class Menu:
    """Every action of one seat that can be listed, but for offers. Most are one-item tuples."""

    __slots__ = (
        "answer",
        "buy",
        "choose",
        "complete",
        "end_turn",
        "fly",
        "pay_debt",
        "pay_fee",
        "roll",
        "sell",
        "withdraw",
    )

    def __init__(self, seat: int, edition: Edition, tables: Tables) -> None:
        self.roll: tuple[Action, ...] = (Roll(seat),)
        self.pay_fee: tuple[Action, ...] = (PayJailFee(seat),)
        self.pay_debt: tuple[Action, ...] = (PayDebt(seat),)
        self.end_turn: tuple[Action, ...] = (EndTurn(seat),)
        self.answer: tuple[Action, ...] = (Accept(seat), Decline(seat))
        self.withdraw: tuple[Action, ...] = (Withdraw(seat),)
        self.choose = {skill.id: ChooseSkill(seat, skill.id) for skill in edition.skills}
        self.sell: dict[str | None, dict[Token, tuple[Action, ...]]]
        self.sell = {face: {} for face in (*edition.resources, WILD)}
        """For each face of the Nook's Cranny die, the sales of the tokens that it buys."""
        for token in tables.kinds:
            self.sell[token.resource][token] = self.sell[WILD][token] = (Sell(seat, token),)
        self.buy = {card.id: (Buy(seat, card.id),) for card in edition.decorations}
        self.complete = {card.id: (CompleteCard(seat, card.id),) for card in edition.miles_cards}
        self.fly = {
            start: tuple(Fly(seat, space) for space in spaces)
            for start, spaces in tables.flights.items()
        }


def tables_of(edition: Edition) -> Tables:
    tables: Tables | None = edition._cache.get("tables")
    if tables is None:
        tables = edition._cache["tables"] = Tables(edition)
    return tables
