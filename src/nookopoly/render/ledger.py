"""Bookkeeping on a view: Bells, tokens and cards come and go, as far as its seat can see."""

from typing import Any, TypeVar

from attrs import evolve

from nookopoly.core import MilesCard, Token, View
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.tokens import kind_of, kinds_of
from nookopoly.render.facts import Tokens, find

_Item = TypeVar("_Item")


class Ledger:
    """It raises ``ValueError`` or ``LookupError`` for a change that the view does not allow."""

    def __init__(self, view: View) -> None:
        self.view = view

    def change(self, **facts: Any) -> None:
        self.view = evolve(self.view, **facts)

    def seat(self, seat: int, **facts: Any) -> None:
        """Change what everyone knows of a seat, and the seat's own knowledge with it."""
        self._public(seat, **facts)
        if self.view.me and seat == self.view.viewer:
            self.change(me=evolve(self.view.me, **facts))

    def _public(self, seat: int, **facts: Any) -> None:
        players = self.view.players
        self.change(players=put(players, seat, evolve(players[seat], **facts)))

    def pay(self, payer: int | None, payee: int | None, amount: int) -> None:
        for seat, change in ((payer, -amount), (payee, amount)):
            if seat is not None:
                self.seat(seat, bells=self.view.players[seat].bells + change)

    def hand(self, seat: int, lost: Tokens = (), gained: Tokens = ()) -> None:
        kinds = without(self.view.players[seat].tokens, *kinds_of(lost)) + kinds_of(gained)
        self._public(seat, tokens=tuple(sorted(kinds)))
        if (me := self.view.me) and seat == self.view.viewer:
            hand = without(me.tokens, *lost) + known(gained)
            self.change(me=evolve(me, tokens=tuple(sorted(hand))))

    def piles(self, tokens: Tokens, change: int) -> None:
        sizes = [*self.view.pile_sizes]
        for token in tokens:
            sizes[lookups_of(self.view.edition).islands[kind_of(token)]] += change
        expect(min(sizes) >= 0)
        self.change(pile_sizes=tuple(sizes))

    def cards(self, seat: int, card: str | None, secret: bool, change: int) -> None:
        """A seat has one open Nook Miles card more, or one fewer."""

        def changed(held: tuple[MilesCard, ...]) -> tuple[MilesCard, ...]:
            found = find(self.view.edition.miles_cards, card)
            return (*held, found) if change > 0 else without(held, found)

        player = self.view.players[seat]
        if secret:
            self._public(seat, secret_cards=player.secret_cards + change)
        else:
            self._public(seat, open_cards=changed(player.open_cards))
        if (me := self.view.me) and seat == self.view.viewer:
            self.change(me=evolve(me, open_cards=changed(me.open_cards)))


def expect(fits: bool) -> None:
    if not fits:
        raise ValueError


def known(tokens: Tokens) -> tuple[Token, ...]:
    """A seat's own tokens, which must come with their values."""
    known = tuple([token for token in tokens if isinstance(token, Token)])
    expect(known == tuple(tokens))
    return known


def put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[_Item, ...], *gone: Any) -> tuple[_Item, ...]:
    rest = [*items]
    for item in gone:
        rest.remove(item)
    return tuple(rest)
