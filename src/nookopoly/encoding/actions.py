"""Numbering the actions. Version 1: trained models depend on every index."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from nookopoly import core
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.rules.trading import simple_offers
from nookopoly.encoding.effects import EffectTable

T = TypeVar("T")


def places(items: Iterable[T]) -> dict[T, int]:
    return {item: place for place, item in enumerate(items)}


def distinct_tokens(edition: core.Edition) -> list[core.Token]:
    """By island in board order, and on each by value."""
    return [token for pile in lookups_of(edition).piles for token in sorted(set(pile))]


def _menu(edition: core.Edition, seat: int) -> Iterator[core.Action]:
    for simple in (
        core.Roll,
        core.PayJailFee,
        core.PayDebt,
        core.EndTurn,
        core.Accept,
        core.Decline,
        core.Withdraw,
    ):
        yield simple(seat)
    yield from (core.ChooseSkill(seat, skill.id) for skill in edition.skills)
    yield from (core.Fly(seat, space) for space in range(len(edition.spaces)))
    yield from (core.Sell(seat, token) for token in distinct_tokens(edition))
    yield from (core.Buy(seat, decoration.id) for decoration in edition.decorations)
    yield from (core.CompleteCard(seat, card.id) for card in edition.miles_cards)


class ActionTable:
    """A menu of every action but the offers, and then a grid of simple offers for each partner.

    A grid has a row for each token to give, whose columns ask for each kind and then for 1 Bell
    and up. After these come a row for each kind to ask for, whose columns give 1 Bell and up.
    Grids can be large, so their indexes are computed, not stored. Last come the effects' actions.
    """

    def __init__(self, edition: core.Edition, players: int, offers: bool) -> None:
        self._menus = [tuple(_menu(edition, seat)) for seat in range(players)]
        self._tokens = distinct_tokens(edition)
        self._kinds = [*lookups_of(edition).island_kinds.values()]
        self._token_places: dict[object, int] = places((token,) for token in self._tokens)
        self._kind_places: dict[object, int] = places((kind,) for kind in self._kinds)
        self._highest = lookups_of(edition).highest_value
        self._row = len(self._kinds) + self._highest
        self._bids = len(self._tokens) * self._row
        self._grid = self._bids + len(self._kinds) * self._highest if offers else 0
        self._grids_end = len(self._menus[0]) + (players - 1) * self._grid
        effects = EffectTable(edition, players)
        self._further = [tuple(effects.menu(seat)) for seat in range(players)]
        self.size = self._grids_end + len(self._further[0])
        self._indexes = {
            action: index
            for start, menus in ((0, self._menus), (self._grids_end, self._further))
            for menu in menus
            for index, action in enumerate(menu, start)
        }

    def legal(self, view: core.View) -> list[int]:
        """The indexes of the viewer's legal actions, in rising order."""
        indexes = sorted([self._indexes[action] for action in view.actions])
        seat, me = view.viewer, view.me
        if not self._grid or seat is None or me is None or not any(simple_offers(view, seat, me)):
            return indexes
        # Whole runs of cells at once: making and numbering each Offer takes fifty times as long.
        mine = sorted({self._token_places[(token,)] for token in me.tokens})
        for grid, partner in enumerate(view.players[seat + 1 :] + view.players[:seat]):
            start = len(self._menus[0]) + grid * self._grid
            theirs = sorted({self._kind_places[(kind,)] for kind in partner.tokens})
            prices = range(len(self._kinds), len(self._kinds) + min(self._highest, partner.bells))
            columns, bids = [*theirs, *prices], range(min(self._highest, me.bells))
            indexes += [start + row * self._row + column for row in mine for column in columns]
            start += self._bids
            indexes += [start + row * self._highest + bid for row in theirs for bid in bids]
        return sorted(indexes) if self._further[seat] else indexes

    def index(self, action: core.Action) -> int | None:
        """The index of an action, if it has one."""
        if type(action) is not core.Offer:
            return self._indexes.get(action)
        seats, cell = range(len(self._menus)), self._cell(action)
        if cell is None or not self._grid or action.player == action.partner:
            return None
        if not all(type(seat) is int and seat in seats for seat in (action.player, action.partner)):
            return None
        grid = (action.partner - action.player - 1) % len(seats)
        return len(self._menus[0]) + grid * self._grid + cell

    def _cell(self, offer: core.Offer) -> int | None:
        token, kind = self._token_places.get(offer.give), self._kind_places.get(offer.ask)
        prices = range(1, self._highest + 1)
        match token, kind, offer:
            case int(row), int(column), core.Offer(give_bells=0, ask_bells=0):
                return row * self._row + column
            case int(row), _, core.Offer(ask=(), give_bells=0, ask_bells=int(price)) if (
                price in prices
            ):
                return row * self._row + len(self._kinds) + price - 1
            case _, int(row), core.Offer(give=(), give_bells=int(price), ask_bells=0) if (
                price in prices
            ):
                return self._bids + row * self._highest + price - 1
        return None

    def action(self, index: int, seat: int) -> core.Action:
        """The action of a seat at an index that is in range."""
        menu = self._menus[seat]
        if index < len(menu):
            return menu[index]
        if index >= self._grids_end:
            return self._further[seat][index - self._grids_end]
        grid, cell = divmod(index - len(menu), self._grid)
        partner = (seat + 1 + grid) % len(self._menus)
        if cell >= self._bids:
            row, column = divmod(cell - self._bids, self._highest)
            return core.Offer(seat, partner, ask=(self._kinds[row],), give_bells=column + 1)
        row, column = divmod(cell, self._row)
        give = (self._tokens[row],)
        if column < len(self._kinds):
            return core.Offer(seat, partner, give, (self._kinds[column],))
        return core.Offer(seat, partner, give, ask_bells=column - len(self._kinds) + 1)
