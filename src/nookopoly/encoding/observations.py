"""A view as numbers. Version 1: trained models depend on every place and scale."""

from itertools import accumulate
from math import prod
from typing import Final

import numpy as np
from numpy.typing import NDArray

from nookopoly import core
from nookopoly.core.model.lookups import lookups_of
from nookopoly.encoding.actions import distinct_tokens, places
from nookopoly.encoding.effects import FLAGS, Blocks, Cells, EffectTable

PHASES: Final = (
    core.RollPhase,
    core.JailPhase,
    core.SkillPhase,
    core.FlightPhase,
    core.MarketPhase,
    core.LastCallPhase,
    core.DebtPhase,
    core.OfferPhase,
    core.GameOver,
)


def _blocks(edition: core.Edition, seats: int) -> Blocks:
    spaces, resources = len(edition.spaces), len(edition.resources)
    islands, tokens = len(lookups_of(edition).island_kinds), len(distinct_tokens(edition))
    cards, decorations = len(edition.miles_cards), len(edition.decorations)
    bells = 2 * max(1, lookups_of(edition).highest_value)
    miles = max([1, *(card.miles for card in edition.decorations + edition.miles_cards)])
    return {
        # The table.
        "phase": ((len(PHASES),), FLAGS),
        "cranny": ((resources + 1,), FLAGS),
        "reached_go": ((1,), FLAGS),
        "ending": ((1,), FLAGS),
        "truncated": ((1,), FLAGS),
        "turn": ((1,), spaces * seats),
        "chance_draws": ((1,), 1),
        "miles_deck": ((1,), max(1, cards)),
        "piles": ((islands,), 4),
        "shop": ((decorations,), FLAGS),
        "bought": ((decorations,), FLAGS),
        "completed": ((cards,), FLAGS),
        # An open debt or offer.
        "debt": ((1,), bells),
        "creditors": ((seats,), FLAGS),
        "proposer": ((seats,), FLAGS),
        "give": ((islands,), 1),
        "ask": ((islands,), 1),
        "give_bells": ((1,), bells),
        "ask_bells": ((1,), bells),
        # The viewer's secrets.
        "hand": ((tokens,), 1),
        "hand_worth": ((resources,), bells),
        "my_cards": ((cards,), FLAGS),
        "offered": ((tokens,), 1),
        # A row for each seat, from the viewer's on.
        "to_act": ((seats,), FLAGS),
        "current": ((seats,), FLAGS),
        "done": ((seats,), FLAGS),
        "position": ((seats, spaces), FLAGS),
        "markers": ((seats, islands), FLAGS),
        "tokens": ((seats, islands), 1),
        "skill": ((seats, len(edition.skills)), FLAGS),
        "open_cards": ((seats, cards), FLAGS),
        "secret_cards": ((seats,), 1),
        "bells": ((seats,), bells),
        "decorations": ((seats,), max(1, edition.rules.decoration_limit)),
        "miles": ((seats,), 4 * miles),
        "penalties": ((seats,), miles),
        "ahead": ((seats,), miles),
        "behind": ((seats,), miles),
        "in_jail": ((seats,), FLAGS),
        "jail_rolls": ((seats,), 1),
        "stopped": ((seats,), FLAGS),
        "offers_made": ((seats,), 1),
        **EffectTable(edition, seats).blocks(miles),
    }


