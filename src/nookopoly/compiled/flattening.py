"""Making the tables of an edition that the compiled rules can play."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Final

import numpy as np

from nookopoly.compiled.rules import tables as codes
from nookopoly.compiled.rules.tables import Averages, Blocks, Rules, Tables
from nookopoly.compiled.runtime import limits
from nookopoly.compiled.runtime.structs import allocate, fields
from nookopoly.core import WILD, Edition, Effect
from nookopoly.core.model.edition import per_edition
from nookopoly.core.model.limits import MAX_DRAWS
from nookopoly.core.model.lookups import lookups_of, parts_in_order
from nookopoly.encoding.actions import distinct_tokens, places
from nookopoly.encoding.encoding import Encoding
from nookopoly.weights import averages_of, mean

_EFFECTS: Final = {
    "collect": codes.COLLECT,
    "gather": codes.GATHER,
    "draw_miles_card": codes.DRAW_MILES_CARD,
    "restock": codes.RESTOCK,
    "nothing": codes.NOTHING,
    "sequence": codes.NOTHING,  # an empty one
    "pay": codes.PAY,
    "pay_each": codes.PAY_EACH,
    "collect_from_each": codes.COLLECT_FROM_EACH,
    "advance": codes.MOVE,
    "advance_to_next": codes.MOVE,
    "move": codes.MOVE,
    "go_to_jail": codes.JAILS,
}


class Flat:
    """The tables for an encoding's edition and players, and the numbers that things go by."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding, self.edition = encoding, encoding.edition
        self.island_spaces = [*lookups_of(self.edition).island_kinds]
        self.tokens = sorted(distinct_tokens(self.edition), key=lambda token: token.value)
        self.faces = [*self.edition.resources, WILD]
        self.token_numbers = places(self.tokens)
        self._islands = places(self.island_spaces)
        self.memory = allocate(Tables, 1)
        self.tables = fields(Tables, self.memory)[0]
        self._write_numbers()
        self._write_board()
        self._write_cards()
        self._write_encoding()
        guess = averages_of(self.edition)
        self.tables["averages"] = tuple(getattr(guess, name) for name in Averages.__annotations__)

    def _write(self, name: str, rows: Iterable[Any]) -> None:
        listed = [*rows]
        self.tables[name][: len(listed)] = listed

    def _write_numbers(self) -> None:
        edition, tables = self.edition, self.tables
        for name, items in {
            "space": edition.spaces,
            "island": self.island_spaces,
            "resource": edition.resources,
            "token": self.tokens,
            "word": self.tokens[::64],
            "skill": edition.skills,
            "chance": edition.chance_cards,
            "card": edition.miles_cards,
            "decoration": edition.decorations,
            "number": edition.dice.number,
            "cranny": edition.dice.cranny,
        }.items():
            tables[f"{name}_count"] = len(items)
        tables["seats"], tables["wild"] = self.encoding.players, len(edition.resources)
        tables["max_draws"] = MAX_DRAWS
        tables["rules"] = tuple(getattr(edition.rules, name) for name in Rules.__annotations__)
        self._write("numbers", edition.dice.number)
        self._write("crannies", map(self.faces.index, edition.dice.cranny))

    def _write_board(self) -> None:
        tables, known, start = self.tables, lookups_of(self.edition), 0
        tables["jail"] = known.spaces_of.get("jail", [0])[0]
        for index, space in enumerate(self.edition.spaces):
            kind = places(codes.SPACE_KINDS).get(space.kind, codes.NO_ACTION)
            island, size = self._islands.get(index, 0), len(space.tokens)
            tables["spaces"][index] = kind, island, len(known.flights.get(index, ()))
            if space.resource is not None:
                resource = self.faces.index(space.resource)
                tables["islands"][island] = start, size, resource, mean(space.tokens)
                start += size
        self._write("piles", (self.token_numbers[token] for pile in known.piles for token in pile))
        buys = tables["faces"]["buys"].view(np.uint64)
        for place, token in enumerate(distinct_tokens(self.edition)):
            number, resource = self.token_numbers[token], self.faces.index(token.resource)
            island = self._islands[known.islands[token]]
            tables["tokens"][number] = token.value, island, resource, place
            tables["by_place"][place] = number
            buys[[resource, len(self.faces) - 1], number // 64] |= np.uint64(1 << number % 64)

    def _write_cards(self) -> None:
        edition, tables = self.edition, self.tables
        for index, skill in enumerate(edition.skills):
            amounts = tables["skills"][skill.effect]
            if skill.resource is None:
                amounts[index] = skill.amount
            else:
                amounts[index, self.faces.index(skill.resource)] = skill.amount
        for index, card in enumerate(edition.miles_cards):
            asks = [0] * limits.RESOURCES
            for resource, count in card.tokens:
                asks[self.faces.index(resource)] = min(count, limits.TOKENS + 1)  # still too many
            tables["cards"][index] = (
                asks,
                sum(asks),
                card.bells,
                card.miles,
                card.penalty,
                card.is_secret,
            )
        self._write("decorations", ((card.cost, card.miles) for card in edition.decorations))
        cards = [[*parts_in_order(card)] for card in edition.chance_cards]
        self._write("first_effects", np.cumsum([0, *map(len, cards)]))
        self._write("effects", (self._effect(part) for card in cards for part in card))

    def _effect(self, part: Effect) -> tuple[object, ...]:
        known, lap = lookups_of(self.edition), len(self.edition.spaces)
        steps = [part.steps] * limits.SPACES
        if part.to or part.kind:  # the way forward: a whole lap if already there
            goals = known.spaces_of[part.kind] if part.kind else [known.index[part.to or ""]]
            steps[:lap] = [min((goal - at) % lap or lap for goal in goals) for at in range(lap)]
        island = self._islands[known.index[part.island]] if part.island else 0
        return _EFFECTS[part.effect], island, part.amount, steps

    def _write_encoding(self) -> None:
        edition, tables, blocks = self.edition, self.tables, self.encoding._observations
        tables["choose"] = codes.SIMPLE_ACTIONS
        tables["fly"] = tables["choose"] + len(edition.skills)
        tables["sell"] = tables["fly"] + len(edition.spaces)
        tables["buy"] = tables["sell"] + len(self.tokens)
        tables["complete"] = tables["buy"] + len(edition.decorations)
        starts = [blocks.starts[name] for name in Blocks.__annotations__]
        tables["starts"], tables["scales"] = tuple(starts), tuple(blocks._scales[starts])


def flat_of(edition: Edition, players: int) -> Flat:
    """For an edition that is within reach."""
    return _flats(edition)(players)


@per_edition
def _flats(edition: Edition) -> Callable[[int], Flat]:
    return cache(lambda players: Flat(Encoding(players, edition=edition)))
