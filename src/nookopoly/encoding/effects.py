"""The actions and blocks that follow those of version 1, in editions whose effects need them.

Trained models depend on these too. An edition gets only what it can use.
"""

from collections.abc import Iterator, Mapping, MutableSequence
from typing import Final, TypeAlias

from nookopoly import core
from nookopoly.core.model.lookups import lookups_of
from nookopoly.core.model.phases import Asked

Cells: TypeAlias = MutableSequence[float]
Blocks: TypeAlias = dict[str, tuple[tuple[int, ...], int]]
"""Each block's shape and scale. An amount equal to the scale is observed as one half."""

FLAGS: Final = 0
"""In place of a scale: the block holds 0 or 1."""
ASKS: Final[tuple[Asked, ...]] = ("option", "space", "island", "player", "token")


def _option_count(effect: core.Effect, edition: core.Edition, seats: int) -> int:
    """One more than the highest option that the effect could offer; 0 if it never asks."""
    match effect.effect:
        case "choose":
            return len(effect.options)
        case "advance_to_any" | "discard" | "gather" if effect.island is None:
            return len(edition.spaces)
        case "take" | "give":
            return max(len(edition.spaces), seats)
    return seats if effect.who == "chosen" else 0


class EffectTable:
    """What an edition's effects add to the encoding: nothing, for most."""

    def __init__(self, edition: core.Edition, seats: int) -> None:
        self._edition, self._seats = edition, seats
        counts = [_option_count(part.effect, edition, seats) for part in lookups_of(edition).parts]
        self._options = max(counts, default=0)
        self._asking = [part for part, count in enumerate(counts) if count]
        self._kept = [card.id for card in edition.chance_cards if card.effect == "keep"]

    def menu(self, seat: int) -> Iterator[core.Action]:
        yield from (core.Choose(seat, option) for option in range(self._options))
        yield from (core.UseCard(seat, card) for card in self._kept)

    def blocks(self, miles: int) -> Blocks:
        lookups, seats = lookups_of(self._edition), self._seats
        used, asks = lookups.effects, bool(self._asking)
        passes = not used.isdisjoint(["take", "give"])
        picks = any(part.effect.who == "chosen" for part in lookups.parts)
        every = {
            "asks": (asks, (len(ASKS),), FLAGS),
            "asking": (asks, (len(self._asking),), FLAGS),
            "partner": (passes, (seats,), FLAGS),
            "seat": (passes or picks, (seats,), FLAGS),
            "number_roll": ("roll" in used, (1,), FLAGS),
            "agenda": (asks or "roll" in used, (len(lookups.parts),), 1),
            "last_roll": (lookups.counts_rolls, (1,), max(self._edition.dice.number)),
            "move_due": ("rolled" in lookups.whens, (1,), FLAGS),
            "shop_opened": ("open_shop" in used, (1,), FLAGS),
            "extra_turn": ("extra_turn" in used, (1,), FLAGS),
            "kept_cards": ("keep" in used, (seats, len(self._kept)), FLAGS),
            "miles_added": ("miles" in used, (seats,), miles),
            "miles_taken": ("miles" in used, (seats,), miles),
            "misses_turn": ("miss_turn" in used, (seats,), FLAGS),
        }
        return {name: (shape, scale) for name, (needed, shape, scale) in every.items() if needed}

    def write(self, cells: Cells, at: Mapping[str, int], view: core.View, rows: list[int]) -> None:
        def add(block: str, place: int = 0, amount: int = 1) -> None:
            if block in at:
                cells[at[block] + place] += amount

        if type(phase := view.phase) is core.ChoicePhase:
            add("asks", ASKS.index(phase.asks))
            add("asking", self._asking.index(phase.part))
            if phase.partner is not None:
                add("partner", rows[phase.partner])
        add("seat", view.viewer or 0)
        add("number_roll", amount=type(phase) is core.NumberRollPhase)
        for task in view.agenda:
            if task.job in ("effect", "repeat", "trigger"):
                add("agenda", task.of, task.amount if task.job == "repeat" else 1)
        add("last_roll", amount=view.last_roll)
        add("move_due", amount=any(task.job == "move" for task in view.agenda))
        add("shop_opened", amount=view.shop_opened)
        add("extra_turn", amount=view.extra_turn)
        for row, player in zip(rows, view.players, strict=True):
            for card in player.kept_cards:
                add("kept_cards", row * len(self._kept) + self._kept.index(card.id))
            add(
                "miles_added" if player.extra_miles > 0 else "miles_taken",
                row,
                abs(player.extra_miles),
            )
            add("misses_turn", row, player.misses_turn)