class ObservationTable:
    """Writes a view's flags and amounts into cells, and then scales all the amounts at once."""

    def __init__(self, edition: core.Edition, players: int) -> None:
        blocks = _blocks(edition, players)
        self.shapes = {name: shape for name, (shape, _) in blocks.items()}
        sizes = [prod(shape) for shape in self.shapes.values()]
        self.size = sum(sizes)
        self.starts = dict(zip(blocks, accumulate(sizes, initial=0), strict=False))
        scales = np.repeat([float(scale) for _, scale in blocks.values()], sizes)
        self._is_amount = (scales != FLAGS).astype(np.float64)
        self._scales = np.maximum(scales, 1)

        self._islands = places(lookups_of(edition).island_kinds)
        self._kinds = places(lookups_of(edition).island_kinds.values())
        self._tokens = places(distinct_tokens(edition))
        self._faces = places([*edition.resources, core.WILD])
        self._skills = places(skill.id for skill in edition.skills)
        self._cards = places(card.id for card in edition.miles_cards)
        self._decorations = places(card.id for card in edition.decorations)
        self._effects = EffectTable(edition, players) if lookups_of(edition).has_effects else None

    def encode(self, view: core.View) -> NDArray[np.float32]:
        raw = np.zeros(self.size)
        cells: Cells = raw.data  # type: ignore[assignment]  # faster than the array, cell by cell
        seats = len(view.players)
        rows = [(seat - (view.viewer or 0)) % seats for seat in range(seats)]
        self._write_table(cells, view, rows)
        self._write_phase(cells, view, rows)
        if view.me:
            self._write_secrets(cells, view, view.me)
        self._write_players(cells, view, rows)
        self._write_scores(cells, view, rows)
        if self._effects:
            self._effects.write(cells, self.starts, view, rows)
        # An amount x becomes x / (x + scale), which no edition or game can push past 1.
        raw /= raw * self._is_amount + self._scales
        return raw.astype(np.float32)

    def _write_table(self, cells: Cells, view: core.View, rows: list[int]) -> None:
        at = self.starts
        if view.cranny is not None:
            cells[at["cranny"] + self._faces[view.cranny]] = 1
        cells[at["reached_go"]] = view.reached_go
        cells[at["ending"]] = view.is_ending
        cells[at["truncated"]] = view.truncated
        cells[at["turn"]] = view.turn
        cells[at["chance_draws"]] = view.chance_draws
        cells[at["miles_deck"]] = view.miles_deck_size
        for space, island in self._islands.items():
            cells[at["piles"] + island] = view.pile_sizes[space]
            if (seat := view.discoverers[space]) is not None:
                cells[at["markers"] + rows[seat] * len(self._islands) + island] = 1
        for decoration in view.shop:
            cells[at["shop"] + self._decorations[decoration.id]] = 1

    def _write_phase(self, cells: Cells, view: core.View, rows: list[int]) -> None:
        at, phase = self.starts, view.phase
        if type(phase) in PHASES:
            cells[at["phase"] + PHASES.index(type(phase))] = 1
        if view.to_act is not None:
            cells[at["to_act"] + rows[view.to_act]] = 1
            cells[at["current"] + rows[view.current]] = 1
        if type(phase) is core.OfferPhase:
            cells[at["proposer"] + rows[phase.proposer]] = 1
            for kind in phase.give:
                cells[at["give"] + self._kinds[kind]] += 1
            for kind in phase.ask:
                cells[at["ask"] + self._kinds[kind]] += 1
            cells[at["give_bells"]] = phase.give_bells
            cells[at["ask_bells"]] = phase.ask_bells
            phase = phase.resume
            cells[at["phase"] + PHASES.index(type(phase))] = 1
        if type(phase) is core.DebtPhase:
            cells[at["debt"]] = phase.amount
            for seat in phase.creditors:
                cells[at["creditors"] + rows[seat]] = 1
        elif type(phase) is core.LastCallPhase:
            for row in rows[: view.current]:
                cells[at["done"] + row] = 1

    def _write_secrets(self, cells: Cells, view: core.View, me: core.Player) -> None:
        at = self.starts
        for token in me.tokens:
            cells[at["hand"] + self._tokens[token]] += 1
            cells[at["hand_worth"] + self._faces[token.resource]] += token.value
        for card in me.open_cards:
            cells[at["my_cards"] + self._cards[card.id]] = 1
        for token in view.offered:
            cells[at["offered"] + self._tokens[token]] += 1

    def _write_players(self, cells: Cells, view: core.View, rows: list[int]) -> None:
        at = self.starts
        for row, player, offers in zip(rows, view.players, view.offers_made, strict=True):
            cells[at["position"] + row * len(view.pile_sizes) + player.position] = 1
            tokens = at["tokens"] + row * len(self._kinds)
            for kind in player.tokens:
                cells[tokens + self._kinds[kind]] += 1
            if player.skill:
                cells[at["skill"] + row * len(self._skills) + self._skills[player.skill.id]] = 1
            cells[at["secret_cards"] + row] = player.secret_cards
            cells[at["bells"] + row] = player.bells
            cells[at["decorations"] + row] = len(player.decorations)
            cells[at["in_jail"] + row] = player.in_jail
            cells[at["jail_rolls"] + row] = player.jail_rolls
            cells[at["stopped"] + row] = player.stopped
            cells[at["offers_made"] + row] = offers
            for decoration in player.decorations:
                cells[at["bought"] + self._decorations[decoration.id]] = 1
            for card in player.completed_cards:
                cells[at["completed"] + self._cards[card.id]] = 1
            for card in player.open_cards:
                cells[at["open_cards"] + row * len(self._cards) + self._cards[card.id]] = 1

    def _write_scores(self, cells: Cells, view: core.View, rows: list[int]) -> None:
        at, sheet = self.starts, core.score_sheet(view)
        mine = sheet[view.viewer or 0].total
        for row, score in zip(rows, sheet, strict=True):
            cells[at["miles"] + row] = score.decoration_miles + score.card_miles
            cells[at["penalties"] + row] = score.penalties
            cells[at["ahead" if score.total > mine else "behind"] + row] = abs(score.total - mine)
